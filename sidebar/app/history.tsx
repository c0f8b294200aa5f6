import { createContext, type JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { View } from '../../src/league/view/view';
import { Alert } from '../parts/notices';
import { useSession } from './session';

/** False inside a folded `Panel`, where nothing asks for the history. */
export const InSight = createContext(true);

function Loading(): JSX.Element {
  const { loadHistory } = useSession();
  const [problems, show] = useState<readonly string[]>([]);
  function load(): void {
    show([]);
    void loadHistory().then(show);
  }
  useEffect(load, []);
  if (problems.length === 0) return <p role="status">Loading the season…</p>;
  return (
    <>
      <Alert lines={problems} />
      <button onClick={load}>Try again</button>
    </>
  );
}

/** Stands in for what needs the history, and fetches it. */
export function LoadingHistory(): JSX.Element | null {
  return useContext(InSight) ? <Loading /> : null;
}

export interface Whole {
  readonly view: View;
}

/** Makes a component that is drawn once the history has come, and is given the whole view. */
export function withHistory<Props extends object>(
  Body: (props: Props & Whole) => JSX.Element | null,
): (props: Omit<Props, 'view'>) => JSX.Element {
  return (props) => {
    const { whole } = useSession();
    return whole ? <Body {...(props as Props)} view={whole} /> : <LoadingHistory />;
  };
}
