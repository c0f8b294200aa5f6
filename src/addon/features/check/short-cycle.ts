import { nextStep } from '../../../league/steps/next-step';
import { bannerOf } from '../../../league/journal/league';
import { tabsOf } from '../../../sheet/all-tabs';
import { makeTabs } from '../../../sheet/make-tabs';
import type { Sheet } from '../../../sheet/tab';
import { NO_JOURNAL } from '../../../sheet/tabs/journal';
import { STANDINGS } from '../../../sheet/tabs/standings';
import { randomHex } from '../../store/cipher';
import { owedIn } from '../../store/owed';
import { onResults } from '../../store/retype';
import { formatTabs, showTabs } from '../../store/show';
import type { Snapshot } from '../../store/snapshot';
import { put } from '../../store/properties';
import type { Transaction } from '../../store/transaction';
import { ordersSealed } from '../orders/seal';
import { decided, planned, stepChanges } from '../steps/steps';
import { hasCharts, picturesIn } from './league-checks';
import type { Check } from './report';

const SOURCES = { Xenos: 'Cave', Chaos: 'High Plains' };

/** Two factions fight over Mines on the default map, in tabs and properties of their own. */
export function shortCycle(scratch: Transaction, newTab: (name: string) => Sheet): Check[] {
  // Each part reads everything afresh, as a click would.
  const reopen = (): Transaction => scratch.reopened(scratch.id);
  const resolve = (): Snapshot => {
    const transaction = reopen();
    const snapshot = transaction.snapshot();
    const plan = decided(planned(snapshot, ({ league, desk }) => nextStep(league, desk)));
    transaction.commit(stepChanges(snapshot, plan));
    showTabs(transaction, 'all');
    return transaction.snapshot();
  };

  function setUp(): boolean {
    const [{ book }, { league }] = [scratch, scratch.snapshot(NO_JOURNAL)];
    for (const { key, title } of tabsOf(league)) book.assign(key, newTab(title));
    makeTabs(book, tabsOf(league), league);
    formatTabs(scratch, [STANDINGS]);
    scratch.set(put('tabs', book.ids()), put('key', randomHex()));
    return reopen().snapshot().problems.length === 0;
  }

  function charts(): boolean | string {
    const { book, league } = reopen().snapshot();
    const race = book.sheet(STANDINGS.key)?.getCharts()[1];
    const colour = String(race?.getOptions().get('series.0.color'));
    const isRight = colour.toLowerCase() === bannerOf(league, 'Imperium').colour.toLowerCase();
    return hasCharts(book, league) && (isRight || `the first series is coloured ${colour}`);
  }

  function shown(): boolean | string {
    const { book, properties } = reopen();
    const refused = owedIn(properties).map(({ kind, title }) => `${kind} of ${title}`);
    return refused.length > 0 ? refused.join(', ') : picturesIn(book) === 1;
  }

  function reveal(): boolean {
    const sealing = reopen();
    const snapshot = sealing.snapshot();
    for (const [faction, from] of Object.entries(SOURCES))
      sealing.set(
        ...ordersSealed(snapshot, faction, [{ action: 'Attack', from, target: 'Mines' }], {
          by: 'League Master',
          readers: [],
        }),
      );
    return resolve().league.cycles[0]?.matches.length === 2;
  }

  function settle(): boolean {
    const score = (attackerVp: number, defenderVp: number) =>
      ({ attackerVp, defenderVp, outcome: '' }) as const;
    const scoring = reopen();
    const cells = onResults(scoring.snapshot(), [
      { row: 2, booking: { score: score(45, 40) } },
      { row: 3, booking: { score: score(72, 52) } },
    ]);
    scoring.commit({ cells });
    resolve();
    const { league } = reopen().snapshot();
    const taken = league.factions.some(
      ({ name, holds }) => name === 'Xenos' && holds.includes('Mines'),
    );
    return taken && league.cycle === 2;
  }

  return [
    { claim: 'A league is laid out', look: setUp },
    { claim: 'Its charts keep their series and colours', look: charts },
    { claim: 'Sealed orders are revealed', look: reveal },
    { claim: 'The map is settled, the cycle closes, and the Journal reads back', look: settle },
    { claim: 'Nothing was refused, and the picture outlasts its replacing', look: shown },
  ];
}
