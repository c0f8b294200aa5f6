import { dueText } from '../journal/deadline';
import { counted, listed } from '../../input/text';
import type { Verdict } from '../../rules/control';
import { isDone, stillOwing } from '../games/game';
import { areOrdersOpen, NOT_OPEN_YET } from '../games/sealing';
import { inUseOnly } from '../setup/in-use';
import { owingText } from '../text/entry-text';
import { REHEARSING } from '../text/rehearsal-text';
import { cycleInPlay, hasStarted, termsNow } from '../journal/league';
import { placings } from '../journal/records';
import type { View, PresentView } from './view';

/** Where the league stands, and what each role should do about it. */
export interface Progress {
  readonly now: string;
  readonly master: string;
  readonly spiremaster: string;
  readonly player: string;
}

function beforeTheStart(): Progress {
  return {
    now: `The league is being set up. ${NOT_OPEN_YET}`,
    master:
      'Manage, in the sidebar, leads you through the start; or fill in Players, Factions and Schedule yourself. When the first orders are in, click Hive War → Resolve Cycle.',
    spiremaster:
      'Agree a Hive City name and a home with your faction. Pick a starting bonus. Seal a hidden TacOps. ' +
      'Then seal your orders for cycle 1, or send them to the League Master.',
    player: 'Give the League Master your name, faction, army and Administratum name.',
  };
}

function capturesText(verdicts: readonly Verdict[]): string {
  const takers = [...new Set(verdicts.flatMap(({ taker }) => taker ?? []))];
  const captures = takers.map((faction) => {
    const taken = verdicts.filter(({ taker }) => taker === faction);
    return `${faction} takes ${listed(taken.map(({ location }) => location))}.`;
  });
  return captures.join(' ') || 'No Location changed hands.';
}

export const WAITING =
  'Some typed changes bind nobody yet. Click Hive War → Apply changes to see them.';

/** For the tabs, which would otherwise show every game as unplayed and give no reason. */
export function nowOnTabs(view: View): string {
  const unread = view.games.length === 0 && cycleInPlay(view.league)?.matches.length;
  return unread
    ? 'Results cannot be read, so no players or scores show. The League Master should click Hive War → Put it right → Repair.'
    : progressOf(view).now;
}

/** C7: for the League Master; empty unless a postponed game has its result. */
export function lateResultText({ games }: Pick<PresentView, 'games'>): string {
  const ids = games.flatMap((it) => (it.late && isDone(it) ? it.id : []));
  return ids.length > 0
    ? `The result of the postponed ${listed(ids)} is in. Resolve Cycle offers it now if no faction has given orders, and otherwise after this cycle's map is settled.`
    : '';
}

type Situation = Pick<PresentView, 'league' | 'draft' | 'zone' | 'games'>;
type Due = (deadline: string, zone: string) => string;

export function progressOf(view: Situation, due: Due = dueText): Progress {
  const real = realProgress(view, due);
  const master = view.league.rehearsal
    ? `${REHEARSING} To stop, click Hive War → Rehearsal → End the rehearsal.`
    : [lateResultText(view), real.master].filter(Boolean).join('\n');
  return { ...real, master, spiremaster: inUseOnly(view.league.setup, real.spiremaster) };
}

function realProgress({ league, draft, zone, games }: Situation, due: Due): Progress {
  const cycle = cycleInPlay(league);
  const { deadline, ends } = termsNow(league) ?? {};
  const by = (date: string | null | undefined): string => (date ? ` by ${date}` : '');
  const all = cycle?.matches ?? [];
  const left = all.filter(({ id }) => !games.some((it) => it.id === id && isDone(it))).length;
  switch (league.phase) {
    case 'orders':
      if (!hasStarted(league)) {
        const open = { now: `Cycle 1: orders are due${by(deadline && due(deadline, zone))}.` };
        return { ...beforeTheStart(), ...(areOrdersOpen(league, draft) && open) };
      }
      return {
        now: `Cycle ${league.cycle}: orders are due${by(deadline && due(deadline, zone))}.`,
        master:
          'When every faction has given its orders, click Hive War → Resolve Cycle to reveal them.',
        spiremaster:
          "Seal your orders by your private link, in the sidebar or on your faction's tab, or send them to the League Master.",
        player: 'Bring your roster up to date in Administratum, and help your Spiremaster to plan.',
      };
    case 'matches':
      return {
        now:
          left === 0
            ? `Cycle ${league.cycle}: ${all.length > 0 ? 'every match has a result' : 'there are no matches to play'}, and the map can be settled.`
            : `Cycle ${league.cycle}: ${left < all.length ? `${left} of ` : ''}${counted(all.length, 'match', 'matches')} to play${by(ends)}.`,
        master:
          'When every match has a score or an Outcome, click Hive War → Resolve Cycle to settle the map.',
        spiremaster: 'Put players to your matches on Results. Declare At Dawn now, if you want it.',
        player:
          'Find your matches on This Cycle, agree a date, play, and enter the score on Results.',
      };
    case 'recon':
      return {
        now: `Cycle ${league.cycle}: the map is settled. ${capturesText(cycle?.verdicts ?? [])} ${owingText(cycle ? stillOwing(cycle, games) : [])}.`,
        master:
          'When Recon is played, click Hive War → Resolve Cycle to pay RP and open the next cycle.',
        spiremaster: "Enter your players' Requisitions.",
        player:
          'If you owe Recon, play the game suggested on Results, or any player of another faction.',
      };
    case 'over': {
      if (league.crowned) {
        return {
          now: `${league.crowned.champion} is the champion. ${league.crowned.how}.`,
          master:
            'The league is over. If that is the wrong champion, click Hive War → Put it right → Undo last step.',
          spiremaster: 'Thank your players.',
          player: 'See Standings for how the cycles ended.',
        };
      }
      const leaders = placings(league.factions).filter(({ place }) => /^=?1$/.test(place));
      const names = listed(leaders.map(({ name }) => name));
      return {
        now: `The cycles are over. ${names} ${leaders.length > 1 ? 'share the lead on' : 'leads with'} ${leaders[0]?.dp} DP.`,
        master:
          'Plan the final or record its champion under Hive War → The final, or add a row to Schedule and click Apply changes to play on.',
        spiremaster: 'Muster your faction for the final.',
        player:
          'The final decides the champion. The Cataclysm tab has its plan, once there is one.',
      };
    }
  }
}
