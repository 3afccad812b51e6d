// What the lints of includes and imports share: a table of folders, in which a row may name only rows above it.

/** @param {Record<string, string>} table @returns {Map<string, string[]>} */
export function rowsOf(table) {
  return new Map(Object.entries(table).map(([folder, names]) => [folder, names.match(/\S+/g) ?? []]));
}

/** Each name that could make a cycle. */
export function* orderFaults(rows, tableName) {
  const above = new Set();
  for (const [folder, allowed] of rows) {
    for (const other of allowed.filter((each) => !above.has(each))) {
      yield `${tableName}: ${folder} names ${other}, which is not above it`;
    }
    above.add(folder);
  }
}
