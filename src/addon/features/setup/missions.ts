import { fold } from '../../../input/text';
import type { Problem } from '../../../input/problem';
import type { Mission } from '../../../league/setup/setup';
import { starterPack } from '../../../league/setup/starter-pack';
import { rowEdits } from '../../../sheet/edit-rows';
import { bringToFront } from '../../../sheet/make-tabs';
import type { Change } from '../../../sheet/tab';
import {
  briefingHeaders,
  missionCells,
  MISSIONS,
  readMissions,
} from '../../../sheet/tabs/missions';
import { call, NOTHING } from '../../access/call';
import { MASTERS } from '../../access/gates';
import type { Snapshot } from '../../store/snapshot';
import { Refused } from '../../../input/refused';
import { retyping } from '../../store/retype';
import { formatTabs } from '../../store/show';

const NO_TAB = {
  where: MISSIONS.title,
  cause: 'This tab is missing. Click Hive War → Set up league.',
};

/** The missions as typed, and the headers that their briefings still need. */
function soundTab({ book }: Snapshot): { typed: Mission[]; headers: Change[] } {
  const [grid, problems] = [book.grid(MISSIONS.key), [] as Problem[]];
  if (!grid) throw new Refused([NO_TAB]);
  const typed = readMissions(grid, problems);
  if (problems.length > 0) throw new Refused(problems);
  return { typed, headers: briefingHeaders(grid) };
}

export const MISSION_CALLS = {
  /** A mission whose name is there already is left as it is. */
  addStarterPack: call({
    gate: MASTERS,
    args: NOTHING,
    perform(transaction): void {
      const [{ book }, snapshot] = [transaction, transaction.snapshot()];
      const { league } = snapshot;
      const { typed, headers } = soundTab(snapshot);
      const lacking = (missions: readonly Mission[]): Mission[] =>
        starterPack().filter(({ name }) => !missions.some((it) => fold(it.name) === fold(name)));
      const edits = lacking(typed).map((it) => ({ cells: missionCells(it) }));
      const rows = book.supposing(MISSIONS.key, headers, () => rowEdits(book, MISSIONS, edits));
      const fresh = lacking(league.setup.missions).map(({ name }) => fold(name));
      const changes = retyping(
        snapshot,
        rows.length > 0 ? [[MISSIONS, [...headers, ...rows]]] : [],
        {
          select: (prompt, { missions }) => ({
            ...prompt,
            missions: [
              ...prompt.missions.filter(({ name }) => !fresh.includes(fold(name))),
              ...missions.filter(({ name }) => fresh.includes(fold(name))),
            ],
          }),
        },
      );
      transaction.commit(changes);
      formatTabs(transaction, [MISSIONS]);
    },
  }),

  /** Gives the Missions tab the columns of a briefing, and shows it. */
  openMissions: call({
    gate: MASTERS,
    args: NOTHING,
    perform(transaction): void {
      const { book } = transaction;
      const grid = book.grid(MISSIONS.key);
      if (!grid) throw new Refused([NO_TAB]);
      book.change(MISSIONS.key, briefingHeaders(grid));
      formatTabs(transaction, [MISSIONS]);
      bringToFront(book, MISSIONS);
    },
  }),
};
