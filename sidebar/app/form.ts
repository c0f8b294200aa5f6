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

/** A form over its defaults, or over something saved that others can change too. */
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
  /** It lasts until the form is closed, so that trying again after a failed call does nothing twice. */
  id(): string;
  close(): void;
  /** If the reply refuses it as stale, each field that someone else changed shows what is there now. The rest stay as typed. */
  sending<R extends Answered<unknown>>(reply: Promise<R>): Promise<R>;
}

type Kept<T> = Pick<Edits<T>, 'changed' | 'was'> & { id?: string; refused?: true };

export function useEdits<T extends object>(key: string, saved: T): Edits<T> {
  const [kept, keep] = useKept<Kept<T>>(key);
  const touched = (Object.keys(kept?.changed ?? {}) as (keyof T)[]).filter(
    (it) => !kept?.refused || same(saved[it], kept.was[it]),
  );
  const pick = (from: Partial<T> = {}, fields = touched): Partial<T> =>
    Object.fromEntries(fields.map((it) => [it, from[it]])) as Partial<T>;
  const [changed, was] = [pick(kept?.changed), pick(kept?.was)];
  const values = { ...saved, ...changed };
  const set: Edits<T>['set'] = (changes) =>
    keep({
      id: kept?.id,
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
    id() {
      const id = kept?.id ?? newId();
      keep({ changed, was, id });
      return id;
    },
    close: () => keep(null),
    async sending(sent) {
      const reply = await sent;
      if (!reply.ok && isStale(reply)) keep({ changed, was, refused: true });
      return reply;
    },
  };
}
