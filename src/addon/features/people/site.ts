import * as v from 'valibot';
import { clashesIn } from '../../../input/data';
import { parseDate } from '../../../input/dates';
import { endOf } from '../../../league/journal/deadline';
import { termsNow } from '../../../league/journal/league';
import { quoted } from '../../../input/text';
import { LIMITS } from '../../../league/setup/limits';
import { lackingLinks } from '../../../league/view/link-holders';
import type { Holder } from '../../../league/view/view';
import { call, listOf, NOTHING, TEXT } from '../../access/call';
import { MASTERS, REFEREES } from '../../access/gates';
import { bearerOf, isInLeague, newLinks, revoking } from '../../access/links';
import { GIVING_SITE, keepingSite, siteAddress } from '../../access/site-address';
import { Refused, requireNoClash } from '../../../input/refused';
import { requireAnswers } from '../../store/remember';
import type { Changes } from '../../store/changes';
import type { Snapshot } from '../../store/snapshot';
import { officeOf } from './office';
import { movingDates } from '../../store/retype';
import { secrecyReport } from './secrecy';

export const HOLDER: v.GenericSchema<Holder> = v.object({
  role: v.picklist(['League Master', 'Spiremaster', 'player']),
  name: TEXT,
});

function linksFor(
  snapshot: Snapshot,
  holders: readonly Holder[],
): Changes & { value: { holder: Holder; address: string }[] } {
  const { league, now } = snapshot;
  requireAnswers(snapshot);
  const site = siteAddress(snapshot.properties);
  if (!site) throw new Refused("Give the website's address first.");
  const stranger = holders.find((it) => !isInLeague(league, it));
  if (stranger) throw new Refused(`${quoted(stranger.name)} is not in the league.`);
  const { keys, properties } = newLinks(
    holders.map((it) => bearerOf(league, it)),
    now,
  );
  const value = holders.map((holder, index) => ({ holder, address: `${site}?key=${keys[index]}` }));
  return { properties, value };
}

export const SITE_CALLS = {
  setSite: call({
    gate: MASTERS,
    ...GIVING_SITE,
    decide: (_, given): Changes => ({ properties: keepingSite(given) }),
  }),

  makeLinks: call({
    gate: MASTERS,
    args: v.object({ holders: listOf(HOLDER, LIMITS.players + LIMITS.factions + 1) }),
    decide: (snapshot, { holders }) => linksFor(snapshot, holders),
  }),

  /** Who lacks a link is decided here, so that a page which is out of date replaces nobody's. */
  makeMissingLinks: call({
    gate: MASTERS,
    args: NOTHING,
    decide(snapshot) {
      const office = officeOf(snapshot);
      return linksFor(snapshot, office ? lackingLinks(snapshot.league, office) : []);
    },
  }),

  revokeLink: call({
    gate: MASTERS,
    args: v.object({ holder: HOLDER }),
    decide: ({ league }, { holder }): Changes => ({
      properties: [revoking(bearerOf(league, holder))],
    }),
  }),

  checkSecrecy: call({ gate: MASTERS, args: NOTHING, read: secrecyReport }),

  extendDeadline: call({
    gate: REFEREES,
    args: v.object({ until: TEXT, was: v.optional(TEXT) }),
    decide(snapshot, { until, was }): Changes {
      if (snapshot.league.phase !== 'orders') throw new Refused('Orders are not open now.');
      const deadline = endOf(termsNow(snapshot.league)?.deadline ?? '');
      requireNoClash(
        clashesIn({ deadline: until }, { deadline: was }, { deadline }),
        'the schedule',
      );
      const [ends, wanted] = [termsNow(snapshot.league)?.ends, parseDate(until)];
      if (ends && 'date' in wanted && wanted.date > endOf(ends))
        throw new Refused(`The cycle ends on ${ends}. To go past that, pause the league.`);
      return movingDates(snapshot, [{ cycle: snapshot.league.cycle, deadline: until }]);
    },
  }),
};
