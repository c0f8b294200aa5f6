/** Whether two pieces of plain data are equal, whatever the order of their fields. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [left, right] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...left, ...right }).every((key) => same(left?.[key], right?.[key]));
}

/** A copy with these fields, and no others. */
export function only<T, K extends keyof T>(whole: T, ...keys: K[]): Pick<T, K> {
  return Object.fromEntries(keys.map((key) => [key, whole[key]])) as Pick<T, K>;
}

/** JSON in which each character is one byte, so that it can be cut and kept anywhere. */
export function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[^ -~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function pieces(text: string, size: number): string[] {
  return Array.from({ length: Math.ceil(text.length / size) }, (_, index) =>
    text.slice(index * size, (index + 1) * size),
  );
}

/** Works out the value for each key once. */
export function memoised<K, T>(make: (key: K) => T): (key: K) => T {
  const made = new Map<K, T>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as T;
  };
}

/** For a form that sends what it changed beside what it saw: the fields that someone else has changed meanwhile, to something else. */
export function clashesIn<T extends object>(
  wanted: Partial<T>,
  was: Partial<T>,
  now: T,
): (keyof T)[] {
  return (Object.keys(wanted) as (keyof T)[]).filter(
    (key) =>
      wanted[key] !== undefined &&
      was[key] !== undefined &&
      !same(now[key], was[key]) &&
      !same(now[key], wanted[key]),
  );
}
