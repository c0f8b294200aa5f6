import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { unscored, unsentText } from '../../src/cataclysm/battle';
import { forceOf } from '../../src/cataclysm/forces';
import { sizeOf } from '../../src/cataclysm/plan';
import { dayOf } from '../../src/cataclysm/schedule';
import { whenAndWhere } from '../../src/league/text/briefing';
import { useSession } from '../app/session';
import type { PageProps } from '../app/start';
import { Alert, Notice } from '../parts/notices';
import { BidsScreen } from './bids-screen';
import { Briefing } from './briefing';
import { ClockScreen } from './clock-screen';
import { useFinal, type Final } from './connection';
import { PlanScreen } from './plan-screen';
import { ScoresScreen } from './scores-screen';
import { sharedBy } from './shares';
import { PrivateWarning } from '../site/sharing';

const SCREENS = {
  Plan: PlanScreen,
  Bids: BidsScreen,
  Clock: ClockScreen,
  Scores: ScoresScreen,
  Briefing,
};
type Name = keyof typeof SCREENS;

/** A commander has extra points, and has done nothing yet. */
function hasExtras(final: Final): boolean {
  const own = sharedBy(final);
  if (!own || final.seals.some(({ alliance }) => alliance === own.name)) return false;
  const { topUp, bonus } = forceOf(final.battle.plan, own);
  return topUp + bonus > 0 && own.players.every(({ points }) => points === null);
}

function firstScreen(final: Final): Name {
  const { battle, seat } = final;
  if (unscored(battle).length === 0) return 'Scores';
  if (battle.order.length === 0 && seat.alliance !== null && !seat.organiser)
    return hasExtras(final) ? 'Plan' : 'Bids';
  return battle.presses.length + battle.order.length > 0 ? 'Clock' : 'Plan';
}

function Screens({ final, notices }: { final: Final; notices: JSX.Element }): JSX.Element {
  const [name, choose] = useState(() => firstScreen(final));
  const [Body, day] = [SCREENS[name], dayOf(final.battle.plan)];
  return (
    <>
      <nav aria-label="The final">
        {(Object.keys(SCREENS) as Name[]).map((it) => (
          <button
            key={it}
            aria-current={it === name ? 'page' : undefined}
            onClick={() => choose(it)}
          >
            {it}
          </button>
        ))}
      </nav>
      <div class={`final-body on-${name.toLowerCase()}`}>
        {notices}
        {day && (name === 'Plan' || name === 'Bids') && <p class="notice">{whenAndWhere(day)}</p>}
        <Body final={final} />
      </div>
    </>
  );
}

const SLOW_MS = 5000;

/** Whether this has been true for some seconds. A notice for every press would move the clock's buttons under a finger. */
function useLasting(condition: boolean): boolean {
  const [lasting, set] = useState(false);
  useEffect(() => {
    set(false);
    const timer = setTimeout(() => set(condition), SLOW_MS);
    return () => clearTimeout(timer);
  }, [condition]);
  return lasting;
}

/** `linkKey` is the website's, and undefined in the sheet. */
function Battlefield({ linkKey, titled }: { linkKey?: string; titled: boolean }): JSX.Element {
  const { final, trouble, dropped, sync } = useFinal(linkKey);
  const slow = useLasting(!!final && final.waiting.length > 0);
  if (!final) {
    return (
      <div class="final-body">
        {trouble.length === 0 ? <p role="status">Loading the final…</p> : <Alert lines={trouble} />}
        {trouble.length > 0 && <button onClick={() => sync()}>Try again</button>}
      </div>
    );
  }
  const { plan } = final.battle;
  const notices = (
    <>
      {trouble.length > 0 && (
        <Notice tone="warn">
          Out of touch, and trying again. The clock runs on.{' '}
          <small>{trouble[trouble.length - 1]}</small>
        </Notice>
      )}
      {final.waiting.length > 0 && (trouble.length > 0 || slow) && (
        <Notice tone="warn">
          <b>Not sent yet: {unsentText(final.waiting)}.</b> Keep this page open: closing it may lose
          that.
        </Notice>
      )}
      <Alert lines={dropped} />
    </>
  );
  return (
    <>
      {titled && (
        <header>
          <div>
            <h1>{plan.title || 'Cataclysm'}</h1>
            <p>
              {sizeOf(plan)} · {plan.turns} turns{final.waiting.length > 0 && ' · Saving…'}
            </p>
          </div>
        </header>
      )}
      {titled && linkKey && <PrivateWarning />}
      <Screens final={final} notices={notices} />
    </>
  );
}

/** The final by itself: the sheet's dialog, a one-off's website, a projector. */
export function FinalApp({ boot }: PageProps): JSX.Element {
  return (
    <div class="final" role="main">
      <Battlefield linkKey={boot.key} titled />
    </div>
  );
}

/** The final as a screen of the league's website. */
export function FinalScreen(): JSX.Element {
  return (
    <div class="final within">
      <Battlefield linkKey={useSession().boot.key} titled={false} />
    </div>
  );
}
