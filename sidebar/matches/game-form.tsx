import type { JSX } from 'preact';
import type { Card } from '../../src/league/games/cards';
import { reconSides, type LineUp } from '../../src/league/games/line-ups';
import type { GameParts } from '../../src/league/games/save-games';
import { isAway } from '../../src/league/setup/setup';
import { SIDES, type Side } from '../../src/league/journal/sides';
import { playersIn } from '../../src/rules/results';
import { fieldsOf, useEdits } from '../app/form';
import { useSession } from '../app/session';
import { Submit } from '../parts/action';
import { Input, Select } from '../parts/fields';
import { ScoreFields, scoreIn, scoreText } from './score-fields';

export type GameFields = Pick<Card, 'id' | 'match' | 'playersASide' | 'date' | 'score' | 'fault'> &
  LineUp;

interface Props {
  readonly game: GameFields;
  readonly opener: string;
  /** It offers only this side's players, and the date. */
  readonly only?: Side;
  readonly scoreless?: boolean;
}

export function GameForm({ game, opener, only, scoreless }: Props): JSX.Element {
  const { view, ask } = useSession();
  const { attackerPlayers, defenderPlayers } = game;
  const edits = useEdits(`game ${view.league.cycle} ${game.id}`, {
    attackerPlayers,
    defenderPlayers,
    date: game.date ?? '',
    score: scoreText(game.score),
    /** For a new game: those that were there when the form was opened. */
    known: [] as readonly string[],
  });
  if (!edits.open)
    return (
      <button onClick={() => edits.set({ known: view.games.map(({ id }) => id) })}>{opener}</button>
    );

  const lineUp = edits.values;
  const sides = game.match ?? reconSides(view.league, lineUp);
  const score = scoreIn(lineUp.score);
  const [day = '', time = ''] = lineUp.date.split(' ');
  const when = fieldsOf({ day, time }, (it) =>
    edits.set({ date: `${it.day ?? day} ${it.time ?? time}` }),
  );
  const undated = day === '' && time !== '';
  const partsOf = (fields: typeof edits.changed): GameParts => {
    const given = fields.score && scoreIn(fields.score);
    return {
      attackerPlayers: fields.attackerPlayers?.filter(Boolean),
      defenderPlayers: fields.defenderPlayers?.filter(Boolean),
      date: fields.date === undefined ? undefined : fields.date.trim() || null,
      score: typeof given === 'string' ? undefined : given,
    };
  };
  // A seat that holds no player's name shows as empty, and saving the seats clears it.
  const seats = game.id === '' || (game.fault && !only) ? { attackerPlayers, defenderPlayers } : {};
  const change = {
    id: game.id,
    ...partsOf({ ...seats, ...edits.changed }),
    was: partsOf({ ...seats, ...edits.was }),
    known: lineUp.known,
  };

  const seat = (side: Side, index: number): JSX.Element => {
    const names = lineUp[`${side}Players`];
    const choices = view.league.setup.players
      .filter(
        ({ name, faction, left }) =>
          name === names[index] ||
          (!left &&
            !playersIn(lineUp).includes(name) &&
            (!(game.match ?? only) || faction === (only ? view.viewer.faction : sides[side]))),
      )
      .map((it) => {
        const away = isAway(it, view.league.cycle) && 'away';
        const notes = [!game.match && it.faction, away].filter(Boolean).join(', ');
        return { value: it.name, label: notes ? `${it.name} (${notes})` : it.name };
      });
    const label = game.match
      ? `${sides[side]} player${game.playersASide > 1 ? ` ${index + 1}` : ''}`
      : side === 'attacker'
        ? 'Player'
        : 'Opponent';
    const seated = (name: string): string[] =>
      Array.from({ length: game.playersASide }, (_, at) =>
        at === index ? name : (names[at] ?? ''),
      );
    return (
      <Select
        key={label}
        label={label}
        none="Nobody"
        value={names[index] ?? ''}
        choices={choices}
        onChange={(name) => edits.set({ [`${side}Players`]: seated(name) })}
      />
    );
  };

  return (
    <div class="form">
      {(only ? [only] : SIDES).map((side) => (
        <div class="row" key={side}>
          {Array.from({ length: game.playersASide }, (_, index) => seat(side, index))}
        </div>
      ))}
      <div class="row">
        <Input label="Date" type="date" {...when('day')} />
        <Input label="Time" type="time" {...when('time')} />
      </div>
      {undated && <p class="fault">Give the date too, or clear the time.</p>}
      {!scoreless && <ScoreFields sides={sides} {...edits.field('score')} />}
      {typeof score === 'string' && <p class="fault">{score}</p>}
      <Submit
        disabled={undated || typeof score === 'string'}
        run={() => edits.sending(ask('saveGames', { games: [change] }))}
        close={edits.close}
      >
        Save
      </Submit>
    </div>
  );
}
