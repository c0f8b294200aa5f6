import type { JSX } from 'preact';
import { bidText } from '../../src/cataclysm/bids';
import { forceOf, shareNotes, sharesFault } from '../../src/cataclysm/forces';
import { sizeOf, SIZES, type Alliance, type BattlePlan } from '../../src/cataclysm/plan';
import { dayOf } from '../../src/cataclysm/schedule';
import { scoringRules, settingUp, teamRules, whenAndWhere } from '../../src/league/text/briefing';
import { Lines } from '../parts/notices';
import { Schedule, type Props } from './parts';
import { TableDrawing, useLayout } from './table-drawing';

const rules = (all: readonly [string, string][]): JSX.Element => (
  <Lines lines={all.map(([name, text]) => [name && `${name}.`, text])} />
);

function forceText(plan: BattlePlan, it: Alliance): string {
  const { points, shares } = forceOf(plan, it);
  const each = shares.map((share) => {
    const notes = shareNotes(share).join(', ');
    return `${share.name} ${share.points}${notes && ` (${notes})`}`;
  });
  const facts = [
    `${points} points: ${each.join(', ') || 'no players yet'}`,
    it.commander && `commander ${it.commander}`,
    it.warmaster && `warmaster ${it.warmaster}`,
  ];
  return `${facts.filter(Boolean).join('; ')}. ${sharesFault(plan, it) ?? ''}`;
}

export function Briefing({ final }: Props): JSX.Element {
  const { plan, order } = final.battle;
  const [size, day] = [sizeOf(plan), dayOf(plan)];
  const layout = useLayout(plan);
  return (
    <article class="briefing printing">
      <button class="unprinted" onClick={() => print()}>
        Print
      </button>
      <h2>{plan.title}: briefing</h2>
      <p>
        {day && `${whenAndWhere(day)}. `}
        {size}, {plan.turns} turns. Each player's points are under Alliances. Unique units:{' '}
        {plan.uniques}.
      </p>
      <div class="columns">
        <div>
          <h3>Schedule</h3>
          <Schedule plan={plan} />
        </div>
        <div>
          <h3>Zones</h3>
          <TableDrawing final={final} plan={plan} layout={layout} />
          <h3>Order</h3>
          <p>
            {order.length > 0
              ? `${order.map((it) => `${it.alliance} (${bidText(it)})`).join(', then ')}.`
              : `Each alliance secretly bids up to ${SIZES[size].bidCap} minutes to deploy in. The lowest is first, and ties roll off.`}{' '}
            {settingUp(plan)}
          </p>
        </div>
      </div>
      <h3>Alliances, clockwise</h3>
      {rules(plan.alliances.map((it, index) => [`${index + 1} ${it.name}`, forceText(plan, it)]))}
      <h3>Scoring: Hold and Repel</h3>
      {rules(scoringRules(final.battle))}
      <h3>Team play{!plan.briefing && ', as written for 7th edition'}</h3>
      {rules(teamRules(final.battle))}
      <p class="muted">
        After Cataclysm (2014/12/06), by the Philadelphia Area Gaming Enthusiasts and Joe Kopena.
        Unofficial, and not endorsed by Games Workshop.
      </p>
    </article>
  );
}
