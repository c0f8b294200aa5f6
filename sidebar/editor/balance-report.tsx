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
import { useSession } from '../app/session';
import { Select } from '../parts/fields';
import { Bars, type Bar } from './bars';
import type { Frame } from './frame';
import { Pannable } from './ground';
import { HeatMap } from './heat-map';
import type { Sketch } from './sketch';
import { useStudies } from './studies';

const barOf = ({ name, wins, dp }: ChoiceShare, more = ''): Bar => ({
  name,
  estimate: wins,
  text: shareText(wins),
  note: `${dp.value.toFixed(1)} ± ${(dp.high - dp.value).toFixed(1)} DP${more}`,
});

export function BalanceReport({
  sketch,
  frame,
  onClose,
}: {
  sketch: Sketch;
  frame: Frame;
  onClose(): void;
}): JSX.Element {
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
            <ul class="points" aria-label="Findings">
              {balanceFindings(report, gamesExpected).map((it) => (
                <li key={it}>{it}</li>
              ))}
              {setup.houseRules.length + setup.objectives.length > 0 && (
                <li>
                  Your house rules are played. Make it your campaign tests each with and without.{' '}
                  {NO_JUDGE_OF_ARMIES}
                </li>
              )}
            </ul>
            <h2>Times a season that each Location is conquered</h2>
            <Pannable>
              <HeatMap locations={sketch.locations} frame={frame} heat={report.heat} />
            </Pannable>
          </div>
          <div>
            {wins(
              'home',
              report.homes.map((it) => barOf(it)),
            )}
            {wins(
              'TacOps',
              report.tacOps.map((it) => barOf(it, `, done ${shareText(it.completed)}`)),
            )}
            {wins(
              'starting bonus',
              report.bonuses.map((it) => barOf(it)),
            )}
            {wins(
              'the early leader',
              early
                ? [
                    {
                      name: `After cycle ${early.cycle}`,
                      estimate: early.wins,
                      text: shareText(early.wins),
                    },
                  ]
                : [],
            )}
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
