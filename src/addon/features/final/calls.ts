import * as v from 'valibot';
import {
  amendAll,
  AMENDMENT,
  noting,
  replan,
  type Amendment,
  type Battle,
} from '../../../cataclysm/battle';
import { withoutOrder } from '../../../cataclysm/clock';
import { from } from '../../../cataclysm/schema';
import { numberOf } from '../../../league/setup/names';
import { planCrowning } from '../../../league/steps/crowning';
import { entryLines } from '../../../league/text/entry-text';
import { call, listOf, NAME, NOTHING, TEXT, type Call } from '../../access/call';
import type { Caller } from '../../access/caller';
import { BIDDERS, EVERYONE, MASTERS, ORGANISERS, type Gate } from '../../access/gates';
import { linksIn, newLinks } from '../../access/links';
import { endOffices } from '../../access/offices';
import { hasAuthority } from '../../store/people';
import { GIVING_SITE, keepingSite, siteAddress, siteWarning } from '../../access/site-address';
import { snapshotIfAny } from '../../store/snapshot';
import { Refused } from '../../../input/refused';
import { put, type Put } from '../../store/properties';
import type { Storage } from '../../store/storage';
import { decided, previewed, stepChanges } from '../steps/steps';
import { allianceFor, die, revealBids, bidSealed, sealedBids } from './bidding';
import {
  battleIn,
  championOf,
  hasLeague,
  inLeague,
  victoryOf,
  whyNoRescoring,
} from './league-final';
import { changePlan, shareOut } from './planning';
import { accepted, putAwayFinal, saveBattle } from './record';
import { PLAN, SHARES } from './schemas';
import { seatOf, type FinalView, type Seat } from './view';
import {
  declareWarmasters,
  sealedWarmasters,
  warmasterSealed,
  withoutWarmasters,
} from './warmasters';

interface Done {
  /** The battle as it now is, to be saved. */
  readonly battle?: Battle;
  readonly properties?: readonly Put[];
  /** The change is in the properties, so the tab is left alone. */
  readonly kept?: true;
  /** Lines for the caller alone: a new link, or the changes that were refused. */
  readonly said?: readonly string[];
}

interface FinalCall<Args> {
  readonly gate: Gate;
  readonly args: v.GenericSchema<Args>;
  run(storage: Storage, battle: Battle, args: Args, seat: Seat): Done;
}

function finalViewOf(
  storage: Storage,
  battle: Battle,
  caller: Caller,
  said: readonly string[] = [],
): FinalView {
  return {
    battle,
    seals: sealedBids(storage, battle).map(({ alliance, receipt }) => ({ alliance, receipt })),
    warmasters: sealedWarmasters(storage, battle).map(({ no, receipt }) => ({ no, receipt })),
    seat: seatOf(storage, battle, caller),
    league: hasLeague(storage),
    champion: championOf(storage, battle),
    linked: linksIn(storage.properties).flatMap(({ role, no }) =>
      caller.master && (role === 'commander' || role === 'organiser') ? no : [],
    ),
    site: caller.master ? siteAddress(storage.properties) : '',
    siteWarning: caller.master ? siteWarning(storage.properties) : '',
    now: Date.now(),
    said,
  };
}

/** It needs no league, and answers with the final as it then is. */
function finalCall<Args>({ run, ...terms }: FinalCall<Args>): Call<Args, FinalView> {
  return call({
    ...terms,
    performBare(transaction, args, caller) {
      const before = battleIn(transaction);
      const done = run(transaction, before, args, seatOf(transaction, before, caller));
      const { battle = before, properties = [], kept, said } = done;
      // First, so that a run which dies leaves no old commander with a link.
      transaction.set(...properties);
      if (battle !== before && !kept) saveBattle(transaction, battle);
      return finalViewOf(transaction, battle, caller, said);
    },
  });
}

export const FINAL_CALLS = {
  /** A watched clock must not read the league on the day. */
  finalView: call({
    gate: EVERYONE,
    args: NOTHING,
    readBare: (storage, _, caller) =>
      finalViewOf(storage, battleIn(storage, { watching: true }), caller),
  }),

  finalPlan: finalCall({
    gate: ORGANISERS,
    args: v.object({ plan: PLAN, was: PLAN, rescore: v.optional(v.boolean()) }),
    run: changePlan,
  }),

  finalBid: finalCall({
    gate: BIDDERS,
    args: v.object({ alliance: NAME, minutes: v.number() }),
    run: (storage, battle, bid, seat) => ({ properties: bidSealed(storage, battle, seat, bid) }),
  }),

  finalReveal: finalCall({
    gate: ORGANISERS,
    args: NOTHING,
    run: (storage, battle) => ({
      battle: inLeague(storage, accepted(replan(revealBids(storage, battle), battle.plan))),
    }),
  }),

  finalShares: finalCall({
    gate: BIDDERS,
    args: v.object({ alliance: NAME, shares: SHARES, was: v.optional(SHARES) }),
    run({ properties }, before, sharing, seat) {
      const battle = shareOut(before, seat, sharing);
      if (hasAuthority(properties)) return { battle };
      const { no, players } = allianceFor(battle, seat, sharing.alliance, 'share out points');
      const shares = players.map(({ name, points }) => ({ name, points }));
      return { battle, kept: true, properties: [put('shares', { battle: battle.id, shares }, no)] };
    },
  }),

  finalWarmaster: finalCall({
    gate: BIDDERS,
    args: v.object({ alliance: NAME, player: NAME }),
    run: (storage, battle, { alliance, player }, seat) => ({
      properties: warmasterSealed(storage, battle, seat, alliance, player),
    }),
  }),

  finalDeclare: finalCall({
    gate: ORGANISERS,
    args: NOTHING,
    run: (storage, battle) => ({ battle: declareWarmasters(storage, battle) }),
  }),

  finalNight: finalCall({
    gate: ORGANISERS,
    args: v.object({ roll: v.optional(from(1, 6)) }),
    run(storage, battle, { roll }) {
      if (battle.order.length === 0) throw new Refused('Reveal the bids first.');
      return {
        battle: { ...battle, night: battle.night ?? roll ?? die(storage, battle, 'night') },
      };
    },
  }),

  finalChanges: finalCall({
    gate: ORGANISERS,
    args: v.object({ id: TEXT, changes: listOf<Amendment>(AMENDMENT, 200) }),
    run(storage, before, { id, changes }) {
      if (id !== before.id) return { said: ['That was entered for an earlier battle.'] };
      const done = amendAll(before, changes);
      const crowned = whyNoRescoring(storage, before, done.battle);
      if (!crowned) return done;
      const presses = changes.filter(({ kind }) => kind === 'press');
      return { battle: amendAll(before, presses).battle, said: [crowned] };
    },
  }),

  finalReset: finalCall({
    gate: ORGANISERS,
    args: v.object({ what: v.picklist(['bids', 'warmasters', 'clock']) }),
    run(storage, battle, { what }) {
      const properties = storage.properties.select((kind) => `${kind}s` === what);
      if (what === 'warmasters') return { battle: withoutWarmasters(battle), properties };
      if (what === 'clock') return { battle: { ...battle, presses: [] } };
      if (battle.scored.length + battle.secondaries.length > 0)
        throw new Refused('Scoring has begun, so the bids stand.');
      if (battle.order.length === 0) return { properties };
      const old = battle.order.map((it) => `${it.alliance} ${it.minutes}`).join(', ');
      const cleared = { ...withoutOrder(battle), night: null, bonusAfter: null };
      return { battle: noting(cleared, `Bids taken again, after ${old}`), properties };
    },
  }),

  /** The tab stays to be read, and the next final starts afresh. */
  finalOff: call({
    gate: MASTERS,
    args: NOTHING,
    performBare(transaction): void {
      putAwayFinal(transaction, 'Past Cataclysm');
      SpreadsheetApp.flush();
      const kinds = ['final', 'finalLink', 'bid', 'warmaster', 'shares'];
      transaction.set(...transaction.properties.select((kind) => kinds.includes(kind)));
    },
  }),

  finalSite: finalCall({
    gate: MASTERS,
    ...GIVING_SITE,
    run: (_, __, given) => ({ properties: keepingSite(given) }),
  }),

  finalLink: finalCall({
    gate: MASTERS,
    args: v.object({ alliance: v.nullable(NAME) }),
    run(storage, { plan }, { alliance }) {
      const site = siteAddress(storage.properties);
      if (!site) throw new Refused("Give the website's address first.");
      const no = plan.alliances.find(({ name }) => name === alliance)?.no;
      if (alliance !== null && no === undefined) throw new Refused(`${alliance} is not playing.`);
      const snapshot = alliance !== null && snapshotIfAny(storage);
      // An office that has ended already must not take the new link with it.
      if (snapshot) endOffices(snapshot);
      const faction =
        (snapshot && numberOf(snapshot.league.names, 'faction', alliance)) || undefined;
      const role = no ? 'commander' : 'organiser';
      const { keys, properties } = newLinks([{ role, no: no ?? 0, faction }], storage.now);
      return { properties, said: [`${site}?page=final&key=${keys[0]}`] };
    },
  }),
};

/** A second click finds the champion recorded, and says so again. */
export const CROWN_WINNER = call({
  gate: MASTERS,
  args: NOTHING,
  decide(snapshot) {
    const [{ league }, result] = [snapshot, victoryOf(snapshot, '')];
    if (league.crowned?.champion === result.champion && league.crowned.how === result.how)
      return { value: entryLines(league.crowned) };
    const plan = decided(previewed(snapshot, () => planCrowning(league, result)));
    return { ...stepChanges(snapshot, plan), value: plan.lines };
  },
});
