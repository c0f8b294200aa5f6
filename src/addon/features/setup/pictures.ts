import * as v from 'valibot';
import { PICTURE_KINDS, PICTURES, type MapArt, type Pictures } from '../../../league/setup/look';
import { pictureChanges, PICTURES_TAB, rasterOf, readPictures } from '../../../sheet/tabs/pictures';
import { call } from '../../access/call';
import { EVERYONE, MASTERS } from '../../access/gates';
import { lookOf } from '../../store/look';
import type { Transaction } from '../../store/transaction';
import { Refused } from '../../../input/refused';
import { put } from '../../store/properties';
import { openTabs } from './house-rules';

/** These take the place of all that there are, and the tab goes with the last. */
export function keepPictures(transaction: Transaction, pictures: Pictures): void {
  const { book } = transaction;
  const any = PICTURE_KINDS.some((kind) => pictures[kind]);
  if (any) openTabs(transaction, [PICTURES_TAB]);
  const sheet = book.sheet(PICTURES_TAB.key);
  if (any) book.change(PICTURES_TAB.key, pictureChanges(book, pictures));
  else if (sheet) {
    book.deleteSheet(sheet);
    book.assign(PICTURES_TAB.key, null);
  }
  SpreadsheetApp.flush();
  transaction.set(lookOf(book), put('tabs', book.ids()));
}

function change(transaction: Transaction, changes: Pictures): void {
  keepPictures(transaction, { ...readPictures(transaction.book).pictures, ...changes });
}

/** What a page needs of them. */
export interface ShownPictures extends Pick<Pictures, 'banner'> {
  readonly map?: Omit<MapArt, 'swatch'>;
}

export const PICTURE_CALLS = {
  pictures: call({
    gate: EVERYONE,
    // Only a poster drawn outside a browser needs the map's pixels too.
    args: v.object({ whole: v.optional(v.boolean()) }),
    readBare({ book }, { whole }): ShownPictures {
      const { map, banner } = readPictures(book).pictures;
      return { map: map && (whole ? map : { jpeg: map.jpeg, box: map.box }), banner };
    },
  }),

  savePictures: call({
    gate: MASTERS,
    args: PICTURES as v.GenericSchema<Pictures>,
    perform(transaction, pictures): void {
      if (pictures.map && !rasterOf(pictures.map.swatch))
        throw new Refused('That picture did not arrive whole. Choose it again.');
      change(transaction, pictures);
    },
  }),

  removePicture: call({
    gate: MASTERS,
    args: v.object({ kind: v.picklist(PICTURE_KINDS) }),
    perform: (transaction, { kind }): void => change(transaction, { [kind]: undefined }),
  }),
};
