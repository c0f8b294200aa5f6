import { same } from '../../input/data';
import type { Problem } from '../../input/problem';
import { counted, fold } from '../../input/text';
import type { Edge } from '../../rules/advantage';
import { attacksDue, attacksMade, isComplete } from '../../rules/attacks';
import { supplyPoints } from '../../rules/bonus-actions';
import { reveal } from '../../rules/cycle';
import type { Boon } from '../../rules/house';
import type { Match } from '../../rules/matches';
import { tacOpsOffered } from '../../rules/objectives';
import type { Order, Turn } from '../../rules/order';
import { bonusesOffered } from '../../rules/start';
import { checkOrders, openTurn } from '../../rules/turn';
import type { Desk, TypedRow } from '../games/desk';
import { idsInUse } from '../games/game';
import { whyLookAgain } from '../games/look-again';
import { drawMission } from '../games/missions';
import {
  checkTypedTacOps,
  countingTacOps,
  isLateFor,
  sealedAmongOthers,
  shownOrders,
  undoneReveal,
} from '../games/sealing';
import { checkTypedOrders, problemsIn, rowsDue } from '../games/typed-rows';
import { typedSet, type TypedSet } from '../games/typed-set';
import { dueText } from '../journal/deadline';
import type { Fixture, Submission } from '../journal/entries';
import { idsAfter, matchKey, parseGameId } from '../journal/game-ids';
import { factionNames, hasStarted, positionOf, termsNow, type League } from '../journal/league';
import { proofOf, type SealedOrders } from '../journal/receipts';
import type { Terms } from '../setup/setup';
import { sealedText } from '../text/seal-text';
import { orderText, refusalText } from '../text/sentences';
import type { Plan, Question } from './plan';

interface Submitted {
  readonly submission: Submission;
  readonly turn: Turn;
  /** For the preview, which of a seal may say only whether it is legal and complete. */
  readonly status: string;
  readonly warnings: readonly string[];
  readonly illegal: readonly Problem[];
}

function judged(
  league: League,
  faction: string,
  orders: readonly Order[],
): { turn: Turn; dropped: string[] } {
  const { turn, refused } = checkOrders(openTurn(positionOf(league), faction), orders);
  return {
    turn,
    dropped: refused.map(
      ({ order, refusal }) => `${orderText(order)}: ${refusalText(faction, order, refusal)}`,
    ),
  };
}

/** A5 */
const shortfall = (turn: Turn): string[] =>
  isComplete(turn)
    ? []
    : [`It uses ${attacksMade(turn)} of its ${counted(attacksDue(turn), 'attack')}.`];

/** Of a seal, the preview says only what held when it was sealed. Else a ruling and a cancelled preview would probe it. */
function fromSeal(league: League, faction: string, seal: SealedOrders, desk: Desk): Submitted {
  const { turn, dropped } = judged(league, faction, seal.orders);
  const changed = whyLookAgain(league, faction, seal);
  const recorded = desk.live?.recorded;
  const untold = recorded && !whyLookAgain(recorded, faction, seal);
  const typed = rowsDue(league, desk.typed(faction), 'order').map(
    ({ order }) => order && orderText(order),
  );
  // The rows of an undone reveal are back on the tab.
  const shown = shownOrders(league, faction)?.orders.map(orderText) ?? [];
  const warnings = [
    seal.complete === false && 'It does not use all of its attacks.',
    changed && `It has not looked again. ${changed}`,
    changed &&
      untold &&
      'It has not been told of that. To tell it, cancel and click Apply changes.',
    typed.length > 0 &&
      !same(typed.sort(), shown.sort()) &&
      'The orders on its tab are not used, since it has sealed others.',
  ];
  return {
    submission: {
      faction,
      door: 'sealed',
      proof: proofOf(seal),
      dropped: [...(seal.dropped ?? []), ...dropped],
    },
    turn,
    status: `sealed ${sealedText(seal)}, legal when sealed`,
    warnings: warnings.flatMap((it) => it || []),
    illegal: [],
  };
}

const CALL_A_BOT = ' A bot can seal its attacks: cancel, and use Seal orders for a faction.';

function fromTab(
  league: League,
  faction: string,
  rows: readonly TypedRow[],
  live: boolean,
): Submitted {
  const checked = checkTypedOrders(league, faction, rows);
  const typed = rowsDue(league, rows, 'order').length > 0;
  const dropped = [...checked.refused].map(([{ order }, problems]) =>
    [order ? `${orderText(order)}:` : [], problems.map(({ cause }) => cause)].flat().join(' '),
  );
  const none = isComplete(checked.value)
    ? []
    : [`It has given no orders, so it will not attack.${live ? CALL_A_BOT : ''}`];
  return {
    submission: { faction, door: typed ? 'typed' : 'none', proof: null, dropped },
    turn: checked.value,
    status: typed
      ? `typed on its tab, ${dropped.length > 0 ? 'illegal ones dropped' : 'legal'}`
      : 'no orders',
    warnings: typed ? shortfall(checked.value) : none,
    illegal: problemsIn(checked),
  };
}

const lateRowsId = (faction: string): string => `late rows ${faction}`;

/** Rows that were not sealed in time, or that would replace a bot's seal, count only if the League Master allows them. */
function rowsQuestion(league: League, faction: string, desk: Desk, set: TypedSet): Question | null {
  const [{ live }, seal] = [desk, desk.sealedOrders(faction)];
  if (!live || set.rows.length === 0 || shownOrders(league, faction)?.fixed) return null;
  const late = isLateFor(league, faction, live.now);
  if (set.overSeal || (!late && !seal)) return null;
  const deadline = dueText(termsNow(league)?.deadline, live.zone);
  return {
    id: lateRowsId(faction),
    title: `Allow the ${late ? 'late' : 'typed'} orders of ${faction}?`,
    lines: [
      `The orders on its tab were not sealed${late ? ` by the Action Deadline, ${deadline}` : ''}.`,
      `Yes: play them as they stand there now${seal ? ", in place of the bot's" : ''}.`,
      seal ? "No: play the bot's." : 'No: it gives no orders this cycle.',
    ],
  };
}

export function lateRowQuestions(league: League, desk: Desk): Question[] {
  return factionNames(league).flatMap(
    (faction) => rowsQuestion(league, faction, desk, typedSet(league, faction, desk)) ?? [],
  );
}

function submittedBy(league: League, faction: string, desk: Desk): Submitted {
  const shown = shownOrders(league, faction);
  if (shown?.fixed) {
    const { turn, dropped } = judged(league, faction, shown.orders);
    return {
      submission: { ...shown.submission, dropped: [...shown.submission.dropped, ...dropped] },
      turn,
      status: 'as revealed before',
      warnings: shortfall(turn),
      illegal: dropped.map((cause) => ({ where: faction, cause })),
    };
  }
  const [seal, set] = [desk.sealedOrders(faction), typedSet(league, faction, desk)];
  const asked = rowsQuestion(league, faction, desk, set);
  const usesRows = asked ? !!desk.live?.answers[asked.id] : !seal;
  const given =
    seal && !usesRows
      ? fromSeal(league, faction, seal, desk)
      : fromTab(league, faction, usesRows ? desk.typed(faction) : [], !!desk.live);
  const strays = (desk.live ? set.strays : [])
    .filter(({ cycle }) => !seal || (cycle ?? 0) < league.cycle)
    .map(({ where, cycle }) => `${where} says cycle ${cycle}, so it is not played now.`);
  return { ...given, warnings: [...given.warnings, ...strays] };
}

/** A Perk on many Locations would otherwise repeat itself in every match, and outgrow the Journal's row. */
function condensed(edge: Edge): Edge {
  const merged = new Map<string, Boon>();
  for (const it of edge.boons ?? []) {
    const text = it.effect === 'Text' ? it.text : '';
    const key = [it.rule, it.effect, text].join('\n');
    merged.set(key, { ...it, text, amount: it.amount + (merged.get(key)?.amount ?? 0) });
  }
  return merged.size > 0 ? { ...edge, boons: [...merged.values()] } : edge;
}

function fixturesFor(league: League, matches: readonly Match[], desk: Desk): Fixture[] {
  const { locations, keywords } = league.setup;
  // Rows left by an earlier reveal of this cycle hold players and scores. Each goes back to its own
  // match, or to none.
  const earlier = desk
    .results()
    .filter(({ id }) => parseGameId(id)?.cycle === league.cycle)
    .sort((a, b) => a.id.length - b.id.length || (a.id < b.id ? -1 : 1));
  const nextId = idsAfter(
    [...earlier.map(({ id }) => id), ...idsInUse(league, desk)],
    league.cycle,
    false,
  );
  return [...matches]
    .sort((a, b) => Number(matchKey(a) > matchKey(b)) - Number(matchKey(a) < matchKey(b)))
    .map((match) => {
      const at = earlier.findIndex(({ key }) => key === matchKey(match));
      const id = (at < 0 ? undefined : earlier.splice(at, 1)[0]?.id) ?? nextId();
      const name = locations.find((it) => it.name === match.location)?.keyword;
      const effect = keywords.find((it) => fold(it.name) === fold(name ?? ''))?.effect ?? '';
      return {
        ...match,
        attackerEdge: condensed(match.attackerEdge),
        defenderEdge: condensed(match.defenderEdge),
        ...drawMission(league.setup, match.missionType, id, desk),
        id,
        keyword: name ? { name, effect } : null,
        fortified: false,
        ruling: null,
      };
    });
}

const NO_TACOPS =
  'It has chosen no hidden TacOps. One that it seals later counts only if you allow it, and from the next cycle on.';
const STALE_TACOPS =
  'It sealed its TacOps before the list of them changed. Have it seal again first, or one that you switched off will still score, and one that you removed or renamed will not.';

function startWarnings(league: League, desk: Desk): Problem[] {
  const { factions } = positionOf(league);
  const sizes = factions.map(({ players }) => players.length);
  const warnings: Problem[] = [];
  for (const { name: where, bonus } of league.foundings) {
    if (!bonus && bonusesOffered(league.setup).length > 0)
      warnings.push({ where, cause: 'It has chosen no starting bonus.' });
    const tacOps = desk.tacOps(where) ?? checkTypedTacOps(league, desk, where).value;
    if (!tacOps && tacOpsOffered(league.setup).length > 0)
      warnings.push({ where, cause: NO_TACOPS, code: 'no TacOps' });
    if (sealedAmongOthers(league, desk, where)) warnings.push({ where, cause: STALE_TACOPS });
  }
  if (sizes.includes(0)) {
    const counts = factions.map(({ name, players }) => `${name} ${players.length}`).join(', ');
    const fault = Math.max(...sizes) === 0 ? 'Nobody has signed up' : 'A faction has no players';
    warnings.push({ where: 'Players', cause: `${fault}: ${counts}.` });
  }
  return warnings;
}

/** Someone who left after an undone reveal may have played its matches. Nothing, if nobody has left. */
function goneBy(league: League): string[] | undefined {
  const left = league.setup.players.filter((it) => it.left).map(({ name }) => name);
  const first = undoneReveal(league)?.step;
  return left.length > 0 ? left.filter((it) => !first || first.gone?.includes(it)) : undefined;
}

export function planReveal(league: League, terms: Terms, desk: Desk): Plan {
  const position = positionOf(league);
  const submitted = factionNames(league).map((faction) => submittedBy(league, faction, desk));
  const orders = submitted
    .flatMap(({ turn }) => turn.played)
    .map((order) => ({ ...order, points: supplyPoints(position.settings, order) }));
  const matches = fixturesFor(league, reveal(position, orders).matches, desk);
  const submissions = submitted.map(({ submission }) => submission);
  const pledges =
    desk.live &&
    factionNames(league).flatMap((faction) => {
      const seal = countingTacOps(league, desk, faction);
      return seal ? { faction, receipt: seal.receipt } : [];
    });
  const gone = goneBy(league);
  return {
    title: `Reveal cycle ${league.cycle}?`,
    lines: [
      ...submitted.map(({ submission, status }) => `${submission.faction}: ${status}`),
      'The orders go on Actions and the matches on Results. They cannot be made secret again.',
    ],
    warnings: [
      ...(hasStarted(league) ? [] : startWarnings(league, desk)),
      ...submitted.flatMap(({ submission, warnings }) =>
        warnings.map((cause) => ({ where: submission.faction, cause })),
      ),
    ],
    illegal: submitted.flatMap(({ illegal }) => illegal),
    entries: [
      { kind: 'revealed', cycle: league.cycle, terms, submissions, orders, matches, pledges, gone },
    ],
  };
}
