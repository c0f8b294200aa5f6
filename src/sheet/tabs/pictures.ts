// The club's pictures, as text in a hidden tab: a row each, with its digest and then its JSON in pieces.

import * as v from 'valibot';
import { pieces } from '../../input/data';
import { textOf } from '../../input/row';
import { digest } from '../../league/journal/receipts';
import {
  PICTURE_KINDS,
  PICTURES,
  type Look,
  type Pictures,
  type Swatch,
} from '../../league/setup/look';
import { unpacked, type Raster } from '../../tacmap/art';
import { maxColumns } from '../facts';
import type { Change, Tab } from '../tab';
import type { BookReader, Workbook } from '../workbook';

/** A cell holds 50,000, but only 32,767 in a download for Excel. */
const CELL_CHARS = 32_000;
const NOTE = 'Change or remove these under Hive War → Season → Make it your campaign.';

export const PICTURES_TAB: Tab = {
  key: 'pictures',
  title: 'Pictures',
  dispensable: true,
  bulky: true,
  wanted: () => false,
  columns: ['Picture', 'Digest', 'Data'].map((header) => ({ header, width: 100, note: NOTE })),
  decorations: {
    style(sheet) {
      sheet.getRange(2, 1, PICTURE_KINDS.length, maxColumns(sheet)).setWrap(false);
      sheet.hideSheet();
    },
  },
};

const idOf = (json: string): string => digest(json).slice(0, 16);

/** A picture whose row is not as it was written is left out. */
export function readPictures(book: BookReader): { pictures: Pictures; look: Look } {
  const rows = (book.grid(PICTURES_TAB.key)?.cells ?? []).flatMap((line) => {
    const [kind = '', id, ...data] = line.map(textOf);
    const json = data.join('');
    return id === idOf(json) ? { kind, id, picture: JSON.parse(json) as unknown } : [];
  });
  const { success, output } = v.safeParse(
    PICTURES,
    Object.fromEntries(rows.map((it) => [it.kind, it.picture])),
  );
  return success
    ? { pictures: output, look: Object.fromEntries(rows.map((it) => [it.kind, it.id])) }
    : { pictures: {}, look: {} };
}

/** They go in one write. */
export function pictureChanges(book: Workbook, pictures: Pictures): Change[] {
  const rows = PICTURE_KINDS.map((kind) => {
    const json = JSON.stringify(pictures[kind]);
    return pictures[kind] ? [kind, idOf(json), ...pieces(json, CELL_CHARS)] : [];
  });
  const width = Math.max(
    ...[...rows, ...(book.grid(PICTURES_TAB.key)?.cells ?? [])].map((it) => it.length),
  );
  return rows.flatMap((line, index) =>
    Array.from({ length: width }, (_, column) => ({
      row: index + 1,
      column,
      value: line[column] ?? '',
      typed: false,
    })),
  );
}

export const rasterOf = ({ width, height, data }: Swatch): Raster | null =>
  data.length % 4 === 0
    ? unpacked(width, height, Uint8Array.from(Utilities.base64Decode(data)))
    : null;
