import { isDecided, playersIn, winnerOf, type Result, type Score } from '../../rules/results';
import type { Decided, Dice, Fixture, Said } from '../journal/entries';
import { boonsText } from './house-text';
import { advantageText } from './sentences';

export function resultText(result: Result): string {
  const { attacker, defender, attackerVp, defenderVp, outcome } = result;
  if (!isDecided(result)) return outcome;
  if (outcome !== '') return `${outcome === 'Attacker forfeits' ? attacker : defender} forfeited`;
  const score = `${Math.max(attackerVp, defenderVp)}–${Math.min(attackerVp, defenderVp)}`;
  const winner = winnerOf(result);
  return winner === null ? `Drawn ${score}` : `${winner} won ${score}`;
}

export function whyText(match: Fixture): string {
  return match.ruling === null ? advantageText(match) : `By ruling: ${match.ruling}`;
}

/** V6 and H7. Empty if neither side has a tower or a house rule in range. */
export function commsText({ attacker, defender, attackerEdge, defenderEdge }: Fixture): string {
  const sides = [
    [attacker, attackerEdge],
    [defender, defenderEdge],
  ] as const;
  return sides
    .flatMap(([faction, edge]) => {
      const rules = boonsText(edge, 'CP').join(', ');
      return edge.cp > 0 || rules ? `${faction} +${edge.cp}${rules && ` (with ${rules})`}` : [];
    })
    .join(', ');
}

/** The attacker's VP first. */
export const scoreText = ({ attackerVp, defenderVp, outcome }: Score): string =>
  outcome || `${attackerVp}–${defenderVp}`;

/** Empty for someone in the sheet, whom the add-on does not know by name. */
export const speakerOf = ({ player, faction }: Pick<Said, 'player' | 'faction'>): string =>
  player || (faction && `the Spiremaster of ${faction}`);

export function rolledText(dice: Dice, faces: readonly number[]): string {
  return dice === '2D6'
    ? `${faces.reduce((sum, it) => sum + it)} (${faces.join(' + ')})`
    : faces.join('');
}

export function saidText({ id, word, ...said }: Said): string {
  const by = speakerOf(said) && ` by ${speakerOf(said)}`;
  switch (word.what) {
    case 'report':
      return `${id} is reported${by}: ${scoreText(word.score)}`;
    case 'confirm':
      return `The score of ${id} is confirmed${by}, for ${playersIn(word).join(', ') || 'no players'}`;
    case 'dispute':
      return `The report of ${id} is disputed${by}: ${word.reason}`;
    case 'withdraw':
      return `The report of ${id} is withdrawn${by}`;
    case 'reject':
      return `${word.by} rejected the score of ${id}, which is open again. ${word.reason}`;
    case 'challenge':
      return `${word.opponent} is challenged to ${id}${by}`;
    case 'offer':
      return `Times for ${id} are offered${by}: ${word.times.join(', ')}`;
    case 'book':
      return `${id} is booked${by} for ${word.time}`;
    case 'callOff':
      return `The time of ${id} is called off${by}`;
    case 'roll':
      return `${said.player} rolls ${word.dice} for ${word.unit} after ${id}: ${rolledText(word.dice, word.faces)}`;
    case 'askReroll':
      return `${said.player} asks to roll again for ${word.unit} after ${id}: ${word.reason}`;
    case 'reroll':
      return word.faces
        ? `${word.by} allows a re-roll for ${word.unit} after ${id}: ${rolledText(word.dice, word.faces)}`
        : `${word.by} refuses a re-roll for ${word.unit} after ${id}`;
    default:
      return `The challenge to ${id} is ${word.what === 'accept' ? 'accepted' : 'declined'}${by}`;
  }
}

export function decisionText({ id, by, result, mission, deployment, reason }: Decided): string {
  return result
    ? `${by} decided ${id}: ${resultText(result)}${reason && `. ${reason}`}`
    : `${by} changed the mission of ${id} to ${[mission, deployment].filter(Boolean).join(', ') || 'none'}`;
}
