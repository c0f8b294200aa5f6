// A page opens without the season's history, and asks for it when a screen needs it.

import {
  cyclesWaiting,
  lastCycleOf,
  momentAt,
  type Abridged,
  type League,
} from '../journal/league';
import type { PresentView, View } from './view';

export const isWhole = (view: PresentView): view is View => 'stories' in view;

function without<T extends object, K extends keyof T>(whole: T, ...keys: K[]): Omit<T, K> {
  const kept = Object.entries(whole).filter(([key]) => !keys.some((it) => it === key));
  return Object.fromEntries(kept) as Omit<T, K>;
}

function abridgedLeague(league: League): Abridged {
  const { cycles, requisitions, setup, shelf } = league;
  return {
    ...without(league, 'cycles', 'ledger', 'requisitions', 'rulings', 'mapRulings'),
    setup: {
      ...setup,
      missions: setup.missions.map((it) => (it.briefing ? { ...it, briefing: {} } : it)),
    },
    // Of what was undone, a page shows only a reveal of this cycle.
    shelf: shelf.filter(({ step }) => step.kind === 'revealed' && step.cycle === league.cycle),
    lastCycle: lastCycleOf(league) ?? null,
    earlierWaiting: cyclesWaiting(league).filter((it) => it !== lastCycleOf(league)),
    tacOpsScores: cycles.flatMap(({ scores }) => scores.filter(({ tacOps }) => tacOps)),
    paidLater: requisitions.filter(({ moment }) => moment > momentAt(league)),
  };
}

export function abridged(view: View): PresentView {
  return { ...without(view, 'stories'), league: abridgedLeague(view.league) };
}
