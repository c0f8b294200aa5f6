import { createHash } from 'node:crypto';
import { FINAL_CALLS } from '../../src/addon/features/final/calls';
import { readClock } from '../../src/cataclysm/clock';
import { newAlliance, newPlayer, USUAL_VP } from '../../src/cataclysm/plan';
import { digest } from '../../src/league/journal/receipts';
import { ask, battleOf, ended, must, oneOff, planned, replan } from '../cataclysm/support';
import { survives } from '../support/faults';
import { closed, League, MASTER, once, PLAYER, SITE, SPIREMASTERS } from '../support/league';

const tabsOf = (league) => league.host.snapshot().tabs.map(({ name }) => name);
const shown = (league, tab) => league.host.values(tab).flat().join('\n');
const stateOf = (league) => JSON.stringify(league.everything());
const bonuses = (league) => battleOf(league).plan.alliances.map((it) => it.bonusPercent);
const linkFor = (league, alliance) =>
  must(league, MASTER, 'finalLink', { alliance }).said[0].split('key=')[1];
const enter = (league, ...changes) =>
  must(league, MASTER, 'finalChanges', { id: battleOf(league).id, changes });

function bid(league, bids) {
  for (const [alliance, minutes] of Object.entries(bids))
    must(league, MASTER, 'finalBid', { alliance, minutes });
  return league;
}
const sealed = once(() => bid(planned(), { Imperium: 9, Xenos: 4, Chaos: 9 }));
const ordered = once(() => {
  const league = sealed();
  must(league, MASTER, 'finalReveal');
  return league;
});

/** Each of these holds its two home markers after turn 1, and nothing else is scored. */
function wonBy(...winners) {
  const league = ordered();
  const holdings = winners.map((alliance) => ({ alliance, zone: alliance, markers: 2 }));
  const nothing = {
    alliance: 'Chaos',
    warmasters: 0,
    warlords: 0,
    enemyZones: 0,
    homeClear: false,
  };
  enter(
    league,
    ...[1, 3, 5].map((turn) => ({
      kind: 'turn',
      turn,
      holdings: turn === 1 ? holdings : [],
      credits: [],
    })),
    { kind: 'secondaries', secondaries: [nothing] },
  );
  return league;
}

test('those who only view find the mission, the scoring and the rules on its tab', () => {
  expect(shown(planned(), 'Cataclysm')).toMatch(
    /Hold and Repel\nSetting up[^]*After turns [^]*3 VP[^]*At the end\n2 VP[^]*Team play\nThe clock[^]*Assault/,
  );
});

test('there is no final until the League Master turns it on', () => {
  const league = ended();
  expect(league.click('Open the final', { by: PLAYER }).said).toMatch('There is no final yet');
  expect(tabsOf(league)).not.toContain('Cataclysm');
  expect(shown(planned(), 'Cataclysm')).toMatch('Zone 1: Imperium\n2200 points; 200 as a bonus');
});

test('the bonus is a setting, and a shared lead gives none', () => {
  const league = planned();
  league.type('Settings', { Setting: 'Bonus in the final' }, { Value: 25 });
  league.apply();
  league.click('Open the final');
  expect(bonuses(league)).toEqual([25, 0, 0]);
  const replies = ['DP', 'Xenos', String(league.standing('Imperium').DP), 'Level'];
  league.click('Make a ruling', {
    answer: ({ kind }) => (kind === 'prompt' ? { button: 'OK', text: replies.shift() } : 'OK'),
  });
  league.click('Open the final');
  expect(bonuses(league)).toEqual([0, 0, 0]);
});

test('a one-off makes one tab, and a league can still be set up beside it', () => {
  const league = oneOff();
  expect(tabsOf(league)).toEqual(['Sheet1', 'Cataclysm']);
  expect(league.host.visitor().get().pages[0].html).toMatch('%22page%22%3A%22final%22');
  const before = battleOf(league);
  league.click('Set up league');
  expect(battleOf(league)).toEqual(before);
});

test('nothing that the organiser can see tells one bid from another but its receipt', () => {
  const seen = (minutes) => {
    const league = planned();
    must(league, SPIREMASTERS.Xenos, 'finalBid', { alliance: 'Xenos', minutes });
    // Digests and cipher text are noise, of which only the length could tell.
    return (stateOf(league) + JSON.stringify(must(league, MASTER, 'finalView'))).replace(
      /[0-9a-f]{64,}/g,
      (noise) => `#${noise.length}`,
    );
  };
  expect(seen(3)).toBe(seen(17));
});

test('a commander bids for their own alliance, and the organiser cannot overwrite it', () => {
  const league = oneOff();
  must(league, MASTER, 'finalSite', { address: SITE });
  const [old, red] = [linkFor(league, 'Red'), linkFor(league, 'Red')];
  const refusal = (by, alliance, minutes) =>
    ask(league, by, 'finalBid', { alliance, minutes }).problems?.[0];
  expect(refusal(old, 'Red', 5)).toMatch('does not work any more');
  expect(refusal(red, 'Blue', 5)).toMatch('your own alliance');
  expect(refusal(red, 'Red', 21)).toMatch('from 0 to 20');
  expect(refusal(red, 'Red', 5)).toBeUndefined();
  expect(refusal(MASTER, 'Red', 20)).toMatch('has sealed its bid');
  expect(ask(league, MASTER, 'finalReveal').problems).toEqual(['Still to bid: Blue.']);
});

test('the reveal proves each receipt, and taking the bids again does not roll again', () => {
  const league = ordered();
  const { order } = battleOf(league);
  expect(order[0]).toMatchObject({ alliance: 'Xenos', rolls: [] });
  expect(order[1].rolls.at(-1)).toBeGreaterThan(order[2].rolls.at(-1));
  for (const { alliance, minutes, salt, receipt } of order)
    expect(createHash('sha256').update(`${salt}\n${alliance} bids ${minutes}`).digest('hex')).toBe(
      receipt,
    );
  must(league, MASTER, 'finalReset', { what: 'bids' });
  bid(league, { Imperium: 9, Xenos: 4, Chaos: 9 });
  expect(must(league, MASTER, 'finalReveal').battle.order.map((it) => it.rolls)).toEqual(
    order.map((it) => it.rolls),
  );
});

test('a tied final goes to the most DP, and the champion can be undone', () => {
  const league = wonBy('Chaos', 'Xenos');
  must(league, MASTER, 'finalCrown');
  expect(shown(league, 'Start Here')).toMatch(
    'Xenos is the champion. Cataclysm: Xenos 4 VP, Chaos 4 VP',
  );
  expect(league.click('Copy announcement').said).toMatch('Xenos is the champion');
  expect(JSON.parse(league.host.visitor().get({ format: 'json' }).text.content).champion).toBe(
    'Xenos',
  );
  const events = league.events();
  expect(must(league, MASTER, 'finalCrown')[0]).toMatch('Xenos wins the final');
  expect(league.events()).toEqual(events);
  league.click('Undo last step');
  expect(league.view().league).toMatchObject({ crowned: null, phase: 'over' });
  expect(ask(ordered(), MASTER, 'finalCrown').problems[0]).toMatch('Score turn 1');
});

test("the League Master's link records the winner that the scores give", () => {
  const league = wonBy('Chaos');
  const [key, step] = [league.links('')[''], { kind: 'crown', champion: '' }];
  const { fingerprint } = league.visit(key, 'previewStep', { step }).value;
  expect(league.visit(key, 'takeStep', { step, fingerprint }).view.league.crowned).toMatchObject({
    champion: 'Chaos',
    how: expect.stringMatching(/^Cataclysm: Chaos 4 VP/),
  });
});

test('a scored final and the Journal name one champion', () => {
  const league = wonBy('Chaos');
  const named = league.call(MASTER, 'previewStep', { step: { kind: 'crown', champion: 'Xenos' } });
  expect(named.problems[0]).toMatch("By the final's scores the champion is Chaos");
  const aside = league.clone();
  expect(league.click('Record the champion').titles).toEqual(['Record the champion?']);
  expect(must(league, '', 'finalView').champion).toBe('Chaos');
  expect(() => replan(league, { forLeague: false })).toThrow('Chaos is recorded as the champion');

  replan(aside, { forLeague: false });
  aside.reply('Record the champion', { 'Record the champion': 'Xenos' });
  expect(() => replan(aside, { forLeague: true })).toThrow('Xenos is recorded as the champion');
});

test('a change of size voids the bids once confirmed, and no void seal comes back', () => {
  const league = sealed();
  must(league, MASTER, 'finalWarmaster', { alliance: 'Chaos', player: 'Ed' });
  const was = battleOf(league).plan;
  expect(() => replan(league, { pointsPerPlayer: 2000 })).toThrow('the sealed bids are void');
  must(league, MASTER, 'finalPlan', {
    was,
    plan: { ...was, pointsPerPlayer: 2000 },
    rescore: true,
  });
  withAlliance(league, 'Chaos', { players: was.alliances[2].players.slice(0, 1) });
  expect(replan(league, was)).toMatchObject({
    seals: [],
    warmasters: [],
    battle: { corrections: ['Bids taken again, as the game became Apocalyptic'] },
  });
});

test('turning the final off ends its links and keeps its tab, and the next starts afresh', () => {
  const league = sealed();
  must(league, MASTER, 'finalSite', { address: SITE });
  const key = linkFor(league, null);
  must(league, MASTER, 'finalOff');
  league.click('Set up league');
  expect(ask(league, '', 'finalView').problems[0]).toMatch('There is no final yet');
  league.click('Open the final');
  expect([must(league, '', 'finalView').seals, ask(league, key, 'finalView').ok]).toEqual([
    [],
    false,
  ]);
  must(league, MASTER, 'finalOff');
  expect(tabsOf(league).filter((it) => /Cataclysm/.test(it))).toEqual([
    'Past Cataclysm',
    'Past Cataclysm 2',
  ]);
});

test('a league that plays another final just records its champion', () => {
  const league = ended();
  league.reply('Record the champion', { 'Record the champion': ' chaos' });
  expect(shown(league, 'Start Here')).toMatch('Chaos is the champion');
  expect(tabsOf(league)).not.toContain('Cataclysm');
  expect(closed().click('Record the champion').said).toMatch('once the last cycle is closed');
});

test('an impossible score is dropped with its cause, and holds nothing else up', () => {
  const holdings = [{ alliance: 'Xenos', zone: 'Chaos', markers: 3 }];
  const press = { kind: 'press', press: { at: 1, button: 'go', slot: 'Set up' } };
  const { said, battle } = enter(
    ordered(),
    { kind: 'turn', turn: 1, holdings, credits: [] },
    press,
    press,
  );
  expect(said).toEqual(['Turn 1: 3 markers are held in the zone of Chaos, which has only 2.']);
  expect(battle).toMatchObject({ scored: [], presses: [press.press] });
});

test('the largest plan fits on the tab, names stay text, and an edit of the data is noticed', () => {
  const league = oneOff();
  const names = Array.from({ length: 40 }, (_, it) => `=${it}${'é'.repeat(55)}`);
  const { battle } = replan(league, {
    alliances: [...'ABCDEF'].map((it) => newAlliance(`=${it}`, names)),
  });
  expect(battleOf(league)).toEqual(battle);
  expect(league.host.values('Cataclysm')[2][3]).toMatch(/^piece1:/);
  league.host.as(MASTER).type('Cataclysm', 'D3', 'oops');
  expect(ask(league, '', 'finalView').problems[0]).toMatch(
    'Cataclysm!D2: The Data column has been edited',
  );
});

test('a new season turns the final off, and its own starts afresh beside the old tab', () => {
  const league = ordered();
  league.must(MASTER, 'newSeason');
  expect(ask(league, '', 'finalView').problems[0]).toMatch('There is no final yet');
  expect(league.host.visitor().get({ page: 'final' }).pages[0].html).toContain(
    encodeURIComponent('"page":"site"'),
  );
  league.click('Open the final');
  expect(must(league, '', 'finalView')).toMatchObject({ battle: { order: [] }, seals: [] });
  expect(tabsOf(league)).toEqual(expect.arrayContaining(['Season 1 Cataclysm', 'Cataclysm']));
});

test('a copy of the file takes up the battle where it stood', () => {
  const league = wonBy('Chaos');
  const copy = new League(league.host.makeCopy(MASTER, { keepProperties: false }));
  copy.click('Open the final');
  expect(battleOf(copy)).toEqual(battleOf(league));
});

const withAlliance = (league, name, changes) =>
  replan(league, {
    alliances: battleOf(league).plan.alliances.map((it) =>
      it.name === name ? { ...it, ...changes } : it,
    ),
  });

test('a renamed alliance keeps its bid, link and scores, and a new one inherits nothing', () => {
  const league = oneOff();
  must(league, MASTER, 'finalSite', { address: SITE });
  const [red, blue] = [linkFor(league, 'Red'), linkFor(league, 'Blue')];
  bid(league, { Red: 5, Blue: 6 });
  const [kept] = withAlliance(league, 'Red', { name: 'Rust' }).battle.plan.alliances;
  const { seals } = replan(league, { alliances: [kept, newAlliance('Blue', ['Di'])] });
  expect(seals.map(({ alliance }) => alliance)).toEqual(['Rust']);
  expect(must(league, red, 'finalView').seat.alliance).toBe('Rust');
  expect(ask(league, blue, 'finalView').problems[0]).toMatch('does not work any more');

  must(bid(league, { Blue: 9 }), MASTER, 'finalReveal');
  const holdings = [{ alliance: 'Rust', zone: 'Rust', markers: 2 }];
  enter(league, { kind: 'turn', turn: 1, holdings, credits: [] });
  const { battle } = withAlliance(league, 'Rust', { name: 'Ruby' });
  expect(battle).toMatchObject({ holdings: [{ alliance: 'Ruby', zone: 'Ruby' }], corrections: [] });
  const [{ alliance, sealedAs, salt, receipt }] = battle.order;
  expect([alliance, receipt]).toEqual(['Ruby', digest(`${salt}\n${sealedAs} bids 5`)]);
});

test("in the league's final an alliance follows its faction's rename", () => {
  const league = wonBy('Xenos');
  const colour = new Map(battleOf(league).colours).get('Xenos');
  league.type('Factions', { Faction: 'Xenos' }, { Faction: 'Swarm' });
  league.apply();
  const { battle, seat } = must(league, SPIREMASTERS.Xenos, 'finalView');
  expect([seat.alliance, battle.order[0].alliance]).toEqual(['Swarm', 'Swarm']);
  expect(battle.colours).toContainEqual(['Swarm', colour]);
  expect(must(league, MASTER, 'finalCrown')[0]).toMatch('Swarm wins the final');
});

test("a final that is planned early follows the roster and the lead, and keeps the organiser's changes", () => {
  const league = closed();
  const xenos = () => battleOf(league).plan.alliances[1];
  const coming = () => xenos().players.map(({ name, present }) => (present ? name : `-${name}`));
  league.click('Open the final');
  league.type('Factions', { Faction: 'Xenos' }, { Spiremaster: 'Cy' });
  withAlliance(league, 'Xenos', { players: [...xenos().players, newPlayer('Guest')] });
  league.type('Players', { Name: 'Cy' }, { Name: 'Cyrus' });
  league.type('Players', { Name: 'Di' }, { Left: 'Yes' });
  league.apply();
  league.append('Players', [{ Name: 'Zed', Faction: 'Xenos' }]);
  league.click('Make a ruling', { answer: league.answers('DP', 'Xenos', '50', 'Why not') });
  expect(coming()).toEqual(['Cyrus', '-Di', 'Guest', 'Zed']);
  expect([xenos().commander, bonuses(league)]).toEqual(['Cyrus', [0, 10, 0]]);
  withAlliance(league, 'Xenos', { players: xenos().players.slice(0, 3) });
  league.append('Players', [{ Name: 'Yan', Faction: 'Xenos' }]);
  league.tick();
  expect(coming()).toEqual(['Cyrus', '-Di', 'Guest', 'Yan']);
  expect(shown(league, 'Cataclysm')).toMatch('Yan');
});

test("a commander's link ends with the commander, and with the Spiremaster's office", () => {
  const league = planned();
  must(league, MASTER, 'finalSite', { address: SITE });
  withAlliance(league, 'Xenos', { commander: 'Cy' });
  const keys = ['Imperium', 'Xenos', 'Chaos'].map((alliance) => [
    alliance,
    linkFor(league, alliance),
  ]);
  withAlliance(league, 'Imperium', { commander: 'Ada' });
  expect(withAlliance(league, 'Xenos', { commander: 'Di' }).linked).toEqual([1, 3]);
  league.nameSpiremasters({ ...SPIREMASTERS, Chaos: 'successor@example.com' });
  expect(
    keys.map(([alliance, key]) => ask(league, key, 'finalBid', { alliance, minutes: 1 }).ok),
  ).toEqual([true, false, false]);
});

test('a used extension stays with its alliance when the bids are taken again', () => {
  const league = ordered();
  const press = (at, button) => ({ kind: 'press', press: { at, button, slot: 'Turn 1/0' } });
  enter(league, press(1, 'go'), press(2, 'extend'));
  must(league, MASTER, 'finalReset', { what: 'bids' });
  const { battle } = must(bid(league, { Imperium: 1, Xenos: 4, Chaos: 9 }), MASTER, 'finalReveal');
  expect(readClock(battle, 1)).toMatchObject({
    slot: { alliance: 'Imperium' },
    extended: ['Xenos'],
    left: expect.closeTo(15 * 60_000, -1),
  });
});

test("F1: after a rehearsal the bonus goes to the season's real leader, and then stays", () => {
  const league = closed();
  const rule = (faction, dp) =>
    league.click('Make a ruling', { answer: league.answers('DP', faction, dp, 'Why not') });
  league.click('Open the final');
  must(bid(league, { Imperium: 9, Xenos: 4, Chaos: 9 }), MASTER, 'finalReveal');
  expect(bonuses(league)).toEqual([10, 0, 0]);
  rule('Chaos', '50');
  const schedule = league.view().league.setup.schedule.slice(0, 1);
  league.must(MASTER, 'saveSchedule', { schedule });
  expect(bonuses(league)).toEqual([0, 0, 10]);
  league.click('Open the final');
  rule('Xenos', '60');
  league.click('Open the final');
  expect(bonuses(league)).toEqual([0, 0, 10]);
});

test('F2: the tab says how many points each player fills from outside their roster', () => {
  const league = planned();
  replan(league, { pointsPerPlayer: 2000 });
  expect(shown(league, 'Cataclysm')).toMatch(/Ada\n2200 points\n/);
  expect(shown(league, 'Cataclysm')).toMatch('Bo\n2200 points; 200 from outside their roster');
});

test("the organiser's VP and briefing are used, and VP already scored change only when confirmed", () => {
  const league = wonBy('Xenos');
  const was = battleOf(league).plan;
  const briefing = { settingUp: 'Deploy at once.', teamPlay: 'Allies: =Share CP.\n\n Be kind. ' };
  const save = (changes, rescore) =>
    ask(league, MASTER, 'finalPlan', { was, plan: { ...was, ...changes }, rescore });
  const vp = { ...USUAL_VP, ownZone: 10 };
  expect(save({ vp }).problems[0]).toMatch('Xenos from 4 to 20 VP');
  expect(save({ briefing: { ...briefing, settingUp: 'Ask a@example.org' } }).problems[0]).toMatch(
    'email',
  );
  expect(save({ vp, briefing }, true).ok).toBe(true);
  expect(battleOf(league)).toMatchObject({
    plan: { vp, briefing },
    corrections: ['VP values: Xenos from 4 to 20 VP'],
  });
  const tab = shown(league, 'Cataclysm');
  expect(tab).toMatch(
    /Xenos\n20 VP[^]*Deploy at once\.[^]*10 in your own[^]*The clock[^]*Allies\n=Share CP\.\s+Be kind\./,
  );
  expect(tab).not.toMatch(/Psychic|Seize|Nightfighting/);
});

test('a change of zone that moves VP is asked about, and no VP move after the crowning', () => {
  const league = ordered();
  const turn = (it, holdings = []) => ({ kind: 'turn', turn: it, holdings, credits: [] });
  const secondaries = [
    { alliance: 'Chaos', warmasters: 0, warlords: 0, enemyZones: 0, homeClear: false },
  ];
  const held = [{ alliance: 'Xenos', zone: 'Chaos', markers: 1 }];
  enter(league, turn(1, held), turn(3), turn(5), { kind: 'secondaries', secondaries });
  const reverse = (rescore) => {
    const was = battleOf(league).plan;
    const plan = { ...was, alliances: [...was.alliances].reverse() };
    return ask(league, MASTER, 'finalPlan', { was, plan, rescore });
  };
  expect(reverse().problems[0]).toMatch('Xenos from 3 to 1 VP');
  expect(reverse(true).value.battle.corrections).toEqual(['Zones: Xenos from 3 to 1 VP']);

  must(league, MASTER, 'finalCrown');
  const correction = turn(3, [{ alliance: 'Chaos', zone: 'Chaos', markers: 2 }]);
  expect(reverse(true).problems[0]).toMatch('Xenos is recorded as the champion');
  expect(enter(league, correction)).toMatchObject({
    said: [expect.stringMatching('Xenos is recorded as the champion')],
    battle: { holdings: held },
  });
  league.click('Undo last step');
  expect(enter(league, correction).said).toEqual([]);
});

test('the default plan has no warning, with a league or without', () => {
  const blank = League.blank();
  blank.click('Open the final');
  for (const league of [planned(), blank])
    expect(shown(league, 'Cataclysm')).not.toMatch('Warnings');
});

test('a stored battle that is misshapen, or of a newer format, is refused', () => {
  const league = oneOff();
  const battle = battleOf(league);
  const refusal = (data) => {
    const json = JSON.stringify(data);
    league.host.as(MASTER).type('Cataclysm', 'D2', `piece0:${digest(json)}${json}`);
    return ask(league, '', 'finalView').problems?.[0];
  };
  expect(refusal({ format: 2, battle })).toBeUndefined();
  expect(refusal({ format: 2, battle: { ...battle, order: 7 } })).toMatch('has been edited');
  expect(refusal({ format: 99, battle })).toMatch('format 99, by a newer release');
});

test.each(['Open the final', 'Record the champion'])('%s survives dying part-way', (caption) => {
  const click = (league, options) => league.reply(caption, { [caption]: 'Chaos' }, options);
  survives(ended, click, { spread: Infinity });
});

const SHARES = [
  { name: 'Cy', points: 800 },
  { name: 'Di', points: null },
];

test('a commander shares out exactly the points of their own alliance', () => {
  const league = planned();
  const share = (shares) =>
    ask(league, SPIREMASTERS.Xenos, 'finalShares', { alliance: 'Xenos', shares }).problems?.[0];
  expect(share([SHARES[0], { name: 'Di', points: 1300 }])).toMatch(
    "has 2000 points, but its players' shares come to 2100",
  );
  expect(share([{ name: 'Cy', points: 2001 }, SHARES[1]])).toMatch('come to 2001');
  expect(share([SHARES[0], { name: 'Ada', points: null }])).toMatch('have changed');
  survives(
    planned,
    (it, options) =>
      ask(it, SPIREMASTERS.Xenos, 'finalShares', { alliance: 'Xenos', shares: SHARES }, options)
        .run,
  );
  expect(share(SHARES)).toBeUndefined();
  const points = () => battleOf(league).plan.alliances[1].players.map((it) => it.points);
  expect(points()).toEqual([800, null]);
  league.tick();
  expect(shown(league, 'Cataclysm')).toMatch(/Cy\n800 points[^]*Di\n1200 points/);
  share([{ name: 'Cy', points: 900 }, SHARES[1]]);
  must(league, MASTER, 'finalShares', { alliance: 'Xenos', shares: SHARES });
  expect(points()).toEqual([800, null]);
  expect(
    ask(wonBy('Chaos'), SPIREMASTERS.Xenos, 'finalShares', { alliance: 'Xenos', shares: SHARES })
      .problems[0],
  ).toMatch('Scoring has begun');
});

const named = once(() => {
  const league = planned();
  for (const [alliance, player] of Object.entries({ Imperium: 'Bo', Xenos: 'Cy', Chaos: 'Flo' }))
    must(league, SPIREMASTERS[alliance], 'finalWarmaster', { alliance, player });
  return league;
});
const warmasters = (league) => battleOf(league).plan.alliances.map((it) => it.warmaster);

test('nothing that the organiser can see or try tells one sealed warmaster from another', () => {
  const seen = (player) => {
    const league = planned();
    must(league, SPIREMASTERS.Chaos, 'finalWarmaster', { alliance: 'Chaos', player });
    const [ed, flo] = battleOf(league).plan.alliances[2].players;
    const looks = [
      stateOf(league),
      must(league, MASTER, 'finalView'),
      league.must(MASTER, 'seasonRecord').value,
      ask(league, MASTER, 'finalWarmaster', { alliance: 'Chaos', player: 'Ed' }).problems,
      ask(league, MASTER, 'finalDeclare').problems,
      withAlliance(league, 'Chaos', { players: [{ ...ed, present: false }, flo] }),
    ];
    expect([looks[1].warmasters.length, looks.at(-1).warmasters.length]).toEqual([1, 0]);
    return JSON.stringify(looks).replace(/[0-9a-f]{64,}/g, (noise) => `#${noise.length}`);
  };
  expect(seen('Ed') === seen('Flo')).toBe(true);
});

test('warmasters are declared together, with proofs, and taking them again is listed', () => {
  const league = named();
  const name = (player) =>
    ask(league, SPIREMASTERS.Xenos, 'finalWarmaster', { alliance: 'Xenos', player }).problems?.[0];
  expect([name('Ada'), name('Di')]).toEqual([
    expect.stringMatching('who is coming for Xenos'),
    undefined,
  ]);
  expect(() => withAlliance(league, 'Xenos', { warmaster: 'Cy' })).toThrow('declared together');
  expect(warmasters(league)).toEqual(['', '', '']);
  const { battle, warmasters: seals } = must(league, MASTER, 'finalDeclare');
  expect(warmasters(league)).toEqual(['Bo', 'Di', 'Flo']);
  expect(
    battle.declared.map(({ salt, sealedAs, player }) =>
      digest(`${salt}\n${sealedAs} names ${player}`),
    ),
  ).toEqual(seals.map((it) => it.receipt));
  expect(name('Cy')).toMatch('declared already');
  const hidden = battle.plan.alliances.map((it) => ({ ...it, warmaster: '' }));
  expect(() => replan(league, { alliances: hidden })).toThrow('take them again');
  survives(
    () => league.clone(),
    (it, options) => ask(it, MASTER, 'finalReset', { what: 'warmasters' }, options).run,
  );
  expect(must(league, MASTER, 'finalReset', { what: 'warmasters' })).toMatchObject({
    warmasters: [],
    battle: { corrections: ['Warmasters taken again, after Imperium Bo, Xenos Di, Chaos Flo'] },
  });
});

test('alliances that come and go leave no seals behind', () => {
  const league = oneOff();
  for (const alliance of ['Green', 'Gold', 'Grey']) {
    replan(league, {
      alliances: [battleOf(league).plan.alliances[0], newAlliance(alliance, ['Cy'])],
    });
    must(bid(league, { [alliance]: 1 }), MASTER, 'finalWarmaster', { alliance, player: 'Cy' });
  }
  expect(
    Object.keys(league.host.properties()).filter((it) => /\/(bid|warmaster)\//.test(it)),
  ).toHaveLength(2);
});

test.each([
  ['a league', planned],
  ['no league', oneOff],
])('the date and venue reach the tab and the calendar, with %s', (_, make) => {
  const league = make();
  expect(() => replan(league, { date: '2027-02-30' })).toThrow('a day of the calendar');
  expect(() => replan(league, { venue: 'Ask a@example.org' })).toThrow('email');
  replan(league, { date: '2027-06-05', venue: '=Mill,\nback room', start: 570 });
  expect(shown(league, 'Cataclysm')).toMatch('09:30 on Sat 5 June 2027, at =Mill, back room');
  const calendar = () => league.host.visitor().get({ format: 'ics' }).text.content;
  expect(calendar()).toMatch(
    /UID:final@[^]*DTSTART:20270605T093000Z\r\nDTEND:20270605T1[^]*LOCATION:=Mill\\, back room\r/,
  );
  league.host.as(MASTER).deleteTab('Cataclysm');
  expect(calendar()).not.toMatch('UID:final');
});

describe('each call', () => {
  const ORGANISERS = ['master', 'organiser'];
  const plan = (league) => {
    const was = battleOf(league).plan;
    return { was, plan: { ...was, title: 'The last day' } };
  };
  const changes = [{ kind: 'press', press: { at: 1, button: 'go', slot: 'Set up' } }];
  const EXAMPLES = {
    finalView: [[...ORGANISERS, 'Xenos', 'Chaos', 'commander', 'editor', 'public'], planned],
    finalPlan: [ORGANISERS, planned, plan],
    finalBid: [
      [...ORGANISERS, 'Xenos', 'commander'],
      planned,
      () => ({ alliance: 'Xenos', minutes: 1 }),
    ],
    finalReveal: [ORGANISERS, sealed],
    finalShares: [
      [...ORGANISERS, 'Xenos', 'commander'],
      planned,
      () => ({ alliance: 'Xenos', shares: SHARES }),
    ],
    finalWarmaster: [
      [...ORGANISERS, 'Xenos', 'commander'],
      planned,
      () => ({ alliance: 'Xenos', player: 'Di' }),
    ],
    finalDeclare: [ORGANISERS, named],
    finalNight: [ORGANISERS, ordered],
    finalChanges: [ORGANISERS, ordered, (league) => ({ id: battleOf(league).id, changes })],
    finalReset: [ORGANISERS, ordered, () => ({ what: 'bids' })],
    finalOff: [['master'], sealed],
    finalSite: [['master'], planned, () => ({ address: SITE })],
    finalLink: [['master'], planned, () => ({ alliance: null })],
    finalCrown: [['master'], () => wonBy('Chaos')],
  };

  const CALLS = [...Object.keys(FINAL_CALLS), 'finalCrown'];

  test.each(CALLS)('%s works for the right people only', (call) => {
    const [allowed, make, args] = EXAMPLES[call];
    const start = make();
    must(start, MASTER, 'finalSite', { address: SITE });
    const callers = {
      master: MASTER,
      organiser: linkFor(start, null),
      Xenos: SPIREMASTERS.Xenos,
      Chaos: SPIREMASTERS.Chaos,
      commander: linkFor(start, 'Xenos'),
      editor: PLAYER,
      public: '',
      stranger: 'wrong',
    };
    const [sent, before] = [args?.(start), stateOf(start)];
    let league = start.clone();
    const succeeded = Object.keys(callers).filter((who) => {
      const { ok } = ask(league, callers[who], call, sent);
      if (ok) league = start.clone();
      else expect(stateOf(league) === before).toBe(true);
      return ok;
    });
    expect(succeeded).toEqual(allowed);
  });

  test.each(CALLS.filter((call) => call !== 'finalView'))('%s survives dying part-way', (call) => {
    const [, make, args] = EXAMPLES[call];
    const start = make();
    if (call !== 'finalSite') must(start, MASTER, 'finalSite', { address: SITE });
    const sent = args?.(start);
    survives(
      () => start.clone(),
      (league, options) => ask(league, MASTER, call, sent, options).run,
      { spread: Infinity },
    );
  });
});
