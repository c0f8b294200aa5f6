import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Battle, Press } from '../../src/cataclysm/battle';
import {
  END,
  EXTENSION_MINUTES,
  readClock,
  type ClockReading,
  type Slot,
} from '../../src/cataclysm/clock';
import { DAY_MINUTES } from '../../src/cataclysm/plan';
import { timeText } from '../../src/cataclysm/schedule';
import { scoringTurns, totalsOf } from '../../src/cataclysm/scoring';
import { counted } from '../../src/input/text';
import { inkOn } from '../../src/league/setup/colours';
import { playsUsual } from '../../src/league/text/briefing';
import { Alert, Lines } from '../parts/notices';
import { Chip, Reset, type Props } from './parts';

const TICK_MS = 250;
/** For this long after a move, the buttons are deaf to the second half of a double tap. */
const DEAF_MS = 600;
/** Further from the planned start than this, the day has been moved, and is not late. */
const MOST_LATE = 180;

function digits(ms: number): string {
  const seconds = Math.abs(Math.ceil(ms / 1000));
  return `${ms <= -1000 ? '−' : ''}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function lateness(at: number, start: number): number {
  const date = new Date(at);
  const late =
    ((date.getHours() * 60 + date.getMinutes() - start + 1.5 * DAY_MINUTES) % DAY_MINUTES) -
    DAY_MINUTES / 2;
  return Math.abs(late) <= MOST_LATE ? late : 0;
}

const slotText = ({ item, alliance }: Slot): string => (alliance ? `${item}, ${alliance}` : item);

function alarmOf({ slot, left, paused, assault }: ClockReading): string {
  if (!slot || slot === END) return '';
  if (paused) return 'Paused';
  if (left > 0) return assault ? 'Assault time: fight any combats now' : '';
  return slot.inOrder && !slot.turn ? 'Time is up: the rest go into reserve' : 'Time is up';
}

function notesOf({ plan, scored, night }: Battle, { slot, reserves }: ClockReading): string[] {
  const turn = slot?.turn ?? 0;
  const dark = turn === 1 && playsUsual(plan, 'Nightfighting');
  const due = scoringTurns(plan).filter((it) => it <= turn && !scored.includes(it));
  return [
    reserves && playsUsual(plan, 'Reserves') && `From reserve: ${reserves}.`,
    dark && night === null && 'Roll for Nightfighting, under Bids.',
    dark && (night ?? 0) >= 4 && 'Nightfighting: every unit has Stealth.',
    ...due.map((it) =>
      it === turn ? 'Markers are scored after this turn.' : `Turn ${it} is not scored yet.`,
    ),
  ].flatMap((it) => it || []);
}

function Controls({ final, reading }: Props & { reading: ClockReading }): JSX.Element {
  const { battle } = final;
  const { slot, previous, next, paused, extended } = reading;
  const [faults, show] = useState<readonly string[]>([]);
  const [deaf, deafen] = useState(false);
  function press(button: Press['button'], on: Slot | undefined): void {
    if (button === 'go') {
      deafen(true);
      setTimeout(() => deafen(false), DEAF_MS);
    }
    // After the last press, even if another device's clock is a little ahead of this one's.
    const at = Math.max(final.time(), (battle.presses[battle.presses.length - 1]?.at ?? 0) + 1);
    const first = slot ? {} : { late: lateness(at, battle.plan.start) };
    if (on) show(final.enter({ kind: 'press', press: { at, button, slot: on.key, ...first } }));
  }
  const unbid = !!next?.inOrder && next.alliance === null;
  return (
    <div class="controls">
      {next && (
        <button class="primary" disabled={unbid || deaf} onClick={() => press('go', next)}>
          {slot ? (next === END ? 'Finish' : `Next: ${slotText(next)}`) : 'Start the clock'}
        </button>
      )}
      {slot && next && (
        <button disabled={deaf} onClick={() => press(paused ? 'resume' : 'pause', slot)}>
          {paused ? 'Resume' : 'Pause'}
        </button>
      )}
      {slot?.turn && slot.alliance && (
        <button
          disabled={deaf || extended.includes(slot.alliance)}
          onClick={() => press('extend', slot)}
        >
          Extend by {EXTENSION_MINUTES} minutes
        </button>
      )}
      {previous && (
        <button disabled={deaf} onClick={() => press('go', previous)}>
          Back
        </button>
      )}
      {slot && <Reset final={final} what="clock" />}
      {unbid && <p class="muted">Deployment starts once the bids are revealed.</p>}
      <Alert lines={faults} />
    </div>
  );
}

/** Keeps the screen on, where the browser lets a framed page ask. */
function useWakefulness(): void {
  useEffect(() => {
    const allowed = (document as { featurePolicy?: { allowsFeature(name: string): boolean } })
      .featurePolicy;
    if (!('wakeLock' in navigator) || allowed?.allowsFeature('screen-wake-lock') === false) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const hold = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock?.then((it) => it?.release());
    };
  }, []);
}

export function ClockScreen({ final }: Props): JSX.Element {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  useWakefulness();
  const { battle } = final;
  const reading = readClock(battle, final.time());
  const { slot, next, left, behind, extended } = reading;
  const colour = slot?.alliance ? final.colourOf(slot.alliance) : '#3a404c';
  const totals = totalsOf(battle.plan, battle);
  const pace =
    behind === 0
      ? 'On schedule'
      : `${counted(Math.abs(behind), 'minute')} ${behind > 0 ? 'behind' : 'ahead'}`;
  const alarm = alarmOf(reading);
  return (
    <div class="clock">
      <div class="face" style={{ background: colour, color: inkOn(colour) }}>
        <h2>{slot ? slotText(slot) : 'The day starts at'}</h2>
        <div role="timer">
          {slot === END ? 'Done' : slot ? digits(left) : timeText(battle.plan.start)}
        </div>
        <p>{slot && (next ? `${pace} · Next: ${slotText(next)}` : pace)}</p>
      </div>
      <div role="status">
        {alarm && <p class={`alarm ${left <= 0 && !reading.paused ? 'up' : ''}`}>{alarm}</p>}
        <Lines lines={notesOf(battle, reading)} />
      </div>
      {final.seat.organiser && <Controls final={final} reading={reading} />}
      <ul class="plain sides">
        {battle.order.map(({ alliance, minutes }) => (
          <li class="card" key={alliance}>
            <Chip final={final} name={alliance} />{' '}
            <b>{totals.find(({ name }) => name === alliance)?.vp} VP</b>
            <small>
              Bid {minutes} min · extension {extended.includes(alliance) ? 'used' : 'left'}
            </small>
          </li>
        ))}
      </ul>
    </div>
  );
}
