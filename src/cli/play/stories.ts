import { KIND_NAMES, type StoryCells } from '../../league/games/tales';
import type { Season } from '../../season/season';
import type { TypedLine, Typist } from './desk';
import { STEPS, type Stage } from './play-cycle';

type Header = keyof StoryCells | 'Match';

const FILE = 'Stories.csv';

/** Those that had been told by this stage. What is wrong with any is a warning. */
export function typeStories(desk: Typist, { stories }: Season, stage: Stage | null): void {
  if (!stories || !stage) return;
  const played = stage.cycle - Number(STEPS.indexOf(stage.step) < STEPS.indexOf('played'));
  const isReport = ({ Kind }: StoryCells): boolean => KIND_NAMES.find(String(Kind)) === 'Report';
  const due = stories.filter((it) => !(Number(it.Cycle) > (isReport(it) ? played : stage.cycle)));
  desk.ask('openStories', {}, FILE);
  function type(tab: string, all: typeof due, headers: readonly Header[]): void {
    // Battle Reports calls the story's About its Match.
    const cellsOf = (it: StoryCells): TypedLine['cells'] =>
      Object.fromEntries(
        headers.map((name) => [name, it[name === 'Match' ? 'About' : name] ?? '']),
      );
    desk.replace(tab, all, (it) => ({ where: FILE, cells: cellsOf(it) }));
    for (const row of desk.rows(tab, ['Status']))
      if (row.text('Status').startsWith('✗'))
        desk.warnings.push({ where: FILE, cause: row.text('Status').slice(2) });
  }
  const others = due.filter((it) => !isReport(it));
  type('Stories', others, ['Kind', 'Title', 'Text', 'About', 'Cycle', 'Link']);
  type('Battle Reports', due.filter(isReport), ['Match', 'By', 'Text', 'Link']);
}
