// "How this campaign works": the rules as this league plays them, for someone without the book.

import { counted, listed } from '../../input/text';
import { BONUS_ACTIONS, BONUS_RULES } from '../../rules/bonus-actions';
import { switchedOff } from '../../rules/house';
import { tacOpsOffered } from '../../rules/objectives';
import { STARTING_BONUSES } from '../../rules/start';
import { factionNames, type Present } from '../journal/league';
import { inUseOnly, isOffered } from '../setup/in-use';
import type { PresentSetup } from '../setup/setup';
import { cyclesText, houseRuleText } from './house-text';
import { tacOpsText } from './tacops-text';

export interface Chapter {
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** Each a name, and what it is. */
  readonly items: readonly (readonly [name: string, text: string])[];
  /** The ids of those that have it in full. */
  readonly rulings: readonly string[];
}

type Sentence = string | false;

const paragraph = (...sentences: Sentence[]): string => sentences.filter(Boolean).join(' ');

const chapter = (
  title: string,
  rulings: string,
  paragraphs: Sentence[],
  items: Chapter['items'] = [],
): Chapter => ({
  title,
  paragraphs: paragraphs.flatMap((it) => it || []),
  items,
  rulings: rulings.split(' ').filter(Boolean),
});

const tallies = (count: number): string => counted(count, 'tally', 'tallies');

const cyclesWhere = ({ schedule }: PresentSetup, holds: (cycle: number) => unknown): number[] =>
  schedule.map((_, index) => index + 1).filter(holds);

const cyclesOff = (setup: PresentSetup, action: string): number[] =>
  cyclesWhere(setup, (cycle) => switchedOff(setup, action, cycle));

/** A structure that cannot be bought may still come with a starting bonus, or stand from before. */
const matters = (
  { setup, factions }: Present,
  action: string,
  built: 'fobs' | 'strongholds',
): boolean => isOffered(setup, action) || factions.some((it) => it[built].length > 0);

function overview(league: Present): Chapter {
  const { schedule, locations, settings, houseRules } = league.setup;
  return chapter('In short', '', [
    `${listed(factionNames(league))} are teams of players, called factions, that fight over a map of ${counted(locations.length, 'Location')}. The season has ${counted(schedule.length, 'cycle')}, or rounds, and then a final battle.`,
    "In each cycle, every faction's leader, its Spiremaster, gives orders in secret. All are revealed at once, and the attacks become matches, which you play on the table. The results change the map. The map then gives DP, which are a faction's score, and RP, which are its money.",
    paragraph(
      'Your part is to find your games under Matches, play them and report the scores.',
      settings.gamesExpected > 0 &&
        `Expect ${counted(settings.gamesExpected, 'game')} a cycle, or more if your side is small.`,
    ),
    houseRules.length > 0 &&
      'This league has house rules, which are listed below and come before all else on this page.',
  ]);
}

function winning({ setup }: Present): Chapter {
  const { settings, options } = setup;
  const goals = tacOpsOffered(setup);
  return chapter(
    'DP, and who wins',
    'E2 E3 F1',
    [
      `Each cycle, a faction scores ${settings.dpPerLocation} DP for every Location that it holds once the matches are in. DP add up, and are never spent.`,
      paragraph(
        'Whoever wins the final wins the league.',
        options.finalBonusPercent > 0 &&
          `The one faction with most DP brings ${options.finalBonusPercent}% more points to it.`,
        'If the final is tied, most DP wins.',
      ),
      goals.length > 0 && 'Each faction also picks one secret goal, its TacOps, which scores once:',
    ],
    goals.map((it) => [
      it,
      `${tacOpsText(setup, it).replace(/^./, (first) => first.toUpperCase())}.`,
    ]),
  );
}

function attacking({ setup: { settings, houseRules } }: Present): Chapter {
  const changes = houseRules.flatMap((rule) =>
    rule.effects.flatMap(({ effect, amount }) => (effect === 'Attacks' ? { ...rule, amount } : [])),
  );
  const always = changes.filter(
    (it) => it.kind === 'Event' && !it.faction && it.cycles.length + it.locations.length === 0,
  );
  const attacks = always.reduce((sum, { amount }) => sum + amount, settings.attacks);
  const unless = always.length < changes.length ? ', unless a house rule changes that' : '';
  return chapter('Supply and attacks', 'M3 A1 A2 G1 G2', [
    "Each faction has a capital, its Hive City, which cannot be attacked. A Location is supplied if you can walk from it to its holder's Hive City without leaving that holder's ground. One that is cut off still scores DP, but nothing can attack from it or be built on it, and its Supply Cache pays nothing.",
    `A faction makes ${counted(Math.max(0, attacks), 'attack')} a cycle${unless}. Each goes from a supplied Location to one that is linked to it, and at most ${settings.attacksPerPath} may take the same path.`,
    "An attack on a rival's Location is one match against that rival. A neutral Location is taken without a match, unless another faction attacks it too.",
  ]);
}

function advantage(league: Present): Chapter {
  const { settings } = league.setup;
  const forts = matters(league, 'Stronghold', 'strongholds');
  const outright = [
    ...(forts ? ['defending a Stronghold'] : []),
    ...(forts && settings.strongholdAttacks ? ['attacking from one'] : []),
    'attacking from a Hive City',
  ];
  const sources: [string, Sentence][] = [
    [
      'A FOB',
      settings.fobTally > 0 &&
        matters(league, 'FOB', 'fobs') &&
        `${tallies(settings.fobTally)} for defending a Location with this forward base, or attacking from one.`,
    ],
    [
      'More attacks',
      settings.stackingTally > 0 &&
        `${tallies(settings.stackingTally)} for sending more attacks down a path than come back, unless the Location is neutral. One against none ${settings.loneAttackTally ? 'is enough' : 'is not enough'}.`,
    ],
    [
      'A foe cut off',
      settings.isolationTally && '1 tally for attacking a Location that is not supplied.',
    ],
  ];
  const items = sources.flatMap(([name, text]) => (text ? [[name, text] as const] : []));
  return chapter(
    'Advantage',
    'G4 V1 V2 V3',
    [
      `Advantage is the upper hand in a match. It decides the type of mission${league.setup.missions.length > 0 || league.setup.options.starterMissions ? ', and the mission says what it gives on the table' : '; ask the League Master which missions to play'}. Your match card tells you who has it, and why.`,
      paragraph(
        `It comes outright from ${listed(outright, 'or')}${forts ? ', and the first of these is the strongest' : ''}.`,
        'Otherwise the side with more tallies has it, and if they are level, nobody does.',
        items.length > 0 && 'Tallies come from:',
      ),
    ],
    items,
  );
}

function capturing({ setup }: Present): Chapter {
  const { schedule, settings, keywords, locations } = setup;
  const doubles = cyclesWhere(setup, (cycle) => schedule[cycle - 1]?.doubles);
  const limits = schedule.map(({ commandLimit }) => String(commandLimit));
  const used = keywords.filter(
    ({ name, effect }) => effect && locations.some((it) => it.keyword === name),
  );
  return chapter(
    'Matches and captures',
    'C1 C2 C3 C4 C6',
    [
      paragraph(
        new Set(limits).size > 1
          ? `Cycle by cycle, the Command Limit, which is the size of your army, is ${listed(limits)} points.`
          : `The Command Limit, which is the size of your army, is ${limits[0]} points.`,
        doubles.length > 0 && `Matches are doubles, two against two, in ${cyclesText(doubles)}.`,
        'More Victory Points (VP) wins a match.',
      ),
      paragraph(
        "An attacker takes a Location by having the better record over its attacks there and the holder's attacks back down the same paths: most wins, then fewest forfeits, then most VP.",
        settings.captureNeedsWin
          ? 'It must also win a match at that Location.'
          : 'So a big win at home can make up for a narrow loss away.',
        'A capture destroys all that was built there.',
      ),
      used.length > 0 && 'Some Locations change the matches that are played there:',
    ],
    used.map(({ name, effect }) => [name, effect]),
  );
}

function income({ setup }: Present): Chapter {
  const { settings } = setup;
  const sources = [
    settings.rpPerCache > 0 &&
      `${settings.rpPerCache} RP for each Supply Cache, a kind of Location, that it holds and supplies`,
    settings.rpPerGame * settings.gamesThatCount > 0 &&
      `${settings.rpPerGame} RP for each game that one of its players played, up to ${counted(settings.gamesThatCount, 'game')} a player`,
  ].flatMap((it) => it || []);
  const bonuses = {
    'Dig In': `${counted(settings.digInFobs, 'free FOB')}.`,
    Scout: `${counted(settings.scoutTowers, 'free Comms Tower')}.`,
    Stockpile: `${settings.stockpileRp} RP.`,
  };
  const offered = STARTING_BONUSES.filter((it) => !switchedOff(setup, it));
  return chapter(
    'RP, and the bank',
    'E5 E6 M5',
    [
      paragraph(
        'Requisition Points (RP) belong to the faction, and its Spiremaster spends them on changes to rosters.',
        inUseOnly(setup, 'They also buy bonus actions.'),
        sources.length > 0 && `As a cycle closes, it gets ${sources.join(', and ')}.`,
        'What is not spent is kept.',
      ),
      `A faction starts with ${settings.startingRp} RP${offered.length > 0 ? ' and one bonus:' : '.'}`,
    ],
    offered.map((it) => [it, bonuses[it]]),
  );
}

function prices({ setup, factions: [any] }: Present): Chapter[] {
  const { settings } = setup;
  if (settings.bonusActions === 0 || !any) return [];
  const none = { ...any, players: [], fobs: [], towers: [], strongholds: [] };
  const book = BONUS_ACTIONS.filter((it) => isOffered(setup, it)).map((action) => {
    const { price, text, builds } = BONUS_RULES[action];
    const first = price(settings, none);
    const rise = builds ? price(settings, { ...none, [builds]: [''] }) - first : 0;
    const off = cyclesOff(setup, action);
    return [
      `${action}, ${first} RP`,
      paragraph(
        text(settings),
        rise > 0 && `It costs ${rise} more for each that the faction has.`,
        builds === 'strongholds' && `A faction may have ${settings.strongholdLimit}.`,
        action === 'At Dawn' && 'It is declared after the reveal.',
        off.length > 0 && `Not in ${cyclesText(off)}.`,
      ),
    ] as const;
  });
  const own = setup.houseRules.filter(({ kind }) => kind === 'Action');
  return [
    chapter(
      'Bonus actions and prices',
      'B1 B2 B3 B4',
      [
        `With its attacks, a faction may order up to ${counted(settings.bonusActions, 'bonus action')} a cycle. They are paid for at the reveal, and count at once. CP are Command Points, and your Supply Limit is the most points that your roster may hold: ${settings.supplyLimit} at first.`,
      ],
      [...book, ...own.map((it) => [`${it.name}, ${it.price} RP`, houseRuleText(it)] as const)],
    ),
  ];
}

function recon({ setup: { settings } }: Present): Chapter[] {
  if (settings.gamesExpected === 0) return [];
  return [
    chapter('Recon and Intel', 'R1 R2 E4', [
      paragraph(
        `If you had fewer than ${counted(settings.gamesExpected, 'match', 'matches')} in a cycle, you owe one Recon game against anyone from another faction. It does not change the map.`,
        settings.intelPerWin > 0 && `A win earns your faction ${settings.intelPerWin} Intel.`,
        settings.intelPerWin * settings.intelAttacks > 0 &&
          `The one faction with most Intel in a cycle makes ${counted(settings.intelAttacks, 'extra attack')} in the next.`,
      ),
    ]),
  ];
}

const KIND_RULINGS = { Perk: 'H1', Action: 'H2', Event: 'H3', Underdog: 'H4', Off: 'H12' };

function house({ setup: { houseRules } }: Present): Chapter[] {
  if (houseRules.length === 0) return [];
  const ids = [...new Set(houseRules.map(({ kind }) => KIND_RULINGS[kind]))].join(' ');
  return [
    chapter(
      'House rules',
      ids,
      [],
      houseRules.map((it) => [it.name, houseRuleText(it)]),
    ),
  ];
}

export const guideTo = (league: Present): Chapter[] => [
  overview(league),
  winning(league),
  attacking(league),
  advantage(league),
  capturing(league),
  income(league),
  ...prices(league),
  ...recon(league),
  ...house(league),
];
