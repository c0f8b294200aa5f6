import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Balance, type BalanceReport } from '../../src/strategy/balance';
import type { World } from '../../src/strategy/simulate';
import { Alert } from '../parts/notices';

/** The page is busy for about this long at a time. */
const SLICE_MS = 30;
const SEED = 1;

/** Plays this many seasons in each world. Gives the progress, or why there are no worlds, and at last the reports. */
export function useStudies(
  worlds: readonly World[] | string,
  seasons: number,
): [pending: JSX.Element, reports: BalanceReport[]] {
  const [, redraw] = useState({});
  const studies = useMemo(
    () => (typeof worlds === 'string' ? [] : worlds.map((it) => new Balance(it, SEED))),
    [worlds, seasons],
  );
  const played = (): number => studies[0]?.seasons ?? seasons;

  useEffect(() => {
    const slice = (): void => {
      const end = performance.now() + SLICE_MS;
      do for (const study of studies) study.play(1);
      while (played() < seasons && performance.now() < end);
      if (played() < seasons) timer = setTimeout(slice);
      redraw({});
    };
    let timer = setTimeout(slice);
    return () => clearTimeout(timer);
  }, [studies]);

  if (typeof worlds === 'string') return [<Alert lines={[worlds]} />, []];
  return [
    <progress class="seasons" aria-label="Seasons played" value={played()} max={seasons} />,
    played() >= seasons ? studies.map((it) => it.report()) : [],
  ];
}
