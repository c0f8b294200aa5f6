// What the players are told of the table. The add-on shows it, and enforces none of it.

import { same } from '../../input/data';
import type { Problem } from '../../input/problem';
import type { Row } from '../../input/row';
import { optional, readTable, type Grid } from '../../input/table';
import { MAX_NAME_CHARS, Names } from '../../input/text';
import type { Settings } from '../../rules/settings';
import { ARMIES, armyIn, wordsOf } from './armies';
import { inUseOnly } from './in-use';
import { LIMITS } from './limits';
import { SETTING_LABELS, settingText } from './setting-labels';
import type { Note, Setup, PresentSetup } from './setup';

export const NOTE_COLUMNS = [
  { header: 'Heading' },
  ...optional('Army'),
  { header: 'Text' },
] as const;
export type NoteHeader = (typeof NOTE_COLUMNS)[number]['header'];

const CRUSADE_NOTES = {
  'Your roster': [
    'It lives in Administratum and starts with a Supply Limit of {Supply Limit} points. Only Train Recruits and DEFCON WAAGH raise that.',
    'Read every Power Level as {Points a Power Level} point(s).',
    'You begin with {Personal RP} RP of your own, and lose what is left at your first match. From then on your Spiremaster pays, and you enter the change as free.',
    '{Games that count} game(s) a cycle can change your roster. Any more are exhibitions.',
    'A new card may take any wargear. Changing it later costs the usual Requisition.',
    'From your Codex, use Battle Traits, Battle Scars, Psychic Fortitudes, Crusade Relics, Agendas and Requisitions, and no other Crusade rule.',
  ],
  'Honours and scars': [
    'Roll them where others can see. If one has no effect, ask the League Master for a re-roll.',
    'A scarred unit stays on the roster, and keeps the scar until the end of the following cycle.',
    'RP from an Agenda becomes XP for that unit.',
  ],
  'At the table': [
    'Play the mission on your match card, at Strike Force size, with Agendas and no secondary objectives.',
    'The card settles who attacks, except at a neutral Location, where you roll off. If a side has Advantage, skip the usual choice of deployment zone.',
    'The Arks of Omen Detachment is allowed; under 1000 points it needs two compulsory choices.',
    'Warlord Traits and Relics are bought with RP, not with Stratagems.',
  ],
  Doubles: [
    'Partners share one turn and split their CP. A gap in Crusade points gives nothing.',
    'Any two armies of a faction can pair up, but each must be a legal army by itself.',
    'Auras, Stratagems and other boosts never reach your partner, and each of you picks your own Agendas.',
  ],
  Painting: ["An unfinished model gets one day's play. After that it must be battle-ready."],
};

export const bookNotes = (): Note[] => [
  ...Object.entries(CRUSADE_NOTES).flatMap(([heading, texts]) =>
    texts.map((text) => ({ heading, army: '', text })),
  ),
  ...ARMIES.map(({ name, banned }) => ({
    heading: 'Banned rules',
    army: name,
    text: `${banned.join(', ')}.`,
  })),
];

export const notesOf = ({ rulesText }: PresentSetup): readonly Note[] => rulesText ?? bookNotes();

/** Whether none of the book's rows for everyone is left, as for a club that plays another edition. */
export const isRewritten = ({ rulesText }: Pick<Setup, 'rulesText'>): boolean =>
  !!rulesText?.every((it) => !Object.values(CRUSADE_NOTES).flat().includes(it.text));

/** Changes.csv tells the rows apart by their Line. */
export const noteRows = (notes: readonly Note[]): Record<NoteHeader | 'Line', string | number>[] =>
  notes.map((it, index) => ({
    Heading: it.heading,
    Army: it.army,
    Text: it.text,
    Line: index + 1,
  }));

/** A setting's name in braces, and perhaps a word that takes the plural from it. */
const BLANK = /\{([^{}]*)\}(?:( \S+)\(s\))?/g;

let labels: Names | undefined;
let armies: Names | undefined;
const settingNames = (): Names =>
  (labels ??= new Names(Object.values(SETTING_LABELS).map(({ label }) => label)));

function keyOf(typed: string): keyof Settings | undefined {
  const label = settingNames().find(typed);
  return (Object.keys(SETTING_LABELS) as (keyof Settings)[]).find(
    (key) => SETTING_LABELS[key].label === label,
  );
}

export const filledIn = (text: string, settings: Settings): string =>
  text.replace(BLANK, (blank, name: string, word?: string) => {
    const key = keyOf(name);
    if (!key) return blank;
    return settingText(settings[key]) + (word ? word + (settings[key] === 1 ? '' : 's') : '');
  });

/** Of all that players wrote as their army, those that a row is for. An army of the book's takes in its chapters and sub-factions. */
export function byArmy<T extends { army: string }>(players: readonly T[]): (army: string) => T[] {
  const read = players.map((it) => ({ it, words: wordsOf(it.army), known: armyIn(it.army) }));
  return (army) => {
    const whole = ARMIES.find(({ name }) => name === army);
    if (whole) return read.filter(({ known }) => known === whole).map(({ it }) => it);
    const [words, parent] = [wordsOf(army), armyIn(army)];
    return read
      .filter((it) => it.words.includes(words) && (!parent || it.known === parent))
      .map(({ it }) => it);
  };
}

/** An empty Heading is the one above. A row without Text only sets the heading. */
export function readNote(row: Row<NoteHeader>, above: string): Note {
  const text = row.upTo('Text', LIMITS.noteChars) ?? '';
  text.replace(BLANK, (blank, name: string) => {
    if (!keyOf(name))
      row.complain(
        'Text',
        `${settingNames().unknown(name, 'a setting')} Braces are for a name from the Settings tab, like {Supply Limit}.`,
      );
    return blank;
  });
  const army = row.upTo('Army', MAX_NAME_CHARS) ?? '';
  return {
    heading: row.upTo('Heading', MAX_NAME_CHARS) || above,
    army: (army && (armies ??= new Names(ARMIES.map(({ name }) => name))).find(army)) ?? army,
    text,
  };
}

export const FIRST_HEADING = 'Rules';

/** Null if it is the book's text. A tab that is wiped, header and all, says nothing. */
export function readRulesText(grid: Grid, problems: Problem[]): Setup['rulesText'] {
  if (grid.cells.every((line) => line.every((cell) => cell === ''))) return [];
  const rows = readTable<NoteHeader>(grid, NOTE_COLUMNS, problems)?.rows ?? [];
  const length = rows.reduce((sum, row) => sum + row.text('Text').length, 0);
  if (rows.length > LIMITS.notes || length > LIMITS.rulesChars) {
    const cause = `At most ${LIMITS.notes} rows and ${LIMITS.rulesChars} characters of Text fit; there are ${rows.length} and ${length}.`;
    problems.push({ where: grid.name, cause });
    return [];
  }
  let above = FIRST_HEADING;
  const notes = rows.flatMap((row) => {
    const note = readNote(row, above);
    above = note.heading;
    return note.text ? note : [];
  });
  return same(notes, bookNotes()) ? null : notes;
}

/** The rows that are for everyone, by heading, with this league's numbers. */
export function sectionsOf(setup: PresentSetup): [heading: string, points: string[]][] {
  const sections = new Map<string, string[]>();
  for (const { heading, text } of notesOf(setup).filter(({ army }) => !army)) {
    const point = filledIn(setup.rulesText ? text : inUseOnly(setup, text), setup.settings);
    sections.set(heading, [...(sections.get(heading) ?? []), point]);
  }
  return [...sections];
}
