import type { JSX } from 'preact';
import { factionNames } from '../../src/league/journal/league';
import { factionCells, type FactionCells } from '../../src/league/view/edits';
import { boardOf, homesOf } from '../../src/rules/board';
import {
  bonusesOffered,
  bonusSites,
  homeRegion,
  pickOrder,
  STARTING_BONUSES,
} from '../../src/rules/start';
import { useEdits, type Edits, type Field } from '../app/form';
import type { Answered } from '../app/server';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { FactionChip } from '../parts/faction-chip';
import { Input, Select } from '../parts/fields';
import { dayText } from '../parts/due';

type Fields = Record<string, string>;

/** Its fields are named "faction/header". */
interface FactionsForm extends Edits<Fields> {
  cell(faction: string, header: keyof FactionCells): Field;
  /** Sends what was touched, and these fields too. */
  save(more?: Fields): Promise<Answered<unknown>>;
}

function useFactions(key: string): FactionsForm {
  const { view, ask } = useSession();
  const cells = factionNames(view.league).flatMap((name) =>
    Object.entries(factionCells(view.league, name)).map((it) => [name, ...it] as const),
  );
  const saved = Object.fromEntries(cells.map(([name, header, it]) => [`${name}/${header}`, it]));
  const edits = useEdits(`factions ${key}`, saved);
  const cellsOf = (name: string, fields: Partial<Fields>): Partial<FactionCells> =>
    Object.fromEntries(cells.map(([, header]) => [header, fields[`${name}/${header}`]]));
  return {
    ...edits,
    cell: (faction, header) => edits.field(`${faction}/${header}`),
    save(more) {
      const factions = factionNames(view.league).map((name) => ({
        name,
        cells: cellsOf(name, { ...edits.changed, ...more }),
        was: cellsOf(name, { ...saved, ...edits.was }),
      }));
      return edits.sending(ask('saveFactions', { factions }));
    },
  };
}

function SaveFactions({ form, children }: { form: FactionsForm; children: string }): JSX.Element {
  return (
    <Action disabled={!form.dirty} run={() => form.save()} done={form.close}>
      {children}
    </Action>
  );
}

export function HiveCities(): JSX.Element {
  const { league } = useSession().view;
  const form = useFactions('hive cities');
  return (
    <>
      {factionNames(league).map((name) => (
        <Input key={name} label={`Hive City of ${name}`} {...form.cell(name, 'Hive City')} />
      ))}
      <SaveFactions form={form}>Save names</SaveFactions>
    </>
  );
}

/** M4 */
export function OrderOfPicks(): JSX.Element {
  const { view, ask } = useSession();
  const { foundings } = view.league;
  const form = useFactions('rolls');
  const order = pickOrder(foundings);
  return (
    <>
      <p class="muted">
        Highest picks first, and a tie rolls again. Roll here, or type what was rolled at the club.
      </p>
      {foundings.map(({ name }) => (
        <Input key={name} label={`D6 of ${name}`} {...form.cell(name, 'D6')} />
      ))}
      {order && <p>Order of picks: {order.join(', ')}.</p>}
      <div class="row wrap">
        <Action disabled={order !== null || form.dirty} run={() => ask('rollForHomes', {})}>
          Roll
        </Action>
        <SaveFactions form={form}>Save rolls</SaveFactions>
      </div>
    </>
  );
}

export function Homes({ picked, onSaved }: { picked: boolean; onSaved(): void }): JSX.Element {
  const { foundings, setup } = useSession().view.league;
  const form = useFactions('homes');
  const order = pickOrder(foundings) ?? foundings.map(({ name }) => name);
  const homes = homesOf(boardOf(setup.locations));
  // What was chosen and not saved may be from an earlier map.
  const homeOf = (name: string): string =>
    homes.find((it) => it === form.changed[`${name}/Home`]) ??
    foundings.find((it) => it.name === name)?.home ??
    '';

  /** A later picker who had that home gets the one that is given up. Structures cannot move with them. */
  function pick(name: string, home: string): void {
    const moves = [
      [name, home],
      ...order.filter((it) => homeOf(it) === home).map((it) => [it, homeOf(name)]),
    ];
    const builds = (faction: string | undefined): boolean =>
      foundings.some((it) => it.name === faction && bonusSites(setup.settings, it.bonus) > 0);
    const cells = moves.flatMap(([faction, to = '']) => [
      [`${faction}/Home`, to],
      ...(builds(faction)
        ? ['Starting Bonus', 'Bonus Locations'].map((header) => [`${faction}/${header}`, ''])
        : []),
    ]);
    form.set(Object.fromEntries(cells));
  }

  const unsaved = order.filter((name) => !picked || `${name}/Home` in form.changed);
  const picks = Object.fromEntries(unsaved.map((name) => [`${name}/Home`, homeOf(name)]));
  return (
    <>
      {!picked && <p class="muted">Until you save, these homes are only suggestions.</p>}
      {order.map((name, index) => (
        <Select
          key={name}
          label={`Home of ${name}`}
          none={homeOf(name) ? undefined : 'Choose…'}
          value={homeOf(name)}
          choices={homes.filter((home) => !order.slice(0, index).some((it) => homeOf(it) === home))}
          onChange={(home) => pick(name, home)}
        />
      ))}
      <Action
        disabled={picked && !form.dirty}
        run={() => form.save(picks)}
        done={() => {
          form.close();
          onSaved();
        }}
      >
        Save homes
      </Action>
    </>
  );
}

export function TacOpsStatus(): JSX.Element {
  return (
    <>
      <p class="muted">
        Each Spiremaster seals theirs under Orders, so you never see it. If one sends you theirs,
        use Seal orders for a faction.
      </p>
      <ul class="plain">
        {useSession().view.seals.map(({ faction, tacOps }) => (
          <li key={faction}>
            <FactionChip name={faction} />{' '}
            {tacOps ? `Sealed ${dayText(tacOps.sealedAt)}` : 'Not sealed'}
          </li>
        ))}
      </ul>
    </>
  );
}

/** M5 */
export function StartingBonuses(): JSX.Element {
  const { foundings, setup } = useSession().view.league;
  const { settings } = setup;
  const form = useFactions('bonuses');
  const gives: Fields = {
    'Dig In': `${settings.digInFobs} FOB`,
    Scout: `${settings.scoutTowers} Comms Towers`,
    Stockpile: `${settings.stockpileRp} RP`,
  };
  return (
    <>
      {foundings.map(({ name, home }) => {
        if (!home) return <p key={name}>{name} needs a home before it can choose a bonus.</p>;
        const region = homeRegion(boardOf(setup.locations), home);
        const chosen = form.cell(name, 'Starting Bonus').value;
        const sites = form.cell(name, 'Bonus Locations').value.split('\n').filter(Boolean);
        const located = (all: string[]): Fields => ({
          [`${name}/Bonus Locations`]: all.join('\n'),
        });
        const choose = (value: string): void => {
          const count = bonusSites(settings, STARTING_BONUSES.find((it) => it === value) ?? null);
          form.set({ [`${name}/Starting Bonus`]: value, ...located(region.slice(0, count)) });
        };
        return (
          <div key={name}>
            <Select
              label={`Bonus of ${name}`}
              none="Choose…"
              value={chosen}
              choices={bonusesOffered(setup)}
              labelOf={(it) => `${it}: ${gives[it]}`}
              onChange={choose}
            />
            <div class="row">
              {sites.map((site, index) => (
                <Select
                  key={index}
                  label={`${name} site ${index + 1}`}
                  value={site}
                  choices={region.filter((it) => it === site || !sites.includes(it))}
                  onChange={(to) => form.set(located(sites.map((it) => (it === site ? to : it))))}
                />
              ))}
            </div>
          </div>
        );
      })}
      <SaveFactions form={form}>Save bonuses</SaveFactions>
    </>
  );
}
