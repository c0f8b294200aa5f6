import { only } from '../input/data';
import { tableRulesText } from '../league/text/house-text';
import { advantageText, scoringText, verdictText } from '../league/text/sentences';
import { rulingInWords, rulingOf } from '../league/text/rulings';
import { pointsOf } from '../rules/advantage';
import type { Settlement } from '../rules/cycle';
import { readCases } from './case-file';
import type { Command } from './command';
import { sound } from './files';
import { readJson } from './json';
import { judgeCase, type Judgement } from './judge-case';
import { textTable } from './text-table';

const sorted = (names: readonly string[]): string[] => [...names].sort();

function afterJson({ position, scores }: Settlement): object {
  return Object.fromEntries(
    position.factions.map(({ name, holds, fobs, towers, strongholds, rp, dp }) => [
      name,
      {
        holds: sorted(holds),
        fobs: sorted(fobs),
        towers: sorted(towers),
        strongholds: sorted(strongholds),
        rp,
        dp,
        tacopsScored: scores.some(({ faction, tacOps }) => faction === name && tacOps !== null),
      },
    ]),
  );
}

function caseJson({ name, refused, matches, end }: Judgement): object {
  if (refused.length > 0) return { name, refused };
  return {
    name,
    refused,
    matches: matches.map((match) => ({
      ...only(match, 'location', 'from', 'attacker', 'defender', 'advantage', 'fortified'),
      mission: match.missionType,
      attackerTally: match.attackerEdge.tally,
      defenderTally: match.defenderEdge.tally,
      attackerCp: match.attackerEdge.cp,
      defenderCp: match.defenderEdge.cp,
      attackerPoints: pointsOf(match.attackerEdge),
      defenderPoints: pointsOf(match.defenderEdge),
    })),
    ...(end && { after: afterJson(end) }),
  };
}

function matchesText(matches: Judgement['matches']): string {
  if (matches.length === 0) return 'No matches.';
  return textTable([
    ['Location', 'From', 'Attacker', 'Defender', 'Mission', 'CP', 'Fortified', 'Advantage', 'Why'],
    ...matches.map((match) => [
      match.location,
      match.from,
      match.attacker,
      match.defender,
      match.missionType,
      `${match.attackerEdge.cp}–${match.defenderEdge.cp}`,
      match.fortified ? 'Yes' : 'No',
      match.advantage ?? 'Nobody',
      [advantageText(match), ...tableRulesText(match).split('\n')].join(' ').trim(),
    ]),
  ]);
}

function endText({ position, verdicts, scores }: Settlement): string {
  const standings = textTable([
    ['Faction', 'DP', 'RP', 'Holds'],
    ...position.factions.map(({ name, dp, rp, holds }) => [name, dp, rp, sorted(holds).join(', ')]),
  ]);
  return [...verdicts.map((it) => verdictText(it)), ...scores.map(scoringText), '', standings].join(
    '\n',
  );
}

function caseText({ name, refused, matches, end }: Judgement): string {
  const refusals = refused.map((it) => [it.faction, it.rule, it.message]);
  const rules = [...new Set(refused.map(({ rule }) => rule))];
  const cited = rules.map((id) => `${id}. ${rulingInWords(rulingOf(id) ?? '')}`);
  const parts =
    refused.length > 0
      ? [textTable([['Refused', 'Rule', 'Why'], ...refusals]), ...cited]
      : [matchesText(matches), end ? endText(end) : 'Not settled: a match lacks its result.'];
  return [`== ${name}`, ...parts].join('\n\n');
}

export const adjudicate: Command = {
  operands: 'FILE',
  summary: 'judge the positions in a JSON file by the rules alone',
  run([path = '']) {
    const judgements = sound((problems) => {
      const json = readJson(path, problems);
      return json && readCases(json, problems).map((it) => judgeCase(it, problems));
    });
    return {
      json: { cases: judgements.map(caseJson) },
      text: judgements.map(caseText).join('\n\n') || 'The file has no cases.',
    };
  },
};
