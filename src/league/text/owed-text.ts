// What Google has refused to show, for the League Master.

import { listed } from '../../input/text';

/** Each part of a tab that is shown on its own, so that it can fail on its own. */
export const PART_NAMES = {
  cells: 'the contents',
  locks: 'which cells players may type in',
  editors: 'who may edit',
  picture: 'the picture',
  charts: 'the charts',
  style: 'the header and the styles',
  notes: 'the notes on the headers',
  widths: 'the widths of the columns',
  formats: 'the plain-text format',
  lists: 'the dropdowns',
  colours: 'the colours',
  hiding: "the hiding of earlier cycles' rows",
  name: 'the name',
  checkbox: 'the Seal checkbox',
};
export type PartKind = keyof typeof PART_NAMES;

export interface OwedPart {
  /** The tab's key, and its title. */
  readonly key: string;
  readonly title: string;
  readonly kind: PartKind;
}

/** The rows that people type scores in, and who may type where, are no decoration. */
export const isVital = ({ key, kind }: OwedPart): boolean =>
  kind === 'locks' || kind === 'editors' || (kind === 'cells' && key === 'results');

const REPAIR = 'click Hive War → Put it right → Repair';

const ADVICE: Partial<Record<PartKind, string>> = {
  checkbox: 'Until it is there, type TRUE beside Seal.',
  lists: 'A tab that was converted to a table has its own, and works as it is.',
  formats: 'On a tab that was converted to a table, set its columns of names to Text.',
};

function partsText(owed: readonly OwedPart[]): string {
  const kinds = [...new Set(owed.map(({ kind }) => kind))];
  return listed(
    kinds.map((kind) => {
      const titles = owed.flatMap((it) => (it.kind === kind ? it.title : []));
      return `${PART_NAMES[kind]} on ${titles.length > 4 ? `${titles.length} tabs` : listed(titles)}`;
    }),
  );
}

/** Empty unless something is missing that the league needs. */
export function vitalText(owed: readonly OwedPart[]): string {
  const vital = owed.filter(isVital);
  return vital.length > 0
    ? `Google would not set ${partsText(vital)}. All that was recorded is safe, but this needs putting right: ${REPAIR}.`
    : '';
}

export function owedTexts(owed: readonly OwedPart[]): string[] {
  const rest = owed.filter((it) => !isVital(it));
  const advice = [...new Set(rest.flatMap(({ kind }) => ADVICE[kind] ?? []))];
  const text = [
    `Google would not show ${partsText(rest)}. No result depends on that, and it is tried again for a day.`,
    ...advice,
    `To try now, ${REPAIR}.`,
  ];
  return [vitalText(owed), rest.length > 0 ? text.join(' ') : ''].filter(Boolean);
}
