import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Workers, and the commands and threads that tests start, inherit the environment that this sets. */
export default function setUp() {
  process.env.HIVE_WAR_CONTEXTS ??= 'reused';
  // A run makes a few megabytes of garbage, which is cheapest to collect while it is young.
  process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`;
  const fixtures = mkdtempSync(join(tmpdir(), 'hive-war-fixtures-'));
  process.env.HIVE_WAR_FIXTURES = fixtures;
  process.on('exit', () => rmSync(fixtures, { recursive: true, force: true }));
}
