import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listed } from '../../src/input/text';
import { LIMITS } from '../../src/league/setup/limits';
import { boardOf, homesOf } from '../../src/rules/board';
import { generateMap, LEAST_A_FACTION } from '../../src/strategy/generate-map';
import { useEdits } from '../app/form';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Input, within } from '../parts/fields';
import type { Sketch } from './sketch';

interface Props {
  readonly sketch: Sketch;
  onMap(sketch: Sketch): void;
}

export function Generator({ sketch, onMap }: Props): JSX.Element {
  const { view, ask } = useSession();
  const [earlier, offer] = useState<readonly Sketch[] | null>(null);
  const usual = { factions: String(view.league.factions.length), size: '25', seed: '1' };
  const form = useEdits('generator', usual);

  function generate(step: number): void {
    const factions = within(form.values.factions, LIMITS.leastFactions, LIMITS.factions);
    const size = within(form.values.size, LEAST_A_FACTION * factions, LIMITS.locations);
    const seed = within(form.values.seed, 0, 1e9) + step;
    const keywords = sketch.keywords.map(({ name }) => name);
    const locations = generateMap({ factions, size, seed, keywords });
    form.set({ factions: String(factions), size: String(locations.length), seed: String(seed) });
    onMap({ ...sketch, locations });
  }

  return (
    <>
      <p class="muted">
        A connected map that looks the same from every home, with no crossing links. Undo brings
        yours back, and so does Earlier maps once you have saved.
      </p>
      <div class="row">
        <Input label="Factions" type="number" {...form.field('factions')} />
        <Input label="Locations" type="number" {...form.field('size')} />
        <Input label="Seed" type="number" {...form.field('seed')} />
      </div>
      <div class="row wrap">
        <button onClick={() => generate(0)}>Generate</button>
        <button onClick={() => generate(1)}>Next seed</button>
        <button onClick={() => onMap({ ...sketch, locations: [] })}>Blank map</button>
        <Action run={() => ask('earlierMaps', {})} done={offer}>
          Earlier maps
        </Action>
      </div>
      {earlier?.length === 0 && <p class="muted">Saving has replaced no map yet.</p>}
      {earlier?.map((it, index) => (
        <p key={index}>
          <button class="link" onClick={() => onMap(it)}>
            {it.locations.length} Locations, with {listed(homesOf(boardOf(it.locations)))}
          </button>
        </p>
      ))}
    </>
  );
}
