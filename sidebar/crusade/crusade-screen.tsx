import type { JSX } from 'preact';
import { playerNamed } from '../../src/league/games/line-ups';
import { byArmy, filledIn, notesOf, sectionsOf } from '../../src/league/setup/rules-text';
import { looksAfter } from '../../src/league/view/view';
import { usePlace } from '../app/place';
import { useSession } from '../app/session';
import { Select } from '../parts/fields';
import { OwnDetails, RostersBehind, RosterTick } from './own-details';
import { PlayerFacts } from './player-facts';

export function CrusadeScreen(): JSX.Element {
  const { league, viewer } = useSession().view;
  const { setup } = league;
  const [[who, pick], [wanted, choose]] = [usePlace('who'), usePlace('army')];
  const player = playerNamed(league, who ?? '');
  const notes = notesOf(setup).filter(({ army }) => army);
  const armies = [...new Set(notes.map(({ army }) => army))];
  // A player may have rows both for their army and for its chapter.
  const playersOf = byArmy([{ army: player?.army ?? '' }]);
  const own = armies.filter((it) => playersOf(it).length > 0);
  const army = wanted ?? own[0] ?? '';
  const shown = own.includes(army) ? own : [army];
  return (
    <div class="narrow">
      <section>
        {(viewer.player === null || viewer.faction !== null) && <RostersBehind />}
        <Select
          label="Player"
          none="Choose…"
          value={player?.name ?? ''}
          choices={league.setup.players
            .filter(({ left }) => !left)
            .map(({ name }) => name)
            .sort()}
          onChange={(it) => (pick(it), choose(null))}
        />
        {player && <PlayerFacts name={player.name} />}
        {player && looksAfter(viewer, player) && (
          <>
            <RosterTick player={player} />
            <OwnDetails player={player} />
          </>
        )}
        {armies.length > 0 && (
          <Select
            label={setup.rulesText ? 'Rules for' : 'Banned rules for'}
            none="Choose an army…"
            value={army}
            choices={armies}
            onChange={choose}
          />
        )}
        {notes
          .filter(({ army }) => shown.includes(army))
          .map(({ heading, text }, index) => (
            <p key={index}>
              {heading}: {filledIn(text, setup.settings)}
            </p>
          ))}
      </section>
      {sectionsOf(setup).map(([heading, points]) => (
        <section key={heading}>
          <h2>{heading}</h2>
          <ul class="points">
            {points.map((point) => (
              <li key={point}>{point}</li>
            ))}
          </ul>
        </section>
      ))}
      {!setup.rulesText && (
        <p class="muted">
          An unofficial summary of the Hive War rulebook 1.0.9, which is written for 9th edition and
          has the last word.
        </p>
      )}
      {setup.rulesText?.length === 0 && (
        <p class="muted">
          This league lists no rules for rosters or the table. Ask the League Master.
        </p>
      )}
    </div>
  );
}
