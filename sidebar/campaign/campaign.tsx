import { type JSX } from 'preact';
import { hasStarted, withLaterRules } from '../../src/league/journal/league';
import { offersOf } from '../../src/league/setup/price-list';
import { houseRuleRows, objectiveRows, SWITCHABLE } from '../../src/league/setup/read-house';
import { readyMade, type ReadyMade } from '../../src/league/setup/ready-made';
import { BONUS_ACTIONS } from '../../src/rules/bonus-actions';
import { NO_HOUSE, switchedOff } from '../../src/rules/house';
import { listedObjectives } from '../../src/rules/objectives';
import { useKept } from '../app/kept';
import { type Answered } from '../app/server';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Asking } from '../parts/asking';
import { Choosing } from '../parts/choosing';
import { Alert, List } from '../parts/notices';
import { Panel } from '../parts/panel';
import { SidesForecast, useForecast } from './forecast';
import { MissionPack } from './mission-pack';
import { OwnLook } from './own-look';
import { Offers, RuleCard } from './rule-card';
import { StoriesSwitch } from '../stories/writing';

function InForce(): JSX.Element {
  const { view, ask } = useSession();
  const { setup } = withLaterRules(view.league);
  const [removed, keep] = useKept<readonly ReadyMade[]>('removed rules');
  const rules = [
    ...setup.houseRules.map((it) => ({ ...NO_HOUSE, name: it.name, houseRules: [it] })),
    ...listedObjectives(setup).map((it) => ({ ...NO_HOUSE, name: it.name, objectives: [it] })),
  ];
  function setAside({ name, houseRules, objectives }: (typeof rules)[number]): void {
    const rows =
      houseRules.length > 0
        ? { houseRules: houseRuleRows(houseRules) }
        : { objectives: objectiveRows(objectives) };
    const others = (removed ?? []).filter((it) => it.name !== name);
    keep([...others, { name, why: 'Removed. Add brings it back.', ...rows }]);
  }
  return (
    <>
      {rules.length === 0 && <p>None: your league plays by the book.</p>}
      <div class="cards">
        {rules.map((it) => {
          const part = it.houseRules.length > 0 ? 'houseRules' : 'objectives';
          return (
            <RuleCard key={`${part} ${it.name}`} name={it.name} book={it}>
              <Asking
                question={`Remove ${it.name}, and empty its rows? You can add it again until you close this window.`}
                yes="Remove it"
                run={() => ask('removeHouseRule', { part, name: it.name })}
                done={() => setAside(it)}
              >
                Remove
              </Asking>
            </RuleCard>
          );
        })}
      </div>
      <Offers offers={removed ?? []} />
    </>
  );
}

type Run = () => Promise<Answered<unknown>>;

function OpenTab({ tab, run }: { tab: string; run: Run }): JSX.Element {
  return (
    <Action run={run} says={`The ${tab} tab is ready, behind this window.`}>
      Open the {tab} tab
    </Action>
  );
}

function WriteYourOwn(): JSX.Element {
  const { ask } = useSession();
  return (
    <>
      <p>
        Each row is a rule, with lists to pick from, and its last column reads it back to you. Click
        Hive War → Apply changes when you are done.
      </p>
      <div class="row wrap">
        <OpenTab tab="House Rules" run={() => ask('addHouseRules', { houseRules: [] })} />
        <OpenTab tab="Objectives" run={() => ask('addHouseRules', { objectives: [] })} />
      </div>
    </>
  );
}

function SwitchOff(): JSX.Element {
  const { view, ask } = useSession();
  const { league } = view;

  const choices = (hasStarted(league) ? BONUS_ACTIONS : SWITCHABLE).filter(
    (it) => !switchedOff(league.setup, it, league.cycle),
  );
  const run = (Subject: string): Promise<Answered<unknown>> =>
    ask('addHouseRules', { houseRules: [{ Name: `No ${Subject}`, Kind: 'Off', Subject }] });
  return (
    <Choosing label="Part of the book" choices={choices} run={run}>
      Switch it off
    </Choosing>
  );
}

function RulesTextPanel(): JSX.Element {
  const { view, ask } = useSession();

  return (
    <Panel title="Your rules text">
      <p>
        {view.league.setup.rulesText
          ? 'Your players read your own text on Start Here and under Crusade.'
          : "Your players read the book's Crusade notes and banned lists, which are for 9th edition, on Start Here and under Crusade."}{' '}
        Change, add or delete rows on the Rules tab, then click Hive War → Apply changes.
      </p>
      <OpenTab tab="Rules" run={() => ask('openRulesText', {})} />
    </Panel>
  );
}

function PriceList(): JSX.Element {
  const { view, ask } = useSession();
  const prices = offersOf(view.league.setup).map(
    ({ name, rp, rule }) => `${name}: ${rule === 'Banned' ? 'banned' : `${rp} RP`}`,
  );
  return (
    <>
      <p>
        Spiremasters pick from this list, and can still type other reasons. Change it on the
        Requisitions tab, then click Hive War → Apply changes.
      </p>
      <List lines={prices} />
      <OpenTab tab="Requisitions" run={() => ask('openPriceList', {})} />
    </>
  );
}

/** All that makes a league differ from the book. */
export function Campaign(): JSX.Element {
  const { league, office } = useSession().view;
  const { locations, schedule } = league.setup;
  const forecast = useForecast();
  return (
    <>
      <Alert lines={office?.problems ?? []} />
      <SidesForecast forecast={forecast} />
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
