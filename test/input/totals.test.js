import { tabGrid } from '../../src/input/table';
import { readPriceList } from '../../src/league/setup/price-list';

test.each([
  ['Total', 3],
  ['TOTAL:', '3'],
  ['Grand total', ''],
])('a row of sums, %j and %j, is no Requisition', (...total) => {
  const problems = [];
  const cells = [['Requisition', 'RP'], ['Relic', 1], ['Total War', 2], total];
  const names = readPriceList(tabGrid('Requisitions', cells), null, problems).map(
    ({ name }) => name,
  );
  expect([names, problems]).toEqual([['Relic', 'Total War'], []]);
});
