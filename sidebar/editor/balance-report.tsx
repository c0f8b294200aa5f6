import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { presentPlayers } from '../../src/league/journal/league';
import {
  balanceFindings,
  NO_JUDGE_OF_ARMIES,
  shareText,
  worldWith,
} from '../../src/league/text/balance-text';
import type { ChoiceShare } from '../../src/strategy/balance';
import { type Estimate } from '../../src/strategy/estimate';
import { useSession } from '../app/session';
import { Select } from '../parts/fields';
import { List } from '../parts/notices';
import { Bars, type Bar } from './bars';
import type { Frame } from './frame';
import { Pannable } from './ground';
import { HeatMap } from './heat-map';
import type { Sketch } from './sketch';
import { useStudies } from './studies';

const HOUSED = `Your house rules are played. Make it your campaign tests each with and without. ${NO_JUDGE_OF_ARMIES}`;

const barOf = (name: string, wins: Estimate): Bar => ({
  name,
  estimate: wins,
  text: shareText(wins),
});

const choiceBar = ({ name, wins, dp, completed }: ChoiceShare & { completed?: Estimate }): Bar => ({
  ...barOf(name, wins),
  note: `${dp.value.toFixed(1)} ± ${(dp.high - dp.value).toFixed(1)} DP${completed ? `, done ${shareText(completed)}` : ''}`,
});

interface Props {
  readonly sketch: Sketch;
  readonly frame: Frame;
  onClose(): void;
}

export function BalanceReport({ sketch, frame, onClose }: Props): JSX.Element {
  const { league } = useSession().view;
  const { setup } = league;
  const [seasons, setSeasons] = useState(3000);
  const worlds = useMemo(() => {
    const world = worldWith({ ...setup, ...sketch }, league.foundings, presentPlayers(league));
    return typeof world === 'string' ? world : [world];
  }, [sketch]);
  const [pending, [report]] = useStudies(worlds, seasons);
  const wins = (by: string, bars: readonly Bar[]): JSX.Element => (
    <Bars title={`Wins by ${by}`} mark={report?.fairShare} bars={bars} />
  );
  const early = report?.earlyLeader;
  const housed = setup.houseRules.length + setup.objectives.length > 0;
  const { gamesExpected } = setup.settings;
  return (
    <>
      <div class="row">
        <button onClick={onClose}>Back to the map</button>
        <Select
          label="Seasons to play"
          value={String(seasons)}
          choices={['500', '3000', '10000']}
          onChange={(it) => setSeasons(Number(it))}
        />
      </div>
      {!report && pending}
      {report && (
        <div class="split">
          <div>
            <List
              class="points"
              aria-label="Findings"
              lines={[...balanceFindings(report, gamesExpected), housed && HOUSED]}
            />
            <h2>Times a season that each Location is conquered</h2>
            <Pannable>
              <HeatMap locations={sketch.locations} frame={frame} heat={report.heat} />
            </Pannable>
          </div>
          <div>
            {wins('home', report.homes.map(choiceBar))}
            {wins('TacOps', report.tacOps.map(choiceBar))}
            {wins('starting bonus', report.bonuses.map(choiceBar))}
            {early && wins('the early leader', [barOf(`After cycle ${early.cycle}`, early.wins)])}
            <Bars
              title={`Matches for each of ${report.players} players`}
              mark={gamesExpected}
              bars={report.cycles.map(({ matches, gamesAPlayer }, index) => ({
                name: `Cycle ${index + 1}`,
                estimate: gamesAPlayer,
                text: `${gamesAPlayer.value.toFixed(1)} of ${matches.value.toFixed(1)}`,
              }))}
            />
            <p class="muted">
              Whiskers and ranges are 95% confidence intervals. The dashed line is a fair share, or
              the games that a player should get. A cycle's figures are one player's matches, and
              the whole league's.
            </p>
          </div>
        </div>
      )}
    </>
  );
}
