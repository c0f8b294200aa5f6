import { digest } from '../journal/receipts';
import type { PresentSetup } from '../setup/setup';

/** The same for two maps that a League Master would call the same. */
export function mapDigest({
  locations,
  keywords,
}: Pick<PresentSetup, 'locations' | 'keywords'>): string {
  const rows = [
    ...locations.map((it) => [
      [it.name, it.home, it.hiveCity, it.supplyCache, it.keyword, it.x, it.y],
      [...it.links].sort(),
      it.terrain ?? '',
    ]),
    ...keywords.map(({ name, effect }) => [name, effect]),
  ];
  return digest(
    rows
      .map((it) => JSON.stringify(it))
      .sort()
      .join(),
  ).slice(0, 16);
}
