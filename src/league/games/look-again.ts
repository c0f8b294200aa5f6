// A change that could make any order illegal is told to every faction that sealed before it. Nothing
// here looks at what is sealed, so nothing that comes of it can tell.

import { listed } from '../../input/text';
import { attacksDue } from '../../rules/attacks';
import { coveredBy } from '../../rules/house';
import { factionNamed } from '../../rules/position';
import { openTurn } from '../../rules/turn';
import { momentAt, positionOf, type League } from '../journal/league';
import { shortDigest, type Basis, type SealedOrders } from '../journal/receipts';
import { byNumber, numberOf } from '../setup/names';
import { walk } from '../setup/schema';
import { SETUP_PARTS } from '../setup/setup';
import { rulingText } from '../text/entry-text';

export function basisOf(league: League, faction: string): Basis {
  const { names, setup } = league;
  const position = positionOf(league);
  const { board, settings, factions, house } = position;
  const numbered = (value: readonly string[]): number[] =>
    value.map((it) => numberOf(names, 'location', it)).sort((a, b) => a - b);
  const noOf = (name: string): number => numberOf(names, 'faction', name);
  const rules = Object.entries(settings).sort();
  const sites = setup.locations
    .map((it) => [numbered([it.name]), it.supplyCache, numbered(it.links)])
    .sort();
  const sides = factions.map((it) =>
    [[it.hive], it.holds, it.fobs, it.towers, it.strongholds].map(numbered),
  );
  const houseRules = walk(SETUP_PARTS.houseRules, setup.houseRules, byNumber(names));
  // A keyword decides what is closed or gives a Perk, and a rival's ground what can be aimed at.
  const covered = setup.houseRules.map((rule) => numbered(coveredBy(board, rule)));
  const ground = numbered(factions.flatMap(({ holds }) => holds));
  const own = factionNamed({ factions }, faction);
  const each = (of: (at: number) => unknown): string =>
    shortDigest(factions.map(({ name }, at) => JSON.stringify([noOf(name), of(at)])).sort());
  // A payment from a page leaves what the orders need, so it is no change.
  const paid = (name: string): number =>
    league.requisitions
      .filter((it) => it.faction === name && it.typedIn === null && it.moment === momentAt(league))
      .reduce((sum, { rp }) => sum + rp, 0);
  return {
    digest: shortDigest([
      rules,
      sites,
      sides.map(([hive]) => hive).sort(),
      sides[factions.indexOf(own)],
      own.rp,
      ...(covered.length > 0 ? [houseRules, house?.underdog === faction, covered, ground] : []),
    ]),
    players: own.players.map((it) => numberOf(names, 'player', it)),
    parts: {
      'the rules': shortDigest([rules, houseRules]),
      'the map': shortDigest([sites, covered.filter(({ length }) => length > 0)]),
      'the homes': each((at) => sides[at]?.[0]),
      'who holds what': each((at) => sides[at]?.slice(1)),
      'who leads or trails': each((at) => [
        factions[at]?.intelLeader,
        covered.length > 0 && house?.underdog === factions[at]?.name,
      ]),
    },
    due: attacksDue(openTurn(position, faction)),
    banks: Object.fromEntries(factions.map(({ name, rp }) => [noOf(name), rp + paid(name)])),
  };
}

/** What has changed since the faction sealed, or last looked again. */
function changesSince({ digest, players, parts, banks = {} }: Basis, now: Basis): string[] {
  const changed = parts
    ? Object.keys(parts).filter((it) => parts[it] !== now.parts?.[it])
    : digest === now.digest
      ? []
      : ['the rules or the map'];
  const poorer = Object.entries(banks).some(([no, rp]) => (now.banks?.[no] ?? 0) < rp);
  const left = players.some((no) => !now.players.includes(no));
  return [...changed, ...(poorer ? ['a bank'] : []), ...(left ? ["the faction's players"] : [])];
}

/** What the faction is told; null if it need not look again. */
export function whyLookAgain(
  league: League,
  faction: string,
  seal: SealedOrders | null,
): string | null {
  const changes = seal?.basis ? changesSince(seal.basis, basisOf(league, faction)) : [];
  if (changes.length === 0) return null;
  const rulings = [
    ...league.mapRulings.flatMap((it) => (it.moment === momentAt(league) ? it.text : [])),
    ...league.rulings
      .flatMap((it) => (it.cycle === league.cycle ? it.rulings : []))
      .flatMap((it) => (it.what === 'Record' || it.what === 'Score' ? [] : rulingText(it))),
  ];
  const latest = rulings.length > 0 ? ` Last ruled: ${rulings.slice(-3).join('; ')}.` : '';
  return `Since these orders were sealed, there has been a change to ${listed(changes)}.${latest} An order that is no longer legal is dropped at the reveal.`;
}
