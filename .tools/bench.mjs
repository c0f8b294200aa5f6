// Bundles the benchmark, which uses the source and the test support, and runs it.
import { spawnSync } from 'node:child_process';
import { build } from 'esbuild';

// Two folders down, as the test support expects to be.
const outfile = 'dist/bench/bench.js';
await build({
  entryPoints: ['.tools/bench/main.js'],
  outfile,
  bundle: true,
  platform: 'node',
  external: ['gas-local', 'playwright-core'],
});
process.exitCode =
  spawnSync(process.execPath, [outfile, ...process.argv.slice(2)], { stdio: 'inherit' }).status ??
  1;
