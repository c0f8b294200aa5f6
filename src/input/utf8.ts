// Apps Script has no TextEncoder, and the language's URI functions speak UTF-8.

/** Half of a surrogate pair becomes the replacement character, as it does in a TextEncoder. */
export function utf8Bytes(text: string): Uint8Array {
  const chars = unescape(encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd')));
  const bytes = new Uint8Array(chars.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = chars.charCodeAt(at);
  return bytes;
}

export const utf8Text = (bytes: Uint8Array): string =>
  decodeURIComponent(escape(Array.from(bytes, (it) => String.fromCharCode(it)).join('')));
