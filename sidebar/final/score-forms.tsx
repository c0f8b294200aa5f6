import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Amendment, Markers } from '../../src/cataclysm/battle';
import { allianceNames, present, vpOf, type VpValues } from '../../src/cataclysm/plan';
import { markersIn, markerValue, zoneText, type Secondary } from '../../src/cataclysm/scoring';
import { useEdits, type Edits, type Field } from '../app/form';
import { Select } from '../parts/fields';
import { Alert } from '../parts/notices';
import { Check, Chip, type Props } from './parts';

const upTo = (most: number): string[] => Array.from({ length: most + 1 }, (_, it) => String(it));

type Figures = Readonly<Record<string, number>>;

const keyOf = (...parts: readonly (string | null)[]): string => JSON.stringify(parts);

const figure = (form: Edits<Figures>, key: string): Field => ({
  value: String(form.values[key] ?? 0),
  onChange: (value) => form.set({ [key]: Number(value) }),
});

interface SheetProps extends Props {
  readonly form: Edits<Figures>;
  readonly label: string;
  readonly change: Amendment;
  fields(alliance: string): ComponentChildren;
}

/** All alliances are saved at once, so that a marker can be moved from one to another. */
function ScoreSheet({ final, form, label, change, fields }: SheetProps): JSX.Element {
  const [faults, show] = useState<readonly string[]>([]);
  function save(): void {
    const refused = final.enter(change);
    show(refused);
    if (refused.length === 0) form.close();
  }
  return (
    <>
      <div class="cards">
        {allianceNames(final.battle.plan).map((name) => (
          <div class="card" role="group" aria-label={name} key={name}>
            <Chip final={final} name={name} />
            {fields(name)}
          </div>
        ))}
      </div>
      <Alert lines={faults} />
      <button class="primary" onClick={save}>
        {label}
      </button>
    </>
  );
}

export function TurnForm({ final, turn }: Props & { turn: number }): JSX.Element {
  const { id, plan, holdings, credits } = final.battle;
  const zones = [...allianceNames(plan), null];
  const playersOf = (alliance: string): string[] =>
    plan.alliances
      .flatMap((it) => (it.name === alliance ? present(it) : []))
      .map(({ name }) => name);
  const saved: Figures = Object.fromEntries([
    ...holdings
      .filter((it) => it.turn === turn)
      .map((it) => [keyOf(it.alliance, 'zone', it.zone), it.markers]),
    ...credits
      .filter((it) => it.turn === turn)
      .map((it) => [keyOf(it.alliance, 'player', it.player), it.markers]),
  ]);
  const form = useEdits(`final markers ${id} ${turn}`, saved);
  const markersOf = (figures: Partial<Figures>): Markers => ({
    holdings: allianceNames(plan).flatMap((alliance) =>
      zones.map((zone) => ({
        alliance,
        zone,
        markers: figures[keyOf(alliance, 'zone', zone)] ?? 0,
      })),
    ),
    credits: allianceNames(plan).flatMap((alliance) =>
      playersOf(alliance).map((player) => ({
        alliance,
        player,
        markers: figures[keyOf(alliance, 'player', player)] ?? 0,
      })),
    ),
  });
  const was = markersOf({ ...saved, ...form.was });
  const change: Amendment = { kind: 'turn', turn, ...markersOf(form.values), was };
  const fields = (alliance: string): JSX.Element => (
    <>
      <div class="tally">
        {zones.map((zone) => (
          <Select
            key={zone}
            label={`In ${zone === alliance ? 'its own zone' : zoneText(zone)}, ${markerValue(plan, alliance, zone)} VP each`}
            choices={upTo(markersIn(plan, zone))}
            {...figure(form, keyOf(alliance, 'zone', zone))}
          />
        ))}
      </div>
      <details>
        <summary>Markers that each player held</summary>
        <div class="tally">
          {playersOf(alliance).map((player) => (
            <Select
              key={player}
              label={player}
              choices={upTo(3 * plan.alliances.length)}
              {...figure(form, keyOf(alliance, 'player', player))}
            />
          ))}
        </div>
      </details>
    </>
  );
  return (
    <ScoreSheet
      final={final}
      form={form}
      label={`Save turn ${turn}`}
      change={change}
      fields={fields}
    />
  );
}

export function SecondariesForm({ final }: Props): JSX.Element {
  const { id, plan, secondaries } = final.battle;
  const saved: Figures = Object.fromEntries(
    secondaries.flatMap(({ alliance, ...figures }) =>
      Object.entries(figures).map(([what, it]) => [keyOf(alliance, what), Number(it)]),
    ),
  );
  const form = useEdits(`final end ${id}`, saved);
  const secondariesOf = (figures: Partial<Figures>): Secondary[] =>
    allianceNames(plan).map((alliance) => ({
      alliance,
      warmasters: figures[keyOf(alliance, 'warmasters')] ?? 0,
      warlords: figures[keyOf(alliance, 'warlords')] ?? 0,
      enemyZones: figures[keyOf(alliance, 'enemyZones')] ?? 0,
      homeClear: figures[keyOf(alliance, 'homeClear')] === 1,
    }));
  const was = secondariesOf({ ...saved, ...form.was });
  const change: Amendment = { kind: 'secondaries', secondaries: secondariesOf(form.values), was };
  function fields(alliance: string): JSX.Element {
    const enemies = plan.alliances.filter(({ name }) => name !== alliance);
    const clear = figure(form, keyOf(alliance, 'homeClear'));
    const count = (label: string, what: keyof VpValues, most: number): JSX.Element => (
      <Select
        label={`${label}, ${vpOf(plan)[what]} VP each`}
        choices={upTo(most)}
        {...figure(form, keyOf(alliance, what))}
      />
    );
    return (
      <>
        <div class="tally">
          {count('Warmasters slain', 'warmasters', enemies.length)}
          {count(
            'Other warlords slain',
            'warlords',
            enemies.flatMap(present).length - enemies.length,
          )}
          {count('Enemy zones with a scoring unit', 'enemyZones', enemies.length)}
        </div>
        <Check
          label={`No enemy in its own zone, ${vpOf(plan).homeClear} VP`}
          value={clear.value === '1'}
          onChange={(it) => clear.onChange(String(Number(it)))}
        />
      </>
    );
  }
  return (
    <ScoreSheet
      final={final}
      form={form}
      label="Save the secondaries"
      change={change}
      fields={fields}
    />
  );
}
