import { readForm } from '../../src/league/sign-ups/form';
import { readSignUps } from '../../src/league/sign-ups/sign-ups';

const FACTIONS = ['Imperium', 'Xenos', 'Chaos'];

const formOf = (questions, answers = ['Xenos', 'Chaos']) =>
  readForm(
    [
      ['Name', ...questions],
      ['Ada', ...answers],
    ],
    FACTIONS,
  );
const ada = (form, decisions) => readSignUps(form, FACTIONS, [], decisions)[0];

test.each([
  ['Which faction would you NOT play?', 'Which faction will you play?'],
  ['Which side won’t you play?', 'Faction'],
  ['Faction (second choice)', 'Faction (first choice)'],
  ['Which side? (2nd choice)', 'First choice'],
  ['Faction [Choice 2]', 'Faction [Choice 1]'],
  ['Alternative faction', 'Which faction? If you are not sure, leave it empty.'],
])('"%s" gives way to "%s"', (...questions) => {
  expect(ada(formOf(questions))).toMatchObject({ fate: 'add', faction: 'Chaos', army: '' });
});

test.each([
  [['Faction you could live with', 'Faction you love']],
  [['Welche Fraktion nicht?', 'Welche Fraktion?']],
  [
    ['Faction', 'Whom do you want to beat?'],
    ['Orks', 'Chaos'],
  ],
  [
    ['Army', 'Which faction would you NOT play?'],
    ['Orks', 'Xenos'],
  ],
])('a form with the questions %j is asked about', (questions, answers = undefined) => {
  expect(ada(formOf(questions, answers))).toMatchObject({
    fate: 'ask',
    faction: '',
    question: expect.stringContaining(questions[1]),
  });
});

test('choosing the column, or the faction, answers the question', () => {
  const form = formOf(['Faction A', 'Faction B']);
  const chosen = { ...form, columns: { ...form.columns, faction: 2 } };
  expect([ada(chosen), ada(form, { 2: { faction: 'Imperium' } })]).toMatchObject([
    { fate: 'add', faction: 'Chaos' },
    { fate: 'add', faction: 'Imperium' },
  ]);
});

test('an army that someone would not play gives them no faction', () => {
  const form = formOf(['Faction', 'Which army would you never play?'], ['Any', 'Orks']);
  expect(ada(form)).toMatchObject({ fate: 'ask', faction: '', army: '' });
});
