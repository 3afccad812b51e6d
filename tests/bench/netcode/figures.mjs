// The benchmark's arithmetic, and its tables.

export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

/** The least value that this share of them do not exceed. NaN for none, which meets no target. */
export function percentile(values, share) {
  const sorted = [...values].sort((first, second) => first - second);
  return sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
}

/** How many items of one list are in the other, in the same order. */
export function countInOrder(made, applied) {
  let row = new Array(applied.length + 1).fill(0);
  for (const item of made) {
    const next = [0];
    for (const [index, other] of applied.entries()) {
      next.push(item === other ? row[index] + 1 : Math.max(row[index + 1], next[index]));
    }
    row = next;
  }
  return row.at(-1);
}

/** For each press and release that was sent, whether the server applied it on the tick that it named. */
export function punctuality(sent, applied) {
  const edges = (changes) =>
    changes.flatMap(({ tick, buttons }, index) => {
      const changed = buttons ^ (changes[index - 1]?.buttons ?? 0);
      const bits = Array.from(changed.toString(2), (_, place) => 1 << place).filter((bit) => changed & bit);
      return bits.map((bit) => `${tick} ${bit} ${buttons & bit}`);
    });
  const happened = new Set(edges(applied));
  return edges(sent).map((edge) => happened.has(edge));
}

/** Rows are objects with the same keys. */
export function printTable(rows) {
  const names = Object.keys(rows[0]);
  const cells = [names, ...rows.map((row) => names.map((name) => String(row[name])))];
  const widths = names.map((_, column) => Math.max(3, ...cells.map((line) => line[column].length)));
  const [heading, ...lines] = cells.map((line) => line.map((cell, column) => cell.padEnd(widths[column])));
  for (const line of [heading, widths.map((width) => "-".repeat(width)), ...lines]) {
    console.log(`| ${line.join(" | ")} |`);
  }
  console.log();
}
