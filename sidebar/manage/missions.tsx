import type { JSX } from 'preact';
import { MISSION_TYPES } from '../../src/rules/matches';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Input, Select } from '../parts/fields';
import { useForm } from '../app/form';

export function Missions(): JSX.Element {
  const { view, ask } = useSession();
  const form = useForm('mission');
  const [name, type, link, zones] = [
    form.field('name', ''),
    form.field('type', MISSION_TYPES[0]),
    form.field('link', ''),
    form.field('zones', ''),
  ];
  const cells = {
    Mission: name.value,
    Type: type.value,
    Link: link.value,
    Deployments: zones.value,
  };
  return (
    <>
      <p class="muted">
        Each game draws one of its type.{' '}
        {view.league.setup.options.starterMissions &&
          "One that you add takes the place of that type's starter missions."}
      </p>
      <ul class="plain">
        {MISSION_TYPES.map((it) => (
          <li key={it}>
            <b>{it}:</b>{' '}
            {view.league.setup.missions
              .filter((mission) => mission.type === it)
              .map((mission) => mission.name)
              .join(', ') || 'none'}
          </li>
        ))}
      </ul>
      <Input label="Mission" {...name} />
      <Select label="Type" choices={MISSION_TYPES} {...type} />
      <Input label="Link" type="url" {...link} />
      {type.value === "No Man's Land" && (
        <Input label="Deployment zones, with commas between" {...zones} />
      )}
      <Action
        disabled={name.value.trim() === ''}
        run={() => ask('addMission', cells)}
        done={form.clear}
      >
        Add mission
      </Action>
    </>
  );
}
