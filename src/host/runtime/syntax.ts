import { parse, type Token } from 'acorn';

function refuseBigInt({ value }: Token & { value?: unknown }): void {
  if (typeof value === 'bigint') throw new SyntaxError(`BigInt literal ${value}n`);
}

/** Node reads newer syntax than Google does: class fields came after ES2021. */
export function requireGoogleSyntax(file: string, code: string): void {
  try {
    parse(code, { ecmaVersion: 2021, onToken: refuseBigInt });
  } catch (cause) {
    throw new SyntaxError(`Apps Script cannot parse ${file}. ${String(cause)}`, { cause });
  }
}
