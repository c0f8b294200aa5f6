import type { JSX } from 'preact';
import { playerNamed } from '../../src/league/games/line-ups';
import { factionNames, playerNames } from '../../src/league/journal/league';
import type { Player } from '../../src/league/setup/setup';
import { playerCells } from '../../src/league/view/edits';
import { useEdits } from '../app/form';
import { useKept } from '../app/kept';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Input, Select } from '../parts/fields';

interface FormProps {
  /** The name under which they were chosen, which someone else may have changed since. */
  readonly chosen: string;
  readonly player: Player;
  saved(): void;
}

function PlayerForm({ chosen, player, saved }: FormProps): JSX.Element {
  const { view, ask } = useSession();
  const edits = useEdits(`player ${chosen}`, playerCells(player));
  const { field, changed, was } = edits;
  const players = [{ name: player.name, cells: changed, was }];
  return (
    <div class="form">
      <Input label="Name" {...field('Name')} />
      <Select label="Faction" choices={factionNames(view.league)} {...field('Faction')} />
      <Input label="Army" {...field('Army')} />
      <Input label="Administratum name" {...field('Administratum')} />
      <div class="row">
        <Input label="Away in cycles" {...field('Away')} />
        <Select label="Has left" none="No" choices={['Yes']} {...field('Left')} />
      </div>
      <Action
        disabled={!edits.dirty}
        run={() => edits.sending(ask('savePlayers', { players }))}
        done={() => {
          edits.close();
          saved();
        }}
      >
        Save player
      </Action>
    </div>
  );
}

export function PlayerEditor(): JSX.Element | null {
  const { league } = useSession().view;
  const [chosen, choose] = useKept<string>('chosen player');
  if (league.setup.players.length === 0) return null;
  const player = chosen ? playerNamed(league, playerNames(league).find(chosen) ?? chosen) : null;
  return (
    <>
      <Select
        label="Change a player"
        none="Choose…"
        value={player?.name ?? ''}
        choices={league.setup.players.map(({ name }) => name)}
        onChange={choose}
      />
      {chosen && player && (
        <PlayerForm chosen={chosen} player={player} saved={() => choose(null)} />
      )}
    </>
  );
}
