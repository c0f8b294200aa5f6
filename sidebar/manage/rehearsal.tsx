import type { JSX } from 'preact';
import { ENDING_REHEARSAL, REHEARSING } from '../../src/league/text/rehearsal-text';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Asking } from '../parts/asking';

export function Rehearsal(): JSX.Element {
  const { view, ask } = useSession();
  if (!view.league.rehearsal)
    return (
      <section>
        <h2>Try it first</h2>
        <p>Play a few cycles alone, on your own map and rules. Nothing will count.</p>
        <Action run={() => ask('beginRehearsal', {})}>Begin a rehearsal</Action>
      </section>
    );
  return (
    <section>
      <h2>Rehearsal</h2>
      <p>{REHEARSING}</p>
      <Asking question={ENDING_REHEARSAL} yes="End it" run={() => ask('endRehearsal', {})}>
        End the rehearsal
      </Asking>
    </section>
  );
}
