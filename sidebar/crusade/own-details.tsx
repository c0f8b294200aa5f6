import type { JSX } from 'preact';
import { listed } from '../../src/input/text';
import { presentPlayers } from '../../src/league/journal/league';
import { isAway, type Player } from '../../src/league/setup/setup';
import { looksAfter } from '../../src/league/view/view';
import { useEdits } from '../app/form';
import type { Answered } from '../app/server';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Check, Input } from '../parts/fields';
import { Panel } from '../parts/panel';

/** A league in which nobody ticks is never told who has not. */
export function RostersBehind(): JSX.Element | null {
  const { league, viewer, rostersUpdated } = useSession().view;
  const behind = presentPlayers(league).filter(
    (it) =>
      looksAfter(viewer, it) &&
      !isAway(it, league.cycle) &&
      rostersUpdated?.includes(it.name) === false,
  );
  return behind.length > 0 && league.phase !== 'over' ? (
    <p class="muted">
      Rosters not yet updated for cycle {league.cycle}: {listed(behind.map(({ name }) => name))}.
    </p>
  ) : null;
}

export function RosterTick({ player: { name } }: { player: Player }): JSX.Element | null {
  const { view, ask } = useSession();
  const { cycle, phase } = view.league;
  const done = !!view.rostersUpdated?.includes(name);
  if (phase === 'over') return null;
  return (
    <div>
      {done && <span>✓ Roster updated for cycle {cycle} </span>}
      <Action
        run={() =>
          ask('saveDetails', { name, cells: { 'Roster Updated': done ? '' : `Cycle ${cycle}` } })
        }
      >
        {done ? 'Untick' : `Tick: roster updated for cycle ${cycle}`}
      </Action>
    </div>
  );
}

/** When a player is away, and what their opponents are shown. */
export function OwnDetails({ player }: { player: Player }): JSX.Element {
  const { view, ask } = useSession();
  const { league, viewer, handles } = view;
  const { name } = player;
  const edits = useEdits(`own details ${name}`, {
    link: player.roster ?? '',
    handle: handles.find((it) => it.player === name)?.handle ?? '',
  });
  const coming = league.setup.schedule
    .map((_, index) => index + 1)
    .filter((it) => it >= league.cycle);
  const absences = useEdits(
    `away ${name}`,
    Object.fromEntries(coming.map((cycle) => [cycle, isAway(player, cycle)])),
  );
  const { link, handle } = edits.changed;
  const details = {
    name,
    cells: { 'Roster Link': link },
    was: { 'Roster Link': edits.was.link },
    ticks: Object.entries(absences.changed).map(([cycle, away]) => ({
      cycle: Number(cycle),
      away: away === true,
    })),
  };
  function close(): void {
    edits.close();
    absences.close();
  }
  async function save(): Promise<Answered<unknown>> {
    const saved = await edits.sending(ask('saveDetails', details));
    return saved.ok && handle !== undefined ? ask('setHandle', { handle }) : saved;
  }
  return (
    <Panel title={viewer.player === name ? 'Away, roster link and handle' : 'Away and roster link'}>
      <div class="ticks" role="group" aria-label="Away">
        {coming.map((cycle) => (
          <Check key={cycle} label={`Away in cycle ${cycle}`} {...absences.field(cycle)} />
        ))}
      </div>
      <Input label="Roster link, which everyone can see" type="url" {...edits.field('link')} />
      {viewer.player === name && (
        <Input
          label="Your handle, which only those with a link can see"
          {...edits.field('handle')}
        />
      )}
      <Action disabled={!edits.dirty && !absences.dirty} run={save} done={close} says="Saved.">
        Save
      </Action>
    </Panel>
  );
}
