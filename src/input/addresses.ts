/** Its last part starts with no digit, so "club@7.30" is a time. */
const ADDRESS = /[^\s@<>,;"()]{1,64}@[^\s@<>,;"()]+\.[^\s@<>,;"().\d][^\s@<>,;"().]+/;

/** The first email address in the text, as in "Ada <ada@example.org>". */
export function addressIn(text: string): string | null {
  return (text.includes('@') && ADDRESS.exec(text)?.[0].toLowerCase()) || null;
}

/** A link may have the same shape, and is none. */
export function holdsAddress(text: string): boolean {
  return addressIn(text) !== null && !/^https?:\/\/\S+$/i.test(text);
}

/** Gmail ignores dots and anything after a plus, so people give their address in many forms. */
export function plainAddress(address: string): string {
  const [user = '', domain = ''] = address.toLowerCase().split('@');
  const gmail = domain === 'gmail.com' || domain === 'googlemail.com';
  return gmail ? `${user.replace(/\+.*|\./g, '')}@gmail.com` : `${user}@${domain}`;
}

export function sameAddress(a: string, b: string): boolean {
  return a !== '' && b !== '' && plainAddress(a) === plainAddress(b);
}

export const NO_ADDRESS =
  'Google has not told the add-on who you are. Open the sheet in a window that is signed in to one ' +
  'Google account only, and allow the add-on to see your email address when it asks.';

export const NAME_NOT_ADDRESS = 'Everyone can read this, so leave out the email address.';

export function withoutAddresses(text: string): string {
  return holdsAddress(text) ? text.replace(new RegExp(ADDRESS, 'g'), '(address removed)') : text;
}

export const addressesBut = (all: readonly string[], some: readonly string[]): string[] =>
  all.filter((address) => !some.some((it) => sameAddress(it, address)));
