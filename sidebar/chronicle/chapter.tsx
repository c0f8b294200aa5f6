import type { JSX } from 'preact';
import { sideName, SIDES } from '../../src/league/journal/sides';
import type { News } from '../../src/league/stories/news';
import { houseRuleText } from '../../src/league/text/house-text';
import { battlesOf } from '../../src/league/view/battles';
import { cardsOf, type Card } from '../../src/league/games/cards';
import type { Cycle } from '../../src/league/journal/league';
import { turningPoints } from '../../src/league/stories/chronicle';
import { afterMoment, attacksMoment, isSettled } from '../../src/league/stories/moments';
import { correctionLines, verdictTexts } from '../../src/league/text/cycle-text';
import { rulingsIn } from '../../src/league/text/entry-text';
import { resultText } from '../../src/league/text/game-text';
import { withHistory, type Whole } from '../app/history';
import { BattleHead } from '../matches/battle';
import { dayText } from '../parts/due';
import { List } from '../parts/notices';
import { Tales, ToldOf } from '../stories/tale';
import { Race } from '../site/race';
import { Plate } from './plate';

export function Points({ title, lines }: Pick<News, 'title' | 'lines'>): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <section class="points">
      <p class="kicker">{title}</p>
      <List class="points" lines={lines.map((line) => `${line}.`)} />
    </section>
  );
}

/** `cycle` is a number, as a dispatch may be written before its cycle's orders are in. */
export const Dispatches = withHistory(({ view, cycle }: { cycle: number } & Whole) => (
  <Tales stories={view.stories.filter((it) => it.kind === 'Dispatch' && it.cycle === cycle)} />
));

function Game({ card }: { card: Card }): JSX.Element {
  const [attackers, defenders] = SIDES.map((side) => sideName(card, side));
  return (
    <>
      {card.score && (
        <p class="game">
          {card.id} · {attackers} v {defenders} <b>{resultText({ ...card, ...card.score })}</b>
        </p>
      )}
      <ToldOf about={card.id} kinds={['Report']} />
    </>
  );
}

export const Chapter = withHistory(({ view, cycle }: { cycle: Cycle } & Whole): JSX.Element => {
  const { league, games } = view;
  const { number, terms } = cycle;
  const cards = cardsOf(league, cycle, games);
  const settled = isSettled(cycle);
  const unopposed = [...verdictTexts(cycle)].flatMap(([location, text]) =>
    cycle.matches.some((it) => it.location === location) ? [] : text,
  );
  const after = afterMoment(league, cycle);
  const patrols = cards.filter(({ match, score, report }) => !match && (score ?? report));
  const [from, to] = [terms.starts, terms.ends].map((it) => it?.slice(0, 10));
  const span = from && to ? `${from} to ${to}` : from ? `From ${from}` : to ? `Until ${to}` : '';
  return (
    <section class="leaf">
      <h2>Cycle {number}</h2>
      <p class="subtitle">
        {[dayText(span), `${terms.commandLimit} points`, !settled && 'still being fought']
          .filter(Boolean)
          .join(' · ')}
      </p>
      <Dispatches cycle={number} />
      <Plate moment={attacksMoment(league, cycle)} />
      <Points
        title="House rules"
        lines={cycle.houseRules.map((it) => `${it.name}: ${houseRuleText(it).replace(/\.$/, '')}`)}
      />
      <div class="columns">
        {battlesOf(cards).map((battle) => (
          <div key={battle.title}>
            <BattleHead cycle={cycle} battle={battle} />
            {battle.cards.map((card) => (
              <Game key={card.id} card={card} />
            ))}
          </div>
        ))}
        <Points title="Without a fight" lines={unopposed} />
        {patrols.length > 0 && (
          <div>
            <h3>Recon</h3>
            {patrols.map((card) => (
              <Game key={card.id} card={card} />
            ))}
          </div>
        )}
      </div>
      {settled && (
        <div class="plates">
          <Plate moment={after} across="half" />
          <div>
            <Race factions={after.factions} />
            <Points title="Turning points" lines={turningPoints(league, cycle)} />
          </div>
        </div>
      )}
      <Points title="Corrected games" lines={correctionLines(cycle)} />
      <Points
        title="Rulings"
        lines={rulingsIn(league).flatMap((it) => (it.cycle === number ? it.text : []))}
      />
    </section>
  );
});
