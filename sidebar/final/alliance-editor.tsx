import type { JSX } from 'preact';
import { forceOf } from '../../src/cataclysm/forces';
import {
  hasWarmasters,
  MOST_PLAYERS,
  newPlayer,
  present,
  type Alliance,
  type BattlePlan,
  type Combatant,
} from '../../src/cataclysm/plan';
import { counted, tidy } from '../../src/input/text';
import { fieldsOf, orEmpty } from '../app/form';
import { Check, Cross, Input, Select } from '../parts/fields';
import { Panel } from '../parts/panel';
import { Points, Whole } from './parts';

/** An alliance as it is being edited. */
export interface AllianceDraft extends Alliance {
  /** What stands in New players. */
  readonly typed?: string;
}

/** With the new players added. */
export function withTyped({ typed = '', ...alliance }: AllianceDraft): Alliance {
  const added = typed
    .split(/[,;\n]/)
    .map(tidy)
    .filter(Boolean)
    .map(newPlayer);
  return { ...alliance, players: [...alliance.players, ...added] };
}

interface Props {
  readonly plan: BattlePlan;
  readonly alliance: AllianceDraft;
  /** Null removes it. */
  onChange(alliance: AllianceDraft | null): void;
}

export function AllianceEditor({ plan, alliance, onChange }: Props): JSX.Element {
  const { name, players } = alliance;
  const set = (changes: Partial<AllianceDraft>): void => onChange({ ...alliance, ...changes });
  const remove = (player: Combatant): void =>
    set({
      players: players.filter((it) => it !== player),
      commander: alliance.commander === player.name ? '' : alliance.commander,
      warmaster: alliance.warmaster === player.name ? '' : alliance.warmaster,
    });
  const field = fieldsOf(alliance, set);
  const enlarged = withTyped(alliance);
  const tooMany = enlarged.players.length > MOST_PLAYERS;
  const { shares } = forceOf(plan, alliance);
  const names = players.map((it) => it.name);
  function playerFields(player: Combatant, index: number): JSX.Element {
    const own = fieldsOf(player, (changes) =>
      set({ players: players.map((it) => (it === player ? { ...it, ...changes } : it)) }),
    );
    const even = shares.find((it) => it.name === player.name)?.points;
    return (
      <div class="form" key={index}>
        <div class="row spread">
          <Check label={`${player.name} is coming`} {...own('present')} />
          <Cross label={`Remove ${player.name}`} onClick={() => remove(player)} />
        </div>
        {player.present && (
          <div class="fields">
            <Input label="Warlord" {...own('warlord')} />
            <Points
              label={player.points === null ? `Points, if not ${even}` : 'Points'}
              {...own('points')}
            />
          </div>
        )}
      </div>
    );
  }

  return (
    <Panel
      title={`${name}: ${counted(present(alliance).length, 'player')}`}
      open={players.length === 0}
    >
      <div class="fields">
        <Input label="Alliance" {...field('name')} />
        {!plan.forLeague && <Whole label="Bonus points, %" most={100} {...field('bonusPercent')} />}
        <Select label="Commander" none="Nobody" choices={names} {...field('commander')} />
        {hasWarmasters(plan) && (
          <Select label="Warmaster" none="None" choices={names} {...field('warmaster')} />
        )}
      </div>
      {players.map(playerFields)}
      <div class="row form">
        <Input
          label={`New players for ${name}, with commas`}
          {...orEmpty(field('typed'), undefined)}
        />
        <button
          disabled={enlarged.players.length === players.length || tooMany}
          onClick={() => onChange(enlarged)}
        >
          Add
        </button>
      </div>
      {tooMany && <p class="fault">An alliance has at most {MOST_PLAYERS} players.</p>}
      <button onClick={() => onChange(null)}>Remove {name}</button>
    </Panel>
  );
}
