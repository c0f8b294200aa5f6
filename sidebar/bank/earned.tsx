import type { JSX } from 'preact';
import { presentPlayers } from '../../src/league/journal/league';
import { useEdits } from '../app/form';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Input, Select } from '../parts/fields';
import { Panel } from '../parts/panel';

/** E10 */
export function Earned({ faction }: { faction: string }): JSX.Element {
  const { view, ask } = useSession();
  const form = useEdits(`earned ${faction}`, { player: '', rp: '1', reason: '' });
  const { player, rp, reason } = form.values;
  const members = presentPlayers(view.league).filter((it) => it.faction === faction);
  const outcome = (fresh: boolean): string =>
    fresh
      ? `${rp} RP for ${player}: entered on the faction's tab, to come in when cycle ${view.league.cycle} closes.`
      : `${rp} RP for ${player}: entered already. To enter as many again, give another reason.`;
  return (
    <Panel title="Bank RP that a player earned">
      <p class="muted">Games pay by themselves. This is for more, such as a mission's reward.</p>
      <Select
        label="Earned by"
        none="Choose…"
        choices={members.map(({ name }) => name)}
        {...form.field('player')}
      />
      <div class="row">
        <Input label="Earned for" {...form.field('reason')} />
        <Input label="RP earned" type="number" {...form.field('rp')} />
      </div>
      <Action
        disabled={player === '' || reason.trim() === ''}
        run={() => ask('bankEarned', { faction, player, reason, rp: Number(rp) })}
        done={form.close}
        says={outcome}
      >
        Bank it
      </Action>
    </Panel>
  );
}
