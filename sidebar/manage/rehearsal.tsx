import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ENDING_REHEARSAL, REHEARSING } from '../../src/league/text/rehearsal-text';
import { useSession } from '../app/session';
import { Action } from '../parts/action';

export function Rehearsal(): JSX.Element {
  const { view, ask } = useSession();
  const [ending, setEnding] = useState(false);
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
      <p>{ending ? ENDING_REHEARSAL : REHEARSING}</p>
      <div class="row wrap">
        {ending && (
          <Action primary run={() => ask('endRehearsal', {})} done={() => setEnding(false)}>
            End it
          </Action>
        )}
        <button onClick={() => setEnding(!ending)}>
          {ending ? 'Cancel' : 'End the rehearsal'}
        </button>
      </div>
    </section>
  );
}
