import type { JSX } from 'preact';
import { counted } from '../../src/input/text';
import { useSession } from '../app/session';
import { MissionPages } from '../missions/mission-pages';
import { Action } from '../parts/action';
import { Panel } from '../parts/panel';

export function MissionPack(): JSX.Element {
  const { view, ask } = useSession();
  const briefed = view.league.setup.missions.filter(({ briefing }) => briefing);
  return (
    <Panel title="Missions">
      <p>
        The starter pack has ten missions, two of each type, for any edition. Each has a deployment
        drawing, objectives, scoring out of 100 and what Advantage gives. We wrote them: they are
        not the rulebook's Mission Pack, and they have not been playtested.{' '}
        {view.league.setup.options.starterMissions &&
          'Games draw from it for any type that you have no mission for. Add it to the Missions tab to change it, or to mix it with your own.'}
      </p>
      <div class="row wrap">
        <Action
          run={() => ask('addStarterPack', {})}
          says="The pack is on the Missions tab. Games that are made from now on draw from it."
        >
          Add the starter pack
        </Action>
        <Action
          run={() => ask('openMissions', {})}
          says="The Missions tab is ready, behind this window. The note on each header says what to type. Click Hive War → Apply changes when you are done."
        >
          Write or edit missions
        </Action>
      </div>
      {briefed.map((it) => (
        <MissionPages key={it.name + it.type} title={`${it.name} (${it.type})`} missions={[it]} />
      ))}
      {briefed.length > 1 && (
        <MissionPages
          title={`All ${counted(briefed.length, 'mission')}, to print`}
          missions={briefed}
        />
      )}
    </Panel>
  );
}
