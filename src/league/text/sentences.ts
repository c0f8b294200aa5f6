import { same } from '../../input/data';
import { counted, listed } from '../../input/text';
import { lead, type Edge, type Override, type Tally } from '../../rules/advantage';
import { targetKind } from '../../rules/bonus-actions';
import { matchesOfClaim, type Claim, type Verdict } from '../../rules/control';
import type { Income } from '../../rules/income';
import type { Match } from '../../rules/matches';
import type { Order } from '../../rules/order';
import type { Refusal } from '../../rules/refusal';
import { compareRecords, type MatchRecord, type MatchResult } from '../../rules/results';
import type { Scoring } from '../../rules/scoring';
import type { StartingChoice, StartRefusal } from '../../rules/start';
import { boonsText, cyclesText, signed } from './house-text';

export function orderText({ action, from, target }: Order): string {
  if (action === 'Attack') return `Attack from ${from} to ${target}`;
  if (target === '') return action;
  return `${action} ${targetKind(action) === 'player' ? 'for' : 'at'} ${target}`;
}

export function refusalText(faction: string, order: Order, refusal: Refusal): string {
  const { action, from, target } = order;
  switch (refusal.cause) {
    case 'too many attacks':
      return `${faction} has only ${counted(refusal.limit, 'attack')} this cycle.`;
    case 'not held':
      return `${faction} does not hold ${refusal.at}.`;
    case 'not supplied':
      return `${refusal.at} is cut off from the Hive City.`;
    case 'no link':
      return `No link joins ${from} to ${target}.`;
    case 'own target':
      return `${faction} holds ${target} already.`;
    case 'path full':
      return `At most ${counted(refusal.limit, 'attack')} may go from ${from} to ${target}.`;
    case 'hive city':
      return `${target} is a Hive City, which cannot be attacked.`;
    case 'too many bonus actions':
      return `A faction has at most ${counted(refusal.limit, 'bonus action')} a cycle.`;
    case 'not alone':
      return `${refusal.action} must be the only bonus action of the cycle.`;
    case 'too dear':
      return `${action} costs ${refusal.price} RP, and the bank has ${refusal.rp} left.`;
    case 'built already':
      return `${target} has a ${action} already.`;
    case 'too many strongholds':
      return `A faction may have only ${counted(refusal.limit, 'Stronghold')}.`;
    case 'no cache':
      return `${target} has no Supply Cache.`;
    case 'not our player':
      return `${target} does not play for ${faction}.`;
    case 'before the reveal':
      return 'At Dawn is declared after the reveal.';
    case 'nothing to defend':
      return `${faction} has no match left to defend at ${target}.`;
    case 'no such action':
      return `This league has no action called ${action} any more.`;
    case 'needs a target':
      return `${action} needs a Location as its target.`;
    case 'takes no target':
      return `${action} takes no target.`;
    case 'not an enemy':
      return `${action} needs a Location that another faction holds, and ${target} is not one.`;
    case 'out of season':
      return `${action} can be ordered only in ${cyclesText(refusal.cycles)}.`;
    case 'closed':
      return `${refusal.at} is closed this cycle, by the house rule ${refusal.by}.`;
    case 'switched off':
      return `${action} is switched off, by the house rule ${refusal.by}.`;
  }
}

export function startRefusalText({ home, bonus }: StartingChoice, refusal: StartRefusal): string {
  switch (refusal.cause) {
    case 'no hive city':
      return `The home ${home} has no Hive City.`;
    case 'wrong count':
      return refusal.needs === 0
        ? `${bonus ?? 'A faction without a starting bonus'} builds nothing, so leave this empty.`
        : `${bonus} needs ${counted(refusal.needs, 'Location')} in the home ${home}.`;
    case 'not at home':
      return `${refusal.at} is not in the home ${home}.`;
    case 'twice':
      return `${refusal.at} is named twice; each structure needs its own Location.`;
  }
}

const OVERRIDE_TEXT: Readonly<Record<Override, string>> = {
  'in Stronghold': 'defends a Stronghold',
  'from Stronghold': 'attacks from a Stronghold',
  'from Hive City': 'attacks from its Hive City',
};

function tallyText(tally: Tally): string {
  if (tally.cause === 'FOB') return `FOB at ${tally.at}`;
  if (tally.cause === 'isolated defender') return 'the defender is cut off';
  return `${counted(tally.attacks, 'attack')} against ${tally.against || 'none'}`;
}

/** Why a match's Advantage lies where it does. */
export function advantageText(match: Match): string {
  const sides: [string, Edge][] = [
    [match.attacker, match.attackerEdge],
    [match.defender, match.defenderEdge],
  ];
  if (lead(match) < 0) sides.reverse();
  const [[name, edge], [, other]] = sides as [[string, Edge], [string, Edge]];
  if (edge.override && edge.override !== other.override) {
    return `${name} ${OVERRIDE_TEXT[edge.override]}, which beats any tally.`;
  }
  const causes = sides.flatMap(([side, its]) => {
    const all = [...its.tallies.map(tallyText), ...boonsText(its, 'Tally')];
    return all.length > 0 ? `${side}: ${all.join(', ')}` : [];
  });
  const cancelled = edge.override ? `Each side ${OVERRIDE_TEXT[edge.override]}. ` : '';
  if (causes.length === 0) return `${cancelled}Neither side has a tally.`;
  return `${cancelled}Tallies ${edge.tally}–${other.tally} (${causes.join('; ')}).`;
}

/** C2: how the first record stands to the others, as far as the figure that tells them apart. */
function recordsText(records: readonly MatchRecord[]): string {
  const [first, second] = records as [MatchRecord, MatchRecord];
  const figures = (key: keyof MatchRecord, among = records): string =>
    among.map((it) => it[key]).join('–');
  const side = compareRecords(first, second) > 0 ? 'ahead' : 'behind';
  if (first.wins !== second.wins) return `${side} on wins, ${figures('wins')}`;
  const level = records.filter(({ wins }) => wins === first.wins);
  if (first.forfeits !== second.forfeits)
    return `level on wins, with ${side === 'ahead' ? 'fewer' : 'more'} forfeits, ${figures('forfeits', level)}`;
  const vp = figures(
    'vp',
    level.filter(({ forfeits }) => forfeits === first.forfeits),
  );
  return first.vp === second.vp
    ? `level on wins and on VP, ${vp}`
    : `level on wins, ${side} on VP, ${vp}`;
}

function neutralVerdictText({ location, taker, claims }: Verdict): string {
  if (claims.length === 1) return `${taker} takes ${location}: nobody else attacked it`;
  const ranked = [...claims].sort((a, b) => compareRecords(b.record, a.record));
  const names = ranked.map((claim) => claim.faction);
  const records = recordsText(ranked.map((claim) => claim.record));
  return taker === null
    ? `${location} stays neutral between ${listed(names)}: ${records}`
    : `${taker} takes ${location} against ${listed(names.slice(1))}: ${records}`;
}

function movedVerdictText({ location, taker, movedTo }: Verdict): string {
  const ruled = `a ruling ${movedTo ? `gave it to ${movedTo}` : 'made it neutral'} after the reveal`;
  return taker && taker !== movedTo
    ? `${taker} takes ${location} by its attacks there, though ${ruled}`
    : `${movedTo ? `${movedTo} keeps ${location}` : `${location} stays neutral`}: ${ruled}`;
}

/** A match with its result, and its id if it has one. */
export type Fought = MatchResult & { readonly id?: string };

/** C2: the holder's attacks back that count, for where the figures include any. */
function returnsText(location: string, claim: Claim, results: readonly Fought[]): string {
  const back = matchesOfClaim(location, claim.faction, results).back.filter(
    (it) => it.outcome !== 'Void',
  );
  if (back.length === 0)
    return claim.record.vp > claim.vpThere ? ', counting the return games' : '';
  const names = new Set(back.map(({ id, location: at }) => `${id ? `${id} ` : ''}at ${at}`));
  return `, counting the return game${back.length > 1 ? 's' : ''} ${listed([...names])}`;
}

/** With the cycle's results, it also names the return games that counted, and an attack that was void. */
export function verdictText(verdict: Verdict, results: readonly Fought[] = []): string {
  const { location, holder, taker, claims } = verdict;
  if (verdict.waits) return `${location} stays as it is, and waits for a postponed game`;
  if (verdict.movedTo !== undefined) return movedVerdictText(verdict);
  if (holder === null) return neutralVerdictText(verdict);
  const records = ({ record, against }: Claim): MatchRecord[] => [record, against ?? record];
  const better = ({ record, against }: Claim): boolean =>
    compareRecords(record, against ?? record) > 0;
  const good = claims.filter((claim) => claim.succeeds).sort((a, b) => b.vpThere - a.vpThere);
  const [best, ...others] = good;
  const vpThere = good.map((claim) => claim.vpThere).join('–');
  if (best && taker === null) {
    const rivals = listed(good.map((claim) => claim.faction));
    return `${holder} keeps ${location}: ${rivals} each beat it, but are level on VP there, ${vpThere}`;
  }
  if (best) {
    const rivals = listed(others.map((claim) => claim.faction));
    const ahead = rivals && `; ahead of ${rivals} on VP there, ${vpThere}`;
    const sweep = better(best) ? '' : 'it won every game of a head-on path, though in all it is ';
    return `${taker} takes ${location} from ${holder}: ${sweep}${recordsText(records(best))}${returnsText(location, best, results)}${ahead}`;
  }
  const failed = claims.map((claim) => {
    const { there } = matchesOfClaim(location, claim.faction, results);
    if (there.length > 0 && there.every(({ outcome }) => outcome === 'Void'))
      return `against ${claim.faction}, whose ${there.length > 1 ? 'attacks there were' : 'attack there was'} void`;
    const winless = better(claim) ? `, but ${claim.faction} won no game there` : '';
    return `against ${claim.faction}: ${recordsText(records(claim).reverse())}${returnsText(location, claim, results)}${winless}`;
  });
  return `${holder} keeps ${location} ${failed.join('; ')}`;
}

export function scoringText(score: Scoring): string {
  const byRule = new Map<string, number>();
  for (const { rule, dp } of score.house ?? []) byRule.set(rule, (byRule.get(rule) ?? 0) + dp);
  const held = [
    `${score.faction} scores ${score.locationDp} DP for ${counted(score.locations, 'Location')}`,
    ...[...byRule].map(([rule, dp]) => `${signed(dp)} for ${rule}`),
  ].join(', ');
  return score.tacOps ? `${held}, and ${score.tacOpsDp} DP for its TacOps, ${score.tacOps}` : held;
}

export function incomeText(income: Income): string {
  if (income.cause === 'games') return `${income.player} played ${counted(income.games, 'game')}`;
  if (income.cause === 'house rule')
    return `House rule: ${income.rule}${income.location && ` at ${income.location}`}`;
  return `${income.cause} at ${income.location}`;
}

export const sameOrders = (a: readonly Order[], b: readonly Order[]): boolean =>
  same(a.map(orderText), b.map(orderText));
