import type { JSX } from 'preact';
import type { Card } from '../../src/league/games/cards';
import { mayRoll } from '../../src/league/games/dice';
import { DICE } from '../../src/league/journal/entries';
import { awaitsAnswer, cyclesWaiting, type Roll } from '../../src/league/journal/league';
import { rolledText } from '../../src/league/text/game-text';
import { useEdits } from '../app/form';
import { type Answered } from '../app/server';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Input, Select } from '../parts/fields';
import { Panel } from '../parts/panel';
import { ReasonForm } from './report';

function RollLine({ roll }: { roll: Roll }): JSX.Element {
  const { player, dice, unit, faces, reason, again } = roll;
  const first = rolledText(dice, faces);
  return (
    <p>
      {player} rolled {dice} for {unit}: <b>{again ? rolledText(dice, again) : first}</b>{' '}
      {reason && (
        <small>
          {again ? `A re-roll of ${first}` : `Re-roll ${again === null ? 'refused' : 'asked for'}`}:{' '}
          {reason}
        </small>
      )}
    </p>
  );
}

function RollForm({ id }: { id: string }): JSX.Element {
  const { ask } = useSession();
  const form = useEdits(`roll ${id}`, { unit: '', dice: 'D6' });
  const { unit } = form.values;
  const dice = DICE.find((it) => it === form.values.dice) ?? 'D6';
  const roll = (): Promise<Answered<unknown>> =>
    ask('rollDice', { id, key: form.id(), dice, unit });
  return (
    <Panel title="Roll for a unit">
      <div class="row">
        <Input label="Unit" {...form.field('unit')} />
        <Select label="Dice" choices={DICE} {...form.field('dice')} />
      </div>
      <Action disabled={unit.trim() === ''} run={roll} done={form.close}>
        Roll in public
      </Action>
    </Panel>
  );
}

export function Rolls({ card }: { card: Card }): JSX.Element {
  const { view, ask } = useSession();
  const { id, rolls } = card;
  return (
    <>
      {rolls.map((roll) => (
        <div key={roll.key}>
          <RollLine roll={roll} />
          {roll.player === view.viewer.player && !roll.reason && (
            <ReasonForm
              name={`reroll ${roll.key}`}
              opener="Ask for a re-roll"
              label="Why? Everyone can read this"
              caption="Ask the League Master"
              send={(reason) => ask('askReroll', { id, key: roll.key, reason })}
            />
          )}
        </div>
      ))}
      {mayRoll(card, view.viewer) && <RollForm id={id} />}
    </>
  );
}

export function RerollRequests(): JSX.Element {
  const { view, ask } = useSession();
  const waiting = cyclesWaiting(view.league).flatMap(({ rolls }) => rolls.filter(awaitsAnswer));
  return (
    <>
      {waiting.map((roll) => (
        <div key={roll.key} class="card" role="group" aria-label="Re-roll">
          <RollLine roll={roll} />
          <div class="row wrap">
            {[true, false].map((allowed) => (
              <Action
                key={String(allowed)}
                run={() => ask('answerReroll', { id: roll.id, key: roll.key, allowed })}
              >
                {allowed ? 'Allow the re-roll' : 'Refuse it'}
              </Action>
            ))}
          </div>
        </div>
      ))}
    </>
  );
}
