// Who a form's responses are, and what the League Master must be asked about them.

import { addressIn, holdsAddress, plainAddress } from '../../input/addresses';
import { fold, listed, MAX_NAME_CHARS, Names, quoted, tidy } from '../../input/text';
import { armiesIn } from '../setup/armies';
import type { Player } from '../setup/setup';
import { factionsNamed, factionsOfArmies, isEarlier, isIndifferent, isTimestamp } from './answers';
import { columnQuestion, type Field, type Response, type SignUpForm } from './form';

const DETAILS = ['name', 'faction', 'army', 'administratum'] as const;
export type Details = Pick<Player, (typeof DETAILS)[number]>;

/** What the League Master has said of one line. `update`: it is the player who has that name. */
export interface Decision extends Partial<Details> {
  readonly choice?: 'update' | 'leave out';
}

/** It holds no email address. */
export interface SignUp extends Details {
  readonly line: number;
  readonly fate: 'add' | 'update' | 'ask' | 'leave out' | 'on the roster';
  /** Whether a player on the roster has this name. */
  readonly namesake: boolean;
  /** What must be answered, if it is asked. */
  readonly question: string;
  /** How it was read, where that is not plain. */
  readonly notes: readonly string[];
}

type Person = Response & { readonly replaces: readonly number[] };
type Reading = Details & Pick<SignUp, 'line' | 'question' | 'notes'>;

const cellOf = ({ cells }: Response, column = -1): string => cells[column] ?? '';
const linesText = (lines: readonly number[]): string =>
  `${lines.length > 1 ? 'lines' : 'line'} ${listed(lines.map(String))}`;

/** Of the responses from one email address, the latest. */
function people({ responses, columns }: SignUpForm): Person[] {
  const stamp = ({ cells }: Response): string => cells.find(isTimestamp) ?? '';
  const latest = new Map<string | number, Person>();
  for (const response of responses) {
    const address = addressIn(cellOf(response, columns.address));
    const key = address ? plainAddress(address) : response.line;
    const other = latest.get(key);
    const [kept, lost] =
      other && isEarlier(stamp(response), stamp(other)) ? [other, response] : [response, other];
    latest.set(key, { ...kept, replaces: lost ? [...(other?.replaces ?? []), lost.line] : [] });
  }
  return [...latest.values()].sort((a, b) => a.line - b.line);
}

function whichFaction(answer: string, offered: readonly string[], factions: Names): string {
  if (offered.length > 1) return `Which faction: ${listed(offered, 'or')}?`;
  if (answer === '') return 'Which faction? None is given.';
  return `Which faction? ${factions.unknown(answer, 'one')}`;
}

function read(person: Person, form: SignUpForm, factions: Names, decision: Decision): Reading {
  const cell = (field: Field): string => cellOf(person, form.columns[field]);
  const doubt = columnQuestion(form);
  const answers = [cell('faction'), cell('army')].map((it) => (holdsAddress(it) ? '' : it));
  const [side = '', fielded = ''] = answers;
  // "Faction" also means an army, so either answer may be either.
  const answer = isIndifferent(side) ? fielded || side : side;
  const named = factionsNamed(answer, factions);
  const offered = named.length > 0 ? named : factionsOfArmies(answer, factions);
  const sideIsArmy = named.length === 0 && armiesIn(side).armies.length > 0;
  const given: Details = {
    name: tidy(`${cell('name')} ${cell('surname')}`),
    faction: offered.length === 1 && !doubt ? offered.join() : '',
    army: factions.find(fielded) ? '' : fielded || (sideIsArmy ? side : ''),
    administratum: cell('administratum'),
  };
  const detail = (key: keyof Details): string => {
    const text = tidy(decision[key] ?? given[key]);
    return holdsAddress(text) ? '' : text;
  };
  const [name = '', faction = '', army = '', administratum = ''] = DETAILS.map(detail);
  const long = [name, army, administratum].find((it) => it.length > MAX_NAME_CHARS);
  const questions = [
    name === '' && 'What is their name?',
    faction === '' && (doubt || whichFaction(answer, offered, factions)),
    long && `Shorten ${quoted(long)} to ${MAX_NAME_CHARS} characters.`,
  ];
  const notes = [
    person.replaces.length > 0 &&
      `${name || 'Someone'} answered more than once from one email address: line ${person.line} counts, and not ${linesText(person.replaces)}.`,
  ];
  return {
    line: person.line,
    name,
    faction,
    army,
    administratum,
    question: questions.filter(Boolean).join(' '),
    notes: notes.flatMap((it) => it || []),
  };
}

const addsNothing = (it: Details, player: Player): boolean =>
  !player.left && DETAILS.every((key) => it[key] === '' || fold(it[key]) === fold(player[key]));

/** Nobody is merged or overwritten on the strength of a name. `decisions` are by line. */
export function readSignUps(
  form: SignUpForm,
  factionNames: readonly string[],
  roster: readonly Player[],
  decisions: Readonly<Record<number, Decision>> = {},
): SignUp[] {
  const factions = new Names(factionNames);
  const players = new Map(roster.map((it) => [fold(it.name), it]));
  const readings = people(form).map((it) => read(it, form, factions, decisions[it.line] ?? {}));
  const wanted = readings.filter(({ line }) => decisions[line]?.choice !== 'leave out');
  return readings.map((reading): SignUp => {
    const { line, name } = reading;
    const player = players.get(fold(name));
    const it = { ...reading, namesake: player !== undefined };
    const ask = (question: string): SignUp => ({ ...it, fate: 'ask', question });
    const twins = wanted.filter((other) => other !== reading && fold(other.name) === fold(name));
    if (!wanted.includes(reading)) return { ...it, fate: 'leave out', question: '' };
    if (it.question) return ask(it.question);
    if (player && addsNothing(it, player)) return { ...it, fate: 'on the roster' };
    if (player && decisions[line]?.choice !== 'update')
      return ask(
        `The roster has a player called ${player.name} already, ${player.left ? 'who left' : 'in'} ${player.faction}. Is this the same person? If not, change the name.`,
      );
    const rivals = twins.filter((other) => !player || decisions[other.line]?.choice === 'update');
    if (rivals.length > 0)
      return ask(
        `${name} is also on ${linesText(rivals.map((other) => other.line))}. Change a name if they are different people, or leave one out.`,
      );
    return { ...it, fate: player ? 'update' : 'add' };
  });
}
