import type { JSX } from 'preact';
import { fold } from '../../src/input/text';
import { terrainOf, TERRAINS } from '../../src/league/setup/terrain';
import { boardOf, homesOf, type Location } from '../../src/rules/board';
import { fieldsOf, orEmpty } from '../app/form';
import { Check, Select } from '../parts/fields';
import { NameField } from './name-field';
import {
  changed,
  isTaken,
  linkToggled,
  removed,
  renamed,
  withHiveCity,
  type Sketch,
} from './sketch';

interface Props {
  readonly sketch: Sketch;
  readonly location: Location;
  /** In a running league, a new name would make it a new Location. */
  readonly fixedName: boolean;
  readonly fresh: boolean;
  onChange(sketch: Sketch, selected?: string | null): void;
  /** Says why this Location did not get the name that was typed; without a cause, that it did. */
  onRefusal(name: string, cause?: string): void;
}

export function Inspector(props: Props): JSX.Element {
  const { sketch, location, fixedName, fresh, onChange, onRefusal } = props;
  const { name, keyword, links } = location;
  const others = sketch.locations
    .map((it) => it.name)
    .filter((it) => it !== name)
    .sort();
  const keywords = new Set([
    ...sketch.keywords.map((it) => it.name),
    ...(keyword ? [keyword] : []),
  ]);
  const set = (changes: Partial<Location>): void => onChange(changed(sketch, name, changes));

  const field = fieldsOf(location, set);
  const homes = homesOf(boardOf(sketch.locations));

  function rename(to: string): string | undefined {
    const taken = fold(to) !== fold(name) && isTaken(sketch, to);
    const fault =
      to === '' ? 'A Location needs a name.' : taken ? `There is a ${to} already.` : undefined;
    if (fault) onChange(sketch, name);
    else onChange(renamed(sketch, name, to), to);
    onRefusal(name, fault);
    return fault;
  }

  return (
    <section aria-label="The chosen Location">
      {fixedName ? (
        <h2>{name}</h2>
      ) : (
        <NameField label="Name" value={name} live eager={fresh} onChange={rename} />
      )}
      <div class="ticks">
        <Check
          label="Hive City"
          value={location.hiveCity}
          onChange={(it) => onChange(withHiveCity(sketch, location, it))}
        />
        <Check label="Supply Cache" {...field('supplyCache')} />
      </div>
      <div class="row">
        <Select label="Home" none="Neutral" choices={homes} {...orEmpty(field('home'), null)} />
        <Select
          label="Keyword"
          none="None"
          choices={[...keywords]}
          {...orEmpty(field('keyword'), null)}
        />
      </div>
      <Select
        label="Terrain"
        none={`As it sounds: ${terrainOf({ ...location, terrain: undefined })}`}
        choices={TERRAINS}
        {...orEmpty(field('terrain'), undefined)}
      />
      <Select
        label="Link or unlink"
        none={links.join(', ') || 'No links'}
        value=""
        choices={others.map((it) => ({ value: it, label: links.includes(it) ? `✓ ${it}` : it }))}
        onChange={(other) => onChange(linkToggled(sketch, name, other))}
      />
      <button onClick={() => onChange(removed(sketch, name), null)}>Delete this Location</button>
    </section>
  );
}
