import type { JSX } from 'preact';
import { counted, listed } from '../../src/input/text';
import { endOf } from '../../src/league/journal/deadline';
import { hasStarted, presentPlayers, termsNow } from '../../src/league/journal/league';
import { sideName } from '../../src/league/journal/sides';
import { isAway } from '../../src/league/setup/setup';
import { holdUps, type HoldUp } from '../../src/league/stories/reminders';
import { lateResultText } from '../../src/league/view/progress';
import type { Holder } from '../../src/league/view/view';
import { OUTCOMES } from '../../src/rules/results';
import { useEdits } from '../app/form';
import { useSession } from '../app/session';
import { RostersBehind } from '../crusade/own-details';
import { RerollRequests } from '../matches/dice';
import { MatchCard } from '../matches/match-card';
import { Input, Select } from '../parts/fields';
import { List, Notice, Warnings } from '../parts/notices';
import { Panel } from '../parts/panel';
import { holderText } from '../share/holders';
import { StepButton } from './step-button';

/** An Outcome for each unplayed match, a later end, or both: in one step. */
function Overrun({
  unplayed,
  ends,
}: {
  unplayed: readonly HoldUp[];
  ends?: string | null;
}): JSX.Element {
  const blank = Object.fromEntries(unplayed.map(({ card }) => [card.id, '']));
  const form = useEdits<Record<string, string>>('overrun', { ...blank, ends: '' });
  const games = unplayed.flatMap(({ card: { id } }) => {
    const outcome = OUTCOMES.find((it) => it === form.values[id]);
    return outcome ? { id, outcome } : [];
  });
  const until = form.field('ends');
  const rest = unplayed.filter(({ card }) => !form.values[card.id]);
  return (
    <>
      {unplayed.map((it) => (
        <Select
          key={it.card.id}
          label={`${it.line}, at ${it.card.match?.location}`}
          none="Leave it open"
          choices={[
            ...(it.card.late ? [] : [{ value: 'Postponed' }]),
            { value: 'Void' },
            { value: 'Attacker forfeits', label: `Forfeit by ${sideName(it.card, 'attacker')}` },
            { value: 'Defender forfeits', label: `Forfeit by ${sideName(it.card, 'defender')}` },
          ]}
          {...form.field(it.card.id)}
        />
      ))}
      {rest.length > 1 && (
        <button
          onClick={() => form.set(Object.fromEntries(rest.map(({ card }) => [card.id, 'Void'])))}
        >
          Void the rest
        </button>
      )}
      {ends && (
        <Input label="Give this cycle until (later cycles move with it)" type="date" {...until} />
      )}
      <StepButton
        step={{ kind: 'overrun', games, ends: until.value }}
        disabled={games.length === 0 && until.value === ''}
        done={form.close}
      >
        Preview the catch-up
      </StepButton>
    </>
  );
}

function Awaited({ waits }: { waits: readonly HoldUp[] }): JSX.Element {
  const { league } = useSession().view;
  const away = presentPlayers(league).filter((it) => isAway(it, league.cycle));
  const nameOf = (it: Holder): string =>
    holderText(it) +
    (it.role === 'player' && away.some(({ name }) => name === it.name) ? ' (away)' : '');
  const games = new Map<string, string[]>();
  for (const { card, pings } of waits)
    for (const who of pings.filter(({ name }) => name).map(nameOf))
      games.set(who, [...(games.get(who) ?? []), card.id]);
  const busiest = [...games].sort(([, a], [, b]) => b.length - a.length);
  return <List class="plain" lines={busiest.map(([who, ids]) => [`${who}:`, listed(ids)])} />;
}

/** What waits for the League Master, and who is holding up what. */
export function HoldUps(): JSX.Element | null {
  const { view } = useSession();
  const { league, seals, now } = view;
  const waits = holdUps(view);
  const disputed = waits.filter(({ card }) => card.state === 'disputed');
  const others = waits.filter((it) => !disputed.includes(it));
  const unsealed = seals.filter(({ orders }) => league.phase === 'orders' && !orders);
  const ends = termsNow(league)?.ends;
  const overdue = !!ends && now > endOf(ends);
  const unplayed = others.filter(({ card }) => card.match && !card.report && !card.score);
  if (!hasStarted(league) && !view.viewer.remote) return null;
  return (
    <>
      {view.viewer.remote && <Warnings lines={view.chores} />}
      <Warnings lines={[lateResultText(view)].filter(Boolean)} />
      <RerollRequests />
      {disputed.length > 0 && <h2>{counted(disputed.length, 'dispute')} to settle</h2>}
      {disputed.map(({ card }) => (
        <MatchCard key={card.id} card={card} />
      ))}
      {view.viewer.remote && view.draft === 'waiting' && (
        <>
          <Notice>Changes that were typed in the sheet wait for the next step, or for you.</Notice>
          <StepButton step={{ kind: 'apply' }}>Apply changes</StepButton>
        </>
      )}
      {overdue && <Notice tone="warn">Cycle {league.cycle} has run over.</Notice>}
      {unsealed.length > 0 && (
        <p>No sealed orders yet from {listed(unsealed.map(({ faction }) => faction))}.</p>
      )}
      {others.length > 0 && (
        <Panel title={`Who is holding up ${counted(others.length, 'game')}`} open={overdue}>
          <Awaited waits={others} />
        </Panel>
      )}
      {(unplayed.length > 0 || ends) && (
        <Panel title="Catch up" open={overdue}>
          <Overrun unplayed={unplayed} ends={ends} />
        </Panel>
      )}
      <RostersBehind />
    </>
  );
}
