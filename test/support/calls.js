// For each call that a page can make: a league in which it would work, its arguments, and who may.
import { storyId } from '../../src/league/games/tales';
import { generateMap } from '../../src/strategy/generate-map';
import { packed } from '../../src/tacmap/pack-art';
import {
  attack,
  MASTER,
  newLeague,
  once,
  ordered,
  revealed,
  settled,
  SITE,
  SPIREMASTERS,
} from './league';

const EDITORS = ['League Master', 'Spiremaster', 'other Spiremaster', 'editor'];
const MEMBERS = [...EDITORS, "Spiremaster's link"];
const REMOTE = "League Master's link";
const REFEREES = ['League Master', REMOTE];
const LINKS = ["Spiremaster's link", "other faction's link", "player's link", "opponent's link"];
const EVERYONE = [...EDITORS, ...LINKS, REMOTE, 'withheld address', 'anonymous', 'the public site'];
/** A call that acts on the caller's own faction, whichever that is. */
const ANY_SPIREMASTER = [
  'Spiremaster',
  'other Spiremaster',
  "Spiremaster's link",
  "other faction's link",
];
const MASTERS = ['League Master'];
const SPIREMASTER = ['Spiremaster', "Spiremaster's link"];

/** Xenos is rich, and has Cave to defend. */
export const besieged = once(() => {
  const league = newLeague();
  league.type('Settings', { Setting: 'Starting bank' }, { Value: 20 });
  league.type('Locations', { Location: 'Cave' }, { Links: 'High Plains' });
  league.order('Chaos', 1, [['High Plains', 'Cave']]);
  league.resolve();
  return league;
});

const rehearsing = once(() => {
  const league = newLeague();
  league.click('Begin a rehearsal');
  return league;
});

const example = (allowed, league, args = {}) => ({ allowed, league, args });

export const WEBHOOK = 'https://discord.com/api/webhooks/1/secret-token';
const SCORE = { attackerVp: 10, defenderVp: 20, outcome: '' };
const CY = { role: 'player', name: 'Cy' };

/** Ed of Chaos is to play Cy of Xenos. */
export const seated = once(() => {
  const league = revealed();
  league.type('Results', 2, { 'Attacker Players': 'Ed', 'Defender Players': 'Cy' });
  return league;
});

const TIME = '2027-03-04 19:30';
const ROLL = { id: 'C1-01', key: 'first-roll' };
const after = (make, player, call, args) =>
  once(() => {
    const league = make();
    league.visit(league.links(player)[player], call, args);
    return league;
  });
const offered = after(seated, 'Ed', 'offerTimes', { id: 'C1-01', times: [TIME] });
const played = once(() => {
  const league = seated();
  league.type('Results', 2, { 'Attacker VP': 45, 'Defender VP': 40 });
  return league;
});
const rolled = after(played, 'Cy', 'rollDice', { ...ROLL, dice: 'D6', unit: 'Boyz' });
const asked = after(rolled, 'Cy', 'askReroll', { ...ROLL, reason: 'Cocked' });

const reportedBy = (faction) =>
  once(() => {
    const league = seated();
    league.must(SPIREMASTERS[faction], 'reportScore', { id: 'C1-01', score: SCORE });
    return league;
  });
const [reported, reportedByXenos] = [reportedBy('Chaos'), reportedBy('Xenos')];

/** Discord is out of reach, so the news of the reveal waits. */
const unposted = once(() => {
  const league = ordered();
  league.must(MASTER, 'setWebhook', { address: WEBHOOK });
  league.resolve();
  return league;
});

const AID = { Name: 'Aid', Kind: 'Underdog', Effect: 'RP', Amount: 2 };
const aided = once(() => {
  const league = ordered();
  league.must(MASTER, 'addHouseRules', { houseRules: [AID] });
  return league;
});

export const DISPATCH = { Kind: 'Dispatch', About: '', Title: 'War', Text: 'It begins.', Link: '' };
export const storied = once(() => {
  const league = seated();
  league.must(MASTER, 'writeStory', { cells: DISPATCH });
  return league;
});

const hosted = once(() => {
  const league = ordered();
  league.must(MASTER, 'setSite', { address: SITE });
  return league;
});

const linked = once(() => {
  const league = ordered();
  league.links('Cy');
  return league;
});

const sealed = once(() => {
  const league = ordered();
  league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders: [attack('Cave', 'Mines')] });
  return league;
});

const repriced = once(() => {
  const league = sealed();
  league.type('Settings', { Setting: 'FOB price' }, { Value: 9 });
  return league;
});

const sealedElsewhere = once(() => {
  const league = ordered();
  league.visit(league.links('Xenos').Xenos, 'sealOrders', { orders: [attack('Cave', 'Mines')] });
  return league;
});

/** A picture of one colour. Nothing but a browser reads the JPEG. */
export const mapArt = (colour = 0xfe02fe) => ({
  jpeg: '/9j/AAAA',
  box: { x: 50, y: 50, width: 400, height: 400 },
  swatch: {
    width: 1,
    height: 1,
    data: Buffer.from(packed(Int32Array.of(colour))).toString('base64'),
  },
});

const adorned = once(() => {
  const league = ordered();
  league.must(MASTER, 'savePictures', { map: mapArt() });
  return league;
});

const waitingPost = (league) => league.view().office.outbox[0].id;

const NEXT = { kind: 'next' };
const TERMS = {
  starts: null,
  deadline: null,
  ends: null,
  commandLimit: 500,
  doubles: false,
  agendas: 2,
};

const file = (name, ...lines) => ({
  file: name,
  name: `${name}.csv`,
  cells: lines.map((it) => it.split(',')),
});
const files = [
  file('Factions', 'Faction,Home,TacOps,Starting Bonus', 'Xenos,Deadlands,,', 'Chaos,Riverlands,,'),
  file('Players', 'Name,Faction'),
  file('Actions', 'Cycle,Faction,Action,From,Target', '1,Xenos,Attack,Cave,Mines'),
  file(
    'Results',
    'Cycle,Location,From,Attacker,Defender,Attacker Players,Defender Players,Attacker VP,Defender VP,Outcome',
  ),
];

/** `args` may be a function of the league. */
export const EXAMPLES = {
  signUp: example(["player's link", "opponent's link"], revealed, { id: 'C1-01', playing: true }),
  offerTimes: example(["player's link", "opponent's link"], seated, { id: 'C1-01', times: [TIME] }),
  bookTime: example([...SPIREMASTER, "player's link"], offered, { id: 'C1-01', time: TIME }),
  callOff: example([...SPIREMASTER, "player's link", "opponent's link"], offered, {
    id: 'C1-01',
    date: null,
  }),
  rollDice: example(["player's link", "opponent's link"], played, {
    ...ROLL,
    dice: 'D6',
    unit: 'Boyz',
  }),
  askReroll: example(["player's link"], rolled, { ...ROLL, reason: 'Cocked' }),
  answerReroll: example(REFEREES, asked, { ...ROLL, allowed: true }),
  challenge: example(["player's link"], settled, { opponent: 'Flo' }),
  reportScore: example([...SPIREMASTER, "player's link", "opponent's link"], seated, {
    id: 'C1-01',
    score: SCORE,
  }),
  answerReport: example([...SPIREMASTER, "player's link"], reported, {
    id: 'C1-01',
    score: SCORE,
    dispute: null,
  }),
  settleReport: example(REFEREES, reported, { id: 'C1-01', score: SCORE }),
  rejectReport: example(REFEREES, reported, { id: 'C1-01', reason: 'Wrong game' }),
  withdrawReport: example([...SPIREMASTER, "player's link"], reportedByXenos, { id: 'C1-01' }),
  setUpLeague: example(
    MASTERS,
    once(() => {
      const league = ordered();
      league.host.as(MASTER).deleteTab('Ledger');
      return league;
    }),
  ),
  openEditor: example(MASTERS, ordered),
  earlierMaps: example(MASTERS, ordered),
  saveMap: example(MASTERS, ordered, {
    locations: generateMap({ factions: 3, size: 12, seed: 1, keywords: [] }),
    keywords: [],
    reason: '',
  }),
  setTimeZone: example(MASTERS, ordered, { zone: 'New York' }),
  setSite: example(MASTERS, ordered, { address: SITE }),
  makeMissingLinks: example(MASTERS, hosted, {}),
  makeLinks: example(MASTERS, hosted, { holders: [CY] }),
  revokeLink: example(MASTERS, linked, { holder: CY }),
  checkSecrecy: example(MASTERS, ordered),
  extendDeadline: example(REFEREES, ordered, { until: '2027-04-01' }),
  setWebhook: example(MASTERS, ordered, { address: WEBHOOK }),
  setDiscordId: example([...MASTERS, "player's link"], ordered, {
    holder: CY,
    id: '123456789012345678',
  }),
  claimPost: example(MASTERS, unposted, (league) => ({ id: waitingPost(league), again: false })),
  finishPost: example(MASTERS, unposted, (league) => ({ id: waitingPost(league) })),
  spend: example(SPIREMASTER, besieged, {
    id: 'payment-1',
    faction: 'Xenos',
    player: 'Cy',
    rp: 1,
    reason: 'Relic',
  }),
  setMission: example(MASTERS, revealed, { id: 'C1-01', mission: 'Stray Cargo' }),
  previewStep: example(REFEREES, ordered, { step: NEXT }),
  takeStep: example(REFEREES, ordered, (league) => ({
    step: NEXT,
    fingerprint: league.must(MASTER, 'previewStep', { step: NEXT }).value.fingerprint,
  })),
  savePlayers: example(MASTERS, ordered, {
    players: [{ name: 'Gus', cells: { Name: 'Gus', Faction: 'Chaos' } }],
  }),
  saveFactions: example(MASTERS, ordered, {
    factions: [{ name: 'Xenos', cells: { 'Hive City': 'Maw' } }],
  }),
  rollForHomes: example(MASTERS, ordered),
  saveSchedule: example(MASTERS, ordered, { schedule: [TERMS] }),
  openStories: example(MASTERS, ordered),
  writeStory: example(REFEREES, storied, { cells: { ...DISPATCH, Title: 'Peace' } }),
  deleteStory: example(REFEREES, storied, (league) => ({ id: storyId(league.view().stories[0]) })),
  writeReport: example([...EDITORS, "player's link"], storied, {
    id: 'C1-01',
    by: 'Cy',
    text: 'A rout.',
    link: '',
  }),
  saveDetails: example([...MEMBERS, REMOTE, "player's link"], ordered, {
    name: 'Cy',
    cells: {},
    ticks: [{ cycle: 2, away: true }],
  }),
  setHandle: example(["player's link", "opponent's link"], ordered, { handle: 'cy#1' }),
  pictures: example(EVERYONE, adorned),
  savePictures: example(MASTERS, ordered, { map: mapArt() }),
  removePicture: example(MASTERS, adorned, { kind: 'map' }),
  openCampaign: example(MASTERS, ordered),
  openPriceList: example(MASTERS, ordered),
  openRulesText: example(MASTERS, ordered),
  addHouseRules: example(MASTERS, ordered, { houseRules: [AID] }),
  removeHouseRule: example(MASTERS, aided, { part: 'houseRules', name: 'Aid' }),
  addStarterPack: example(MASTERS, ordered, {}),
  openMissions: example(MASTERS, ordered, {}),
  addMission: example(MASTERS, ordered, {
    Mission: 'Ambush',
    Type: 'Recon',
    Link: '',
    Deployments: '',
  }),
  nameSpiremasters: example(MASTERS, ordered, {
    spiremasters: [{ faction: 'Chaos', address: 'new@example.com' }],
  }),
  nameMasters: example(MASTERS, ordered, { master: MASTER, deputies: 'deputy@example.com' }),
  view: example(EVERYONE, ordered),
  openLarge: example(EDITORS, ordered),
  seasonRecord: example(MASTERS, revealed),
  previewImport: example(MASTERS, ordered, { files }),
  importSeason: example(MASTERS, ordered, { files }),
  newSeason: example(MASTERS, revealed),
  beginRehearsal: example(MASTERS, newLeague),
  fillRehearsal: example(REFEREES, rehearsing),
  endRehearsal: example(MASTERS, rehearsing),
  sealOrders: example(SPIREMASTER, ordered, { orders: [attack('Cave', 'Mines')] }),
  sealByBot: example(REFEREES, ordered, { faction: 'Imperium' }),
  lookAgain: example(ANY_SPIREMASTER, repriced),
  bankEarned: example(SPIREMASTER, revealed, {
    faction: 'Xenos',
    player: 'Cy',
    rp: 2,
    reason: 'Relic',
  }),
  withdrawOrders: example(ANY_SPIREMASTER, sealed),
  sealForFaction: example(MASTERS, ordered, { faction: 'Xenos', message: 'Cave to Mines' }),
  openSeals: example(ANY_SPIREMASTER, sealedElsewhere),
  sealTacOps: example(ANY_SPIREMASTER, ordered, { tacOps: 'Blitz' }),
  declareAtDawn: example(SPIREMASTER, besieged, { location: 'Cave' }),
  saveGames: example([...MEMBERS, REMOTE], revealed, {
    games: [{ id: 'C1-01', defenderPlayers: ['Cy'] }],
  }),
};
