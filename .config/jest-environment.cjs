const { join } = require('node:path');
const { setFlagsFromString } = require('node:v8');
const { compileFunction } = require('node:vm');
const { buildSync } = require('esbuild');
const { TestEnvironment } = require('jest-environment-node');

// Most code runs too briefly to repay its optimising. Only Node 20 has this flag.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=600000');

/** The exports of `src/host`, outside any test file's sandbox. */
function loadHost() {
  const [{ text }] = buildSync({
    entryPoints: [join(__dirname, '../src/host/index.ts')],
    bundle: true,
    platform: 'node',
    packages: 'external',
    write: false,
  }).outputFiles;
  const loaded = {};
  compileFunction(text, ['module', 'require'], { filename: 'src/host' })(loaded, require);
  return loaded.exports;
}

let host;

// Jest loads a test file's modules afresh, but this one only once a worker.
const perWorker = {
  fixtures: new Map(),
  stamps: new Map(),
  host: () => (host ??= loadHost()),
  playwright: () => require('playwright-core'),
};

module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.perWorker = perWorker;
  }
};
