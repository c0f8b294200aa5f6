import type { JSX } from 'preact';
import { unscored } from '../../src/cataclysm/battle';
import { present } from '../../src/cataclysm/plan';
import {
  heldBy,
  leadersOf,
  scoreWarnings,
  scoringTurns,
  totalsOf,
} from '../../src/cataclysm/scoring';
import { listed } from '../../src/input/text';
import { send } from '../app/server';
import { Table } from '../league/table';
import { Action } from '../parts/action';
import { Lines, Notice, Warnings } from '../parts/notices';
import { Panel } from '../parts/panel';
import { Chip, type Props } from './parts';
import { SecondariesForm, TurnForm } from './score-forms';

function Result({ final }: Props): JSX.Element {
  const { battle, seat, champion } = final;

  const [leaders, left] = [leadersOf(battle.plan, battle), unscored(battle)];
  if (left.length > 0) return <p class="muted">Still to score: {listed(left)}.</p>;
  return (
    <Notice tone="good">
      <p>
        <b>{leaders.length > 1 ? `${listed(leaders)} tie.` : `${leaders[0]} wins the battle.`}</b>{' '}
        {leaders.length > 1 && battle.plan.forLeague && 'The league goes to whichever has more DP.'}
      </p>
      {champion && <p>{champion} is recorded as the champion of the league.</p>}
      {!champion && seat.master && battle.plan.forLeague && (
        <Action
          primary
          disabled={final.waiting.length > 0}
          run={() => send({ call: 'finalCrown' })}
          done={() => final.sync()}
        >
          Record the champion
        </Action>
      )}
    </Notice>
  );
}

export function ScoresScreen({ final }: Props): JSX.Element {
  const { battle, seat } = final;
  const { plan, scored } = battle;
  const turns = scoringTurns(plan);
  const totals = totalsOf(plan, battle).sort((a, b) => b.vp - a.vp);
  const saved = final.waiting.length === 0;
  const due = turns.find((it) => !scored.includes(it));
  return (
    <>
      <section>
        <h2>Hold and Repel</h2>
        <Table
          class="scoreboard"
          aria-label="Scoreboard"
          words={['Alliance']}
          figures={[...turns.map((it) => `Turn ${it}`), 'End', 'VP']}
          rows={totals.map(({ name, primaries, secondary, vp }) => [
            <>
              {totals.filter((it) => it.vp === vp).length > 1 && '='}
              {totals.findIndex((it) => it.vp === vp) + 1} <Chip final={final} name={name} />
            </>,
            ...turns.map((turn, index) => (scored.includes(turn) ? primaries[index] : '–')),
            battle.secondaries.length > 0 ? secondary : '–',
            <b>{vp}</b>,
          ])}
        />
        <Result final={final} />
        <Warnings lines={scoreWarnings(plan, battle)} />
      </section>
      {seat.organiser && battle.order.length === 0 && (
        <p>Scoring opens once the bids are revealed.</p>
      )}
      {seat.organiser && battle.order.length > 0 && (
        <section>
          {turns.map((turn) => (
            <Panel
              key={`${turn} ${scored.includes(turn)}`}
              title={`Markers after turn ${turn}`}
              done={saved && scored.includes(turn)}
              open={turn === due}
            >
              <TurnForm final={final} turn={turn} />
            </Panel>
          ))}
          <Panel
            key={battle.secondaries.length}
            title="Secondaries, at the end"
            done={saved && battle.secondaries.length > 0}
            open={!due && battle.secondaries.length === 0}
          >
            <SecondariesForm final={final} />
          </Panel>
        </section>
      )}
      {battle.credits.length > 0 && (
        <section>
          <h2>Markers held by each player</h2>
          {plan.alliances.map((alliance) => (
            <p key={alliance.name}>
              <Chip final={final} name={alliance.name} />{' '}
              {present(alliance)
                .map(({ name }) => `${name} ${heldBy(battle, alliance.name, name)}`)
                .join(', ')}
            </p>
          ))}
        </section>
      )}
      {battle.corrections.length > 0 && (
        <section>
          <h2>Corrections</h2>
          <Lines lines={battle.corrections.map((it) => `${it}.`)} />
        </section>
      )}
    </>
  );
}
