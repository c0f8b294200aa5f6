import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { vpMoves } from '../../src/cataclysm/battle';
import { bidFault, bidText, nightText } from '../../src/cataclysm/bids';
import { allianceNames, sizeOf, SIZES, type BattlePlan } from '../../src/cataclysm/plan';
import { scheduleWarnings } from '../../src/cataclysm/schedule';
import { shortReceipt } from '../../src/league/journal/receipts';
import { playsUsual } from '../../src/league/text/briefing';
import { Submit } from '../parts/action';
import { Choosing } from '../parts/choosing';
import { Input, Select } from '../parts/fields';
import { Alert, Notice, Warnings } from '../parts/notices';
import { Chip, Reset, type Props } from './parts';
import { Sealing } from './sealing';
import { TableDrawing, useLayout } from './table-drawing';
import { Warmasters } from './warmasters';

function Bidding({ final }: Props): JSX.Element {
  const { plan, corrections } = final.battle;
  return (
    <section class="narrow">
      <h2>Sealed bids</h2>
      <p>
        Bid the minutes that you need to deploy, up to {SIZES[sizeOf(plan)].bidCap}. The lowest bid
        goes first in everything. Nobody sees a bid until all are revealed.
      </p>
      <Warnings lines={corrections.slice(-1).map((it) => `${it}.`)} />
      <Sealing
        final={final}
        what="bid"
        opener="Bid for"
        reveal={{ call: 'finalReveal', label: 'Reveal the bids' }}
        sealOf={({ name }) => final.seals.find(({ alliance }) => alliance === name)}
        field={({ name }, it) => (
          <Input label={`Minutes that ${name} bids`} type="number" {...it} />
        )}
        faultOf={(it) => bidFault(plan, Number(it))}
        seal={(alliance, it) => final.ask('finalBid', { alliance, minutes: Number(it) })}
      />
    </section>
  );
}

function Night({ final }: Props): JSX.Element {
  const { night } = final.battle;
  if (night !== null) return <Notice>{nightText(night)}</Notice>;
  if (!final.seat.organiser) return <p>It is rolled after deployment.</p>;
  return (
    <Choosing
      label="The D6, after deployment"
      none="Roll it for us"
      choices={[...'123456']}
      run={(roll) => final.ask('finalNight', roll ? { roll: Number(roll) } : {})}
    >
      Record the roll
    </Choosing>
  );
}

function Order({ final }: Props): JSX.Element {
  const { plan, order } = final.battle;
  const layout = useLayout(plan);
  const [problems, show] = useState<readonly string[]>([]);
  const names = allianceNames(plan);
  const [asked, ask] = useState<{ name: string; plan: BattlePlan; was: BattlePlan } | null>(null);
  const movesUnder = (it: BattlePlan): string[] =>
    vpMoves(final.battle, { ...final.battle, plan: it });
  async function seatAt(name: string, zone: number): Promise<void> {
    const from = names.indexOf(name);
    const alliances = plan.alliances.map(
      (it, at) => plan.alliances[at === zone ? from : at === from ? zone : at] ?? it,
    );
    const change = { plan: { ...plan, alliances }, was: plan };
    if (movesUnder(change.plan).length > 0) return ask({ name, ...change });
    ask(null);
    const reply = await final.ask('finalPlan', change);
    show(reply.ok ? [] : reply.problems);
  }
  return (
    <>
      <Warnings lines={scheduleWarnings(plan, order)} />
      <div class="columns">
        <section>
          <h2>Order</h2>
          <p>
            In this order: choose zones; place home, then target, then neutral markers; deploy; take
            turns.
          </p>
          {order.map((it, place) => (
            <div class="card" key={it.alliance}>
              <h3>
                <span>
                  {place + 1}. <Chip final={final} name={it.alliance} />
                </span>
                <span>{bidText(it)}</span>
              </h3>
              <p class="muted">
                Its target marker goes in the zone of{' '}
                {names[(names.indexOf(it.alliance) + 1) % names.length]}. Receipt{' '}
                <code>{shortReceipt(it.receipt)}</code>.
              </p>
              {final.seat.organiser && (
                <Select
                  label={`Zone for ${it.alliance}`}
                  choices={names.map((_, zone) => String(zone + 1))}
                  value={String(names.indexOf(it.alliance) + 1)}
                  onChange={(zone) => void seatAt(it.alliance, Number(zone) - 1)}
                />
              )}
              {asked?.name === it.alliance && (
                <Notice tone="warn">
                  <p>That changes VP already scored: {movesUnder(asked.plan).join(', ')}.</p>
                  <Submit
                    run={() => final.ask('finalPlan', { ...asked, rescore: true })}
                    close={() => ask(null)}
                  >
                    Change the zone and the VP
                  </Submit>
                </Notice>
              )}
            </div>
          ))}
          <Alert lines={problems} />
        </section>
        <div>
          <section>
            <h2>Zones</h2>
            <TableDrawing final={final} plan={plan} layout={layout} />
          </section>
          {playsUsual(plan, 'Nightfighting') && (
            <section>
              <h2>Nightfighting</h2>
              <Night final={final} />
            </section>
          )}
          {final.seat.organiser && <Reset final={final} what="bids" />}
        </div>
      </div>
    </>
  );
}

export function BidsScreen({ final }: Props): JSX.Element {
  return (
    <>
      {final.battle.order.length > 0 ? <Order final={final} /> : <Bidding final={final} />}
      <Warmasters final={final} />
    </>
  );
}
