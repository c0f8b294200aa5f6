import { useState } from 'preact/hooks';

/** The page's own copy, for browsers that deny a framed page any storage. */
const memory = new Map<string, unknown>();

/** How long the browser keeps it: while its tab is open, or for good. Null is for the page alone. */
type Store = 'sessionStorage' | 'localStorage' | null;

export function recall<T>(key: string, store: Store): T | null {
  try {
    const kept = memory.has(key) || !store;
    return (
      kept ? (memory.get(key) ?? null) : JSON.parse(window[store].getItem(key) ?? 'null')
    ) as T;
  } catch {
    return null;
  }
}

export function keep(key: string, value: unknown, store: Store = 'sessionStorage'): void {
  memory.set(key, value);
  try {
    if (store) window[store].setItem(key, JSON.stringify(value));
  } catch {
    // It is still in memory.
  }
}

type Kept<T> = [T | null, (value: T | null) => void];

/** Something entered and not yet sent. It outlasts a change of screen and, where it can, a reload. */
export function useKept<T>(key: string, store: Store = 'sessionStorage'): Kept<T> {
  const [, redraw] = useState({});
  return [
    recall<T>(key, store),
    (value) => {
      keep(key, value, store);
      redraw({});
    },
  ];
}

/** The same for what must not be stored, such as an address or a private link. It ends with the page. */
export const useHeld = <T>(key: string): Kept<T> => useKept(key, null);
