import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { InSight } from '../app/history';

interface Props {
  readonly title: string;
  /** Ticks it off, in a list of things to do. */
  readonly done?: boolean;
  readonly open?: boolean;
  /** What it holds is not even drawn while it is folded. */
  readonly lazy?: boolean;
  readonly children: ComponentChildren;
}

/** A part of a screen that folds away. It unfolds when `open` turns true, and only a person folds it. */
export function Panel({ title, done, open = false, lazy, children }: Props): JSX.Element {
  const [shown, show] = useState(open);
  const inSight = useContext(InSight) && shown;
  useEffect(() => {
    if (open) show(true);
  }, [open]);
  return (
    <details class="panel" open={shown} onToggle={(event) => show(event.currentTarget.open)}>
      <summary>
        {title} {done && <span class="tick">✓ done</span>}
      </summary>
      <InSight.Provider value={inSight}>{(shown || !lazy) && children}</InSight.Provider>
    </details>
  );
}
