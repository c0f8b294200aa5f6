const { join } = require('node:path');
const { setFlagsFromString } = require('node:v8');
const { compileFunction } = require('node:vm');
const { buildSync } = require('esbuild');
const { TestEnvironment } = require('jest-environment-node');

// Most code runs too briefly to repay its optimising, and the workers leave no core free to help
// collect garbage. Only Node 20 has the first flag.
if (process.versions.node.startsWith('20.'))
  setFlagsFromString('--interrupt-budget=600000 --no-parallel-scavenge');

/** The exports of `resident.js`. Like the built command, they find the add-on in `dist`. */
function loadResident() {
  const [{ text }] = buildSync({
    entryPoints: [join(__dirname, '../test/support/resident.js')],
    bundle: true,
    platform: 'node',
    external: ['gas-local'],
    write: false,
  }).outputFiles;
  const loaded = {};
  compileFunction(text, ['module', 'require', '__dirname'], { filename: 'resident.js' })(
    loaded,
    require,
    join(__dirname, '../dist'),
  );
  return loaded.exports;
}

let resident;

// Jest loads a test file's modules afresh, but this one only once a worker.
const perWorker = {
  fixtures: new Map(),
  stamps: new Map(),
  resident: () => (resident ??= loadResident()),
  playwright: () => require('playwright-core'),
};

module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.perWorker = perWorker;
  }
};
