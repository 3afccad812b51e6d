// Weighs what a page keeps alive, from a heap snapshot, and compares two weighings.

/** Over ten matches, for script's objects and again for the browser's, whose timeline and history fill up. */
const SLACK_KB = 100;
const LARGEST_GAINS = 8;

/** Small in a snapshot and costly outside it, so they are counted. They must grow by less than one a match. */
const COUNTED = {
  canvases: (count) => count(/^native <canvas/),
  "wasm memories": (count) => count(/^object WebAssembly\.Memory$/),
  sockets: (count) => count(/^native WebSocket$/),
  // Each note that happens to be sounding has one.
  listeners: (count) => count(/^native EventListener$/) - count(/^native AudioBufferSourceNode$/),
};

/**
 * Each `save()` of a canvas enters a weak table of what uses fonts. A collection empties the table and leaves its
 * room, 4 to 37 KB by how long ago the one before was.
 */
const EMPTY_ROOM = /^native blink::HeapHashTableBacking<.*FontSelectorClient/;

async function takeSnapshot(devtools) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", collect);
  return JSON.parse(chunks.join(""));
}

/** The offsets in `nodes` of the compiler's lists of which code to discard when a shape changes. */
function compilersLists({ snapshot, edges, strings }) {
  const { edge_fields: fields, edge_types: types } = snapshot.meta;
  const [type, name, target] = ["type", "name_or_index", "to_node"].map((field) => fields.indexOf(field));
  const lists = new Set();
  for (let edge = 0; edge < edges.length; edge += fields.length) {
    const isInternal = types[type][edges[edge + type]] === "internal";
    if (isInternal && strings[edges[edge + name]] === "dependent_code") lists.add(edges[edge + target]);
  }
  return lists;
}

/** What is alive after a full collection: for each kind of object, its part of the heap, its count and its KB. */
export async function weigh(devtools) {
  const heap = await takeSnapshot(devtools);
  const { nodes, strings } = heap;
  const { node_fields: fields, node_types: types } = heap.snapshot.meta;
  const [type, name, size] = ["type", "name", "self_size"].map((field) => fields.indexOf(field));
  const lists = compilersLists(heap);
  const kinds = new Map();
  for (let node = 0; node < nodes.length; node += fields.length) {
    const typeName = lists.has(node) ? "code" : types[type][nodes[node + type]];
    const kind = /string|code/.test(typeName) ? typeName : `${typeName} ${strings[nodes[node + name]]}`;
    if (EMPTY_ROOM.test(kind)) continue;
    const part = ["native", "code"].includes(typeName) ? typeName : "script";
    const { count = 0, kb = 0 } = kinds.get(kind) ?? {};
    kinds.set(kind, { part, count: count + 1, kb: kb + nodes[node + size] / 1024 });
  }
  return kinds;
}

function total(kinds, field, isWanted) {
  return [...kinds].reduce((sum, [kind, each]) => sum + (isWanted(kind, each) ? each[field] : 0), 0);
}

function printLargestGains(before, after) {
  const gains = [...after]
    .filter(([, { part }]) => part !== "code")
    .map(([kind, { kb }]) => ({ kind, kb: kb - (before.get(kind)?.kb ?? 0) }))
    .sort((first, second) => second.kb - first.kb);
  for (const { kind, kb } of gains.slice(0, LARGEST_GAINS))
    console.log(`  +${kb.toFixed(1)} KB ${kind.slice(0, 90)}`);
}

/** Prints what changed in so many matches, and says whether that is within the budget. */
export function compare(before, after, matches) {
  const faults = [];
  const changes = [];
  for (const part of ["script", "native", "code"]) {
    const [was, is] = [before, after].map((kinds) => total(kinds, "kb", (_, each) => each.part === part));
    changes.push(`${part} ${was.toFixed(0)} to ${is.toFixed(0)} KB`);
    if (part !== "code" && is - was >= SLACK_KB) faults.push(part);
  }
  for (const [things, tally] of Object.entries(COUNTED)) {
    const [was, is] = [before, after].map((kinds) =>
      tally((pattern) => total(kinds, "count", (kind) => pattern.test(kind))),
    );
    changes.push(`${things} ${was} to ${is}`);
    // None at all means that the browser has renamed them, and that they are no longer being counted.
    if (was <= 0 || is - was >= matches) faults.push(things);
  }
  console.log(`${matches} more matches: ${changes.join(", ")}`);
  if (faults.length === 0) return true;
  console.log(`Out of bounds: ${faults.join(", ")}. The largest gains:`);
  printLargestGains(before, after);
  return false;
}
