// Keeps the client's imports pointing one way. Usage: node tests/lint/imports.mjs
import { dirname, join, relative } from "node:path";
import { orderFaults, rowsOf } from "./layers.mjs";
import { matchesIn, runAsProgram } from "./tree.mjs";

/** Any row below these may import them. */
const GROUND = "generated base strings engine api labels routes";
const PARTS = "parts parts/players parts/controls parts/lobby parts/fight parts/viewer parts/training";

/**
 * What each folder of webclient/src, or file at its top, may import. A row may name only rows above it, so there is
 * no cycle. A folder with no row of its own belongs to the folder that holds it.
 */
export const MAY_IMPORT = {
  generated: "",
  base: "",
  strings: "base",
  engine: "generated base strings",
  api: "strings engine",
  labels: "generated strings engine",
  routes: "generated strings",

  draw: GROUND,
  sound: GROUND,
  replay: GROUND,
  net: `${GROUND} replay`,
  input: `${GROUND} net sound`,

  site: `${GROUND} input net replay sound`,
  watch: `${GROUND} net replay site`,
  training: `${GROUND} draw input net replay site`,
  learn: `${GROUND} training`,

  parts: `${GROUND} draw input site training`,
  "parts/players": `${GROUND} site parts`,
  "parts/controls": `${GROUND} input net site sound parts`,
  "parts/lobby": `${GROUND} net site parts parts/players`,
  "parts/fight": `${GROUND} draw input net replay site sound parts parts/controls parts/players`,
  "parts/viewer": `${GROUND} draw input net replay site sound watch parts parts/controls parts/fight parts/players`,
  "parts/training": `${GROUND} input site training parts parts/controls parts/fight parts/viewer`,
  pages: `${GROUND} draw input learn net site training watch ${PARTS}`,
  main: `${GROUND} input sound pages ${PARTS}`,
};

const ROOT = "webclient/src";
const SOURCE = /^webclient\/src\/.*\.tsx?$/;
const IMPORT = /\b(?:from|import)\s*\(?\s*["'](\.[^"']*)["']/g;
const TABLE = "the table in tests/lint/imports.mjs";

function rowNameOf(path, rows) {
  let name = relative(ROOT, path).replace(/\.tsx?$/, "");
  while (!rows.has(name) && name.includes("/")) name = dirname(name);
  return name;
}

function* sourceFaults(tree, rows) {
  for (const [path, text] of tree) {
    if (!SOURCE.test(path)) continue;
    const own = rowNameOf(path, rows);
    if (!rows.has(own)) {
      yield `${path}: ${own} has no row in ${TABLE}`;
      continue;
    }
    for (const { match, place } of matchesIn(path, text, IMPORT)) {
      const other = rowNameOf(join(dirname(path), match[1]), rows);
      if (other !== own && !rows.get(own).includes(other)) {
        yield `${place}: ${own} may not import ${other}; see ${TABLE}`;
      }
    }
  }
}

/** @param {Map<string, string>} tree @returns {string[]} */
export function findImportFaults(tree, table = MAY_IMPORT) {
  const rows = rowsOf(table);
  return [...orderFaults(rows, TABLE), ...sourceFaults(tree, rows)];
}

runAsProgram(import.meta.url, findImportFaults);
