// The arithmetic and the tables that the benchmarks share.

export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values) {
  return sum(values) / values.length;
}

/** The least value that this share of them do not exceed. NaN for none, which meets no target. */
export function percentile(values, share) {
  const sorted = [...values].sort((first, second) => first - second);
  return sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
}

/** Of an even number, halfway between the middle two. */
export function median(values) {
  const sorted = [...values].sort((first, second) => first - second);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function percent(share) {
  return `${(100 * share).toFixed(1)}%`;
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
