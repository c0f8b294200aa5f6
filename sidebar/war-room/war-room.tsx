import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { listed } from '../../src/input/text';
import { aimsOf } from '../../src/league/games/stand-ins';
import { percent } from '../../src/league/text/balance-text';
import { progressText } from '../../src/league/text/tacops-text';
import { objectiveOf } from '../../src/rules/objectives';
import { progressOn } from '../../src/rules/scoring';
import { cutOffBy, oddsOf, rivalOrders, type Chance } from '../../src/strategy/odds';
import { seeded } from '../../src/strategy/random';
import { ADVANTAGE_WINS } from '../../src/strategy/table';
import { useSession } from '../app/session';
import { Bars, type Bar } from '../editor/bars';
import { type DraftProps } from '../orders/draft';
import { Panel } from '../parts/panel';
import { Suggestions } from './suggestions';
import { WhatIf, type Supposed } from './what-if';

const GUESSES = 50;
const SAMPLES = 2000;

const barOf = ({ location, chance }: Chance): Bar => ({
  name: location,
  estimate: { value: chance },
  text: percent(chance),
});

function Outlook({ draft: { turn }, secrets }: DraftProps): JSX.Element {
  const { league } = useSession().view;
  const [supposed, suppose] = useState<Supposed>({ attacks: [], only: false });
  const { tacOps, cyclesLeft } = aimsOf(league, secrets);
  // The same seed each time, so that a figure moves only when the orders do.
  const guesses = useMemo(
    () =>
      rivalOrders(
        turn.position,
        secrets.faction,
        supposed.attacks,
        supposed.only ? null : { guesses: GUESSES, cyclesLeft },
        seeded(1),
      ),
    [league, supposed],
  );
  const odds = useMemo(
    () =>
      oddsOf(turn, tacOps, guesses, {
        samples: SAMPLES,
        advantageWins: ADVANTAGE_WINS,
        random: seeded(2),
      }),
    [guesses, JSON.stringify(turn.played)],
  );
  const { board } = turn.position;
  const objective = objectiveOf(turn.position, tacOps);
  const progress =
    objective && progressText(objective, progressOn(board, turn.faction, objective), odds.progress);
  function cuts(location: string): string {
    const cut = cutOffBy(turn, location);
    return cut.length > 0 ? `would cut off ${listed(cut)}` : '';
  }
  return (
    <>
      <p>
        Expect <b>{odds.dp.toFixed(1)} DP</b> this cycle, and <b>{odds.rp.toFixed(1)} RP</b> from
        Supply Caches.
      </p>
      {progress && (
        <p>
          {tacOps}: {progress}, and a <b>{percent(odds.tacOpsChance)}</b> chance to score it this
          cycle.
        </p>
      )}
      <Bars title="Chance to take" bars={odds.takes.map(barOf)} />
      <Bars
        title="Chance to lose"
        bars={odds.losses.map((it) => ({ ...barOf(it), note: cuts(it.location) }))}
      />
      <WhatIf turn={turn} value={supposed} onChange={suppose} />
      <p class="muted">
        Worked out in this browser from what is public, for equally good players who win{' '}
        {percent(ADVANTAGE_WINS)} of games with Advantage. It knows nobody's orders but yours.
      </p>
    </>
  );
}

/** Nothing is worked out while it is folded away. */
export function WarRoom(props: DraftProps): JSX.Element | null {
  if (!useSession().view.league.setup.options.warRoom) return null;
  return (
    <Panel title="War room" lazy>
      <Suggestions {...props} />
      <Outlook {...props} />
    </Panel>
  );
}
