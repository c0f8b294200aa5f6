// A script is untyped by the time that it runs, so each argument is checked as it arrives.

function wrong(expected: string, value: unknown): Error {
  const shown = typeof value === 'string' ? `"${value}"` : String(value);
  return new Error(`Expected ${expected}, not ${shown}.`);
}

export function text(value: unknown): string {
  if (typeof value !== 'string') throw wrong('a string', value);
  return value;
}

export function flag(value: unknown): boolean {
  if (typeof value !== 'boolean') throw wrong('a boolean', value);
  return value;
}

export function integer(value: unknown, what: string, least: number, most = Infinity): number {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < least || value > most) {
    const bounds = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
    throw wrong(`${what} to be an integer ${bounds}`, value);
  }
  return value;
}

export function list(value: unknown): unknown[] {
  if (!Array.isArray(value)) throw wrong('an array', value);
  return Array.from(value as unknown[]);
}

export function entries(value: unknown): [string, unknown][] {
  if (typeof value !== 'object' || value === null) throw wrong('an object', value);
  return Object.entries(value);
}

export function oneOf<T>(value: unknown, choices: readonly T[]): T {
  if (!choices.includes(value as T)) throw wrong(choices.map(String).join(' or '), value);
  return value as T;
}

/** Null restores the default. */
export function color(value: unknown): string | null {
  if (value === null) return null;
  if (!/^(#([\da-f]{3}){1,2}|[a-z]+)$/i.test(text(value))) throw wrong('a CSS colour', value);
  return text(value);
}
