import type { ComponentChildren, JSX } from 'preact';
import { factionNames, hasStarted } from '../../src/league/journal/league';
import { HOW_TO_DEPLOY } from '../../src/league/view/release';
import type { Office } from '../../src/league/view/view';
import { useEdits } from '../app/form';
import { useSession } from '../app/session';
import { OpenEditor } from '../editor/open-editor';
import { Action } from '../parts/action';
import { Select } from '../parts/fields';
import { Alert, Warnings } from '../parts/notices';
import { Panel } from '../parts/panel';
import { SeasonPanels } from '../season/season-tasks';
import { Deadline } from '../share/deadline';
import { Secrecy, SharingPanels } from '../share/sharing-panels';
import { Checklist } from './checklist';
import { HiveCities } from './founding';
import { HoldUps } from './hold-ups';
import { Missions } from './missions';
import { Masters, Spiremasters } from './officers';
import { PlayerEditor } from './player-editor';
import { OldScoreForm, RulingForm } from './put-right';
import { Rehearsal } from './rehearsal';
import { ScheduleEditor } from './schedule-editor';
import { Bots, Reopening, SealForFaction } from './sealing';
import { SignUps } from './sign-ups';
import { StepButton } from './step-button';
import { TimeZone } from './time-zone';
import { nowText } from '../parts/due';
import { Writing } from '../stories/writing';

function Waiting({ office: { waiting } }: { office: Office }): JSX.Element | null {
  if (waiting.length === 0) return null;
  return (
    <section>
      <h2>Changes are waiting</h2>
      <p>
        They are typed on your tabs, and bind nobody until you apply them or take the next step.
      </p>
      <Warnings lines={waiting} />
      <StepButton step={{ kind: 'apply' }}>Apply changes</StepButton>
    </section>
  );
}

function PutItRight(): JSX.Element {
  return (
    <section>
      <h2>Put it right</h2>
      <StepButton step={{ kind: 'undo' }}>Undo last step</StepButton>
      <Panel title="Make a ruling">
        <RulingForm />
      </Panel>
      <Panel title="Correct an old score">
        <OldScoreForm />
      </Panel>
    </section>
  );
}

function TheLeague({ office }: { office: Office }): JSX.Element {
  return (
    <section>
      <h2>The league</h2>
      <Panel title="Players">
        <SignUps />
        <PlayerEditor />
      </Panel>
      <Panel title="Spiremasters">
        <Spiremasters office={office} />
      </Panel>
      <Panel title="Schedule">
        <ScheduleEditor />
      </Panel>
      <SharingPanels office={office} />
    </section>
  );
}

const STALE_SITE = 'The website still runs an earlier release, and has stopped.';

const SEALING = (
  <Panel title="Seal orders for a faction">
    <SealForFaction />
  </Panel>
);

function Crowning(): JSX.Element {
  const { view, boot } = useSession();
  const form = useEdits('champion', { champion: '' });
  const { champion } = form.values;
  return (
    <>
      <Select
        label="Who won the final?"
        none={boot.final ? 'As its scores say' : 'Choose…'}
        choices={factionNames(view.league)}
        {...form.field('champion')}
      />
      <StepButton
        primary
        step={{ kind: 'crown', champion }}
        disabled={!boot.final && champion === ''}
        done={form.close}
      >
        Record the champion
      </StepButton>
    </>
  );
}

function NextStep({ children }: { children?: ComponentChildren }): JSX.Element {
  const { view } = useSession();
  return (
    <>
      <section>
        <h2>Next step</h2>
        <p>
          {hasStarted(view.league)
            ? nowText(view)
            : 'When the first orders are in, reveal them. That starts the league.'}
        </p>
        <HoldUps />
        {view.league.phase !== 'over' || view.draft === 'waiting' ? (
          <StepButton primary step={{ kind: 'next' }}>
            Resolve Cycle
          </StepButton>
        ) : (
          !view.league.crowned && <Crowning />
        )}
        <Reopening />
        {children}
      </section>
      <Deadline />
    </>
  );
}

/** All that the League Master's link can do. */
export function ToDoScreen(): JSX.Element {
  const { league } = useSession().view;
  return (
    <div class="narrow">
      <NextStep>
        <Bots />
      </NextStep>
      <Panel title="Dispatches and stories">
        <Writing />
      </Panel>
      {hasStarted(league) && <PutItRight />}
    </div>
  );
}

export function ManageScreen(): JSX.Element | null {
  const { view, ask } = useSession();
  const { office, league } = view;
  if (!office) return null;
  const started = hasStarted(league);
  return (
    <div class="narrow">
      <Alert lines={office.problems} />
      <Warnings lines={[office.staleSite && `${STALE_SITE} ${HOW_TO_DEPLOY}`]} />
      <Warnings lines={view.chores} />
      <Waiting office={office} />
      {league.rehearsal && <Rehearsal />}
      {!started && !league.rehearsal && <Checklist office={office} />}
      {!started && !league.rehearsal && !view.seals.some((it) => it.orders ?? it.tacOps) && (
        <Rehearsal />
      )}
      <NextStep>{office.way === 'outside' && SEALING}</NextStep>
      {view.voice && (
        <Panel title="Stories">
          <Writing />
        </Panel>
      )}
      {started && <PutItRight />}
      {started && <TheLeague office={office} />}
      <p>
        <Action run={() => ask('openCampaign', {})}>Make it your campaign</Action>
      </p>
      <Panel title="More">
        {office.way === 'sheet' && SEALING}
        {started && (
          <>
            <Panel title="Time zone">
              <TimeZone />
            </Panel>
            <Panel title="Hive City names">
              <HiveCities />
            </Panel>
          </>
        )}
        <Panel title="Map">
          <OpenEditor />
        </Panel>
        <Panel title="Missions">
          <Missions />
        </Panel>
        <Panel title="Secrecy">
          <Secrecy />
        </Panel>
        <Panel title="League Master and deputies">
          <Masters office={office} />
        </Panel>
        <SeasonPanels />
      </Panel>
    </div>
  );
}
