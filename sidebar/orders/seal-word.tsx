import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../src/league/setup/limits';
import type { Secrets } from '../../src/league/view/view';
import { type Field } from '../app/form';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Input } from '../parts/fields';
import { Alert, Notice } from '../parts/notices';
import { Panel } from '../parts/panel';

/** It is never kept in the browser. */
export function useWord(): Field {
  const [value, onChange] = useState('');
  return { value, onChange };
}

export function ChooseWord({ word }: { word: Field }): JSX.Element {
  return (
    <Panel title="A word, in case this phone forgets">
      <Input label="A word for what you seal next" {...word} />
      <p class="muted">
        With it you can read and change the seal from any browser. Choose one that the League Master
        would not guess. It stays when you change the seal. The next cycle's orders need it again.
      </p>
    </Panel>
  );
}

export function OpenSeals({ secrets: { worded } }: { secrets: Secrets }): JSX.Element {
  const { ask } = useSession();
  const [word, [wrong, setWrong]] = [useWord(), useState(false)];
  return (
    <Notice>
      {worded && (
        <>
          <Input label="The word that you sealed it with" {...word} />
          <Action
            primary
            disabled={word.value.trim() === ''}
            run={() => ask('openSeals', { word: word.value })}
            done={(opened) => setWrong(!opened)}
          >
            Open it with the word
          </Action>
        </>
      )}
      <Alert lines={[wrong && `That is not the word. A seal allows ${LIMITS.wrongWords} tries.`]} />
      <p>
        What is sealed is shown only where it was sealed. You can open it here
        {worded && ' without the word'}, and your faction's page and tab will say when you did.
      </p>
      <Action run={() => ask('openSeals', {})}>Open what is sealed</Action>
    </Notice>
  );
}
