import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Amendment, Markers } from '../../src/cataclysm/battle';
import { allianceNames, present, vpOf, type VpValues } from '../../src/cataclysm/plan';
import { markersIn, markerValue, zoneText, type Secondary } from '../../src/cataclysm/scoring';
import { useEdits, type Edits, type Field } from '../app/form';
import { Check, Select } from '../parts/fields';
import { Alert } from '../parts/notices';
import { Chip, type Props } from './parts';

const upTo = (most: number): string[] => Array.from({ length: most + 1 }, (_, it) => String(it));

type Figures = Readonly<Record<string, number>>;

type Counted = {
  readonly alliance: string;
  readonly zone?: string | null;
  readonly player?: string;
};
const markerKey = ({ alliance, zone, player }: Counted): string =>
  JSON.stringify({ alliance, zone, player });
const keyOf = (alliance: string, what: string): string => JSON.stringify([alliance, what]);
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
          <div class="card tally" role="group" aria-label={name} key={name}>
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
  const saved: Figures = Object.fromEntries(
    [...holdings, ...credits]
      .filter((it) => it.turn === turn)
      .map((it) => [markerKey(it), it.markers]),
  );
  const form = useEdits(`final markers ${id} ${turn}`, saved);
  const places = allianceNames(plan).flatMap((alliance) =>
    zones.map((zone) => ({ alliance, zone })),
  );
  const players = plan.alliances.flatMap((it) =>
    present(it).map(({ name }) => ({ alliance: it.name, player: name })),
  );
  const markersOf = (figures: Partial<Figures>): Markers => ({
    holdings: places.map((it) => ({ ...it, markers: figures[markerKey(it)] ?? 0 })),
    credits: players.map((it) => ({ ...it, markers: figures[markerKey(it)] ?? 0 })),
  });
  const was = markersOf({ ...saved, ...form.was });
  const change: Amendment = { kind: 'turn', turn, ...markersOf(form.values), was };
  const count = (label: string, most: number, of: Counted): JSX.Element => (
    <Select key={label} label={label} choices={upTo(most)} {...figure(form, markerKey(of))} />
  );
  const where = (alliance: string, zone: string | null): string =>
    `In ${zone === alliance ? 'its own zone' : zoneText(zone)}, ${markerValue(plan, alliance, zone)} VP each`;
  const fields = (alliance: string): JSX.Element => (
    <>
      {zones.map((zone) => count(where(alliance, zone), markersIn(plan, zone), { alliance, zone }))}
      <details>
        <summary>Markers that each player held</summary>
        {players.map(
          (it) => it.alliance === alliance && count(it.player, 3 * plan.alliances.length, it),
        )}
      </details>
    </>
  );
  return <ScoreSheet {...{ final, form, change, fields }} label={`Save turn ${turn}`} />;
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
    const warlords = enemies.flatMap(present).length - enemies.length;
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
        {count('Warmasters slain', 'warmasters', enemies.length)}
        {count('Other warlords slain', 'warlords', warlords)}
        {count('Enemy zones with a scoring unit', 'enemyZones', enemies.length)}
        <Check
          label={`No enemy in its own zone, ${vpOf(plan).homeClear} VP`}
          value={clear.value === '1'}
          onChange={(it) => clear.onChange(String(Number(it)))}
        />
      </>
    );
  }
  return <ScoreSheet {...{ final, form, change, fields }} label="Save the secondaries" />;
}
