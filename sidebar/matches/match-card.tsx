import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { cardTitle, type Card } from '../../src/league/games/cards';
import { briefedMission } from '../../src/league/games/missions';
import { stakesText } from '../../src/league/games/stakes-text';
import { SIDES } from '../../src/league/journal/sides';
import { resultText } from '../../src/league/text/game-text';
import { useSession } from '../app/session';
import { MissionPages } from '../missions/mission-pages';
import { Unbroken } from '../parts/cited';
import { FactionChip } from '../parts/faction-chip';
import { CardActions } from './card-actions';
import { Rolls } from './dice';
import { Opponents } from './opponents';
import { dayText } from '../parts/due';
import { BattleReports } from '../stories/reports';

/** A brief card still shows these. */
const HEADLINES = ['Date', 'Postponed', 'Corrected', 'Decided', 'At stake'];

export function MatchCard({
  card,
  brief = false,
  children,
}: {
  card: Card;
  /** Folds away what only its players need. */
  brief?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  const { score } = card;
  const { league, games } = useSession().view;
  const mission = briefedMission(
    league.setup.missions,
    card.mission,
    card.match?.missionType ?? 'Recon',
  );
  const stakes = useMemo(() => stakesText(league, games, card.id).join('\n'), [games, card.id]);
  const facts = [
    ...(card.date ? [['Date', dayText(card.date)] as const] : []),
    ...card.facts,
    ...(stakes ? [['At stake', stakes] as const] : []),
  ];
  const rows = (wanted: (name: string) => boolean): JSX.Element[] =>
    facts
      .filter(([name]) => wanted(name))
      .map(([name, text]) => (
        <>
          <dt>{name}</dt>
          <dd>
            {name === 'Mission' && card.link ? (
              <a href={card.link} target="_blank" rel="noreferrer">
                {text}
              </a>
            ) : (
              <Unbroken text={text} />
            )}
          </dd>
        </>
      ));
  const pages = mission && <MissionPages title="Read the mission" missions={[mission]} />;
  return (
    <article class="card" aria-label={card.id}>
      <h3>
        {cardTitle(card)} <small>{card.id}</small>
      </h3>
      {SIDES.map((side) => (
        <div class="side" key={side}>
          {card[side] && <FactionChip name={card[side]} />}
          <span>
            {card[`${side}Players`].join(' & ') || <span class="muted">No player yet</span>}
            {card.match && card.match.missionType !== 'Uncontested' && <small> ({side})</small>}
          </span>
          {score?.outcome === '' && <b class="vp">{score[`${side}Vp`]}</b>}
        </div>
      ))}
      <Opponents card={card} />
      <dl>
        {score && (
          <>
            <dt>Result</dt>
            <dd>
              <b>{resultText({ ...card, ...score })}</b>
            </dd>
          </>
        )}
        {rows((name) => !brief || HEADLINES.includes(name))}
      </dl>
      {brief ? (
        <details>
          <summary>Mission and conditions</summary>
          <dl>{rows((name) => !HEADLINES.includes(name))}</dl>
          {pages}
        </details>
      ) : (
        pages
      )}
      <CardActions card={card} />
      {children}
      <Rolls card={card} />
      <BattleReports card={card} />
    </article>
  );
}
