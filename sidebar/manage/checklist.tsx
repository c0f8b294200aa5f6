import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { areOrdersOpen, NOT_OPEN_YET } from '../../src/league/games/sealing';
import { uses } from '../../src/league/setup/in-use';
import { isRemedy, isWorrying } from '../../src/league/text/forecast';
import { lackingLinks } from '../../src/league/view/link-holders';
import type { Office } from '../../src/league/view/view';
import { boardOf, homesOf } from '../../src/rules/board';
import { pickOrder } from '../../src/rules/start';
import { useKept } from '../app/kept';
import { useSession } from '../app/session';
import { SidesForecast, useForecast } from '../campaign/forecast';
import { OpenEditor } from '../editor/open-editor';
import { Panel } from '../parts/panel';
import { Discord } from '../share/discord';
import { useMadeLinks } from '../share/private-links';
import { Website } from '../share/sharing-panels';
import { HiveCities, Homes, OrderOfPicks, StartingBonuses, TacOpsStatus } from './founding';
import { Spiremasters } from './officers';
import { PlayerEditor } from './player-editor';
import { ScheduleEditor } from './schedule-editor';
import { SignUps, usePasted } from './sign-ups';
import { TimeZone } from './time-zone';

interface Item {
  readonly title: string;
  readonly done: boolean;
  readonly body: JSX.Element;
  /** The words for going on without it. */
  readonly pass?: string;
  /** It shows something that must not slip out of sight, so it stays on top until it is passed. */
  readonly lingers?: boolean;
}

function useItems(office: Office): Item[] {
  const { league, seals } = useSession().view;
  const { foundings, setup } = league;
  const [[pasted], [links]] = [usePasted(), useMadeLinks()];
  const forecast = useForecast();
  const [, redraw] = useState({});
  // A faction has a home from the start. It has picked it once the homes are saved, or its bonus is.
  const homes = JSON.stringify(homesOf(boardOf(setup.locations)));
  const [savedFor, save] = useKept<string>('homes saved');
  const picked = foundings.every(({ home, bonus }) => home && (bonus || savedFor === homes));
  const manned = foundings.every(({ name }) => setup.players.some((it) => it.faction === name));
  const named = foundings.every(({ name }) => office.spiremasters.some(([it]) => it === name));
  return [
    { title: 'Time zone', done: office.zoneConfirmed, body: <TimeZone /> },
    {
      title: 'Players',
      done: manned,
      lingers: !!pasted?.text,
      pass: manned ? 'Go on' : 'Later',
      body: (
        <>
          <SignUps onAdded={() => redraw({})} />
          <PlayerEditor />
        </>
      ),
    },
    {
      title: 'Fair sides',
      done: !!forecast && !isWorrying(forecast),
      lingers: setup.houseRules.some(isRemedy),
      pass: isWorrying(forecast) ? 'Play as we are' : 'Go on',
      body: forecast ? (
        <SidesForecast forecast={forecast} />
      ) : (
        <p>There is a forecast once every side has a player.</p>
      ),
    },
    {
      title: 'Spiremasters',
      done: office.wayChosen && (office.way === 'outside' || named),
      pass: 'Later',
      body: <Spiremasters office={office} />,
    },
    {
      title: 'Hive City names',
      done: setup.banners.every(({ hiveName }) => hiveName),
      pass: "Keep the map's names",
      body: <HiveCities />,
    },
    {
      title: 'Order of picks',
      done: pickOrder(foundings) !== null,
      pass: 'Pick without rolling',
      body: <OrderOfPicks />,
    },
    {
      title: 'Homes',
      done: picked,
      body: (
        <>
          <Homes picked={picked} onSaved={() => save(homes)} />
          <Panel title="Use a map of your own">
            <OpenEditor />
          </Panel>
        </>
      ),
    },
    {
      title: 'Starting bonuses',
      done: foundings.every(({ bonus }) => bonus),
      off: !uses(setup, 'starting bonus'),
      pass: 'Later',
      body: <StartingBonuses />,
    },
    {
      title: 'Schedule',
      done: setup.schedule.some(({ deadline }) => deadline),
      pass: 'Play without deadlines',
      body: <ScheduleEditor />,
    },
    {
      title: 'Website and private links',
      done: !!office.site && !office.siteWarning && lackingLinks(league, office).length === 0,
      lingers: !!links,
      pass: office.links.length > 0 ? 'Go on' : 'Play without links',
      body: <Website office={office} onMade={() => redraw({})} />,
    },
    {
      title: 'Discord',
      done: office.outbox !== null,
      pass: 'Play without Discord',
      body: <Discord office={office} />,
    },
    {
      title: 'Hidden TacOps',
      done: seals.every(({ tacOps }) => tacOps),
      off: !uses(setup, 'TacOps'),
      pass: 'Later',
      body: <TacOpsStatus />,
    },
  ].filter(({ off }) => !off);
}

/** All that comes before the first reveal: the next thing on top, then the rest, then what is behind. */
export function Checklist({ office }: { office: Office }): JSX.Element {
  const [items, { league, draft }] = [useItems(office), useSession().view];
  const [kept, keep] = useKept<readonly string[]>('passed');
  const passed = kept ?? [];
  const ahead = items.filter(
    ({ title, done, lingers }) => (!done || lingers) && !passed.includes(title),
  );
  const [next] = ahead;
  const top = useRef<HTMLElement>(null);
  useEffect(() => {
    if ((top.current?.getBoundingClientRect().top ?? 0) < 0) scrollTo(0, 0);
  }, [next?.title]);
  return (
    <section ref={top} aria-label="Checklist">
      <h2>Start the league</h2>
      <p>{areOrdersOpen(league, draft) ? 'Orders are open for cycle 1.' : NOT_OPEN_YET}</p>
      <p class="muted" role="status">
        {next
          ? `${items.length - ahead.length} of ${items.length} behind you. Next:`
          : 'Nothing else is waiting.'}
      </p>
      {[...ahead, ...items.filter((it) => !ahead.includes(it))].map((item) => (
        // A new key folds it once it is behind.
        <Panel
          key={`${item.title} ${ahead.includes(item)}`}
          title={item.title}
          done={item.done}
          open={item === next || (item.lingers && ahead.includes(item))}
        >
          {item.body}
          {item === next && item.pass && (
            <p>
              <button onClick={() => keep([...passed, item.title])}>{item.pass}</button>
            </p>
          )}
        </Panel>
      ))}
      <p class="muted">
        To rename a faction, type over its name on the Factions tab. To add or remove one, edit that
        tab and click Hive War → Apply changes.
      </p>
    </section>
  );
}
