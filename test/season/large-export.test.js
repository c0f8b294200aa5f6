import { strToU8 } from 'fflate';
import { unpack } from '../../sidebar/season/archive';
import { LIMITS } from '../../src/league/setup/limits';
import { MOST_FILE_BYTES } from '../../src/season/files';

test('Import takes a file with all the stories that fit, though each character is an escape', () => {
  const bytes = LIMITS.stories * (LIMITS.storyChars + LIMITS.reportChars) * '\\u6226'.length;
  expect(MOST_FILE_BYTES).toBeGreaterThan(2 * bytes);
  const problems = [];
  const files = unpack([['Season.json', strToU8('x'.repeat(5_100_000))]], problems);
  expect([problems, files.length]).toEqual([[], 1]);
});
