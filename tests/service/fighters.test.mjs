// The tools that describe a fighter, and the manual's copy of what they print.
// After a deliberate change to a fighter, run this with ARENA_REPIN=1.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runProgram, sourceDir } from "../support/arena.mjs";

async function plugin(...words) {
  const { status, stdout, stderr } = await runProgram("arena", ["plugin", ...words]);
  assert.equal(status, 0, stderr);
  return stdout;
}

const ids = JSON.parse(await plugin("list", "--json")).flatMap(({ id, kind }) =>
  kind === "fighter" ? [id] : [],
);

test("the manual has each fighter's frame data as it is now", async () => {
  const path = join(sourceDir, "docs/fighters.md");
  const manual = readFileSync(path, "utf8");
  const tables = await Promise.all(ids.map((id) => plugin("frames", id)));
  const unpadded = tables.map((table) => table.replace(/ +/g, " ").replace(/-{3,}/g, "---"));
  const current = manual.replace(/(^\|.*\n)+/gm, () => unpadded.shift());
  if (process.env.ARENA_REPIN) writeFileSync(path, current);
  assert.equal(unpadded.length, 0);
  assert.equal(readFileSync(path, "utf8"), current);
});

test("frames --json gives numbers, or a word for a knock-down", async () => {
  const { moves } = JSON.parse(await plugin("frames", "ember", "--json"));
  const row = (name) => moves.find((move) => move.name === name);
  const { startup, active, recovery, total, on_hit, on_block, guard } = row("Jab");
  assert.deepEqual([startup, active, recovery, total, on_hit, on_block, guard], [5, 3, 9, 16, 3, -1, "high"]);
  assert.deepEqual([row("Sweep").on_hit, row("Collar Grab").on_block], ["knockdown", null]);
});

test("the sheet and the graph show every move", async () => {
  for (const id of ids) {
    const { moves } = JSON.parse(await plugin("frames", id, "--json"));
    const [sheet, graph] = await Promise.all([plugin("sheet", id), plugin("graph", id)]);
    for (const { name } of moves) {
      assert.ok(sheet.includes(`>${name}  `) && graph.includes(`label="${name}\\n`), `${id}'s ${name}`);
    }
    assert.doesNotMatch(sheet, /no grab reaches it/);
    assert.match(graph, /"juggled" -> "down"/);
  }
});

test("the sheet draws only the moves asked for, and names one that is not there", async () => {
  const sheet = await plugin("sheet", "ember", "--move", "jab", "--every", "1");
  assert.equal(sheet.match(/<g transform/g).length, 1 + 16);
  assert.equal(sheet.match(/ active</g).length, 3);
  const { status, stderr } = await runProgram("arena", ["plugin", "sheet", "ember", "--move", "Jib"]);
  assert.deepEqual([status, /no move "Jib"/.test(stderr)], [1, true]);
});
