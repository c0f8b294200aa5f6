import type { JSX } from 'preact';
import {
  MOST_BRIEFING_CHARS,
  MOST_VP,
  VP_KINDS,
  vpOf,
  type OwnBriefing,
  type VpValues,
} from '../../src/cataclysm/plan';
import { usualBriefing } from '../../src/league/text/briefing';
import { Input } from '../parts/fields';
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
  const words = (label: string, part: keyof OwnBriefing): JSX.Element => (
    <div class={`whole ${part}`}>
      <Input
        label={label}
        type="lines"
        value={briefing[part]}
        onChange={(it) => set({ briefing: { ...briefing, [part]: it } })}
      />
      {briefing[part].length > MOST_BRIEFING_CHARS && (
        <p class="fault">
          At most {MOST_BRIEFING_CHARS} characters fit; there are {briefing[part].length}.
        </p>
      )}
    </div>
  );
  return (
    <>
      <Panel title="Victory Points">
        <div class="fields">
          {VP_KINDS.map((kind) => (
            <Whole
              key={kind}
              label={VP_LABELS[kind]}
              most={MOST_VP}
              value={vp[kind]}
              onChange={(it) => set({ vp: { ...vp, [kind]: it } })}
            />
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
        {words('Setting up', 'settingUp')}
        {words('Team play, one rule a line', 'teamPlay')}
        <button disabled={!plan.briefing} onClick={() => set({ briefing: undefined })}>
          Use the usual text
        </button>
      </Panel>
    </>
  );
}
