// Google stops a run after six minutes, and counts the time that its dialogs stay open. So each
// answer is put in the cache, where the next click finds it.

import { digest } from '../../../league/journal/receipts';
import { cached, unlessRefused, keepCached } from '../../store/cache';
import { activeAddress } from '../../store/people';

/** A write that began later than this might be cut short. */
const IN_TIME_MS = 270_000;
const KEEP_SECONDS = 3600;

interface Interview {
  readonly started: number;
  /** By a digest of each question. */
  readonly given: Record<string, string>;
}

/** A run loads the script afresh, so these are of one click. */
const present: Interview = { started: Date.now(), given: {} };
let earlier: Interview['given'] | undefined;

const cacheKey = (): string => `answers/${digest(activeAddress())}`;

export const isOutOfTime = ({ started } = present): boolean => Date.now() - started > IN_TIME_MS;

function earlierAnswers(first: string, resumes: () => boolean): Interview['given'] {
  const kept = JSON.parse(cached(cacheKey()) ?? 'null') as Interview | null;
  return kept && isOutOfTime(kept) && first in kept.given && resumes() ? kept.given : {};
}

/**
 * The answer that a run which ran out of time was given, if the person `resumes` it; otherwise what
 * `put` gets now. Undefined is no answer.
 */
export function answerTo(
  question: string,
  resumes: () => boolean,
  put: () => string | undefined,
): string | undefined {
  const id = digest(question).slice(0, 16);
  earlier ??= earlierAnswers(id, resumes);
  const answer = (id in present.given ? undefined : earlier[id]) ?? put();
  if (answer === undefined) return undefined;
  present.given[id] = answer;
  const kept = { ...present, given: { ...earlier, ...present.given } };
  keepCached(cacheKey(), JSON.stringify(kept), KEEP_SECONDS);
  return answer;
}

/** The click has come to its end. */
export function forgetAnswers(): void {
  if (earlier) unlessRefused(() => CacheService.getScriptCache().remove(cacheKey()));
}
