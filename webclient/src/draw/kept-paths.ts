/** Shapes that are the same on frame after frame are built once. */
import { sameItems } from "../base/bytes";

/** Past this many of one kind, all are forgotten. */
const MAX_KEPT = 48;
/** Numbers that differ by less than one of these may share a place, and push each other out. */
const HASHED_STEPS = 1024;

const stores: { clear(): void }[] = [];

/** For a new match, which has no use for the last one's shapes. */
export function forgetKeptPaths(): void {
  for (const store of stores) store.clear();
}

/** `build` must depend on its numbers alone. */
export function keptPaths<Numbers extends number[]>(
  build: (path: Path2D, ...numbers: Numbers) => void,
): (...numbers: Numbers) => Path2D {
  const kept = new Map<number, { numbers: Numbers; path: Path2D }>();
  stores.push(kept);
  return (...numbers) => {
    let hash = 0;
    for (const number of numbers)
      hash = (Math.imul(hash, 0x01000193) + Math.round(number * HASHED_STEPS)) & 0x3fff_ffff;
    const found = kept.get(hash);
    if (found && sameItems(found.numbers, numbers)) return found.path;
    if (kept.size >= MAX_KEPT) kept.clear();
    const path = new Path2D();
    build(path, ...numbers);
    kept.set(hash, { numbers, path });
    return path;
  };
}
