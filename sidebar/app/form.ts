import { same } from '../../src/input/data';
import { useKept } from './kept';
import { isStale, newId, type Answered } from './server';

export interface Field<T = string> {
  readonly value: T;
  onChange(value: T): void;
}

export type FieldOf<T> = <K extends keyof T>(name: K) => Field<T[K]>;

/** Binds fields to the parts of a record. */
export function fieldsOf<T>(values: T, set: (changes: Partial<T>) => void): FieldOf<T> {
  return (name) => ({
    value: values[name],
    onChange: (value) => set({ [name]: value } as unknown as Partial<T>),
  });
}

/** Binds a text field to a part that is `none` when it is empty. */
export const orEmpty = <N extends null | undefined>(
  { value, onChange }: Field<string | N>,
  none: N,
): Field => ({
  value: value ?? '',
  onChange: (it) => onChange(it || none),
});

export interface Form {
  /** Whether anything has been touched since it was last saved. */
  readonly dirty: boolean;
  /** What has been entered under this name; undefined if it is untouched. */
  entered(name: string): string | undefined;
  field(name: string, saved: string): Field;
  set(values: Readonly<Record<string, string>>): void;
  /** It lasts until the form is cleared, so that trying again after a failed call does nothing twice. */
  id(): string;
  clear(): void;
}

/** Text fields with defaults, for a form that asks for something new. One that edits what is saved needs `useEdits`. */
export function useForm(key: string): Form {
  const [kept, keep] = useKept<[string, string][]>(key);
  const values = new Map(kept ?? []);
  const set: Form['set'] = (changes) => keep([...new Map([...values, ...Object.entries(changes)])]);
  return {
    dirty: values.size > 0,
    entered: (name) => values.get(name),
    field: (name, saved) => ({
      value: values.get(name) ?? saved,
      onChange: (value) => set({ [name]: value }),
    }),
    set,
    id() {
      const id = values.get('id') ?? newId();
      set({ id });
      return id;
    },
    clear: () => keep(null),
  };
}

/** A form over something that others can change too. */
export interface Edits<T> {
  /** Whether it has been opened or touched, and not closed since. */
  readonly open: boolean;
  readonly dirty: boolean;
  /** What is saved, under what has been touched. */
  readonly values: T;
  /** Only the fields that were touched, and what each showed before that. */
  readonly changed: Partial<T>;
  readonly was: Partial<T>;
  readonly field: FieldOf<T>;
  set(changes: Partial<T>): void;
  close(): void;
  /** If the reply refuses it as stale, each field that someone else changed shows what is there now. The rest stay as typed. */
  sending<R extends Answered<unknown>>(reply: Promise<R>): Promise<R>;
}

export function useEdits<T extends object>(key: string, saved: T): Edits<T> {
  const [kept, keep] = useKept<Pick<Edits<T>, 'changed' | 'was'> & { refused?: true }>(key);
  const touched = (Object.keys(kept?.changed ?? {}) as (keyof T)[]).filter(
    (it) => !kept?.refused || same(saved[it], kept.was[it]),
  );
  const pick = (from: Partial<T> = {}, fields = touched): Partial<T> =>
    Object.fromEntries(fields.map((it) => [it, from[it]])) as Partial<T>;
  const [changed, was] = [pick(kept?.changed), pick(kept?.was)];
  const values = { ...saved, ...changed };
  const set: Edits<T>['set'] = (changes) =>
    keep({
      changed: { ...changed, ...changes },
      was: { ...pick(saved, Object.keys(changes) as (keyof T)[]), ...was },
    });
  return {
    open: kept !== null,
    dirty: touched.length > 0,
    values,
    changed,
    was,
    field: fieldsOf(values, set),
    set,
    close: () => keep(null),
    async sending(sent) {
      const reply = await sent;
      if (!reply.ok && isStale(reply)) keep({ changed, was, refused: true });
      return reply;
    },
  };
}
