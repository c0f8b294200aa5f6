import type { JSX } from 'preact';
import { playerNamed } from '../../src/league/games/line-ups';
import { presentPlayers } from '../../src/league/journal/league';
import { byArmy, filledIn, notesOf, sectionsOf } from '../../src/league/setup/rules-text';
import { looksAfter } from '../../src/league/view/view';
import { usePlace } from '../app/place';
import { useSession } from '../app/session';
import { Select } from '../parts/fields';
import { Lines, List } from '../parts/notices';
import { OwnDetails, RostersBehind, RosterTick } from './own-details';
import { PlayerFacts } from './player-facts';

export function CrusadeScreen(): JSX.Element {
  const { league, viewer } = useSession().view;
  const { setup } = league;
  const [[who, pick], [wanted, choose]] = [usePlace('who'), usePlace('army')];
  const player = playerNamed(league, who ?? '');
  const players = presentPlayers(league).map(({ name }) => name);
  const notes = notesOf(setup).filter(({ army }) => army);
  const armies = [...new Set(notes.map(({ army }) => army))];
  // A player may have rows both for their army and for its chapter.
  const playersOf = byArmy([{ army: player?.army ?? '' }]);
  const own = armies.filter((it) => playersOf(it).length > 0);
  const army = wanted ?? own[0] ?? '';
  const rules = notes.filter((it) => (own.includes(army) ? own : [army]).includes(it.army));
  return (
    <div class="narrow">
      <section>
        {(viewer.player === null || viewer.faction !== null) && <RostersBehind />}
        <Select
          label="Player"
          none="Choose…"
          value={player?.name ?? ''}
          choices={players.sort()}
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
        <Lines lines={rules.map((it) => `${it.heading}: ${filledIn(it.text, setup.settings)}`)} />
      </section>
      {sectionsOf(setup).map(([heading, points]) => (
        <section key={heading}>
          <h2>{heading}</h2>
          <List class="points" lines={points} />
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
