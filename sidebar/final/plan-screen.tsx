import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { underPlan, vpMoves } from '../../src/cataclysm/battle';
import { bidsVoidText } from '../../src/cataclysm/bids';
import { extrasOf, forceOf, roleNotes, shareNotes } from '../../src/cataclysm/forces';
import {
  MOST_ALLIANCES,
  MOST_POINTS,
  newAlliance,
  sizeOf,
  UNIQUES,
  type BattlePlan,
  type TableSize,
} from '../../src/cataclysm/plan';
import { warningsOf } from '../../src/cataclysm/warnings';
import { mergedPlan } from '../../src/league/view/edits';
import { fieldsOf, orEmpty } from '../app/form';
import { useKept } from '../app/kept';
import { isStale, send } from '../app/server';
import { Action } from '../parts/action';
import { Asking } from '../parts/asking';
import { Check, Input, Select } from '../parts/fields';
import { Lines, Warnings } from '../parts/notices';
import { Panel } from '../parts/panel';
import { AllianceEditor, withTyped } from './alliance-editor';
import type { FinalReply } from './connection';
import { Links } from './links';
import { Chip, FIX_FIELDS, hasFaults, Schedule, Whole, type PlanProps, type Props } from './parts';
import { RulesEditor } from './rules-editor';
import { sharedBy, Shares } from './shares';
import { TableDrawing, useLayout } from './table-drawing';
import { TimingEditor } from './timing-editor';

function withTurns({ timing }: BattlePlan, turns: 5 | 6): Partial<BattlePlan> {
  const each = timing ? [...timing.turns, ...timing.turns.slice(-1)].slice(0, turns) : [];
  return { turns, timing: timing && { ...timing, turns: each } };
}

type EditorProps = Props & PlanProps & { readonly table: TableSize };

function Editor({ final, plan, table, set }: EditorProps): JSX.Element {
  const { alliances } = plan;
  const another = newAlliance(`Alliance ${alliances.length + 1}`, []);
  const [field, side] = [
    fieldsOf(plan, set),
    fieldsOf(table, (it) => set({ table: { ...table, ...it } })),
  ];
  return (
    <>
      <div class="fields">
        <Input label="Title" {...field('title')} />
        <Input label="Date" type="date" {...orEmpty(field('date'), undefined)} />
        <Input label="Venue" {...orEmpty(field('venue'), undefined)} />
        <Whole label="Points a player" least={1} most={MOST_POINTS} {...field('pointsPerPlayer')} />
        <Select
          label="Turns"
          choices={['5', '6']}
          value={String(plan.turns)}
          onChange={(it) => set(withTurns(plan, it === '6' ? 6 : 5))}
        />
        <Select label="Unique units" choices={UNIQUES} {...field('uniques')} />
      </div>
      {final.league && <Check label="This is the league's final" {...field('forLeague')} />}
      {alliances.map((alliance, index) => (
        <AllianceEditor
          key={index}
          plan={plan}
          alliance={alliance}
          onChange={(changed) =>
            set({ alliances: alliances.flatMap((it) => (it === alliance ? (changed ?? []) : it)) })
          }
        />
      ))}
      <button
        disabled={alliances.length >= MOST_ALLIANCES}
        onClick={() => set({ alliances: [...alliances, another] })}
      >
        Add an alliance
      </button>
      <TimingEditor plan={plan} set={set} />
      <Panel title="Table">
        <div class="fields">
          <Whole label="Length, in inches" least={12} most={1200} {...side('length')} />
          <Whole label="Width, in inches" least={12} most={1200} {...side('depth')} />
        </div>
        <button disabled={!plan.table} onClick={() => set({ table: null })}>
          Use the suggested table
        </button>
      </Panel>
      <RulesEditor plan={plan} set={set} />
    </>
  );
}

function Forces({ final, plan }: Props & { plan: BattlePlan }): JSX.Element {
  return (
    <div class="cards">
      {plan.alliances.map((alliance, index) => {
        const force = forceOf(plan, alliance);
        const [{ name, points, shares }, extras] = [force, extrasOf(force)];
        return (
          <div class="card" key={index}>
            <h3>
              <Chip final={final} name={name} /> <span class="number">{points} points</span>
            </h3>
            {extras.length > 0 && <p class="muted">Including {extras.join(' and ')}.</p>}
            <ul class="plain">
              {shares.map((it) => (
                <li key={it.name}>
                  {it.name}: {it.points}{' '}
                  <small>
                    {[...shareNotes(it), ...roleNotes(alliance, it)].map((note) => ` · ${note}`)}
                  </small>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}

interface Draft {
  readonly plan: BattlePlan;
  readonly was: BattlePlan;
  readonly refused?: true;
}

/** The draft over the plan as it is saved now. Where someone else changed the same thing, it gives way only once it is refused. */
function over(now: BattlePlan, { plan, was, refused }: Draft): Draft {
  return refused
    ? { plan: mergedPlan(was, now, plan).value, was: now }
    : { plan: mergedPlan(was, plan, now).value, was: mergedPlan(plan, was, now).value };
}

export function PlanScreen({ final }: Props): JSX.Element {
  const { battle, seat } = final;
  const [kept, keep] = useKept<Draft>(`final plan ${battle.id}`);
  const draft = seat.organiser && kept ? over(battle.plan, kept) : null;
  const plan = draft?.plan ?? battle.plan;
  const [layout, own] = [useLayout(plan), sharedBy(final)];
  const form = useRef<HTMLElement>(null);
  const set = (changes: Partial<BattlePlan>): void =>
    keep({ plan: { ...plan, ...changes }, was: draft?.was ?? battle.plan });
  const moves = vpMoves(battle, underPlan(battle, plan));
  const voids =
    battle.order.length === 0 && final.seals.length > 0 && sizeOf(plan) !== sizeOf(battle.plan);
  const warnings = warningsOf({ ...battle, plan }, layout);
  const rescoring = moves.length > 0 && `That changes VP already scored: ${moves.join(', ')}.`;
  const today = new Date(final.time()).toLocaleDateString('sv-SE');
  const past =
    !!plan.date && plan.date < today && battle.presses.length + battle.scored.length === 0;
  async function save(): Promise<FinalReply> {
    if (!draft || hasFaults(form.current)) return { ok: false, problems: [FIX_FIELDS] };
    const reply = await final.ask('finalPlan', {
      was: draft.was,
      plan: { ...plan, alliances: plan.alliances.map(withTyped) },
      rescore: moves.length > 0 || voids,
    });
    if (!reply.ok && isStale(reply)) keep({ ...draft, refused: true });
    return reply;
  }
  return (
    <>
      <Warnings lines={[past && 'The date has passed. Check its year.', ...warnings]} />
      <div class="columns">
        <div>
          {own && <Shares final={final} alliance={own} />}
          {seat.organiser && (
            <section ref={form}>
              <h2>Plan</h2>
              <Editor final={final} plan={plan} table={layout.table} set={set} />
              {seat.master && <Links final={final} />}
              {seat.master && (
                <Asking
                  question="Its links and sealed bids end, and its tab stays to be read. The next final starts afresh."
                  yes="Turn it off"
                  run={() => send({ call: 'finalOff' })}
                  done={() => final.sync()}
                >
                  Turn the final off
                </Asking>
              )}
            </section>
          )}
          <section>
            <h2>
              Forces <small>{sizeOf(plan)}</small>
            </h2>
            <Forces final={final} plan={plan} />
          </section>
        </div>
        <div>
          <section>
            <h2>Table</h2>
            <TableDrawing final={final} plan={plan} layout={layout} />
          </section>
          <section>
            <h2>Schedule</h2>
            <Schedule plan={plan} />
          </section>
        </div>
      </div>
      {draft && (
        <div class="foot row wrap">
          <Lines class="fault" lines={[rescoring, voids && bidsVoidText(plan)]} />
          <Action primary run={save} done={() => keep(null)}>
            {rescoring
              ? 'Save, and change the VP'
              : voids
                ? 'Save, and void the bids'
                : 'Save the plan'}
          </Action>
          <button onClick={() => keep(null)}>Discard changes</button>
        </div>
      )}
    </>
  );
}
