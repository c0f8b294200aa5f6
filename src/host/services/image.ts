import { imageSize } from 'image-size';
import type { Execution } from '../runtime/execution';
import { nextId } from '../state';
import type { Image, StoredTab } from '../workbook/tab';
import { integer, text } from './arguments';
import { blobs } from './blob';
import { cellAt } from '../workbook/area';
import { rangeOf } from './range';
import { expose, setterOf } from './expose';
import { tabGuards } from './guards';

type OverGridImage = GoogleAppsScript.Spreadsheet.OverGridImage;

const MAX_IMAGE_BYTES = 2 * 1024 * 1024;
const MAX_IMAGE_PIXELS = 1_000_000;

/** The size in the header of a PNG, GIF or JPEG file. Null for anything else, SVG included. */
function sizeOf(bytes: Buffer): Pick<Image, 'width' | 'height'> | null {
  try {
    const { type = '', width, height } = imageSize(bytes);
    return ['png', 'gif', 'jpg'].includes(type) ? { width, height } : null;
  } catch {
    return null;
  }
}

function pictureIn(blob: unknown): Pick<Image, 'width' | 'height' | 'contentType' | 'base64'> {
  const { bytes, contentType, name } = blobs.meaningOf(blob);
  if (!contentType || !name) throw new Error("An image's blob needs a content type and a name.");
  const size = sizeOf(bytes);
  if (!size) throw new Error('The blob is not a PNG, GIF or JPEG image.');
  if (bytes.length > MAX_IMAGE_BYTES || size.width * size.height > MAX_IMAGE_PIXELS) {
    throw new Error('The blob is too large: an image may have 2 MB and 1 million pixels.');
  }
  return { ...size, contentType, base64: bytes.toString('base64') };
}

export function insertImage(
  execution: Execution,
  tab: StoredTab,
  blob: unknown,
  row: number,
  column: number,
): OverGridImage {
  const id = nextId(execution.state);
  const image = { ...pictureIn(blob), id, row, column, altTitle: '' };
  tab.images.push(image);
  return imageOf(execution, tab, image);
}

export function imageOf(execution: Execution, tab: StoredTab, image: Image): OverGridImage {
  const { guard, writeGuard } = tabGuards(execution, tab);
  const change = setterOf(image);
  return expose<OverGridImage>(execution, 'OverGridImage', {
    guard() {
      guard();
      if (!tab.images.includes(image)) throw new Error('The image was removed.');
    },
    writeGuard,
    trips: {
      getAltTextTitle: () => image.altTitle,
      getAnchorCell: () => rangeOf(execution, tab, cellAt(image.row, image.column)),
    },
    writes: {
      replace(blob: unknown) {
        const { contentType, base64 } = pictureIn(blob);
        return change({ contentType, base64 });
      },
      setWidth: (width: unknown) => change({ width: integer(width, 'the width', 1) }),
      setHeight: (height: unknown) => change({ height: integer(height, 'the height', 1) }),
      setAltTextTitle: (title: unknown) => change({ altTitle: text(title) }),
      remove() {
        tab.images = tab.images.filter((other) => other !== image);
      },
    },
  });
}
