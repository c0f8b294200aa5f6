import type { JSX } from 'preact';
import {
  MOST_BRIEFING_CHARS,
  MOST_VP,
  VP_KINDS,
  vpOf,
  type VpValues,
} from '../../src/cataclysm/plan';
import { usualBriefing } from '../../src/league/text/briefing';
import { fieldsOf } from '../app/form';
import { LongText } from '../parts/fields';
import { Panel } from '../parts/panel';
import { Whole, type PlanProps } from './parts';

const VP_LABELS: Readonly<Record<keyof VpValues, string>> = {
  nextZone: 'Marker in the next zone',
  ownZone: 'Marker in your own zone',
  elsewhere: 'Any other marker',
  warmasters: 'Warmaster slain',
  warlords: 'Other warlord slain',
  enemyZones: 'Enemy zone entered',
  homeClear: 'Own zone clear',
};

export function RulesEditor({ plan, set }: PlanProps): JSX.Element {
  const [vp, briefing] = [vpOf(plan), plan.briefing ?? usualBriefing(plan)];
  const value = fieldsOf(vp, (it) => set({ vp: { ...vp, ...it } }));
  const part = fieldsOf(briefing, (it) => set({ briefing: { ...briefing, ...it } }));
  return (
    <>
      <Panel title="Victory Points">
        <div class="fields">
          {VP_KINDS.map((kind) => (
            <Whole key={kind} label={VP_LABELS[kind]} most={MOST_VP} {...value(kind)} />
          ))}
        </div>
        <button disabled={!plan.vp} onClick={() => set({ vp: undefined })}>
          Use the usual VP
        </button>
      </Panel>
      <Panel title="Briefing text">
        <p class="muted">
          The usual text is for 7th edition. The schedule, forces, scoring and clock are written for
          you.
        </p>
        <div class="whole">
          <LongText label="Setting up" most={MOST_BRIEFING_CHARS} {...part('settingUp')} />
          <LongText
            label="Team play, one rule a line"
            most={MOST_BRIEFING_CHARS}
            {...part('teamPlay')}
          />
        </div>
        <button disabled={!plan.briefing} onClick={() => set({ briefing: undefined })}>
          Use the usual text
        </button>
      </Panel>
    </>
  );
}
