import type { Row } from '../input/row';
import { MAX_NAME_CHARS, type Names } from '../input/text';
import { LIMITS } from '../league/setup/limits';
import { OUTCOME_NAMES } from '../league/setup/vocabulary';
import { targetKind } from '../rules/bonus-actions';
import { BOOK_ACTIONS, type Action, type Order } from '../rules/order';
import type { Score } from '../rules/results';

/** An order's Locations must exist. A stranger as its player is left for the rules to refuse (B6). */
export function readOrder<H extends string>(
  row: Row<H>,
  action: Action,
  [fromHeader, targetHeader]: readonly [H, H],
  locations: Names,
  players: Names,
): Order | undefined {
  const kind = targetKind(action);
  const from = action === 'Attack' ? row.oneOf(fromHeader, locations, 'a Location') : '';
  let target: string | undefined = '';
  // H2: whether a house Action's target is right is for the rules to say.
  if (!BOOK_ACTIONS.includes(action))
    target = locations.find(row.text(targetHeader)) ?? row.upTo(targetHeader, MAX_NAME_CHARS);
  else if (kind === 'Location') target = row.oneOf(targetHeader, locations, 'a Location');
  if (kind === 'player')
    target = players.find(row.text(targetHeader)) ?? row.required(targetHeader);
  return from === undefined || target === undefined ? undefined : { action, from, target };
}

/** Null for a game not yet played. C1: a forfeited or voided game needs no VP. */
export function readScore<H extends string>(
  row: Row<H>,
  headers: readonly [attackerVp: H, defenderVp: H, outcome: H],
): Score | null | undefined {
  if (headers.every((header) => row.text(header) === '')) return null;
  const typed = row.optional(headers[2], OUTCOME_NAMES, 'an outcome');
  // C7: VP beside Postponed are its score.
  const played = [headers[0], headers[1]].some((it) => !['', '0'].includes(row.text(it)));
  const outcome = typed === 'Postponed' && played ? null : typed;
  const vp = (header: H): number | undefined =>
    outcome !== null && row.text(header) === '' ? 0 : row.whole(header, 0, LIMITS.vp);
  const [attackerVp, defenderVp] = [vp(headers[0]), vp(headers[1])];
  if (outcome === undefined || attackerVp === undefined || defenderVp === undefined)
    return undefined;
  return { attackerVp, defenderVp, outcome: outcome ?? '' };
}
