/** Where in a few samples a share of them lies. Unlike a mean, it is not moved by a stall. */

/** The value that this share of the way up the sorted values has, rounded down. It is 0 for none. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((first, second) => first - second);
  return sorted[Math.floor((sorted.length - 1) * share)] ?? 0;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}
