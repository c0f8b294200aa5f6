import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import {
  forceOf,
  pointsByName,
  shareNotes,
  sharesFault,
  withShares,
  type Allotment,
} from '../../src/cataclysm/forces';
import { present, type Alliance } from '../../src/cataclysm/plan';
import { useEdits } from '../app/form';
import { Action } from '../parts/action';
import type { Final } from './connection';
import { FIX_FIELDS, hasFaults, Points, type Props } from './parts';

/** The alliance whose points this commander can share out now. The organiser has the plan for that. */
export function sharedBy({ battle, seat }: Final): Alliance | undefined {
  const own = battle.plan.alliances.find(({ name }) => name === seat.alliance);
  return own &&
    !seat.organiser &&
    battle.scored.length === 0 &&
    (present(own).length > 1 || sharesFault(battle.plan, own))
    ? own
    : undefined;
}

export function Shares({ final, alliance }: Props & { alliance: Alliance }): JSX.Element {
  const { id, plan } = final.battle;
  const edits = useEdits(`final shares ${id} ${alliance.no}`, pointsByName(present(alliance)));
  const listOf = (points: typeof edits.changed): Allotment[] =>
    present(alliance)
      .filter(({ name }) => Object.keys(points).includes(name))
      .map(({ name }) => ({ name, points: points[name] ?? null }));
  const typed = listOf(edits.changed);

  const form = useRef<HTMLElement>(null);
  const draft = withShares(alliance, typed);
  const { points, topUp, bonus, shares } = forceOf(plan, draft);
  const fault = sharesFault(plan, draft);
  const save = async (): ReturnType<Final['ask']> =>
    hasFaults(form.current)
      ? { ok: false, problems: [FIX_FIELDS] }
      : edits.sending(
          final.ask('finalShares', {
            alliance: alliance.name,
            shares: typed,
            was: listOf(edits.was),
          }),
        );
  return (
    <section ref={form}>
      <h2>Share out your points</h2>
      <p>
        {alliance.name} has {points} points
        {topUp + bonus > 0 && `, of which ${topUp + bonus} are extra`}. Type anyone's points, and
        the rest are shared evenly.
      </p>
      <div class="fields">
        {shares.map((it) => (
          <div key={it.name}>
            <Points label={`Points for ${it.name}`} {...edits.field(it.name)} />
            <small>Gets {[it.points, ...shareNotes(it)].join(', with ')}</small>
          </div>
        ))}
      </div>
      {fault && <p class="fault">{fault}</p>}
      <div class="row wrap form">
        <Action
          primary
          disabled={!!fault || typed.length === 0}
          run={save}
          done={edits.close}
          says="Saved. The briefing now has these points."
        >
          Save the shares
        </Action>
      </div>
    </section>
  );
}
