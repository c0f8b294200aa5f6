import type { NameDoubt } from '../setup/identity';
import type { NameKind } from '../setup/schema';

const WORDS: Readonly<Record<NameKind, readonly [thing: string, keeps: string]>> = {
  player: ['player', 'games, record and private link'],
  location: ['Location', 'holder, structures and history'],
  faction: ['faction', 'Spiremaster, players, holdings and sealed orders'],
};

const MOST_NAMED = 8;

/** A question that is answered with Yes for the same, or No for new. */
export function questionText({ kind, where, pairs }: NameDoubt): {
  title: string;
  lines: string[];
} {
  const [thing, keeps] = WORDS[kind];
  const asked = pairs
    .slice(0, MOST_NAMED)
    .map(({ was, now }) =>
      was === now ? `Is this the ${now} who left the league?` : `Is ${now} a new name for ${was}?`,
    );
  const more = pairs.length > MOST_NAMED ? [`…and ${pairs.length - MOST_NAMED} more.`] : [];
  return {
    title:
      pairs.length > 1 ? `The same ${thing}s, or new ones?` : `The same ${thing}, or a new one?`,
    lines: [
      `${where}: ${asked[0]}`,
      ...asked.slice(1),
      ...more,
      `Yes: the same ${thing}, with the same ${keeps}.`,
      `No: a new ${thing}, which inherits nothing.`,
    ],
  };
}
