import type { JSX } from 'preact';
import type { Order, Turn } from '../../src/rules/order';
import { checkOrders, openTurn, options } from '../../src/rules/turn';
import { type Field } from '../app/form';
import { Cross, Select } from '../parts/fields';

type RivalAttack = Order & { readonly faction: string };

export interface Supposed {
  readonly attacks: readonly RivalAttack[];
  /** The rivals do nothing else. Otherwise bots give the rest of their orders. */
  readonly only: boolean;
}

const textOf = ({ faction, from, target }: RivalAttack): string =>
  `${faction}: ${from} → ${target}`;

export function WhatIf({ turn, value, onChange }: { turn: Turn } & Field<Supposed>): JSX.Element {
  const { attacks, only } = value;
  const possible = turn.position.factions
    .filter(({ name }) => name !== turn.faction.name)
    .flatMap(({ name: faction }) => {
      const theirs = checkOrders(
        openTurn(turn.position, faction),
        attacks.filter((it) => it.faction === faction),
      );
      return options(theirs.turn, 'Attack').map((order) => ({ ...order, faction }));
    });
  return (
    <>
      <Select
        label="What if they attack here?"
        none="Choose an attack…"
        value=""
        choices={possible.map(textOf).sort()}
        onChange={(text) =>
          onChange({ only, attacks: [...attacks, ...possible.filter((it) => textOf(it) === text)] })
        }
      />
      <ul class="orders">
        {attacks.map((attack, index) => (
          <li key={index}>
            <div>{textOf(attack)}</div>
            <Cross
              label={`Forget ${textOf(attack)}`}
              onClick={() => onChange({ only, attacks: attacks.filter((_, at) => at !== index) })}
            />
          </li>
        ))}
      </ul>
      <Select
        label="Their other orders"
        value={only ? 'None' : 'Guessed by bots'}
        choices={['Guessed by bots', 'None']}
        onChange={(value) => onChange({ attacks, only: value === 'None' })}
      />
    </>
  );
}
