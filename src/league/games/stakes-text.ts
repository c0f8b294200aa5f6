import { only, same } from '../../input/data';
import { listed } from '../../input/text';
import { isPostponed, playersIn } from '../../rules/results';
import { stakesOf, type Band, type MatchUp, type Stake } from '../../strategy/stakes';
import { cycleInPlay, positionOf, type Present } from '../journal/league';
import { LIMITS } from '../setup/limits';
import type { Booking } from './desk';

/** Margins from one side's point of view. */
function resultsText(least: number, most: number): string {
  const by = (low: number, high: number): string => {
    if (high === Infinity) return low === 1 ? '' : ` by ${low} VP or more`;
    if (low === high) return ` by exactly ${low} VP`;
    return low === 1 ? ` by fewer than ${high + 1} VP` : ` by ${low} to ${high} VP`;
  };
  const [win, loss] = [
    most > 0 && `a win${by(Math.max(1, least), most)}`,
    least < 0 && `a loss${by(Math.max(1, -most), -least)}`,
  ];
  // Between a win and a loss, the draw goes without saying.
  if (win && loss) return `${win}, or ${loss}`;
  return [win, least <= 0 && most >= 0 && 'a draw', loss].filter(Boolean).join(' or ');
}

function bandText(
  { location, holder }: Stake,
  { attacker, defender }: MatchUp,
  { least, most, owner }: Band,
): string {
  const outcome =
    owner === null
      ? `${location} stays neutral`
      : `${owner} ${owner === holder ? 'keeps' : 'takes'} ${location}`;
  if (least === -Infinity && most === Infinity) return `${outcome} whatever the score.`;
  if (owner === defender) return `${outcome} with ${resultsText(-most, -least)}.`;
  if (least === 0 && most === 0) return `${outcome} with a draw.`;
  const side = most < 0 && owner !== attacker ? defender : attacker;
  const results = side === attacker ? resultsText(least, most) : resultsText(-most, -least);
  return `${outcome} with ${results}${side === owner ? '' : ` for ${side}`}.`;
}

/** As "Xenos takes Cave and keeps Mines". */
function gainsText(faction: string, stakes: readonly Stake[]): string {
  const gains = stakes.map((it) => `${faction === it.holder ? 'keeps' : 'takes'} ${it.location}`);
  return `${faction} ${listed(gains)}`;
}

/** `alike` are those that the same games decide in the same way, itself among them. */
function stakeText(
  stake: Stake,
  alike: readonly Stake[],
  match: MatchUp,
  named: (ids: readonly string[]) => string,
): string {
  const sure = stake.bands
    .filter(({ owner }) => owner !== undefined)
    .map((band) => bandText(stake, match, band));
  if (sure.length === stake.bands.length) return sure.join(' ');
  const { waitsFor, byRecord } = stake;
  const open = stake.sweeps.filter(
    ({ faction }) => !stake.bands.some(({ owner }) => owner === faction),
  );
  const [one, other] = open;
  const sweeps =
    one && same(one.ids, other?.ids)
      ? [`Whoever wins this and ${named(one.ids)} holds ${listed(alike.map((it) => it.location))}.`]
      : open.map(
          ({ faction, ids }) => `${gainsText(faction, alike)} by winning this and ${named(ids)}.`,
        );
  const said = [...sure, ...sweeps];
  if (open.some(({ ids }) => same(ids, waitsFor)))
    return [
      ...said,
      `Otherwise ${byRecord ? 'wins decide, and then VP' : 'the scores decide'}.`,
    ].join(' ');
  const rest =
    waitsFor.length > 0
      ? `is decided together with ${named(waitsFor)}${byRecord ? ', on wins and then VP' : ''}`
      : 'goes by the VP that each side scores';
  const subject =
    said.length > 0 ? `Otherwise ${alike.length > 1 ? 'each' : 'it'}` : stake.location;
  return [...said, `${subject} ${rest}.`].join(' ');
}

/** The same for two Locations that are won by the same sweeps, and by no one score. */
function shapeOf({ location, bands, sweeps, waitsFor, byRecord }: Stake): string {
  const open = sweeps.length > 0 && bands.every(({ owner }) => owner === undefined);
  return JSON.stringify(open ? [sweeps, waitsFor, byRecord] : location);
}

/** One text for each Location that an unplayed match bears on, or for both if they stand or fall together. */
export function stakesText(league: Present, games: readonly Booking[], id: string): string[] {
  const cycle = league.phase === 'matches' ? cycleInPlay(league) : undefined;
  const all = (cycle?.matches ?? []).map((match) => ({
    ...only(match, 'id', 'location', 'from', 'attacker', 'defender'),
    score: games.find((it) => it.id === match.id && !isPostponed(it.score))?.score ?? null,
  }));
  const match = all.find((it) => it.id === id && !it.score);
  if (!cycle || !match) return [];
  const stakes = stakesOf(positionOf(league), cycle.orders, all, match, LIMITS.vp);
  /** Several by their number, and one by its players and place. */
  function named(ids: readonly string[]): string {
    const places = [...new Set(all.flatMap((it) => (ids.includes(it.id) ? it.location : [])))];
    const where = same(places, [match?.location]) ? 'here' : `at ${listed(places)}`;
    if (ids.length > 1)
      return `the ${ids.length} other games${places.length > 1 ? ' of this battle' : ` ${where}`}`;
    const players = games.flatMap((it) => (it.id === ids[0] ? playersIn(it) : []));
    return `the ${players.length > 0 ? `game of ${listed(players)}` : 'other game'} ${where}`;
  }
  return stakes.flatMap((stake) => {
    const alike = stakes.filter((it) => shapeOf(it) === shapeOf(stake));
    return alike[0] === stake ? stakeText(stake, alike, match, named) : [];
  });
}
