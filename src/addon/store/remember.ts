import type { Problem } from '../../input/problem';
import { playerNamed } from '../../league/games/line-ups';
import { hasStarted } from '../../league/journal/league';
import { highest, knownAs, NO_NUMBERS, type Known } from '../../league/setup/names';
import { reliesOnNumbers, type Snapshot } from './snapshot';
import { Refused } from '../../input/refused';
import { put, type Put } from './properties';

/**
 * The changes that keep who is who outside the Journal. Before the start, what has gone from the tabs
 * is forgotten if nothing hangs on it, and a kind with an open question stays as it was.
 */
export function remembering({
  properties,
  league,
  journal,
  questions,
  problems,
  typed,
}: Snapshot): Put[] {
  const { players, locations } = league.setup;
  const listed = { player: players, location: locations, faction: league.factions };
  const old = properties.get('names') ?? [];
  const doubted = new Set(questions.map(({ kind }) => kind));
  const forgets =
    typed?.kind === 'started' && problems.length === 0 && !reliesOnNumbers(properties, journal);
  const isListed = ({ kind, name }: Known): boolean => listed[kind].some((it) => it.name === name);
  const names = league.names
    .flatMap((it) => (doubted.has(it.kind) ? (knownAs(old, it.kind, it.no) ?? []) : it))
    .filter((it) => isListed(it) || !forgets);
  const gone = (properties.get('members') ?? [])
    .filter(({ name }) => knownAs(names, 'player', name) && !playerNamed(league, name))
    .map((it) => ({ ...it, left: true }));
  return [
    put('names', names),
    put('issued', highest(names, properties.get('issued') ?? NO_NUMBERS)),
    ...(doubted.has('player') ? [] : [put('members', [...players, ...gone])]),
  ];
}

/** Each open question, as something that the League Master has still to see to. */
export function openQuestions({ questions }: Snapshot): Problem[] {
  return questions.map(({ where, kind }) => ({
    where,
    cause: `This may be a new name for a ${kind === 'location' ? 'Location' : kind} that the league knows. Click Hive War → Apply changes, and say which.`,
  }));
}

/** Before the start, a doubtful row is read as new, and nothing may be hung on it. */
export function requireAnswers(snapshot: Snapshot): void {
  if (!hasStarted(snapshot.league) && snapshot.questions.length > 0)
    throw new Refused(openQuestions(snapshot));
}
