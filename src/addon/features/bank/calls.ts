import * as v from 'valibot';
import { same } from '../../../input/data';
import { quoted, tidy } from '../../../input/text';
import { playerNamed } from '../../../league/games/line-ups';
import { banOn } from '../../../league/games/requisitions';
import { rowsDue } from '../../../league/games/typed-rows';
import { factionNames, hasStarted, momentAt } from '../../../league/journal/league';
import { digest } from '../../../league/journal/receipts';
import { numberOf } from '../../../league/setup/names';
import { LIMITS } from '../../../league/setup/limits';
import { whyNoReason } from '../../../league/text/reason';
import { reservedRp } from '../../../league/view/spending';
import { secretsOf, unopenedOrders, type Viewer } from '../../../league/view/view';
import { factionNamed } from '../../../rules/position';
import { rowEdits } from '../../../sheet/edit-rows';
import { factionTab } from '../../../sheet/tabs/faction-orders';
import { call, PAGE_ID, TEXT, WHOLE } from '../../access/call';
import { anyOf, MASTERS, SPIREMASTERS } from '../../access/gates';
import { isLed } from '../../access/links';
import type { Changes } from '../../store/changes';
import type { Snapshot } from '../../store/snapshot';
import { Refused } from '../../../input/refused';
import { lookedAgain } from '../orders/seal';

/** The League Master stands in only for a faction that has nobody, and so has no secret to learn. */
function mayPay(snapshot: Snapshot, viewer: Viewer, faction: string): boolean {
  const { league } = snapshot;
  if (viewer.faction === faction) return true;
  const leaderless = factionNames(league).includes(faction) && !isLed(snapshot, faction);
  return viewer.master && leaderless;
}

export const BANK_CALLS = {
  /** E10. It stands for typing the row, and gives false if the same one is there already. */
  bankEarned: call({
    gate: anyOf(SPIREMASTERS, MASTERS),
    args: v.object({
      faction: TEXT,
      player: TEXT,
      rp: v.pipe(WHOLE, v.minValue(1), v.maxValue(LIMITS.earned)),
      reason: TEXT,
    }),
    decide(snapshot, { faction, player, rp, ...given }, viewer) {
      const [{ league, desk, book }, reason] = [snapshot, tidy(given.reason)];
      if (!mayPay(snapshot, viewer, faction)) throw new Refused(SPIREMASTERS.otherwise);
      const rows = rowsDue(league, desk.typed(faction), 'Earned');
      const fault =
        whyNoReason(reason) ||
        (playerNamed(league, player)?.faction !== faction &&
          `${quoted(player)} does not play for ${faction}.`) ||
        (league.phase === 'over' && 'The last cycle has closed.') ||
        (rows.length >= LIMITS.requisitions &&
          `A faction can enter ${LIMITS.requisitions} of these a cycle here.`);
      if (fault) throw new Refused(fault);
      const earning = { faction, player, rp, reason, typedIn: league.cycle };
      if (rows.some((it) => same(it.earning, earning))) return { faction, value: false };
      const tab = factionTab(league, faction);
      const cells = {
        Cycle: league.cycle,
        Action: 'Earned',
        Target: player,
        RP: rp,
        Reason: reason,
      };
      const changes = rowEdits(book, tab, [{ cells }]);
      if (changes.length === 0)
        throw new Refused(`The tab of ${faction} cannot be read. The League Master can repair it.`);
      return { cells: [[tab, changes]], faction, value: true };
    },
  }),
  /** E6. The page makes up `id`, so that a payment that is sent twice is made once. */
  spend: call({
    gate: anyOf(SPIREMASTERS, MASTERS),
    args: v.object({
      id: PAGE_ID,
      faction: TEXT,
      player: TEXT,
      rp: v.pipe(WHOLE, v.minValue(0)),
      reason: TEXT,
    }),
    decide(snapshot, { id, faction, player, rp, reason }, viewer): Changes {
      const { league, desk, entries } = snapshot;
      if (!mayPay(snapshot, viewer, faction)) throw new Refused(SPIREMASTERS.otherwise);
      const requisition = { faction, player, rp, reason: tidy(reason), typedIn: null };
      // A page keeps its id until it hears back, and may meanwhile have been given another payment to make.
      const inboxId = `${id} ${digest(JSON.stringify([faction, numberOf(league.names, 'player', player), rp, requisition.reason])).slice(0, 8)}`;
      if (entries.some((it) => it.inboxId === inboxId)) return {};
      if (!hasStarted(league)) throw new Refused('The bank opens with the first reveal.');
      if (
        league.requisitions.filter((it) => it.faction === faction && it.cycle === league.cycle)
          .length >= LIMITS.requisitions
      ) {
        throw new Refused(`A faction can make ${LIMITS.requisitions} payments a cycle here.`);
      }
      // What a seal holds back from the bank is part of it.
      const unopened = unopenedOrders(viewer, faction, league, desk);
      if (unopened && unopened.by !== 'bot')
        throw new Refused(
          'The sealed orders may need some of the bank. Open them under Orders first.',
        );
      const fault =
        whyNoReason(reason) ||
        banOn(
          league.setup,
          { ...requisition, player: playerNamed(league, player)?.name ?? '' },
          league.cycle - 1,
        )?.cause;
      if (fault) throw new Refused(fault);
      if (player !== '' && playerNamed(league, player)?.faction !== faction) {
        throw new Refused(`${quoted(player)} does not play for ${faction}.`);
      }
      const [bank, reserved] = [
        factionNamed(league, faction).rp,
        reservedRp(league, secretsOf(viewer, faction, league, desk)),
      ];
      if (rp > bank - reserved) {
        throw new Refused(
          `This costs ${rp} RP, and the bank has ${bank}${reserved > 0 ? `, of which your orders need ${reserved}` : ''}.`,
        );
      }
      const { cycle } = league;
      return {
        letters: [{ kind: 'spent', cycle, moment: momentAt(league), requisition, inboxId }],
        properties: lookedAgain(snapshot, faction, false),
      };
    },
  }),
};
