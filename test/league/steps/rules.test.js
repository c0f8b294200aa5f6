import { stakesText } from '../../../src/league/games/stakes-text';
import { foldEntries, standingEntries } from '../../../src/league/journal/fold';
import { nextStep } from '../../../src/league/steps/next-step';
import { firstRulesQuestion } from '../../../src/league/steps/first-rules';
import { houseLines } from '../../../src/league/text/turn-text';
import { closed, ordered, revealed } from '../../support/decide';

const rule = (name, effect, amount) => ({
  name,
  kind: 'Event',
  locations: [],
  faction: '',
  aim: null,
  off: [],
  cycles: [],
  price: 0,
  effects: [{ effect, amount, reach: 'Everywhere', text: '' }],
});
const CHANGES = {
  setting: ({ settings }) => ({ settings: { ...settings, rpPerGame: 3 } }),
  'house rule': () => ({ houseRules: [rule('Tithe', 'RP', 8)] }),
};

describe.each(Object.keys(CHANGES))('a %s that is changed', (what) => {
  const undone = (when) => {
    const paper = closed();
    const change = () => paper.change(CHANGES[what](paper.league.setup));
    if (when === 'before') change();
    [1, 2].forEach(() => paper.undo());
    if (when === 'after') change();
    return paper;
  };

  test.each(['before', 'after'])(
    '%s an undo leaves the steps as they were, and then holds',
    (when) => {
      const paper = undone(when);
      expect(paper.league.setup).toEqual(closed().league.setup);
      expect(paper.resolve(2).said).toMatch('It keeps the rules that it first had.');
      expect(paper.faction('Xenos').rp).toBe(closed().faction('Xenos').rp);
      expect(paper.league.setup).toMatchObject(CHANGES[what](closed().league.setup));
      expect(foldEntries(standingEntries(paper.records.entries)).factions).toEqual(
        paper.league.factions,
      );
    },
  );

  test('acts on a step that is taken again if the League Master chooses so', () => {
    const paper = undone('before');
    paper.resolve();
    const answers = { [firstRulesQuestion(paper.league).id]: false };
    paper.take((desk) => nextStep(paper.league, desk), answers);
    expect(paper.faction('Xenos').rp).toBe(closed().faction('Xenos').rp + 8);
  });
});

test("a match's house rules are those of its reveal, and a change says when it acts", () => {
  const paper = ordered();
  paper.change({ houseRules: [rule('Old', 'Points', 50)] });
  paper.resolve();
  const entry = paper.change({
    houseRules: [rule('Munitions', 'Points', 100), rule('Tithe', 'RP', 1)],
  });
  const names = () => houseLines(paper.league).map((line) => line.split(':')[0]);
  expect(entry.actsFrom).toMatch('for those they act from cycle 2');
  expect(names()).toEqual(['Old', 'Tithe']);
  paper.score('C1-01', 45, 40).score('C1-02', 72, 52).resolve(2);
  expect(names()).toEqual(['Munitions', 'Tithe']);
});

test('a match for ground that has moved to its attacker says so, and its verdict names the holder', () => {
  const paper = closed().order('Chaos', ['High Plains', 'Mines']);
  paper.resolve();
  paper.score('C1-02', 10, 52).correct();
  const [card] = paper.cards;
  expect(Object.fromEntries(card.facts).Moved).toBe(
    'Mines is now held by Chaos, by a ruling. Xenos cannot win it back in this match.',
  );
  expect(stakesText(paper.league, paper.cards, card.id)).toEqual([
    'Chaos keeps Mines whatever the score.',
  ]);
  const { said } = paper.score(card.id, 10, 90).resolve();
  expect(said).toMatch('Chaos keeps Mines: a ruling gave it to Chaos after the reveal');
  expect(paper.faction('Chaos').holds).toContain('Mines');
});

test('nothing is asked of a step that is taken again under the same rules', () => {
  const paper = revealed();
  paper.undo();
  expect(firstRulesQuestion(paper.league)).toBeNull();
});
