// What the season's book remembers, worked out from its games.

import { counted, listed } from '../../input/text';
import { sideName, SIDES } from '../journal/sides';
import type { League } from '../journal/league';
import { playerRecords } from '../journal/records';
import { foughtIn, rightVerdicts } from '../text/cycle-text';

export interface Honour {
  readonly title: string;
  /** All who are level share it. */
  readonly to: string;
  readonly text: string;
}

/** More than this many who are level leave it no honour at all. */
const MOST_SHARING = 4;

interface Feat {
  readonly by: string;
  readonly size: number;
  readonly text: string;
}

function honour(title: string, feats: readonly Feat[], least: number): Honour[] {
  const most = feats.reduce((size, it) => Math.max(size, it.size), least);
  const best = feats.filter(({ size }) => size === most);
  const names = [...new Set(best.map(({ by }) => by))];
  const text = [...new Set(best.map((it) => `${it.text}.`))].join(' ');
  return names.length > 0 && names.length <= MOST_SHARING
    ? [{ title, to: listed(names), text }]
    : [];
}

/** A siege lasts while one holder is attacked at a Location in every cycle, up to its fall. */
function sieges({ cycles }: League): Feat[] {
  const all: { location: string; holder: string; from: number; to: number; fell: boolean }[] = [];
  for (const cycle of cycles) {
    for (const { location, holder, taker } of rightVerdicts(cycle)) {
      if (holder === null) continue;
      const end = { to: cycle.number, fell: taker !== null };
      const running = all.find(
        (it) =>
          it.location === location && it.holder === holder && !it.fell && it.to === end.to - 1,
      );
      if (running) Object.assign(running, end);
      else all.push({ location, holder, from: cycle.number, ...end });
    }
  }
  return all.map(({ location, holder, from, to, fell }) => ({
    by: location,
    size: to - from + 1,
    text: `${holder} defended ${location} from cycle ${from} ${fell ? 'until its fall in' : 'to'} cycle ${to}`,
  }));
}

export function honoursOf(league: League): Honour[] {
  const played = ({ outcome }: { outcome: string }): boolean => outcome === '';
  const wins = playerRecords(league).map(({ name, wins: size }) => ({
    by: name,
    size,
    text: `${counted(size, 'game')} won`,
  }));
  const fields = league.cycles
    .flatMap(foughtIn)
    .filter(played)
    .map(({ location }) => location);
  const contested = [...new Set(fields)].map((by) => {
    const size = fields.filter((it) => it === by).length;
    return { by, size, text: `${counted(size, 'game')} fought there` };
  });
  const scores = league.cycles
    .flatMap(({ games }) => games.filter(played))
    .flatMap((game) =>
      SIDES.map((side) => ({
        by: sideName(game, side),
        size: game[`${side}Vp`],
        text: `${game[`${side}Vp`]} VP in one game`,
      })),
    );
  return [
    ...honour('Most wins', wins, 1),
    ...honour('Longest siege', sieges(league), 2),
    ...honour('Most fought over', contested, 2),
    ...honour('Highest score', scores, 1),
  ];
}
