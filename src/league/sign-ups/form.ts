// Which of a form's columns is which, guessed from its questions and from its answers.

import { holdsAddress } from '../../input/addresses';
import { fold, listed, Names, quoted, tidy } from '../../input/text';
import { armiesIn } from '../setup/armies';
import { factionsNamed, isTimestamp } from './answers';

export const FIELDS = ['name', 'surname', 'faction', 'army', 'administratum', 'address'] as const;
export type Field = (typeof FIELDS)[number];

/** Counted from 0. A field that the form lacks has none. */
export type Columns = Readonly<Partial<Record<Field, number>>>;

export interface Response {
  /** Counted from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface SignUpForm {
  /** One for each column; empty if there is no header. */
  readonly questions: readonly string[];
  readonly responses: readonly Response[];
  readonly columns: Columns;
  /** The columns that could be the faction, if the League Master has to choose among them. */
  readonly factionChoices: readonly number[];
}

/** A question about what someone avoids, faces, falls back on or played before. */
const NOT_THEIR_CHOICE =
  /\b(not|never|avoid|refuse|dislike|hate|least|against|opponents?|enemy|nemesis|second|2nd|third|3rd|back-?up|fall-?back|alternat\w+|last|previous\w*)\b|n['’]t\b|choice\W*[23]/;

/** What a question is worth to a field: the first pattern that it matches decides. */
const QUESTIONS: Readonly<Record<Field, readonly (readonly [RegExp, number])[]>> = {
  name: [
    [/administratum|mail|\b(army|hive|team|list|force|warlord|partner|club)\b/, -2],
    [/discord|user|handle|nick/, 1],
    [/\bnames?\b|\bwho are you|\bcall you\b|^(player|who)\W*$/, 3],
  ],
  surname: [
    [/first|full|given/, 0],
    [/\b(last|family|sur) ?name\b/, 5],
  ],
  faction: [
    [NOT_THEIR_CHOICE, -Infinity],
    [/\b(side|alliance|allegiance|team|fight for)\b/, 2],
    [/\bfactions?\b/, 1.5],
  ],
  army: [
    [NOT_THEIR_CHOICE, -Infinity],
    [/\b(name|called|painted|points|size|link)\b/, -2],
    [/\b(army|armies|codex)\b/, 1],
  ],
  administratum: [[/administratum/, 5]],
  address: [[/mail/, 1]],
};
const HEADER_WORD = /\b(timestamp|e-?mail|discord|name|player|who|faction|side|team|army)\b|\?$/i;
/** How a line is typed without a header. */
const IN_ORDER: readonly Field[] = ['name', 'faction', 'army', 'administratum'];

const isStamp = (cell: string): boolean => isTimestamp(cell) || holdsAddress(cell);
const isTick = (cell: string): boolean =>
  /^(yes|no|maybe|true|false|new|returning|[\d\s.,+-]+)$/i.test(cell);

function share(answers: readonly string[], test: (answer: string) => boolean): number {
  return answers.filter(test).length / Math.max(1, answers.length);
}

/** What a column's answers are worth to each field. */
function evidence(answers: readonly string[], factions: Names): Record<Field, number> {
  const sides = share(answers, (it) => factionsNamed(it, factions).length > 0);
  const armies = share(answers, (it) => armiesIn(it).armies.length > 0);
  const [ticks, stamps] = [share(answers, isTick), share(answers, isStamp)];
  const repeats = 1 - new Set(answers.map(fold)).size / Math.max(1, answers.length);
  const prose = share(answers, (it) => it.split(' ').length > 4);
  const noise = 6 * (ticks + stamps);
  return {
    name: 0.5 - 0.4 * (repeats + prose) - 2 * (sides + armies) - noise,
    surname: -noise,
    faction: 4 * sides - noise,
    army: 3.5 * armies - noise,
    administratum: -6 * ticks,
    address: 6 * share(answers, holdsAddress) - 2,
  };
}

/** The best claim to a column wins it, and then the best of those that are left. */
function guess(
  questions: readonly string[],
  responses: readonly Response[],
  factions: Names,
): Pick<SignUpForm, 'columns' | 'factionChoices'> {
  const answers = questions.map((_, at) => responses.flatMap(({ cells }) => cells[at] || []));
  const typed = answers.filter((it) => share(it, isStamp) <= 0.5);
  const headed = questions.some(Boolean);
  const claims = answers.flatMap((its, column) => {
    const worth = evidence(its, factions);
    // What follows the question or stands in brackets is a remark, unless it ranks a choice.
    const question = (questions[column] ?? '')
      .toLowerCase()
      .replace(/\s\((?![^)]*choice).*?\)|\?\s[^(?]+$/g, '');
    return FIELDS.map((field) => {
      const asked = QUESTIONS[field].find(([pattern]) => pattern.test(question))?.[1] ?? 0;
      const placed = !headed && IN_ORDER[typed.indexOf(its)] === field ? 1 : 0;
      return { field, column, asked, worth: worth[field], score: worth[field] + asked + placed };
    });
  });
  // A third of a column's answers name a faction, or its question asks for one more plainly than theirs.
  const sides = claims.filter(({ field }) => field === 'faction');
  const naming = sides.filter(({ worth }) => worth > 4 / 3);
  const possible = sides.filter(
    (it) =>
      naming.includes(it) ||
      (naming.length > 0 && it.score > 0 && naming.every(({ asked }) => asked < it.asked)),
  );
  const unsure = possible.length > 0 && possible.filter(({ score }) => score > 0).length !== 1;
  const columns: Partial<Record<Field, number>> = {};
  const sound = claims.filter(({ field, score }) => score > 0 && !(unsure && field === 'faction'));
  for (const { field, column } of sound.sort((a, b) => b.score - a.score))
    if (!Object.values(columns).includes(column)) columns[field] ??= column;
  return { columns, factionChoices: unsure ? possible.map(({ column }) => column) : [] };
}

/** What the League Master must say of the whole form; empty once the factions have a column. */
export function columnQuestion({ questions, columns, factionChoices }: SignUpForm): string {
  if (columns.faction !== undefined || factionChoices.length === 0) return '';
  const names = factionChoices.map((at) =>
    questions[at] ? quoted(questions[at]) : `column ${at + 1}`,
  );
  return `Is the faction that they join in ${listed(names, 'or')}? Choose its column, or each player's faction.`;
}

/** It stands before the first answer, perhaps under a title. */
function headerOf(rows: readonly Response[], factions: Names): Response | undefined {
  const first = rows.findIndex(({ cells }) => cells.some((it) => isStamp(it) || factions.find(it)));
  const least = rows.some(({ cells }) => cells.length > 1) ? 2 : 1;
  return rows.slice(0, first < 0 ? undefined : first).find(({ cells }, index) => {
    const words = cells.flatMap((it) => HEADER_WORD.exec(it)?.[0] ?? []);
    const asks = words.length > 1 || words.some((it) => it === '?' || cells.includes(it));
    const aboveTimestamp = rows[index + 1]?.cells.some(isTimestamp);
    return cells.filter(Boolean).length >= least && (asks || aboveTimestamp);
  });
}

export function readForm(
  pasted: readonly (readonly string[])[],
  factionNames: readonly string[],
): SignUpForm {
  const factions = new Names(factionNames);
  const rows = pasted
    .map((cells, index) => ({ line: index + 1, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean));
  const header = headerOf(rows, factions);
  const responses = rows.filter(
    ({ line, cells }) => line > (header?.line ?? 0) && cells.join() !== header?.cells.join(),
  );
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const questions = Array.from({ length: width }, (_, at) => header?.cells[at] ?? '');
  return { questions, responses, ...guess(questions, responses, factions) };
}
