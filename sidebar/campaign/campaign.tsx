import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hasStarted, withLaterRules } from '../../src/league/journal/league';
import { SWITCHABLE } from '../../src/league/setup/read-house';
import { readyMade } from '../../src/league/setup/ready-made';
import { BONUS_ACTIONS } from '../../src/rules/bonus-actions';
import { NO_HOUSE, switchedOff, type HouseBook } from '../../src/rules/house';
import { listedObjectives } from '../../src/rules/objectives';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Select } from '../parts/fields';
import { Alert, Notice } from '../parts/notices';
import { Panel } from '../parts/panel';
import { SidesForecast } from './forecast';
import { MissionPack } from './mission-pack';
import { OwnLook } from './own-look';
import { PriceList } from './price-list';
import { Offers, RuleCard } from './rule-card';
import { RulesTextPanel } from './rules-text';
import { StoriesSwitch } from '../stories/writing';

function InForce(): JSX.Element {
  const { view, ask } = useSession();
  const { setup } = withLaterRules(view.league);
  const [{ houseRules }, objectives] = [setup, listedObjectives(setup)];
  const card = (part: keyof HouseBook, it: { name: string }): JSX.Element => (
    <RuleCard key={`${part} ${it.name}`} name={it.name} book={{ ...NO_HOUSE, [part]: [it] }}>
      <Action run={() => ask('removeHouseRule', { part, name: it.name })}>Remove</Action>
    </RuleCard>
  );
  if (houseRules.length + objectives.length === 0)
    return <p>None: your league plays by the book.</p>;
  return (
    <div class="cards">
      {houseRules.map((it) => card('houseRules', it))}
      {objectives.map((it) => card('objectives', it))}
    </div>
  );
}

function WriteYourOwn(): JSX.Element {
  const { ask } = useSession();
  const [opened, open] = useState('');
  const opener = (part: keyof HouseBook, tab: string): JSX.Element => (
    <Action run={() => ask('addHouseRules', { [part]: [] })} done={() => open(tab)}>
      Open the {tab} tab
    </Action>
  );
  return (
    <>
      <p>
        Each row is a rule, with lists to pick from, and its last column reads it back to you. Click
        Hive War → Apply changes when you are done.
      </p>
      <div class="row wrap">
        {opener('houseRules', 'House Rules')}
        {opener('objectives', 'Objectives')}
      </div>
      {opened && <Notice tone="good">The {opened} tab is ready, behind this window.</Notice>}
    </>
  );
}

function SwitchOff(): JSX.Element {
  const { view, ask } = useSession();
  const { league } = view;
  const [wanted, want] = useState('');
  const choices = (hasStarted(league) ? BONUS_ACTIONS : SWITCHABLE).filter(
    (it) => !switchedOff(league.setup, it, league.cycle),
  );
  const houseRules = [{ Name: `No ${wanted}`, Kind: 'Off', Subject: wanted }];
  return (
    <div class="row wrap">
      <Select
        label="Part of the book"
        none="Choose…"
        choices={choices}
        value={wanted}
        onChange={want}
      />
      <Action
        disabled={wanted === ''}
        run={() => ask('addHouseRules', { houseRules })}
        done={() => want('')}
      >
        Switch it off
      </Action>
    </div>
  );
}

/** All that makes a league differ from the book. */
export function Campaign(): JSX.Element {
  const { league, office } = useSession().view;
  const { locations, schedule } = league.setup;
  return (
    <>
      <Alert lines={office?.problems ?? []} />
      <SidesForecast />
      <section>
        <h2>Your house rules</h2>
        <InForce />
      </section>
      <Panel title="Add a ready-made rule" open={league.setup.houseRules.length === 0}>
        <p class="muted">A rule counts from when you add it, and never changes a past cycle.</p>
        <Offers offers={readyMade(locations, schedule.length)} />
      </Panel>
      <Panel title="Write your own">
        <WriteYourOwn />
      </Panel>
      <MissionPack />
      <StoriesSwitch />
      <Panel title="Switch off part of the book">
        <SwitchOff />
      </Panel>
      <RulesTextPanel />
      <Panel title="Your Requisitions and prices">
        <PriceList />
      </Panel>
      <Panel title="Your map art and banner">
        <OwnLook />
      </Panel>
    </>
  );
}
