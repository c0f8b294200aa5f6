/** Gives what Find and replace makes of a cell. By default it takes any case, and parts of words too. */
export function replacing(from, to, { matchCase = false } = {}) {
  const pattern = new RegExp(from.replace(/[^\w ]/g, '\\$&'), matchCase ? 'g' : 'gi');
  return (cell) => (typeof cell === 'string' ? cell.replace(pattern, () => to) : cell);
}

/** The League Master uses Edit → Find and replace on all sheets. It fires no edit trigger. */
export function findAndReplace(league, from, to, options) {
  const replace = replacing(from, to, options);
  // The host has no such command, and typing cell by cell would show the script half of it.
  for (const tab of league.host.state.tabs) tab.cells = tab.cells.map((line) => line.map(replace));
}
