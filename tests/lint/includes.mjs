// Keeps the C includes pointing one way. Usage: node tests/lint/includes.mjs
import { basename, dirname, join } from "node:path";
import { orderFaults, rowsOf } from "./layers.mjs";
import { matchesIn, runAsProgram } from "./tree.mjs";

/**
 * Which other folders each may include. A row may name only rows above it, so there is no cycle.
 * Names are under daemon/, except for proto and plugins. A `*` is any one folder.
 */
export const MAY_INCLUDE = {
  "plugins/include/arena": "",
  "plugins/templates": "plugins/include/arena",
  "plugins/fighters/*": "plugins/include/arena",
  "plugins/brains/common": "plugins/include/arena",
  "plugins/brains/*": "plugins/include/arena plugins/brains/common",
  sim: "plugins/include/arena",
  "sim/wasm": "sim",

  base: "",
  net: "base",
  store: "base",
  proto: "base",
  "proto/typescript": "plugins/include/arena base proto",
  atlas: "plugins/include/arena base sim",
  plugin: "plugins/include/arena atlas base sim",
  replay: "base proto sim",
  check: "plugins/include/arena base plugin replay sim",
  match: "plugins/include/arena base plugin proto replay sim",
  relay: "base match proto replay sim store",
  lobby: "plugins/include/arena base plugin proto store",
  hall: "base lobby match sim store",

  "node/settings": "base hall lobby net proto store",
  "node/shared": "base hall match net plugin store node/settings",
  "node/api": "plugins/include/arena atlas base hall net plugin proto store node/shared",
  "node/worker": "base hall lobby match net plugin relay replay sim store node/api node/settings node/shared",
  "node/content": "atlas base check plugin proto node/shared",
  "node/crew": "base net store node/settings node/shared",
  "node/admin": "base lobby net proto store node/api node/content node/crew node/settings node/shared",
  "node/supervisor": "base store node/admin node/content node/crew node/settings node/shared",

  "cli/common": "atlas base net plugin sim",
  "cli/bench": "plugins/include/arena base proto sim cli/common",
  "cli/ctl": "base sim store cli/common",
  "cli/plugin": "base check net plugin proto sim cli/common",
  "cli/replay": "base plugin replay cli/common",
  "cli/sim": "base plugin replay sim cli/common",
  "cli/stage": "atlas base cli/common",
  "cli/store": "base store cli/common node/settings node/supervisor",
  cli: "base cli/common node/content node/settings node/shared node/supervisor node/worker",
};

/** Neither of a pair may include the other, even through a third. */
const APART = [
  ["net", "store"],
  ["match", "net"],
  ["match", "store"],
];

const SOURCE = /^(daemon|proto|plugins)\/.*\.(c|h|h\.in)$/;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*(["<])([^">]+)/gm;
const SEARCHED = ["daemon", ".", "plugins/include", "plugins/brains"];
const TABLE = "the table in tests/lint/includes.mjs";

const folderOf = (path) => dirname(path).replace(/^daemon\//, "");

/** Everything that `next` leads to from `start`. That holds `start` itself only if there is a cycle. */
function reachedFrom(start, next) {
  const reached = new Set(next(start));
  for (const each of reached) for (const further of next(each)) reached.add(further);
  return reached;
}

function* tableFaults(rows) {
  yield* orderFaults(rows, TABLE);
  for (const [one, other] of APART.flatMap((pair) => [pair, [...pair].reverse()])) {
    if (reachedFrom(one, (folder) => rows.get(folder) ?? []).has(other)) {
      yield `${TABLE}: ${one} must not come to include ${other}`;
    }
  }
}

/** Each source's includes of our own headers. One that the build generates is known by its folder. */
function readIncludes(tree) {
  const sources = [...tree.keys()].filter((path) => SOURCE.test(path));
  const folders = new Set(sources.map(dirname));
  function resolve(path, quote, name) {
    const searched = SEARCHED.map((folder) => join(folder, name));
    const nearby = quote === '"' ? [join(dirname(path), name)] : [];
    const found = [...nearby, ...searched].find((each) => tree.has(each));
    return found ?? (nearby[0] && name.includes("/") && searched.find((each) => folders.has(dirname(each))));
  }
  return new Map(
    sources.map((path) => [
      path,
      [...matchesIn(path, tree.get(path), INCLUDE)]
        .map(({ match, place }) => ({ header: resolve(path, match[1], match[2]), place }))
        .filter(({ header }) => header),
    ]),
  );
}

function* sourceFaults(includes, rows) {
  const headersOf = (path) => includes.get(path)?.map(({ header }) => header) ?? [];
  for (const [path, own] of includes) {
    const folder = folderOf(path);
    const allowed = rows.get(folder) ?? rows.get(`${dirname(folder)}/*`);
    if (!allowed) yield `${path}: ${folder} has no row in ${TABLE}`;
    if (reachedFrom(path, headersOf).has(path)) yield `${path}: it comes to include itself`;
    for (const { header, place } of own.filter((each) => folderOf(each.header) !== folder)) {
      if (allowed && !allowed.includes(folderOf(header))) {
        yield `${place}: ${folder} may not include ${folderOf(header)}; see ${TABLE}`;
      }
      const internal = [header, ...reachedFrom(header, headersOf)].find(
        (each) => basename(each) === "internal.h",
      );
      if (internal) yield `${place}: this brings in ${internal}, which is for its own folder alone`;
    }
  }
}

/** @param {Map<string, string>} tree @returns {string[]} */
export function findIncludeFaults(tree, table = MAY_INCLUDE) {
  const rows = rowsOf(table);
  return [...tableFaults(rows), ...sourceFaults(readIncludes(tree), rows)];
}

runAsProgram(import.meta.url, findIncludeFaults);
