import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { withoutAddresses } from '../../src/input/addresses';
import { counted, quoted } from '../../src/input/text';
import { factionNames } from '../../src/league/journal/league';
import {
  columnQuestion,
  FIELDS,
  readForm,
  type Columns,
  type Field,
  type SignUpForm,
} from '../../src/league/sign-ups/form';
import { rowsIn } from '../../src/league/sign-ups/pasted';
import { readSignUps, type Decision, type SignUp } from '../../src/league/sign-ups/sign-ups';
import { useHeld } from '../app/kept';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Input, Select } from '../parts/fields';
import { Notice, Warnings } from '../parts/notices';
import { Panel } from '../parts/panel';
import { SignUpLine } from './sign-up-line';

const LABELS: Readonly<Record<Field, string>> = {
  name: 'Names',
  surname: 'Last names',
  faction: 'Factions',
  army: 'Armies',
  administratum: 'Administratum names',
  address: 'Email addresses',
};

/** The decisions are about the lines of this text, and end with it. */
interface Pasted {
  readonly text: string;
  readonly columns?: Columns;
  readonly decisions?: Readonly<Record<number, Decision>>;
}

function ColumnChoices(props: { form: SignUpForm; onChange(columns: Columns): void }): JSX.Element {
  const { questions, responses, columns } = props.form;
  const doubt = columnQuestion(props.form);
  const choices = questions.map((question, at) => ({
    value: String(at),
    label: withoutAddresses(question) || `${at + 1}: ${quoted(responses[0]?.cells[at] ?? '')}`,
  }));
  return (
    <Panel title="Which column is which" open={questions.some(Boolean) || doubt !== ''}>
      {doubt && <p class="fault">{doubt}</p>}
      {FIELDS.map((field) => (
        <Select
          key={field}
          label={`${LABELS[field]} are in`}
          none="No column"
          value={String(columns[field] ?? '')}
          choices={choices}
          onChange={(at) => props.onChange({ ...columns, [field]: at ? Number(at) : undefined })}
        />
      ))}
    </Panel>
  );
}

function FactionSizes(): JSX.Element {
  const { league } = useSession().view;
  const factions = factionNames(league);
  const sizes = factions.map(
    (name) => league.setup.players.filter((it) => it.faction === name && !it.left).length,
  );
  return <Notice>{factions.map((name, index) => `${name} ${sizes[index]}`).join(', ')}.</Notice>;
}

export const usePasted = (): ReturnType<typeof useHeld<Pasted>> => useHeld('sign-ups');

export function SignUps({ onAdded }: { onAdded?(): void }): JSX.Element {
  const { view, ask } = useSession();
  const [held, hold] = usePasted();
  const pasted = held ?? { text: '' };
  const factions = factionNames(view.league);
  const guessed = useMemo(() => readForm(rowsIn(pasted.text), factions), [pasted.text, view]);
  const form = { ...guessed, columns: pasted.columns ?? guessed.columns };
  const signUps = readSignUps(form, factions, view.league.setup.players, pasted.decisions);
  const fated = (fate: SignUp['fate']): SignUp[] => signUps.filter((it) => it.fate === fate);
  const [added, updated, asked] = [fated('add'), fated('update'), fated('ask')];
  const players = [...added, ...updated].map(({ fate, name, faction, army, administratum }) => ({
    name: fate === 'update' ? name : undefined,
    cells: {
      Name: name,
      Faction: faction,
      Army: army || undefined,
      Administratum: administratum || undefined,
      Left: fate === 'update' ? '' : undefined,
    },
  }));
  return (
    <>
      <FactionSizes />
      <p class="muted">
        Paste a Google Form's responses with their header, or type one player a line: name, faction,
        army, Administratum name. Email addresses never leave this page.
      </p>
      <Input
        label="New players"
        type="lines"
        value={pasted.text}
        onChange={(text) => hold({ text })}
      />
      {signUps.length > 0 && (
        <ColumnChoices form={form} onChange={(columns) => hold({ ...pasted, columns })} />
      )}
      <Warnings lines={signUps.flatMap(({ notes }) => notes)} />
      {asked.length > 0 && (
        <p class="muted">{counted(asked.length, 'line waits', 'lines wait')} for your answer.</p>
      )}
      <Action
        disabled={players.length === 0}
        run={() => ask('savePlayers', { players })}
        done={() => {
          if (asked.length === 0) hold(null);
          onAdded?.();
        }}
      >
        {added.length === 0 && updated.length > 0
          ? `Update ${counted(updated.length, 'player')}`
          : `Add ${added.length > 0 ? counted(added.length, 'player') : 'players'}${updated.length > 0 ? ` and update ${updated.length}` : ''}`}
      </Action>
      {signUps.map((it) => (
        <SignUpLine
          key={it.line}
          signUp={it}
          open={it.fate === 'ask' && !columnQuestion(form)}
          decision={pasted.decisions?.[it.line] ?? {}}
          onDecide={(decision) =>
            hold({ ...pasted, decisions: { ...pasted.decisions, [it.line]: decision } })
          }
        />
      ))}
    </>
  );
}
