// A worker loads these once, outside Jest's sandbox, so the host keeps its contexts from file to file.
export { run } from '../../src/cli/run';
export { Host } from '../../src/host';
export { opening } from '../../src/practice/opening';
