import * as v from 'valibot';
import { PLACED_BID } from './bids';
import { MEMBER } from './muster';
import {
  BATTLE_PLAN,
  DAY_MINUTES,
  MOST_ALLIANCES,
  MOST_PLAYERS,
  planFaults,
  present,
  sizeOf,
  VP_KINDS,
  vpOf,
  type BattlePlan,
} from './plan';
import { COUNT, from, NUMBER, TEXT, upTo, type Shape } from './schema';
import { CREDIT, HOLDING, scoreFaults, SCORES, scoringTurns, SECONDARY, totalsOf } from './scoring';

export const MOST_PRESSES = 1000;
const MOST_CORRECTIONS = 50;

/** A press of one of the clock's buttons. It names its slot, so two people pressing do it once. */
const PRESS = v.object({
  /** Milliseconds since 1970. */
  at: v.pipe(NUMBER, v.integer()),
  button: v.picklist(['go', 'pause', 'resume', 'extend']),
  slot: v.pipe(TEXT, v.maxLength(60)),
  /** On the first: by how many minutes the day began late. */
  late: v.optional(from(-DAY_MINUTES, DAY_MINUTES)),
  /** For an extension from before the bids were taken again: the number of the alliance that used it. */
  by: v.optional(NUMBER),
});
export type Press = Shape<typeof PRESS>;

const OPEN_BID = v.object({
  ...PLACED_BID.entries,
  /** The receipt is the SHA-256 of the salt, a line break, and "ALLIANCE bids MINUTES". */
  salt: TEXT,
  receipt: TEXT,
  /** What the alliance was called when it bid. */
  sealedAs: TEXT,
});

/** The proof of a warmaster that was sealed. */
const DECLARATION = v.object({
  /** The alliance's number, and what it was called then. */
  no: NUMBER,
  sealedAs: TEXT,
  player: TEXT,
  /** The receipt is the SHA-256 of the salt, a line break, and "ALLIANCE names PLAYER". */
  salt: TEXT,
  receipt: TEXT,
});
export type Declaration = Shape<typeof DECLARATION>;

/** All that is public of one Cataclysm. */
export const BATTLE = v.object({
  id: TEXT,
  plan: BATTLE_PLAN,
  /** The highest number that an alliance has had. */
  issued: NUMBER,
  /** F1: the last cycle, once the bids are revealed and it is closed. Until then the bonus follows the DP. */
  bonusAfter: v.nullable(NUMBER),
  /** The league's players as the plan last took them in. */
  roster: v.optional(v.array(MEMBER)),
  /** The name and the colour of each alliance that has one already. */
  colours: v.array(v.tuple([TEXT, TEXT])),
  /** In turn order; empty until the bids are revealed. */
  order: v.array(OPEN_BID),
  declared: v.optional(v.array(DECLARATION)),
  night: v.nullable(NUMBER),
  presses: v.array(PRESS),
  ...SCORES.entries,
  /** The turns that are scored, even if nobody held anything. */
  scored: v.array(NUMBER),
  corrections: v.array(TEXT),
});
export type Battle = Shape<typeof BATTLE>;

const MARKERS = v.object({
  holdings: upTo(MOST_ALLIANCES * (MOST_ALLIANCES + 1), v.omit(HOLDING, ['turn'])),
  credits: upTo(MOST_ALLIANCES * MOST_PLAYERS, v.omit(CREDIT, ['turn'])),
});
export type Markers = Shape<typeof MARKERS>;
const ENDING = upTo(MOST_ALLIANCES, SECONDARY);

/**
 * What can be entered with the connection down. Sending one twice does no harm.
 * `was` has the same rows as the form showed them, and only a figure that differs from it is entered.
 */
export const AMENDMENT = v.union([
  v.object({ kind: v.literal('press'), press: v.omit(PRESS, ['by']) }),
  v.object({ kind: v.literal('turn'), turn: COUNT, ...MARKERS.entries, was: v.optional(MARKERS) }),
  v.object({ kind: v.literal('secondaries'), secondaries: ENDING, was: v.optional(ENDING) }),
]);
export type Amendment = Shape<typeof AMENDMENT>;

export function unsentText(changes: readonly Amendment[]): string {
  const presses = changes.filter(({ kind }) => kind === 'press').length;
  const scores = changes.flatMap((it) => {
    if (it.kind === 'press') return [];
    return it.kind === 'turn' ? `the markers of turn ${it.turn}` : 'the secondaries';
  });
  const clock = presses > 0 ? [`${presses} ${presses > 1 ? 'presses' : 'press'} of the clock`] : [];
  return [...new Set(scores), ...clock].join(', ');
}

export type Amended = Battle | { readonly faults: readonly string[] };

const refuse = (fault: string): Amended => ({ faults: [fault] });

export function newBattle(id: string, plan: BattlePlan, colours: Battle['colours'] = []): Battle {
  const scores = { holdings: [], credits: [], secondaries: [], scored: [], corrections: [] };
  const alliances = plan.alliances.map((it, index) => ({ ...it, no: it.no || index + 1 }));
  const issued = Math.max(0, ...alliances.map(({ no }) => no));
  return {
    id,
    plan: { ...plan, alliances },
    issued,
    bonusAfter: null,
    colours,
    order: [],
    night: null,
    presses: [],
    ...scores,
  };
}

/** What is still to be scored. */
export function unscored({ plan, scored, secondaries }: Battle): string[] {
  const turns = scoringTurns(plan).filter((turn) => !scored.includes(turn));
  return [
    ...turns.map((it) => `turn ${it}`),
    ...(secondaries.length > 0 ? [] : ['the secondaries']),
  ];
}

/** The battle under a plan, in which each alliance keeps what was its number's, whatever it is now called. */
export function underPlan(battle: Battle, plan: BattlePlan): Battle {
  const names = new Map(
    battle.plan.alliances.map(({ no, name }) => [
      name,
      plan.alliances.find((it) => it.no === no)?.name,
    ]),
  );
  const now = (name: string): string => names.get(name) ?? name;
  const renamed = <T extends { alliance: string }>(it: T): T => ({
    ...it,
    alliance: now(it.alliance),
  });
  return {
    ...battle,
    plan,
    colours: battle.colours
      .filter(([name]) => names.get(name))
      .map(([name, it]) => [now(name), it]),
    order: battle.order.map(renamed),
    holdings: battle.holdings.map((it) => ({ ...renamed(it), zone: it.zone && now(it.zone) })),
    credits: battle.credits.map(renamed),
    secondaries: battle.secondaries.map(renamed),
  };
}

/** Each alliance whose VP differ, in words. */
export function vpMoves(before: Battle, after: Battle): string[] {
  const totals = totalsOf(before.plan, before);
  const old = new Map(before.plan.alliances.map(({ no }, index) => [no, totals[index]?.vp]));
  return totalsOf(after.plan, after).flatMap(({ name, vp }, index) => {
    const was = old.get(after.plan.alliances[index]?.no ?? 0) ?? 0;
    return vp === was ? [] : `${name} from ${was} to ${vp} VP`;
  });
}

export const noting = (battle: Battle, correction: string): Battle => ({
  ...battle,
  corrections: [...battle.corrections, correction].slice(-MOST_CORRECTIONS),
});

/** `after`, with any change of VP listed under this heading. */
function corrected(before: Battle, after: Battle, heading: string): Battle {
  const moves = vpMoves(before, after);
  return moves.length > 0 ? noting(after, `${heading}: ${moves.join(', ')}`) : after;
}

/** An alliance without a number of this battle's is new, and gets one that none has had. */
export function replan(battle: Battle, wanted: BattlePlan): Amended {
  let { issued } = battle;
  const unclaimed = new Set(battle.plan.alliances.map(({ no }) => no));
  const alliances = wanted.alliances.map((it) =>
    unclaimed.delete(it.no) ? it : { ...it, no: ++issued },
  );
  const plan = { ...wanted, alliances };
  const terms = (it: BattlePlan): string =>
    JSON.stringify([it.alliances.map(({ no }) => no).sort(), sizeOf(it), it.turns]);
  if (battle.order.length > 0) {
    if (terms(plan) !== terms(battle.plan))
      return refuse('The bids are revealed, so the alliances, size and turns are fixed.');
    const empty = plan.alliances.find((it) => present(it).length === 0);
    if (empty) return refuse(`${empty.name} needs a player.`);
  }
  const after = { ...underPlan(battle, plan), issued };
  const faults = [...planFaults(plan), ...scoreFaults(plan, after)];
  const revalued = VP_KINDS.some((it) => vpOf(plan)[it] !== vpOf(battle.plan)[it]);
  return faults.length > 0
    ? { faults }
    : corrected(battle, after, revalued ? 'VP values' : 'Zones');
}

function rescored(before: Battle, after: Battle, heading: string | null): Amended {
  if (before.order.length === 0) return refuse('Reveal the bids before scoring.');
  const faults = scoreFaults(after.plan, after);
  if (faults.length > 0) return { faults };
  return heading === null ? after : corrected(before, after, heading);
}

export function amend(battle: Battle, change: Amendment): Amended {
  switch (change.kind) {
    case 'press': {
      const { at, button, slot } = change.press;
      if (battle.presses.some((it) => it.at === at && it.button === button && it.slot === slot))
        return battle;
      if (battle.presses.length >= MOST_PRESSES) return refuse('The clock is full. Reset it.');
      return { ...battle, presses: [...battle.presses, change.press].sort((a, b) => a.at - b.at) };
    }
    case 'turn': {
      const { turn } = change;
      if (!scoringTurns(battle.plan).includes(turn)) return refuse(`Turn ${turn} is not scored.`);
      const replaced = <T extends { markers: number }>(
        old: readonly (T & { turn: number })[],
        given: readonly T[],
      ): (T & { turn: number })[] => [
        ...old.filter((it) => it.turn !== turn),
        ...given.filter(({ markers }) => markers > 0).map((it) => ({ ...it, turn })),
      ];
      const after = {
        ...battle,
        holdings: replaced(battle.holdings, change.holdings),
        credits: replaced(battle.credits, change.credits),
        scored: [...new Set([...battle.scored, turn])],
      };
      return rescored(battle, after, battle.scored.includes(turn) ? `Turn ${turn}` : null);
    }
    case 'secondaries': {
      const after = { ...battle, secondaries: change.secondaries };
      return rescored(battle, after, battle.secondaries.length > 0 ? 'Secondaries' : null);
    }
  }
}

/** The change with the battle's own figures wherever it altered none, or someone else did first. */
function rebased(battle: Battle, change: Amendment): { change: Amendment; clashes: Set<string> } {
  const clashes = new Set<string>();
  const isFigure = (it: unknown): boolean => typeof it === 'number' || typeof it === 'boolean';
  function joined<T extends { alliance: string }>(
    rows: readonly T[],
    was: readonly T[],
    all: readonly T[],
  ): T[] {
    return rows.map((row, index) => {
      const keys = Object.keys(row) as (keyof T)[];
      const saved = all.find((it) =>
        keys.every((key) => isFigure(row[key]) || it[key] === row[key]),
      );
      const figures = keys
        .filter((key) => isFigure(row[key]))
        .map((key) => {
          const [mine, seen] = [row[key], was[index]?.[key]];
          const now = saved?.[key] ?? (typeof mine === 'number' ? 0 : false);
          if (mine !== seen && now !== seen && now !== mine) clashes.add(row.alliance);
          return [key, now === seen ? mine : now];
        });
      return { ...row, ...(Object.fromEntries(figures) as Partial<T>) };
    });
  }
  if (change.kind === 'press' || !change.was) return { change, clashes };
  if (change.kind === 'secondaries') {
    const secondaries = joined(change.secondaries, change.was, battle.secondaries);
    return { change: { ...change, secondaries }, clashes };
  }
  const isThen = ({ turn }: { turn: number }): boolean => turn === change.turn;
  const holdings = joined(change.holdings, change.was.holdings, battle.holdings.filter(isThen));
  const credits = joined(change.credits, change.was.credits, battle.credits.filter(isThen));
  return { change: { ...change, holdings, credits }, clashes };
}

/** A change that is refused is told and dropped, so that it cannot hold up what came after it. */
export function amendAll(
  before: Battle,
  changes: readonly Amendment[],
): { battle: Battle; said: string[] } {
  const said: string[] = [];
  const battle = changes.reduce((it, sent) => {
    const { change, clashes } = rebased(it, sent);
    const outcome = amend(it, change);
    if ('faults' in outcome) {
      said.push(...outcome.faults);
      return it;
    }
    for (const alliance of clashes)
      said.push(
        `Someone else changed a figure of ${alliance} in ${unsentText([change])} first, so theirs stands. Your other figures count.`,
      );
    return outcome;
  }, before);
  return { battle, said };
}

/** With these warmasters, and no others. */
export function withWarmasters(battle: Battle, declared: readonly Declaration[]): Battle {
  const alliances = battle.plan.alliances.map((it) => ({
    ...it,
    warmaster: declared.find(({ no }) => no === it.no)?.player ?? '',
  }));
  return { ...battle, declared, plan: { ...battle.plan, alliances } };
}
