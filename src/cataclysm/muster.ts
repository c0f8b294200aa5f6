// The league's final can be planned months ahead, so its players follow the league's roster.

import * as v from 'valibot';
import { MOST_PLAYERS, newPlayer, type Alliance } from './plan';
import { FLAG, NUMBER, TEXT, type Shape } from './schema';

/** A player of the league. Both numbers last for life. */
export const MEMBER = v.object({ no: NUMBER, faction: NUMBER, name: TEXT, spiremaster: FLAG });
export type Member = Shape<typeof MEMBER>;

/**
 * The alliance with what has changed between two rosters. All else stays as the organiser left it,
 * and someone who has gone is unticked, so that an office which they held is warned of.
 */
export function mustered(
  alliance: Alliance,
  before: readonly Member[],
  after: readonly Member[],
): Alliance {
  const own = (roster: readonly Member[]): Member[] =>
    roster.filter(({ faction }) => faction === alliance.faction);
  const [was, is] = [own(before), own(after)];
  const among = (roster: readonly Member[], member?: Member): Member | undefined =>
    roster.find(({ no }) => no === member?.no);
  const named = (name: string): Member | undefined => was.find((it) => it.name === name);
  const now = (name: string): string => among(is, named(name))?.name ?? name;
  const joined = is.filter((it) => !among(was, it)).map(({ name }) => name);
  // A guest gives way to the member who has taken their name.
  const displaced = ({ name }: { name: string }): boolean =>
    !named(name) && alliance.players.some((it) => it.name !== name && now(it.name) === name);
  const kept = alliance.players
    .filter((it) => !displaced(it))
    .map((it) => {
      const [name, member] = [now(it.name), named(it.name)];
      const gone = member !== undefined && !among(is, member);
      return { ...it, name, present: joined.includes(name) || (it.present && !gone) };
    });
  const added = joined.filter((name) => !kept.some((it) => it.name === name)).map(newPlayer);
  const players = [...kept, ...added].slice(0, MOST_PLAYERS);
  const [old, leader] = [was, is].map((roster) => roster.find((it) => it.spiremaster));
  const succeeds =
    leader &&
    leader.no !== old?.no &&
    ['', old?.name].includes(alliance.commander) &&
    players.some(({ name }) => name === leader.name);
  return {
    ...alliance,
    players,
    commander: succeeds ? leader.name : now(alliance.commander),
    warmaster: now(alliance.warmaster),
  };
}
