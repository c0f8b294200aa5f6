import type { JSX } from 'preact';
import { hasWarmasters, present, type Alliance } from '../../src/cataclysm/plan';
import { shortReceipt } from '../../src/league/journal/receipts';
import { Select, type Choice } from '../parts/fields';
import { Chip, Reset, type Props } from './parts';
import { Sealing } from './sealing';

const titleOf = ({ players }: Alliance, player: string): string => {
  const warlord = players.find(({ name }) => name === player)?.warlord;
  return warlord ? `${warlord} (${player})` : `${player}'s warlord`;
};

function Declared({ final }: Props): JSX.Element {
  const { plan, declared, secondaries } = final.battle;
  return (
    <>
      {plan.alliances.map((alliance) => {
        const { no, name, warmaster } = alliance;
        const proof = declared?.find((it) => it.no === no && it.player === warmaster);
        return (
          <p key={no}>
            <Chip final={final} name={name} /> {warmaster ? titleOf(alliance, warmaster) : 'None'}{' '}
            {proof && <small>Receipt {shortReceipt(proof.receipt)}</small>}
          </p>
        );
      })}
      {final.seat.organiser && secondaries.length === 0 && (
        <Reset final={final} what="warmasters" />
      )}
    </>
  );
}

function Naming({ final }: Props): JSX.Element {
  const choicesOf = (alliance: Alliance): Choice[] =>
    present(alliance).map(({ name }) => ({ value: name, label: titleOf(alliance, name) }));
  return (
    <>
      <p>
        Each alliance names one of its warlords. Nobody sees a name until all are declared. If an
        alliance's players change, it names one again.
      </p>
      <Sealing
        final={final}
        what="warmaster"
        opener="Name one for"
        reveal={{ call: 'finalDeclare', label: 'Declare the warmasters' }}
        sealOf={({ no }) => final.warmasters.find((it) => it.no === no)}
        field={(it, field) => (
          <Select
            label={`Warmaster of ${it.name}`}
            none="Choose…"
            choices={choicesOf(it)}
            {...field}
          />
        )}
        seal={(alliance, player) => final.ask('finalWarmaster', { alliance, player })}
      />
    </>
  );
}

export function Warmasters({ final }: Props): JSX.Element {
  return (
    <section class="narrow">
      <h2>Warmasters</h2>
      {hasWarmasters(final.battle.plan) ? <Declared final={final} /> : <Naming final={final} />}
    </section>
  );
}
