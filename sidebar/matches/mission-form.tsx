import type { JSX } from 'preact';
import type { Card } from '../../src/league/games/cards';
import { missionChoices } from '../../src/league/games/missions';
import { useSession } from '../app/session';
import { useEdits } from '../app/form';
import { Action } from '../parts/action';
import { Select } from '../parts/fields';

/** The League Master's override of a drawn mission. */
export function MissionForm({ card }: { card: Card }): JSX.Element | null {
  const { view, ask } = useSession();
  const { id, mission, deployment } = card;
  const edits = useEdits(`mission of ${id}`, { mission, deployment });
  const choices = missionChoices(view.league.setup.missions, card.match?.missionType ?? 'Recon');
  const picker = (label: string, part: keyof typeof choices): JSX.Element | false => {
    const all = [...new Set([card[part], ...choices[part]])].filter(Boolean);
    return (
      all.length > 0 && (
        <Select
          label={label}
          none={card[part] ? undefined : 'None'}
          choices={all}
          {...edits.field(part)}
        />
      )
    );
  };
  if (choices.mission.length === 0 && !mission) return null;
  return (
    <details>
      <summary>Change the mission</summary>
      {picker('Mission', 'mission')}
      {picker('Deployment', 'deployment')}
      <Action
        disabled={!edits.dirty}
        run={() => edits.sending(ask('setMission', { id, ...edits.changed, was: edits.was }))}
        done={edits.close}
      >
        Set mission
      </Action>
    </details>
  );
}
