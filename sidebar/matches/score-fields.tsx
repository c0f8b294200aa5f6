import type { JSX } from 'preact';
import type { Card } from '../../src/league/games/cards';
import { LIMITS } from '../../src/league/setup/limits';
import { isPostponed, OUTCOMES, type Score } from '../../src/rules/results';
import { fieldsOf, type Field } from '../app/form';
import { Input, Select } from '../parts/fields';

/** A score as it is being typed. */
export type ScoreText = Readonly<Record<keyof Score, string>> & {
  /** The Outcome was chosen in this form, and not merely there when it opened. */
  readonly chosen?: true;
};

export function scoreText(score: Score | null): ScoreText {
  const vp = isPostponed(score) ? null : score;
  return {
    attackerVp: String(vp?.attackerVp ?? ''),
    defenderVp: String(vp?.defenderVp ?? ''),
    outcome: score?.outcome ?? '',
  };
}

/** The score, null for none, or what is wrong with it. */
export function scoreIn(text: ScoreText): Score | null | string {
  const outcome = OUTCOMES.find((it) => it === text.outcome) ?? '';
  const typed = outcome === 'Postponed' ? [] : [text.attackerVp, text.defenderVp];
  if (!outcome && typed.every((it) => it === '')) return null;
  if (!outcome && typed.includes('')) return 'Enter the VP of both sides.';
  const [attackerVp = 0, defenderVp = 0] = typed.map(Number);
  const sound = [attackerVp, defenderVp].every(
    (vp) => Number.isInteger(vp) && vp >= 0 && vp <= LIMITS.vp,
  );
  return sound
    ? { attackerVp, defenderVp, outcome }
    : `VP are whole numbers from 0 to ${LIMITS.vp}.`;
}

type Props = Field<ScoreText> & { readonly sides: Pick<Card, 'attacker' | 'defender'> };

export function ScoreFields({ sides, value, onChange }: Props): JSX.Element {
  const [attacker, defender] = [sides.attacker || 'First', sides.defender || 'Second'];
  const labels = {
    'Attacker forfeits': `${attacker} forfeits`,
    'Defender forfeits': `${defender} forfeits`,
    Void: 'Void',
    Postponed: 'Postponed',
  };
  // Typing VP over a game that was voided or forfeited says that it was played.
  const outcome = value.chosen ? value.outcome : '';
  const vp = fieldsOf(value, (it) => onChange({ ...value, outcome, ...it }));
  return (
    <>
      <div class="row">
        <Input label={`${attacker} VP`} type="number" {...vp('attackerVp')} />
        <Input label={`${defender} VP`} type="number" {...vp('defenderVp')} />
      </div>
      <Select
        label="Outcome"
        none="Played"
        value={value.outcome}
        choices={OUTCOMES.map((it) => ({ value: it, label: labels[it] }))}
        onChange={(it) => onChange({ ...value, outcome: it, chosen: true })}
      />
    </>
  );
}
