import type { JSX } from 'preact';
import { presentPlayers } from '../../src/league/journal/league';
import { useForm } from '../app/form';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Input, Select } from '../parts/fields';
import { Panel } from '../parts/panel';

/** E10 */
export function Earned({ faction }: { faction: string }): JSX.Element {
  const { view, ask } = useSession();
  const form = useForm(`earned ${faction}`);
  const [player, rp, reason] = [
    form.field('player', ''),
    form.field('rp', '1'),
    form.field('reason', ''),
  ];
  const members = presentPlayers(view.league).filter((it) => it.faction === faction);
  const earned = { faction, player: player.value, reason: reason.value };
  const outcome = (fresh: boolean): string =>
    fresh
      ? `${rp.value} RP for ${player.value}: entered on the faction's tab, to come in when cycle ${view.league.cycle} closes.`
      : `${rp.value} RP for ${player.value}: entered already. To enter as many again, give another reason.`;
  return (
    <Panel title="Bank RP that a player earned">
      <p class="muted">Games pay by themselves. This is for more, such as a mission's reward.</p>
      <Select
        label="Earned by"
        none="Choose…"
        choices={members.map(({ name }) => name)}
        {...player}
      />
      <div class="row">
        <Input label="Earned for" {...reason} />
        <Input label="RP earned" type="number" {...rp} />
      </div>
      <Action
        disabled={player.value === '' || reason.value.trim() === ''}
        run={() => ask('bankEarned', { ...earned, rp: Number(rp.value) })}
        done={form.clear}
        says={outcome}
      >
        Bank it
      </Action>
    </Panel>
  );
}
