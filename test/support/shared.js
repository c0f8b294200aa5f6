const fixtures = globalThis.perWorker?.fixtures ?? new Map();

/** The JSON that `build` gives. It is built once for all the test files that a worker runs. */
export function shared(name, build) {
  if (!fixtures.has(name)) fixtures.set(name, JSON.stringify(build()));
  return JSON.parse(fixtures.get(name));
}
