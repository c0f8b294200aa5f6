import { counted, listed } from '../../input/text';
import type { Income } from '../../rules/income';
import { dpOf } from '../../rules/scoring';
import type { Closed, Entry, Requisition, Revealed, Ruling, Started } from '../journal/entries';
import type { League } from '../journal/league';
import { STRUCTURE_NAMES } from '../setup/vocabulary';
import { decisionText, resultText, saidText } from './game-text';
import { signed } from './house-text';
import { orderText, scoringText, verdictText } from './sentences';
import { isOwn } from '../journal/receipts';
import { REHEARSAL } from './rehearsal-text';

const EVENTS: Readonly<Record<Entry['kind'], string>> = {
  started: 'League started',
  setup: 'Set-up changed',
  revealed: 'Orders revealed',
  atDawn: 'At Dawn',
  decided: 'Game decided',
  said: 'Said of a game',
  caughtUp: 'Catch-up',
  settled: 'Map settled',
  closed: 'Cycle closed',
  spent: 'Requisition',
  ruling: 'Ruling',
  crowned: 'Champion',
  pledged: 'Late TacOps',
  reopened: 'Orders reopened',
  rehearsal: 'Rehearsal',
  undo: 'Undo',
};

export function eventName(entry: Entry): string {
  return entry.kind === 'setup' && entry.changes.locations
    ? 'Ruling on the map'
    : EVENTS[entry.kind];
}

export function owingText(owing: readonly string[]): string {
  return owing.length > 0 ? `Recon is owed by ${listed(owing)}` : 'Nobody owes Recon';
}

export function requisitionText({ faction, rp, player, reason }: Requisition): string {
  return `${faction} pays ${rp} RP${player && ` for ${player}`}${reason && `: ${reason}`}`;
}

export function rulingText(ruling: Ruling): string {
  switch (ruling.what) {
    case 'Holder':
      return `${ruling.location} ${ruling.faction === null ? 'becomes neutral' : `goes to ${ruling.faction}`}`;
    case 'Structure':
      return `${ruling.location} ${ruling.stands ? 'gets a' : 'loses its'} ${STRUCTURE_NAMES[ruling.structure]}`;
    case 'Advantage':
      return `${ruling.match.advantage ?? 'Nobody'} has Advantage in ${ruling.match.id}`;
    case 'Score':
      return `${ruling.game.id} is corrected to: ${resultText(ruling.game)}`;
    case 'Record': {
      const scores = ruling.scores.map(
        (it) => `${it.faction} ${dpOf(it)} DP${it.tacOps ? ` with its TacOps ${it.tacOps}` : ''}`,
      );
      return `Cycle ${ruling.cycle} now counts as ${listed(scores) || 'not yet settled'}`;
    }
    default:
      return `${ruling.faction} ${ruling.change < 0 ? 'loses' : 'gains'} ${Math.abs(ruling.change)} ${ruling.what}`;
  }
}

function startLines({ foundings, setup }: Started): string[] {
  return foundings.map(({ name, home, bonus, bonusLocations, rolls }) => {
    const players = setup.players.filter((it) => it.faction === name && !it.left).length;
    const sites = bonusLocations.length > 0 ? ` at ${listed(bonusLocations)}` : '';
    const rolled = rolls.length > 0 ? ` rolled ${rolls.join(', then ')}, and` : '';
    return `${name}${rolled} starts in ${home} with ${counted(players, 'player')} and ${bonus ?? 'no bonus'}${sites}`;
  });
}

function revealLines({ submissions, orders, matches }: Revealed): string[] {
  const lines = submissions.flatMap(({ faction, dropped, proof }) => [
    `${faction}${proof && !isOwn(proof) ? ` (sealed by ${proof.by === 'bot' ? 'a bot' : 'the League Master'})` : ''}: ${
      orders
        .filter((it) => it.faction === faction)
        .map(orderText)
        .join('; ') || 'no orders'
    }`,
    ...dropped.map((text) => `Dropped for ${faction}: ${text}`),
  ]);
  return [...lines, `${counted(matches.length, 'match', 'matches')} to play`];
}

export const earnedText = ({ faction, rp, player, reason }: Requisition): string =>
  `${faction} banks ${rp} RP that ${player} earned: ${reason}`;

export function closingLines(closed: Closed, withIntel = true): string[] {
  const { intel, intelLeader, income, requisitions, earned = [] } = closed;
  const earnings = intel.map(({ faction }) => {
    const sum = (chosen: (it: Income) => boolean): number =>
      income.reduce((total, it) => total + (it.faction === faction && chosen(it) ? it.rp : 0), 0);
    const [all, games, house] = [
      sum(() => true),
      sum((it) => it.cause === 'games'),
      sum((it) => it.cause === 'house rule'),
    ];
    return `${faction} earns ${all} RP: ${all - games - house} from Supply Caches, ${games} from games${house === 0 ? '' : `, ${signed(house)} by house rules`}`;
  });
  const figures = intel.map((it) => `${it.faction} ${it.intel}`).join(', ');
  const leader = intelLeader ? `${intelLeader} leads, and attacks more next cycle` : 'nobody leads';
  return [
    ...(withIntel ? [`Intel: ${figures}; ${leader}`] : []),
    ...earnings,
    ...earned.map(earnedText),
    ...requisitions.map(requisitionText),
  ];
}

/** What an entry did, in plain words. */
export function entryLines(entry: Entry): readonly string[] {
  switch (entry.kind) {
    case 'started':
      return startLines(entry);
    case 'spent':
      return [requisitionText(entry.requisition)];
    case 'ruling':
      return [...entry.rulings.map(rulingText), `Reason: ${entry.reason}`];
    case 'crowned':
      return [`${entry.champion} wins the final, and the league`, entry.how];
    case 'pledged':
      return [
        `The TacOps that ${entry.faction} sealed after the first reveal ${entry.from === null ? 'is not allowed' : `counts from cycle ${entry.from}`}`,
      ];
    case 'reopened':
      return [
        `${entry.faction} may change its orders for cycle ${entry.cycle}${entry.cycle === 1 ? ', and its TacOps' : ''}, though it has seen everyone's`,
      ];
    case 'rehearsal':
      return [REHEARSAL];
    case 'decided':
      return [decisionText(entry)];
    case 'said':
      return [saidText(entry)];
    case 'caughtUp':
      return [
        ...(entry.decisions > 0
          ? [`${counted(entry.decisions, 'unplayed match', 'unplayed matches')} decided`]
          : []),
        ...(entry.days > 0
          ? [`The rest of the schedule moves by ${counted(entry.days, 'day')}`]
          : []),
      ];
    case 'undo':
      return entry.notes;
    case 'setup':
      return [...entry.notes, ...entry.mapNotes, ...(entry.actsFrom ? [entry.actsFrom] : [])];
    case 'revealed':
      return revealLines(entry);
    case 'atDawn': {
      const { faction, target, price } = entry.order;
      return [
        `${faction} pays ${price} RP for a Fortification at ${target} in ${listed(entry.matches)}`,
      ];
    }
    case 'settled':
      return [
        ...entry.verdicts.map((it) => verdictText(it)),
        ...entry.scores.map(scoringText),
        owingText(entry.owing),
      ];
    case 'closed':
      return closingLines(entry);
  }
}

/** Every ruling that stands, in words, by cycle. */
export function rulingsIn({ rulings, mapRulings }: League): { cycle: number; text: string }[] {
  const made = rulings.map((entry) => ({ cycle: entry.cycle, text: entryLines(entry).join('. ') }));
  return [...made, ...mapRulings.map(({ cycle, text }) => ({ cycle, text }))].sort(
    (a, b) => a.cycle - b.cycle,
  );
}
