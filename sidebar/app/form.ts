import { same } from '../../src/input/data';
import { useKept } from './kept';
import { isStale, type Answered } from './server';

export interface Form {
  /** Whether anything has been touched since it was last saved. */
  readonly dirty: boolean;
  /** What has been entered under this name; undefined if it is untouched. */
  entered(name: string): string | undefined;
  field(name: string, saved: string): { value: string; onChange(value: string): void };
  set(values: Readonly<Record<string, string>>): void;
  clear(): void;
}

/** Text fields that show what is saved until somebody touches them. */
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
    clear: () => keep(null),
  };
}

/** A form over something that others can change too. */
export interface Edits<T> {
  /** Whether it has been opened or touched, and not closed since. */
  readonly open: boolean;
  /** What is saved, under what has been touched. */
  readonly values: T;
  /** Only the fields that were touched, and what each showed before that. */
  readonly changed: Partial<T>;
  readonly was: Partial<T>;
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
  return {
    open: kept !== null,
    values: { ...saved, ...changed },
    changed,
    was,
    set: (changes) =>
      keep({
        changed: { ...changed, ...changes },
        was: { ...pick(saved, Object.keys(changes) as (keyof T)[]), ...was },
      }),
    close: () => keep(null),
    async sending(sent) {
      const reply = await sent;
      if (!reply.ok && isStale(reply)) keep({ changed, was, refused: true });
      return reply;
    },
  };
}
