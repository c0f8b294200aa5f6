// Ten missions of our own. Each page stands alone, so the rules that they share are written into each.

import type { MissionType } from '../../rules/matches';
import type { Mission } from './setup';

const CREDIT =
  "From the Hive War add-on's starter pack. We wrote it; it is not the rulebook's Mission Pack, and it has not been playtested.";

const BASICS =
  "Play five battle rounds at the points on your match card, with your edition's rules for terrain and reserves. Doubles partners are one side, and share their turn, markers and VP.";
const ROLL_FOR_ROLES = 'Roll off. The winner chooses to be Attacker or Defender.';
const ROLL_FOR_ZONES = 'Roll a D6. On a 4 or more, the sides swap zones.';
const IN_TURN = 'Take turns to set up a unit wholly in your zone, Defender first.';
const IN_TURN_AND_ROLL = `${IN_TURN} Then roll off: the winner takes the first turn.`;

const BY_ADVANTAGE = 'Set up the armies as Advantage says, below.';

const HOLDING =
  'You hold a marker if you have more control within 3" of it than the enemy. If your edition has no rule for control, count models.';
const TASKS =
  'A unit at a marker that you hold can do one task there at the end of your turn, if it is not in melee and did not shoot or charge in that turn.';

const EACH_TURN = 'at the start of your turn in rounds 2 to 5';
const TWO_MARKERS = `Up to 40 VP: 5 VP for each marker that you hold ${EACH_TURN}, two at most each time.`;
const losses = (vp: number): string =>
  `Up to ${4 * vp} VP: ${vp} VP for each full 25% of the enemy side's points that is in destroyed units at the end.`;

const NO_ADVANTAGE = "Nobody has Advantage in No Man's Land, so both sides play by the same rules.";
const NONE_IN_RECON = 'Nobody has Advantage in a Recon game, and it does not change the map.';

type Lines = Record<'setUp' | 'drawing' | 'objectives' | 'scoring', readonly string[]>;

function mission(
  name: string,
  type: MissionType,
  { story, advantage, ...lines }: Lines & { story: string; advantage: string },
): Mission {
  const briefing = {
    story,
    setUp: [BASICS, ...lines.setUp].join('\n'),
    drawing: ['Table 60 x 44', ...lines.drawing].join('\n'),
    objectives: [HOLDING, ...lines.objectives].join('\n'),
    scoring: lines.scoring.join('\n'),
    advantage,
    credit: CREDIT,
  };
  return { name, type, link: '', deployments: [], briefing };
}

let pack: readonly Mission[] | undefined;

/** Every draw and every view asks for it, so it is written out once, and not as the script loads. */
export const starterPack = (): readonly Mission[] => (pack ??= written());

const written = (): Mission[] => [
  mission('Claim Jumpers', 'Uncontested', {
    story:
      'Nobody owns this ground yet. By nightfall it will belong to whoever has the most flags still standing in it.',
    setUp: [ROLL_FOR_ROLES, IN_TURN_AND_ROLL],
    drawing: [
      'Attacker 0,0 to 60,10',
      'Defender 0,34 to 60,44',
      'Marker A 10,22',
      'Marker B 30,22',
      'Marker C 50,22',
      'Marker D 20,14',
      'Marker E 40,30',
    ],
    objectives: [
      TASKS,
      'Task: plant your flag on the marker, and tear down any enemy flag there. A flag stays when its unit walks away.',
    ],
    scoring: [
      `Up to 60 VP: 5 VP for each of your flags that stands ${EACH_TURN}, three at most each time.`,
      'Up to 20 VP: 10 VP each time that you tear down an enemy flag.',
      losses(5),
    ],
    advantage:
      'A side with Advantage sent surveyors ahead. It starts with a flag on D or E, whichever is nearer its zone, and wins the roll-off for roles.',
  }),
  mission('Stray Cargo', 'Uncontested', {
    story:
      'A freighter is breaking up in orbit, and its hold is coming down by the crate. Both armies have seen the parachutes.',
    setUp: [
      ROLL_FOR_ROLES,
      IN_TURN_AND_ROLL,
      'The six markers are landing sites. None counts until its crate has landed.',
    ],
    drawing: [
      'Attacker 0,0 to 14,44',
      'Defender 46,0 to 60,44',
      'Marker 1 22,8',
      'Marker 2 22,36',
      'Marker 3 30,15',
      'Marker 4 30,29',
      'Marker 5 38,8',
      'Marker 6 38,36',
    ],
    objectives: [
      'At the start of rounds 1, 2 and 3, roll a D6, again if that site has its crate. Crates land there and at the number on the opposite face: 1 and 6, 2 and 5, or 3 and 4.',
      TASKS,
      'Task: loot the crate. Each crate can be looted once in the battle, and can still be held afterwards.',
    ],
    scoring: [
      `Up to 60 VP: 5 VP for each crate that you hold ${EACH_TURN}, three at most each time.`,
      'Up to 20 VP: 5 VP for each crate that you loot.',
      losses(5),
    ],
    advantage:
      'A side with Advantage is tracking the wreck. It chooses which pair of crates lands each time, in place of the roll.',
  }),
  mission('Three Gates', "Attacker's Advantage", {
    story:
      'The assault has come days before it was expected. The garrison is still running for the gates as the sappers bring up their charges.',
    setUp: [
      IN_TURN,
      'The markers are gates. Put a wall or a ruin beside each, leaving room for the largest model to pass.',
    ],
    drawing: [
      'Defender 0,0 to 60,10',
      'Attacker 0,30 to 60,44',
      'Marker A 12,20',
      'Marker B 30,20',
      'Marker C 48,20',
    ],
    objectives: [
      TASKS,
      'Task, for the Attacker from round 2, once a turn: blow the gate. It stays blown, and can still be held.',
    ],
    scoring: [
      TWO_MARKERS,
      'Up to 45 VP: 15 VP for each gate at the end, to the Attacker if it is blown and to the Defender if it stands.',
      "Up to 15 VP: 15 VP at the end, to the Attacker if two of its units are wholly in the Defender's zone, and otherwise to the Defender.",
    ],
    advantage:
      'Once both sides are set up, the Attacker may set up two of its units again, and then chooses who takes the first turn.',
  }),
  mission('The Noose', "Attacker's Advantage", {
    story:
      'The camp wakes to engines on both flanks. The Defender must keep its command post and force a road open before the ring closes.',
    setUp: [
      'The Attacker has two zones, and must put at least one unit in each.',
      'Put a building or a ruin at each corner of the camp. No unit may charge in round 1.',
      BY_ADVANTAGE,
    ],
    drawing: [
      'Attacker 0,0 to 8,44',
      'Attacker 52,0 to 60,44',
      'Defender 20,10 to 40,34',
      'Marker A 30,22',
      'Marker B 13,6',
      'Marker C 47,6',
      'Marker D 13,38',
      'Marker E 47,38',
    ],
    objectives: ['A is the command post. B, C, D and E are the roads out.'],
    scoring: [
      `Up to 40 VP: 5 VP for each road that you hold ${EACH_TURN}, two at most each time.`,
      `Up to 20 VP: 5 VP if you hold the command post ${EACH_TURN}.`,
      losses(10),
    ],
    advantage:
      'The Defender sets up its whole army first, wholly in its zone. The Attacker then sets up in its own, and chooses who takes the first turn.',
  }),
  mission('Trading Ground', "Defender's Advantage", {
    story:
      'The Defender has dug three lines and means to keep only the last. Every yard before it is for sale, at a price.',
    setUp: [
      'Give each marker some cover within 6".',
      `${BY_ADVANTAGE} Then roll off: the winner takes the first turn.`,
    ],
    drawing: [
      'Attacker 0,0 to 12,44',
      'Defender 38,0 to 60,44',
      'Marker A 20,12',
      'Marker B 20,32',
      'Marker C 30,8',
      'Marker D 30,36',
      'Marker E 42,22',
    ],
    objectives: [
      'The front moves. A and B count in round 2, C and D in rounds 3 and 4, and E when the battle ends.',
    ],
    scoring: [
      'Up to 20 VP: 10 VP for each of A and B that you hold at the start of your turn in round 2.',
      'Up to 40 VP: 10 VP for each of C and D that you hold at the start of your turn in rounds 3 and 4.',
      'Up to 20 VP: 20 VP if you hold E at the end.',
      losses(5),
    ],
    advantage:
      'The Defender places two barricades, each up to 6" long, anywhere outside the Attacker\'s zone. The Attacker then sets up its whole army first, wholly in its zone, and the Defender in its own.',
  }),
  mission('Keep the Lights On', "Defender's Advantage", {
    story:
      "Three generators feed the district's shields. The raiders need them dark, and the crews know every cable by heart.",
    setUp: [
      IN_TURN,
      'The markers are generators. Put something tall beside each that blocks sight.',
    ],
    drawing: [
      'Defender 24,0 to 60,0 to 60,26',
      'Attacker 0,18 to 36,44 to 0,44',
      'Marker A 17,11',
      'Marker B 31,21',
      'Marker C 45,31',
    ],
    objectives: [
      TASKS,
      'Task: the Attacker shuts the generator down, or the Defender starts it again. It stays that way when the unit leaves.',
    ],
    scoring: [
      `Up to 60 VP: 5 VP for each generator ${EACH_TURN}: each that is running if you are the Defender, or shut down if you are the Attacker.`,
      'Up to 20 VP: 20 VP if you hold more generators than the enemy at the end.',
      losses(5),
    ],
    advantage:
      'All three generators start the battle running, and the Defender chooses who takes the first turn.',
  }),
  mission('Walking Barrage', "No Man's Land", {
    story:
      'Guns that neither side commands still work their way along the ridge. The ground that they shell is the ground worth having.',
    setUp: [ROLL_FOR_ZONES, IN_TURN_AND_ROLL],
    drawing: [
      'Attacker 0,0 to 40,10',
      'Defender 20,34 to 60,44',
      'Marker A 10,26',
      'Marker B 30,22',
      'Marker C 50,18',
    ],
    objectives: [
      "At the start of rounds 1 to 4, roll a D6 for the next round's target: A on 1 or 2, B on 3 or 4, C on 5 or 6. You always have a round's warning.",
      'From round 2, each round opens with shells on its target, before that roll. Each unit within 6" of it loses D3 wounds, with no saves.',
    ],
    scoring: [
      TWO_MARKERS,
      `Up to 40 VP: 10 VP more if you hold this round's target ${EACH_TURN}.`,
      losses(5),
    ],
    advantage: NO_ADVANTAGE,
  }),
  mission('The Fallen Standard', "No Man's Land", {
    story:
      'A banner has lain between the lines since the first week of the war. Both sides now swear that it was theirs.',
    setUp: [ROLL_FOR_ZONES, IN_TURN_AND_ROLL],
    drawing: [
      'Attacker 0,0 to 16,44',
      'Defender 44,0 to 60,44',
      'Marker S 30,22',
      'Marker A 30,6',
      'Marker B 30,38',
    ],
    objectives: [
      TASKS,
      'Task, from round 2: pick up S, the standard, and give it to a model of that unit. While it is carried, nobody can hold it.',
      'The bearer moves at most 6" a turn in all, and cannot board a transport. If it is destroyed or leaves the table, the standard drops where it stood.',
    ],
    scoring: [
      `Up to 40 VP: 5 VP for each of A and B that you hold ${EACH_TURN}.`,
      'Up to 30 VP: 10 VP if you carry the standard at the start of your turn in rounds 3 to 5.',
      "Up to 10 VP: 10 VP if the standard ends the battle nearer your zone than the enemy's.",
      losses(5),
    ],
    advantage: NO_ADVANTAGE,
  }),
  mission('Lie of the Land', 'Recon', {
    story:
      "High command's maps are a century old. Walk the ground, and get what you learn to the one mast that still transmits.",
    setUp: [ROLL_FOR_ROLES, IN_TURN_AND_ROLL],
    drawing: [
      'Attacker 0,0 to 60,8',
      'Defender 0,36 to 60,44',
      'Marker A 12,16',
      'Marker B 48,16',
      'Marker C 12,28',
      'Marker D 48,28',
      'Marker M 30,22',
    ],
    objectives: [
      TASKS,
      'Task at A, B, C or D: survey it. Each side can survey each of them once.',
      'Task at M, the mast: send every survey that your side made in an earlier turn and has not yet sent.',
    ],
    scoring: [
      'Up to 40 VP: 10 VP for each marker that you survey.',
      'Up to 40 VP: 10 VP for each survey that you send.',
      losses(5),
    ],
    advantage: NONE_IN_RECON,
  }),
  mission('Dead Drop', 'Recon', {
    story:
      'Your informer has left two packets in the ruins, and so has theirs. Collect yours without showing the enemy where to look.',
    setUp: [
      ROLL_FOR_ROLES,
      'Each side secretly writes down two drops: one of A and B, and one of C and D. Both sides may pick the same.',
      IN_TURN_AND_ROLL,
    ],
    drawing: [
      'Attacker 0,0 to 18,22 to 0,44',
      'Defender 60,0 to 42,22 to 60,44',
      'Marker A 22,8',
      'Marker B 22,36',
      'Marker C 38,8',
      'Marker D 38,36',
    ],
    objectives: [
      TASKS,
      "At the end of round 2, each side writes down a guess at the enemy's two drops. Show all that was written when the battle ends.",
      'Task, from round 3: if this is one of your drops, say so and collect its packet.',
    ],
    scoring: [
      TWO_MARKERS,
      'Up to 30 VP: 15 VP for each of your two packets that you collect.',
      'Up to 10 VP: 5 VP for each enemy drop that you guessed.',
      losses(5),
    ],
    advantage: NONE_IN_RECON,
  }),
];
