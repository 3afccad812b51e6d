// Compares the presses that a player made with those that the server applied.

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
