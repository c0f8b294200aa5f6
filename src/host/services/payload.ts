import { createHash } from 'node:crypto';
import { entries } from './arguments';
import { blobs } from './blob';

export interface Payload {
  contentType: string;
  body: Buffer;
}

const FORM = 'application/x-www-form-urlencoded';

const joined = (...parts: (string | Buffer)[]): Buffer =>
  Buffer.concat(parts.map((it) => Buffer.from(it)));

function partOf(field: string, value: unknown): Buffer {
  const disposition = `Content-Disposition: form-data; name="${field}"`;
  if (!blobs.has(value)) return Buffer.from(`${disposition}\r\n\r\n${String(value)}`);
  const { bytes, contentType, name } = blobs.meaningOf(value);
  const type = `Content-Type: ${contentType || 'application/octet-stream'}`;
  return joined(`${disposition}; filename="${name}"\r\n${type}\r\n\r\n`, bytes);
}

function multipart(fields: [string, unknown][]): Payload {
  const parts = fields.map(([field, value]) => partOf(field, value));
  // A hash of the parts cannot occur in them, and keeps a run repeatable.
  const boundary = createHash('sha1').update(Buffer.concat(parts)).digest('hex');
  const framed = parts.flatMap((part) => [`--${boundary}\r\n`, part, '\r\n']);
  return {
    contentType: `multipart/form-data; boundary=${boundary}`,
    body: joined(...framed, `--${boundary}--\r\n`),
  };
}

/** An object is sent as a form, never as JSON, whatever content type the script names. */
export function payloadOf(payload: unknown): Payload {
  if (typeof payload === 'string') return { contentType: FORM, body: Buffer.from(payload) };
  const fields = entries(payload);
  if (fields.some(([, value]) => blobs.has(value))) return multipart(fields);
  const form = new URLSearchParams(fields.map(([field, value]) => [field, String(value)]));
  return { contentType: FORM, body: Buffer.from(form.toString()) };
}
