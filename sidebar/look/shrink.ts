// Pictures are made small here, since the browser can read them and Apps Script cannot.

import { quoted } from '../../src/input/text';
import {
  PICTURE_LIMITS,
  SWATCH_PIXELS,
  type PictureKind,
  type Swatch,
} from '../../src/league/setup/look';
import { packed } from '../../src/tacmap/pack-art';
import { NIGHT } from '../../src/tacmap/paint';

const MOST_FILE_MB = 40;

export async function imageAt(address: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = address;
  await image.decode();
  return image;
}

/** The picture in a file, or why there is none. */
export async function imageIn(file: File): Promise<HTMLImageElement | string> {
  if (file.size > MOST_FILE_MB * 1e6)
    return `${quoted(file.name)} is over ${MOST_FILE_MB} MB. Choose a smaller one.`;
  const image = await imageAt(URL.createObjectURL(file)).catch(() => null);
  return image?.width ? image : `${quoted(file.name)} is not a picture. Choose a PNG or a JPEG.`;
}

/** With at most this many pixels on its longer side. */
export function canvasOf(image: HTMLImageElement, pixels: number): HTMLCanvasElement {
  const scale = Math.min(1, pixels / Math.max(image.width, image.height));
  const canvas = document.createElement('canvas');
  const side = (length: number): number => Math.max(1, Math.round(length * scale));
  [canvas.width, canvas.height] = [side(image.width), side(image.height)];
  const context = canvas.getContext('2d');
  if (context) {
    Object.assign(context, { fillStyle: NIGHT, imageSmoothingQuality: 'high' });
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  return canvas;
}

/** In base 64, and within the limit for its kind. */
export function jpegOf(image: HTMLImageElement, kind: PictureKind): string {
  const { pixels, bytes } = PICTURE_LIMITS[kind];
  for (let side: number = pixels; ; side *= 0.8) {
    const canvas = canvasOf(image, side);
    for (const quality of [0.85, 0.7, 0.55]) {
      const [, jpeg = ''] = canvas.toDataURL('image/jpeg', quality).split(',');
      if (jpeg.length * 0.75 <= bytes) return jpeg;
    }
  }
}

export function swatchOf(image: HTMLImageElement): Swatch {
  const canvas = canvasOf(image, SWATCH_PIXELS);
  const { width, height } = canvas;
  const rgba = canvas.getContext('2d')?.getImageData(0, 0, width, height).data ?? [];
  const pixels = new DataView(Uint8Array.from(rgba).buffer);
  const bytes = packed(
    Int32Array.from({ length: width * height }, (_, at) => pixels.getUint32(4 * at) >>> 8),
  );
  return { width, height, data: btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join('')) };
}
