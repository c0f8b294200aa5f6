import { sameAddress } from '../../input/addresses';
import type { Problem } from '../../input/problem';
import type { Grid } from '../../input/table';
import type { Desk, LiveDesk, ResultRow, SheetDesk, TypedRow } from '../../league/games/desk';
import { idsInUse } from '../../league/games/game';
import { sealOnShelf, shownOrders, withActionsRenamed } from '../../league/games/sealing';
import { presentPlayers, type League } from '../../league/journal/league';
import { numberOf } from '../../league/setup/names';
import { NO_TIMER } from '../../league/text/google-text';
import { HAND_OVER_TEXT } from '../../league/text/office-text';
import { owedTexts } from '../../league/text/owed-text';
import { factionKey, readTypedRows } from '../../sheet/tabs/faction-orders';
import { PLAYERS, rostersUpdatedIn } from '../../sheet/tabs/players';
import { RESULTS } from '../../sheet/tabs/results';
import { readResults } from '../../sheet/tabs/results-reader';
import { STORIES } from '../../sheet/tabs/stories';
import { activeAddress, peopleIn } from './people';
import type { Storage } from './storage';

/** Reads each tab when it is first asked for, and adds the faults of whole tabs to `problems`. */
export function deskFor(
  { book, properties, vault, now, remote }: Storage,
  league: League,
  { draft, ...given }: Pick<Desk, 'draft'> & Pick<LiveDesk, 'answers' | 'recorded'>,
  problems: Problem[],
): SheetDesk {
  const typed = new Map<Grid, readonly TypedRow[]>();
  let rows: readonly ResultRow[] | undefined;
  const live: LiveDesk = {
    ...given,
    now,
    zone: book.timeZone,
    rowsSeen: (cycle) => properties.get('rowsSeen', cycle) ?? {},
    officer: () =>
      remote || sameAddress(peopleIn(properties)?.master ?? '', activeAddress())
        ? 'The League Master'
        : 'A deputy',
    rostersUpdated: () => rostersUpdatedIn(book.grid(PLAYERS.key), league),
    handles() {
      const handles = properties.get('handles');
      return (handles ? presentPlayers(league) : []).flatMap(({ name }) => {
        const handle = handles?.[numberOf(league.names, 'player', name)];
        return handle ? { player: name, handle } : [];
      });
    },
    get voice() {
      return book.has(STORIES.key) ? { dispatch: properties.get('dispatch') } : null;
    },
    get look() {
      return properties.get('look') ?? undefined;
    },
    get chores() {
      return [
        ...(properties.get('handOver') ?? []).map((it) => HAND_OVER_TEXT[it]),
        ...(properties.get('heartbeat')?.failed ? [NO_TIMER] : []),
        ...owedTexts(properties.get('owed') ?? []),
      ];
    },
  };
  const counts = (seal: { readonly rehearsal?: boolean } | null): boolean =>
    !seal?.rehearsal || !!league.rehearsal;
  return {
    draft,
    live,
    typed(faction) {
      const grid = book.grid(factionKey(league, faction));
      if (grid && !typed.has(grid)) typed.set(grid, readTypedRows(grid, league, faction, problems));
      return (grid && typed.get(grid)) ?? [];
    },
    results() {
      const grid = book.grid(RESULTS.key);
      return (rows ??= grid ? readResults(grid, league, problems, idsInUse(league, { live })) : []);
    },
    sealedOrders(faction) {
      if (shownOrders(league, faction)?.fixed) return sealOnShelf(league, faction);
      const seal = vault.orders(league.cycle, faction);
      if (seal === 'withdrawn' || !counts(seal)) return null;
      return seal ? withActionsRenamed(league, seal) : sealOnShelf(league, faction);
    },
    tacOps: (faction) => (counts(vault.tacOps(faction)) ? vault.tacOps(faction) : null),
    chance: (label) => vault.chance(label),
  };
}
