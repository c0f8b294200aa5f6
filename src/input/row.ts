import { holdsAddress, NAME_NOT_ADDRESS } from './addresses';
import { parseDate, type LocalDate } from './dates';
import { splitNames } from './lists';
import type { Problem } from './problem';
import { fold, MAX_NAME_CHARS, quoted, tidy, type Names } from './text';

/** A cell that the spreadsheet holds as a date, written out in the spreadsheet's time zone. */
export interface DateCell {
  readonly date: LocalDate;
}
export type Cell = string | number | boolean | DateCell;

const MAX_NUMBER = 1_000_000;
const YES = [
  'yes',
  'y',
  'true',
  'x',
  '1',
  'on',
  '✓',
  '✔',
  '✔️',
  '✅',
  'ja',
  'oui',
  'si',
  'wahr',
  'vrai',
];
const NO = ['', 'no', 'n', 'false', '0', 'off', '-', '–', '—', 'nein', 'non', 'falsch', 'faux'];

export function textOf(cell: Cell | undefined): string {
  if (cell === undefined || cell === '') return '';
  return typeof cell === 'object' ? cell.date : tidy(String(cell));
}

/** What a formula shows when it fails. */
export const isError = (cell: Cell): boolean =>
  /^#(ERROR!|NAME\?|REF!|VALUE!|N\/A|DIV\/0!|NUM!|NULL!)$/.test(String(cell));

/** Reads "60", "60 VP", "60,0", "Cycle 3" and "2,000". No amount here has three decimals. */
function numberIn(text: string): number {
  const bare = text
    .normalize('NFKC')
    .replace(/^(cycle\s*|#)|\s*(vps?|rp|dp|cp|pts?\.?|points?|%)$/gi, '');
  if (/^[1-9]\d{0,2}([,.' ]\d{3})+$/.test(bare)) return Number(bare.replace(/\D/g, ''));
  return decimalIn(bare);
}

function decimalIn(text: string): number {
  const plain = text.normalize('NFKC').replace('−', '-').replace(',', '.');
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]\d+)?$/i.test(plain) ? Number(plain) : NaN;
}

/**
 * One row of a table. A reading that fails reports a problem at its cell and gives `undefined`;
 * an optional cell that is empty gives `null`.
 */
export class Row<H extends string = string> {
  constructor(
    /** Its number as people count, from 1. */
    readonly number: number,
    readonly cell: (header: H) => Cell,
    readonly where: (header: H) => string,
    private readonly problems: Problem[],
  ) {}

  /** The same row, reporting its problems to another list. */
  reportingTo(problems: Problem[]): Row<H> {
    return new Row(this.number, this.cell, this.where, problems);
  }

  complain(header: H, cause: string): undefined {
    this.problems.push({ where: this.where(header), cause });
    return undefined;
  }

  text(header: H): string {
    return textOf(this.cell(header));
  }

  /** Its text, with the line breaks kept. */
  lines(header: H): string {
    const cell = this.cell(header);
    return typeof cell === 'string'
      ? cell
          .split(/[\r\n]+/)
          .map(tidy)
          .filter(Boolean)
          .join('\n')
      : textOf(cell);
  }

  required(header: H): string | undefined {
    return this.text(header) || this.complain(header, `${header} is empty.`);
  }

  /** Free text of a bounded length, which anyone may come to read. */
  upTo(header: H, limit: number): string | undefined {
    const text = this.text(header);
    if (isError(text))
      return this.complain(header, `${header} shows ${text}, the error of a formula.`);
    if (holdsAddress(text)) return this.complain(header, NAME_NOT_ADDRESS);
    if (text.length <= limit) return text;
    return this.complain(header, `${header} is longer than ${limit} characters.`);
  }

  /** A name that this row introduces. */
  name(header: H): string | undefined {
    const cell = this.cell(header);
    if (typeof cell === 'object' || isError(cell)) {
      const became = typeof cell === 'object' ? 'a date' : 'a formula';
      return this.complain(header, `Sheets turned this name into ${became}. Retype it after a '.`);
    }
    return this.required(header) && this.upTo(header, MAX_NAME_CHARS);
  }

  decimal(header: H): number | undefined {
    const cell = this.cell(header);
    const text = this.required(header);
    if (text === undefined) return undefined;
    const value = typeof cell === 'number' ? cell : decimalIn(text);
    if (Math.abs(value) <= MAX_NUMBER) return value;
    return this.complain(header, `${header} must be a number, not ${quoted(text)}.`);
  }

  whole(header: H, least = 0, most = MAX_NUMBER, what: string = header): number | undefined {
    const cell = this.cell(header);
    const text = this.text(header);
    if (text === '') return this.complain(header, `${what} is empty.`);
    const value = typeof cell === 'number' ? cell : numberIn(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value + 0;
    const open = most === MAX_NUMBER && !(value > most);
    const range = open ? `${least} or more` : `from ${least} to ${most}`;
    return this.complain(header, `${what} must be a whole number, ${range}, not ${quoted(text)}.`);
  }

  wholeIfAny(header: H, least?: number, most?: number): number | undefined {
    return this.text(header) === '' ? undefined : this.whole(header, least, most);
  }

  /** An empty cell is No. */
  yes(header: H, what: string = header): boolean | undefined {
    const text = this.text(header);
    if (YES.includes(fold(text))) return true;
    if (NO.includes(fold(text))) return false;
    return this.complain(header, `${what} must be Yes or No, not ${quoted(text)}.`);
  }

  date(header: H): LocalDate | null | undefined {
    const text = this.text(header);
    if (text === '') return null;
    const parsed = parseDate(text);
    return 'date' in parsed
      ? parsed.date
      : this.complain(header, `${quoted(text)} ${parsed.cause}`);
  }

  /** `what` completes "… is not": "a Location". */
  oneOf<T extends string>(header: H, names: Names<T>, what: string): T | undefined {
    const text = this.required(header);
    return text === undefined
      ? undefined
      : (names.find(text) ?? this.complain(header, names.unknown(text, what)));
  }

  optional<T extends string>(header: H, names: Names<T>, what: string): T | null | undefined {
    return this.text(header) === '' ? null : this.oneOf(header, names, what);
  }

  /** Names joined by commas, semicolons, "&", "+", "/", "and" or line breaks. */
  manyOf<T extends string>(header: H, names: Names<T>, what: string): T[] | undefined {
    const cell = this.cell(header);
    const text = textOf(typeof cell === 'string' ? cell.replace(/[\r\n]+/g, ', ') : cell);
    const typed = splitNames(text, names);
    const found = typed.flatMap(
      (name) => names.find(name) ?? this.complain(header, names.unknown(name, what)) ?? [],
    );
    return found.length === typed.length ? found : undefined;
  }
}
