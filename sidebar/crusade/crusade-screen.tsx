import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playerNamed } from '../../src/league/games/line-ups';
import { byArmy, filledIn, notesOf, sectionsOf } from '../../src/league/setup/rules-text';
import { looksAfter } from '../../src/league/view/view';
import { useSession } from '../app/session';
import { Select } from '../parts/fields';
import { OwnDetails, RostersBehind, RosterTick } from './own-details';
import { PlayerFacts } from './player-facts';

export function CrusadeScreen(): JSX.Element {
  const { league, viewer } = useSession().view;
  const { setup } = league;
  const [chosen, choose] = useState({ player: '', army: '' });
  const notes = notesOf(setup).filter(({ army }) => army);
  const armies = [...new Set(notes.map(({ army }) => army))];
  const armiesOf = (name: string): string[] => {
    const playersOf = byArmy([{ army: playerNamed(league, name)?.army ?? '' }]);
    return armies.filter((it) => playersOf(it).length > 0);
  };
  const pick = (player: string): void => choose({ player, army: armiesOf(player)[0] ?? '' });
  // A player may have rows both for their army and for its chapter.
  const own = armiesOf(chosen.player);
  const shown = own.includes(chosen.army) ? own : [chosen.army];
  const player = playerNamed(league, chosen.player);
  return (
    <div class="narrow">
      {' '}
      <section>
        {(viewer.player === null || viewer.faction !== null) && <RostersBehind />}
        <Select
          label="Player"
          none="Choose…"
          value={chosen.player}
          choices={league.setup.players
            .filter(({ left }) => !left)
            .map(({ name }) => name)
            .sort()}
          onChange={pick}
        />
        {chosen.player && <PlayerFacts name={chosen.player} />}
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
            value={chosen.army}
            choices={armies}
            onChange={(it) => choose({ ...chosen, army: it })}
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
