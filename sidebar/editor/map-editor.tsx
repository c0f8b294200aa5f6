import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { hasStarted } from '../../src/league/journal/league';
import { useKept } from '../app/kept';
import { useSession } from '../app/session';
import { Warnings } from '../parts/notices';
import { Panel } from '../parts/panel';
import { BalanceReport } from './balance-report';
import { Canvas } from './canvas';
import { CANVAS, frameFor, frameOn, type Frame } from './frame';
import { Generator } from './generator';
import { Pannable } from './ground';
import { useHistory } from './history';
import { Inspector } from './inspector';
import { Keywords } from './keywords';
import { faultsOf, Saving } from './saving';
import { added, changed, freeName, linkToggled, sketchOf, type Sketch } from './sketch';
import { Tracing } from './tracing';
import './editor.css';

const TOOLS = {
  Place: 'Click empty ground for a new Location, and type its name. Drag one to move it.',
  Link: 'Click one Location after another to link or unlink them. Click empty ground to start a new chain.',
  Home: 'Click a Hive City, then each Location that belongs to its home.',
};
type Tool = keyof typeof TOOLS;

export function MapEditor(): JSX.Element {
  const { league } = useSession().view;
  const saved = useMemo(() => sketchOf(league), [league]);
  const history = useHistory(saved);
  const { sketch, undo, redo } = history;
  const [tool, setTool] = useState<Tool>('Place');
  const [selected, select] = useState<{ name: string; fresh?: boolean } | null>(null);
  const [refusals, setRefusals] = useState<ReadonlyMap<string, string | undefined>>(new Map());
  // The Locations lie on the picture only in the frame in which they were traced.
  const [traced, trace] = useKept<{ picture: string; axes: Frame['axes'] }>('traced picture');
  const [testing, test] = useState(false);
  // It changes only when the map outgrows it, or nothing would stay put under the pointer.
  const [kept, keep] = useState(() => (traced ? frameOn(traced.axes) : frameFor(sketch.locations)));
  const fits = sketch.locations
    .map(kept.toCanvas)
    .every(({ x, y }) => x >= 0 && y >= 0 && x <= CANVAS.width && y <= CANVAS.height);
  const frame = fits ? kept : frameFor(sketch.locations);
  const faults = useMemo(() => faultsOf(league, sketch), [sketch]);
  const location = sketch.locations.find(({ name }) => name === selected?.name);
  const started = hasStarted(league);

  useEffect(() => {
    keep(frame);
    if (traced) trace({ ...traced, axes: frame.axes });
  }, [frame]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const undoing = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z';
      if (undoing && !(event.target instanceof HTMLInputElement))
        (event.shiftKey ? redo : undo)?.();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  function change(to: Sketch, name: string | null = selected?.name ?? null): void {
    history.set(to);
    select(name === null ? null : { name });
  }

  function pick(name: string): void {
    const picked = sketch.locations.find((it) => it.name === name);
    if (tool === 'Link' && location && location !== picked)
      return change(linkToggled(sketch, location.name, name), name);
    if (tool !== 'Home' || !location?.hiveCity || picked?.hiveCity)
      return select(tool === 'Link' && location ? null : { name });
    const { home = null, keyword = null } = picked?.home === location.home ? {} : location;
    change(changed(sketch, name, { home, keyword }));
  }

  function place(at: { x: number; y: number }): void {
    if (tool !== 'Place') return select(null);
    const name = freeName(sketch);
    history.set(added(sketch, name, at));
    select({ name, fresh: true });
  }

  if (testing) return <BalanceReport sketch={sketch} frame={frame} onClose={() => test(false)} />;
  return (
    <div class="editor">
      <div>
        <div class="toolbar">
          {(Object.keys(TOOLS) as Tool[]).map((it) => (
            <button
              key={it}
              aria-pressed={it === tool}
              onClick={() => {
                setTool(it);
                select(null);
              }}
            >
              {it}
            </button>
          ))}
          <button disabled={!undo} onClick={undo}>
            Undo
          </button>
          <button disabled={!redo} onClick={redo}>
            Redo
          </button>
          <button disabled={faults.length > 0} onClick={() => test(true)}>
            Test balance
          </button>
        </div>
        <Pannable>
          <Canvas
            locations={sketch.locations}
            frame={frame}
            picture={traced?.picture ?? ''}
            selected={location?.name ?? null}
            onPick={pick}
            onMove={(name, to) => change(changed(sketch, name, to), name)}
            onGround={place}
          />
        </Pannable>
        <p class="muted">{TOOLS[tool]}</p>
      </div>
      <div>
        {location ? (
          <Inspector
            key={sketch.locations.indexOf(location)}
            sketch={sketch}
            location={location}
            fresh={selected?.fresh ?? false}
            fixedName={started && location.no !== undefined}
            onChange={change}
            onRefusal={(name, cause) => setRefusals((old) => new Map(old).set(name, cause))}
          />
        ) : (
          <p>
            <button
              onClick={() => place(frame.toMap({ x: CANVAS.width / 2, y: CANVAS.height / 2 }))}
              disabled={tool !== 'Place'}
            >
              Add a Location
            </button>
          </p>
        )}
        <Warnings
          lines={sketch.locations.flatMap(({ name }) => {
            const cause = name !== location?.name && refusals.get(name);
            return cause ? `${name} was not renamed. ${cause}` : [];
          })}
        />
        <Saving history={history} faults={faults} />
        <Panel title="Trace a picture">
          <Tracing
            picture={traced?.picture ?? ''}
            frame={frame}
            onPicture={(picture) => trace(picture ? { picture, axes: frame.axes } : null)}
          />
        </Panel>
        {!started && (
          <Panel title="Start afresh">
            <Generator
              sketch={sketch}
              onMap={(to) => {
                change(to, null);
                keep(frameFor(to.locations));
              }}
            />
          </Panel>
        )}
        <Panel title="Keywords">
          <Keywords value={sketch} onChange={change} />
        </Panel>
      </div>
    </div>
  );
}
