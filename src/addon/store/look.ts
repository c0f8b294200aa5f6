import { readPictures } from '../../sheet/tabs/pictures';
import type { BookReader } from '../../sheet/workbook';
import { put, type Put } from './properties';

/** The change that brings the `look` property up to the Pictures tab. Without that tab it costs no call. */
export function lookOf(book: BookReader): Put {
  const { look } = readPictures(book);
  return put('look', Object.keys(look).length > 0 ? look : null);
}
