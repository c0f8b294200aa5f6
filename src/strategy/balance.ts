import { homesOf } from '../rules/board';
import { mostPossible, objectiveOf, tacOpsOffered } from '../rules/objectives';
import { bonusesOffered } from '../rules/start';
import { botOrders } from './bot';
import { Mean, type Estimate } from './estimate';
import { pick, seeded } from './random';
import { firstPlaces, playersAt, simulateSeason, type Commander, type World } from './simulate';
import { STYLES } from './styles';

/** Up to six homes are judged at once, so each must clear a higher bar than 95% to be called unfair. */
const Z_FOR_A_VERDICT = 3;
const EARLY_CYCLES = 3;

/** A home, a TacOps or a starting bonus, and how those who had it fared. */
export interface ChoiceShare {
  readonly name: string;
  /** Its share of first places on DP. */
  readonly wins: Estimate;
  readonly dp: Estimate;
  /** Whether its share is above or below a fair one by more than chance explains. */
  readonly verdict: 'strong' | 'weak' | 'fair';
}

export interface BalanceReport {
  readonly seasons: number;
  readonly fairShare: number;
  readonly homes: readonly ChoiceShare[];
  readonly tacOps: readonly (ChoiceShare & {
    readonly completed: Estimate;
    readonly possible: boolean;
  })[];
  readonly bonuses: readonly ChoiceShare[];
  readonly players: number;
  readonly cycles: readonly { readonly matches: Estimate; readonly gamesAPlayer: Estimate }[];
  /** How often the leader after this cycle finishes first; null in a season no longer than that. */
  readonly earlyLeader: { readonly cycle: number; readonly wins: Estimate } | null;
  /** How many times a season each Location is taken from its holder. */
  readonly heat: readonly { readonly location: string; readonly conquests: Estimate }[];
}

const tallyFor = (name: string): { name: string; wins: Mean; dp: Mean; completed: Mean } => ({
  name,
  wins: new Mean(),
  dp: new Mean(),
  completed: new Mean(),
});

/** Plays seasons a few at a time, so that a page can breathe. The result depends only on the seed and their number. */
export class Balance {
  seasons = 0;
  private readonly homes;
  private readonly tacOps;
  private readonly bonuses;
  private readonly matches;
  private readonly heat;
  private readonly earlyLeader = new Mean();

  constructor(
    private readonly world: World,
    private readonly seed: number,
  ) {
    this.homes = homesOf(world.board).map(tallyFor);
    this.tacOps = tacOpsOffered(world.house).map(tallyFor);
    this.bonuses = bonusesOffered(world.house).map(tallyFor);
    this.matches = world.doubles.map(() => new Mean());
    this.heat = new Map([...world.board.keys()].map((location) => [location, new Mean()]));
  }

  play(seasons: number): void {
    for (let left = seasons; left > 0; left--) this.playOne();
  }

  report(): BalanceReport {
    const fairShare = 1 / this.homes.length;
    const players = this.homes.reduce((sum, { name }) => sum + playersAt(this.world, name), 0);
    const choice = ({ name, wins, dp }: ReturnType<typeof tallyFor>): ChoiceShare => {
      const { low, high } = wins.share(Z_FOR_A_VERDICT);
      return {
        name,
        wins: wins.share(),
        dp: dp.estimate(),
        verdict: low > fairShare ? 'strong' : high < fairShare ? 'weak' : 'fair',
      };
    };
    return {
      seasons: this.seasons,
      fairShare,
      homes: this.homes.map(choice),
      tacOps: this.tacOps.map((it) => {
        const objective = objectiveOf(this.world, it.name);
        const possible = !objective || mostPossible(this.world.board, objective) >= objective.needs;
        const share = { ...choice(it), completed: it.completed.share(), possible };
        return possible ? share : { ...share, verdict: 'weak' };
      }),
      bonuses: this.bonuses.map(choice),
      players,
      cycles: this.matches.map((mean, index) => {
        const [matches, seats] = [mean.estimate(), (this.world.doubles[index] ? 4 : 2) / players];
        return {
          matches,
          gamesAPlayer: {
            value: matches.value * seats,
            low: matches.low * seats,
            high: matches.high * seats,
          },
        };
      }),
      earlyLeader:
        this.matches.length > EARLY_CYCLES
          ? { cycle: EARLY_CYCLES, wins: this.earlyLeader.share() }
          : null,
      heat: [...this.heat].map(([location, mean]) => ({ location, conquests: mean.estimate() })),
    };
  }

  private playOne(): void {
    const random = seeded(this.seed, this.seasons++);
    const commanders = this.homes.map((): Commander => {
      const style = pick(STYLES, random);
      return (turn, { tacOps, cyclesLeft }) =>
        botOrders(turn, { tacOps, cyclesLeft, style }, random);
    });
    const season = simulateSeason(this.world, commanders, random);
    const [last, early] = [firstPlaces(season), firstPlaces(season, EARLY_CYCLES)];
    season.campaigns.forEach(({ tacOps, bonus, scored, dp }, index) => {
      for (const tally of [
        this.homes[index],
        this.tacOps.find(({ name }) => name === tacOps),
        this.bonuses.find(({ name }) => name === bonus),
      ]) {
        tally?.wins.add(last[index] ?? 0);
        tally?.dp.add(dp[dp.length - 1] ?? 0);
        tally?.completed.add(Number(scored));
      }
    });
    this.earlyLeader.add(early.reduce((sum, share, index) => sum + share * (last[index] ?? 0), 0));
    season.matches.forEach((count, cycle) => this.matches[cycle]?.add(count));
    for (const [location, mean] of this.heat)
      mean.add(season.conquests.filter((it) => it === location).length);
  }
}

/** The same world without one house rule or objective. */
export function without(world: World, name: string): World {
  const others = <T extends { name: string }>(all: readonly T[] = []): T[] =>
    all.filter((it) => it.name !== name);
  return {
    ...world,
    house: {
      houseRules: others(world.house?.houseRules),
      objectives: others(world.house?.objectives),
    },
  };
}
