// Follows docs/tutorial.md to the letter, with only an installed Arena, and proves what it promises.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { temporaryFolder, waitFor } from "../support/arena.mjs";
import { arenaOutput, blocksOf, editSource, install, shellOutput, startDev } from "../support/kit.mjs";
import { duelOf, inRoster } from "../support/plugins.mjs";
import { arenaFor, verifyReplay, waitForMatch } from "../support/service.mjs";

const SPECIAL = 1 << 7;

/** What a diff's lines are before ("-") or after ("+") it. */
function sideOf(diff, mark) {
  const lines = diff.split("\n").filter((line) => line[0] === mark || line[0] === " ");
  return lines.map((line) => `${line.slice(1)}\n`).join("");
}

test("the tutorial ends with a new special move in play", async (t) => {
  const prefix = await install();
  const cwd = temporaryFolder();
  const live = join(cwd, "live");
  let dev;
  let arena;
  let printed;
  const draft = join(cwd, "draft");
  const source = join(cwd, "rook/rook.c");
  const blocks = blocksOf(prefix, "tutorial.md");
  for (const [index, { language, text, section }] of blocks.entries()) {
    if (language === "diff") {
      // The reader saves once in each section.
      if (!existsSync(draft)) copyFileSync(source, draft);
      editSource(draft, sideOf(text, "-"), sideOf(text, "+"));
      if (blocks[index + 1].section === section) continue;
      const { state, output } = await dev.after(() => renameSync(draft, source));
      assert.deepEqual([state, output], ["ready", ""], text);
    } else if (language === "text") {
      assert.equal(printed, text);
    } else if (text === "arena plugin dev rook\n") {
      dev = await startDev(join(cwd, "rook"), { prefix });
      t.after(dev.stop);
      assert.match(await (await fetch(dev.url)).text(), /<script/);
    } else if (text === "mkdir live\narenad --plugin-dir live\n") {
      assert.equal(await dev.stop(), 0);
      mkdirSync(live);
      arena = await arenaFor(t, { prefix, workers: 1, args: ["--plugin-dir", live] });
    } else {
      assert.equal(language, "sh");
      printed = await shellOutput(text, { cwd, prefix });
    }
  }

  async function play(script, ticks) {
    writeFileSync(join(cwd, "script.txt"), script);
    const flags = ["--seat", "rook", "--seat", "ember", "--inputs", "script.txt", "--ticks", String(ticks)];
    const trace = await arenaOutput(["sim", "--plugin-dir", live, "--trace", ...flags], { cwd, prefix });
    const lines = trace
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const hits = lines.flatMap(({ events }) =>
      events.filter(({ type, from }) => type === "hit" && from === 0),
    );
    const starts = lines.filter(({ fighters }, i) => fighters[0].move && !lines[i - 1]?.fighters[0].move);
    return {
      trace,
      damage: hits.map(({ damage }) => damage),
      moves: starts.map(({ fighters }) => fighters[0].move),
    };
  }

  await t.test("on the server, the special button makes a wave that hits", async () => {
    await waitFor(() => inRoster(arena, "rook"), "Rook to be in the roster");
    const { match, client } = await duelOf(arena, ["rook", "ember"]);
    client.send("input", 0, 1, 0, SPECIAL);
    const { tick: pressed } = await client.next("update", ({ acks }) => acks[0]?.[1] === 1);
    await client.next("update", ({ tick }) => tick > pressed + 90);
    client.send("forfeit");
    await waitForMatch(arena, match, ({ status }) => status !== "live");
    writeFileSync(join(cwd, "match.replay"), await verifyReplay(arena, match, ["--plugin-dir", live]));
    const inputs = await arenaOutput(["replay", "inputs", "match.replay"], { cwd, prefix });
    const { moves, damage } = await play(inputs, pressed + 90);
    assert.deepEqual([moves, damage], [["Fault Line"], [64]]);
  });

  await t.test("it must be blocked low", async () => {
    assert.deepEqual((await play("0 0 5 S\n0 1 5 B", 90)).damage, [64]);
    assert.deepEqual((await play("0 0 5 S\n0 1 2 B", 90)).damage, []);
  });

  await t.test("it has one charge, and a block gives one back", async () => {
    const twice = "0 0 5 S\n2 0 5 B\n300 0 5 S\n";
    assert.deepEqual((await play(twice, 400)).moves, ["Fault Line"]);
    const blocking = await play(`${twice}170 1 5 S`, 400);
    assert.deepEqual(blocking.moves, ["Fault Line", "Fault Line"]);
    assert.match(blocking.trace, /blocked, with charge/);
  });
});
