import type { JSX } from 'preact';
import type { Card } from '../../src/league/games/cards';
import { useSession } from '../app/session';
import { useEdits } from '../app/form';
import { Action } from '../parts/action';
import { Input } from '../parts/fields';

/** The League Master's override of a drawn mission. */
export function MissionForm({ card }: { card: Card }): JSX.Element {
  const { ask } = useSession();
  const { id, mission, deployment } = card;
  const edits = useEdits(`mission of ${id}`, { mission, deployment });
  return (
    <details>
      <summary>Change the mission</summary>
      <Input label="Mission" {...edits.field('mission')} />
      <Input label="Deployment" {...edits.field('deployment')} />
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
