// The manual's example bot, run as a reader would run it, and the manual's account of the state.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sourceDir, startProgram, temporaryFolder, waitFor } from "../support/arena.mjs";
import { joinMatch } from "../support/client.mjs";
import { arenaFor, readStatus, startBotMatch, waitForMatch } from "../support/service.mjs";
import { statesOf } from "../support/states.mjs";

const readSource = (path) => readFileSync(join(sourceDir, path), "utf8");

/** The rows of the table under a heading of docs/protocol.md, each as a list of cells. */
function tableUnder(heading) {
  const [, section] = readSource("docs/protocol.md").split(`# ${heading}\n`);
  const [table] = section.match(/(^\|.*\n)+/m);
  const rows = table.trim().split("\n").slice(2);
  return rows.map((row) => row.split("|").slice(1, -1));
}

const namesIn = (cell) => [...cell.matchAll(/`(\w+)`/g)].map(([, name]) => name);

/** Starts a copy of the bot, in a folder that has the libraries and nothing else of ours. */
function startBot(...args) {
  const folder = temporaryFolder();
  copyFileSync(join(sourceDir, "docs/examples/bot.mjs"), join(folder, "bot.mjs"));
  symlinkSync(join(sourceDir, "tests/node_modules"), join(folder, "node_modules"));
  return startProgram(process.execPath, ["bot.mjs", ...args], { cwd: folder });
}

test("a client written from the manual", async (t) => {
  const arena = await arenaFor(t, { workers: 1 });

  await t.test("the example bot lands hits, and plays its match to the end", async () => {
    const bot = startBot(arena.url, "1", "10");
    const [, id] = await waitFor(() => bot.stdout.match(/#\/watch\/(\S+)\n/), "the bot to be seated");
    const { socket } = await waitForMatch(arena, id, ({ status }) => status === "live");
    const witness = await joinMatch(arena.url, socket, { everyTick: true });
    const end = await witness.next("end");
    assert.deepEqual([end.status, end.ending], ["finished", "played"]);
    assert.equal(await bot.closed, 0, bot.stderr);
    assert.match(bot.stdout, new RegExp(`^finished: .* final state ${end.hash}$`, "m"));

    const word = witness.welcome.fields.indexOf("fighters.1.health");
    const healths = new Set([...statesOf(witness).values()].map((words) => words[word]));
    const hits = healths.size - 1;
    assert.ok(hits >= 2, bot.stdout);
    assert.equal(bot.stdout.match(/dealt \d+/g).length, hits);
  });

  await t.test("the example bot finds its match again when the worker is killed", async () => {
    const bot = startBot(arena.url, "1", "3");
    const [, id] = await waitFor(() => bot.stdout.match(/#\/watch\/(\S+)\n/), "the bot to be seated");
    await waitForMatch(arena, id, ({ tick }) => tick > 0);
    process.kill((await readStatus(arena)).workers[0].pid, "SIGKILL");
    assert.equal(await bot.closed, 0, bot.stderr);
    assert.match(bot.stdout, /^finished: /m);
  });

  await t.test("a refusal ends the bot with its cause", async () => {
    const bot = startBot(arena.url, "1000");
    assert.equal(await bot.closed, 1);
    assert.match(bot.stderr, /^bad_settings: .*rounds/);
  });

  await t.test("every word that the manual explains is in the stream", async () => {
    const thin = await joinMatch(arena.url, (await startBotMatch(arena)).socket, { everyTick: true });
    const prefixes = {
      "The match's words": "",
      "A fighter's words": "fighters.3.",
      "A projectile's words": "projectiles.15.",
    };
    for (const [heading, prefix] of Object.entries(prefixes)) {
      const names = tableUnder(heading).flatMap(([cell]) => namesIn(cell));
      assert.ok(names.length > 0);
      for (const name of names) assert.ok(thin.welcome.fields.includes(prefix + name), prefix + name);
    }
    await thin.close();
  });

  await t.test("the manual numbers the states as the rules do", () => {
    const [, body] = readSource("plugins/include/arena/view.h").match(/enum arena_state \{([^}]*)/);
    const states = [...body.matchAll(/ARENA_STATE_(\w+),/g)].map(([, name]) => name.toLowerCase());
    const described = tableUnder("A fighter's states").flatMap(([cell]) => cell.split(","));
    assert.deepEqual(
      described.map((each) => each.trim()),
      states.map((name, number) => `${number} \`${name}\``),
    );
  });
});
