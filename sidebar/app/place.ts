// Where the reader is: a screen, and what is chosen on it. The website keeps it after the # of its address.

import { useLayoutEffect, useState } from 'preact/hooks';
import type { Boot } from '../../src/addon/doors/pages';

interface Located {
  readonly hash: string;
}
type Move = 'push' | 'replace';

/** A web app is framed, so only Google can reach its address. Null leaves the query, and a link's key, as it is. */
declare const google: {
  script: {
    url: { getLocation(handler: (location: Located) => void): void };
    history: Record<Move, (state: object, query: null, hash: string) => void> & {
      setChangeHandler(handler: (event: { location: Located }) => void): void;
    };
  };
};

let place = new URLSearchParams();
let record: (move: Move, hash: string) => void = () => undefined;
const readers = new Set<(change: object) => void>();
const scrolled = new Map<string, number>();
/** A player's page is scrolled apart from the list that leads to it. */
const pageOf = (): string => `${place.get('at')} ${place.get('player')}`;

function arrive(hash: string): void {
  const left = pageOf();
  place = new URLSearchParams(hash.replace(/^#/, ''));
  for (const redraw of readers) redraw({});
  if (left === pageOf()) return;
  scrolled.set(left, scrollY);
  requestAnimationFrame(() => scrollTo(0, scrolled.get(pageOf()) ?? 0));
}

/** The sidebar and dialogs have no address of their own, and only remember. */
export function followAddress({ page, view }: Boot): void {
  if (page !== 'site') return;
  if (view) {
    record = (move, hash) => history[`${move}State`](null, '', `#${hash}`);
    addEventListener('popstate', () => arrive(location.hash));
    arrive(location.hash);
  } else {
    record = (move, hash) => google.script.history[move]({}, null, hash);
    google.script.history.setChangeHandler((event) => arrive(event.location.hash));
    google.script.url.getLocation(({ hash }) => {
      // The first place gets a state of its own, for Back to return to.
      record('replace', hash);
      arrive(hash);
    });
  }
}

export const placeText = (): string => String(place);

/** Opens a screen at its top. Back returns from it. */
export function goTo(screen: string, chosen: Readonly<Record<string, string>> = {}): void {
  const hash = String(new URLSearchParams({ at: screen, ...chosen }));
  if (hash !== placeText()) record('push', hash);
  arrive(hash);
  scrolled.delete(pageOf());
  scrollTo(0, 0);
}

/** One choice on the open screen, or null until it is made. It may be anything that was typed in the address. */
export function usePlace(name: string): [string | null, (value: string | null) => void] {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    readers.add(redraw);
    return () => void readers.delete(redraw);
  }, []);
  return [
    place.get(name),
    (value) => {
      const next = new URLSearchParams(place);
      if (value === null) next.delete(name);
      else next.set(name, value);
      record('replace', String(next));
      arrive(String(next));
    },
  ];
}
