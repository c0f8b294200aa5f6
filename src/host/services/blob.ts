import type { Execution } from '../runtime/execution';
import { integer, list, text } from './arguments';
import { expose, Handles } from './expose';

type Blob = GoogleAppsScript.Base.Blob;

export const blobs = new Handles<{ bytes: Buffer; contentType: string; name: string }>('a Blob');

/** Text is taken as UTF-8. Java's bytes are signed, so 200 is not one. */
export function bytesOf(data: unknown): Buffer {
  if (typeof data === 'string') return Buffer.from(data);
  return Buffer.from(list(data).map((byte) => integer(byte, 'a signed byte', -128, 127)));
}

export function signed(bytes: Buffer): number[] {
  return Array.from(new Int8Array(bytes));
}

export function blobOf(execution: Execution, data: unknown, type: unknown, name: unknown): Blob {
  const blob = expose<Blob>(execution, 'Blob', {});
  return blobs.link(blob, {
    bytes: bytesOf(data),
    contentType: text(type ?? ''),
    name: text(name ?? ''),
  });
}
