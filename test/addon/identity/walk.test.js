// WALKS=20 WALK_STEPS=80 npm test -- identity/walk takes longer walks. WALK_SEED picks the first.
import { owedBy } from '../../../src/league/journal/league';
import { freshContexts } from '../../support/league';
import { attacksIn, exported, imported, Walk } from '../../support/walk';

freshContexts();

const [walks, steps, first] = [
  Number(process.env.WALKS ?? 1),
  Number(process.env.WALK_STEPS ?? 24),
  Number(process.env.WALK_SEED ?? 1),
];

const publicOf = (league) => {
  const { league: state, games } = league.wholeView();
  return { ...state, names: null, shelf: null, games };
};

/** A payment that was made after a step stands before it, once the step is taken again. */
const outcomeOf = (league) => {
  const { factions, cycles, cycle, phase, setup } = league.wholeView().league;
  const told = cycles.map(({ orders, matches, games, verdicts, scores, income }) => ({
    orders,
    matches,
    games,
    verdicts,
    scores,
    income,
  }));
  return { factions, cycle, phase, setup, told };
};

const cellsOf = ({ host }) => host.tabNames().map((tab) => [tab, host.values(tab)]);

const CHECKS = {
  "each bank is the walk's own tally"({ view: { league }, tally }) {
    if (league.cycles.length === 0) return;
    expect(league.factions.map(({ name, rp }) => rp - owedBy(league, name))).toEqual(tally);
  },
  'no faction is revealed with fewer attacks than it sealed, unless it was told of a change'({
    view,
    seals,
    changed,
  }) {
    for (const { submissions, orders } of view.league.cycles)
      for (const { faction, proof } of submissions)
        if (seals.has(proof?.receipt) && !changed.has(proof.receipt))
          expect(attacksIn(orders.filter((it) => it.faction === faction))).toBe(
            seals.get(proof.receipt),
          );
  },
  'Repair changes nothing'({ league }) {
    const [repaired, before] = [league.clone(), publicOf(league)];
    repaired.click('Repair');
    expect(publicOf(repaired)).toEqual(before);
    const drawn = cellsOf(repaired);
    repaired.click('Repair');
    expect(cellsOf(repaired)).toEqual(drawn);
  },
  'there is a way on, and a step that is undone and taken again comes out the same'(walk) {
    const twin = new Walk(walk.log.length, walk.league.clone());
    if (!twin.goOn()) throw new Error(JSON.stringify(twin.heard.at(-1)));
    if (walk.view.league.phase === 'over') return;
    const taken = outcomeOf(twin.league);
    twin.click('Undo last step');
    twin.click('Resolve Cycle');
    expect(outcomeOf(twin.league)).toEqual(taken);
  },
  'export and import give the same public league'({ league, view }) {
    if (view.office.waiting.length > 0 && view.league.cycles.length === 0) return;
    expect(publicOf(imported(exported(league)))).toEqual(publicOf(league));
  },
};

test.each(Array.from({ length: walks }, (_, index) => first + index))(
  'a season of accidents, from seed %i',
  (seed) => {
    const walk = new Walk(seed);
    for (let step = 0; step < steps; step++) {
      walk.step();
      for (const [claim, check] of Object.entries(CHECKS)) {
        try {
          check(walk);
        } catch (error) {
          error.message = `After ${walk.log.join(', ')}\nNot so: ${claim}\n${error.message}`;
          throw error;
        }
      }
    }
    expect(walk.league.events()).toContain('Map settled');
  },
  Math.max(300_000, steps * 20_000),
);
