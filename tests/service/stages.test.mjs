import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { getJson, runProgram, saveWhole, sourceDir, temporaryFolder, waitFor } from "../support/arena.mjs";
import { joinMatch, startMatch } from "../support/client.mjs";
import { oneLine } from "../support/plugins.mjs";
import * as service from "../support/service.mjs";
import { chapterText, stageText } from "../support/stages.mjs";

const WORKERS = 2;

/** Asks over connections that are open together, which the supervisor deals out among the workers. */
function askEveryWorker(arena, route) {
  const request = `GET /api/v1/${route} HTTP/1.1\r\nHost: arena\r\nConnection: close\r\n\r\n`;
  async function ask() {
    const reply = Buffer.from(await service.askRaw(arena.url, request), "latin1").toString();
    return JSON.parse(reply.split("\r\n\r\n")[1]);
  }
  return Promise.all(Array.from({ length: 4 * WORKERS }, ask));
}

function waitOnEveryWorker(arena, route, holds) {
  return waitFor(
    async () => (await askEveryWorker(arena, route)).every(holds),
    `${route} to satisfy ${holds}`,
  );
}

const stageOf = (roster, id) => roster.stages.find((each) => each.id === id);

test("a server with a stage folder", async (t) => {
  const folder = temporaryFolder();
  const custom = join(folder, "custom.stage");
  const extra = join(folder, "11-extra.gauntlet");
  writeFileSync(join(folder, "dojo.stage"), "walls = wide");
  writeFileSync(extra, chapterText("Lost | nowhere | - | exit | 20"));
  const arena = await service.arenaFor(t, { workers: WORKERS, args: ["--stage-dir", folder] });
  const api = `${arena.url}api/v1/`;
  const save = (path, text) => oneLine(arena, path, () => saveWhole(path, text));
  const waitForName = (id, name) =>
    waitOnEveryWorker(arena, "roster", (roster) => stageOf(roster, id)?.name === name);

  await t.test("starts with the bundled files in place of those that have mistakes", async () => {
    assert.match(arena.log(), /dojo\.stage:1: expected a length in metres, but found "wide"/);
    assert.match(arena.log(), /11-extra\.gauntlet:7: no file has a \[screen nowhere\]/);
    const { stages, modes } = await getJson(`${api}roster`);
    const { id, name, theme, modes: suits } = stages[0];
    assert.deepEqual([id, name, theme, suits], ["dojo", "Dojo", "dojo", ["duel"]]);
    assert.deepEqual(modes[1], {
      id: "brawl",
      fewest_seats: 2,
      most_seats: 4,
      rounds: 3,
      round_seconds: 240,
    });

    const { chapters } = await getJson(`${api}gauntlet`);
    assert.equal(chapters.flatMap(({ levels }) => levels).length, 200);
    assert.deepEqual([chapters[2].number, chapters[2].theme, chapters[2].twists], [3, "cliffs", ["wind"]]);
    assert.deepEqual([chapters[2].levels[9].number, chapters[2].levels[9].boss], [50, true]);
  });

  await t.test("gives a brawl that names no stage one that suits it", async () => {
    const { match } = await startMatch(arena.url, { mode: "brawl", brains: ["easy", "easy", "easy"] });
    const { stage } = await service.waitForMatch(arena, match, () => true);
    assert.ok(stageOf(await getJson(`${api}roster`), stage).modes.includes("brawl"), stage);
  });

  await t.test("a new file is in play on every worker, and its name stays text", async () => {
    await assert.rejects(startMatch(arena.url, { stage: "custom" }), /unknown_stage/);
    await save(custom, stageText({ name: '<b>"Café"</b> %s' }));
    await waitForName("custom", '<b>"Café"</b> %s');
  });

  await t.test("a change reaches new matches, and leaves a running one and its replay alone", async () => {
    const old = await startMatch(arena.url, { stage: "custom" });
    const player = await joinMatch(arena.url, old.socket, { tokens: old.tokens });
    player.send("input", 0, 1, 0, 4);
    await save(custom, stageText({ name: "Wide", half: 9 }));
    await waitForName("custom", "Wide");
    const fresh = await startMatch(arena.url, { stage: "custom" });
    const watcher = await joinMatch(arena.url, fresh.socket);
    const { data } = stageOf(await getJson(`${api}roster`), "custom");
    const hasNewStage = (client) =>
      Buffer.from(client.welcome.descriptor).includes(Buffer.from(data, "base64"));
    assert.deepEqual([hasNewStage(player), hasNewStage(watcher)], [false, true]);

    // By then the player is against a wall that the new stage does not have.
    await player.next("update", (update) => update.tick > 240);
    player.send("forfeit", 0);
    await service.waitForMatch(arena, old.match, (record) => record.replay);
    await service.verifyReplay(arena, old.match);
  });

  await t.test("a mistake gets one line, and the last good version stays", async () => {
    const line = await save(custom, stageText({ name: "Broken", more: "one_way = 1 to 3 at 1, icy" }));
    assert.match(line, /custom\.stage:7: expected ice, mud, .* but found "icy"/);
    const pipe = join(folder, "pipe.stage");
    assert.match(await oneLine(arena, pipe, () => execFileSync("mkfifo", [pipe])), /not a plain file/);
    await save(join(folder, "dojo.stage"), stageText({ name: "My Dojo" }));
    await waitForName("dojo", "My Dojo");
    await waitForName("custom", "Wide");
  });

  await t.test("a tight jump is a warning, and the stage is taken", async () => {
    writeFileSync(custom, stageText({ name: "High", more: "one_way = 1 to 3 at 2.2" }));
    await waitForName("custom", "High");
    assert.match(arena.log(), /custom\.stage:7: the jump to this platform has only 0\.30 m to spare/);
  });

  await t.test("a deleted file's stage goes, and a bundled one that it hid returns", async () => {
    rmSync(custom);
    rmSync(join(folder, "dojo.stage"));
    await waitForName("custom", undefined);
    await waitForName("dojo", "Dojo");
  });

  await t.test("the gauntlet's tables are followed likewise", async () => {
    const { version } = await getJson(`${api}gauntlet`);
    writeFileSync(extra, chapterText("Encore | path gap | pupil | defeat, 4 coins | 25"));
    await waitOnEveryWorker(arena, "gauntlet", ({ chapters }) => chapters.length === 11);
    assert.match(
      await save(extra, chapterText("Encore | path | 31 pupil | defeat | 25")),
      /:7: .* from 1 to 30/,
    );
    const after = await getJson(`${api}gauntlet`);
    assert.notEqual(after.version, version);
    assert.deepEqual(after.chapters[10].levels, [
      {
        number: 201,
        title: "Encore",
        boss: false,
        par_seconds: 25,
        must_defeat: true,
        must_collect: 4,
        has_exit: false,
      },
    ]);
  });
});

test("arena stage check", async () => {
  const check = (path) => runProgram("arena", ["stage", "check", path]);
  for (const [bundled, told] of [
    ["stages", /the stage dojo \(Dojo\): 12 m wide/],
    ["gauntlet", /chapters: 10, levels: 200/],
  ]) {
    const { status, stdout } = await check(join(sourceDir, "config", bundled));
    assert.equal(status, 0);
    assert.match(stdout, told);
    assert.match(stdout, /^mistakes: 0, warnings: 0$/m);
  }
  const folder = temporaryFolder();
  assert.match((await check(folder)).stdout, /has no \.stage or \.gauntlet file/);
  writeFileSync(join(folder, "high.stage"), stageText({ more: "one_way = 1 to 3 at 4" }));
  writeFileSync(
    join(folder, "z.gauntlet"),
    `${chapterText("X | mat | odd | defeat | 9")}[enemies]\nodd = Odd | grunt | nobody | 9 | 1`,
  );
  const warned = await check(folder);
  assert.equal(warned.status, 0);
  assert.match(warned.stdout, /^warning: .*high\.stage:7: this platform is 1\.50 m out of a jump's reach/m);
  assert.match(warned.stdout, /^warning: level 201: Odd: there is no fighter "nobody"/m);

  writeFileSync(join(folder, "bad.stage"), stageText({ more: "spawn = 0 at 0" }));
  const refused = await check(join(folder, "bad.stage"));
  assert.equal(refused.status, 1);
  assert.match(refused.stdout, /^mistake: .*bad\.stage:7: a stage has four spawn points/m);
  assert.equal((await check(join(folder, "absent.stage"))).status, 1);
});

test("arena sim plays a folder's stages and levels, and a replay's", async () => {
  const folder = temporaryFolder();
  const sim = (...flags) =>
    runProgram("arena", ["sim", "--json", "--ticks", "600", "--seat", "ember:hard", ...flags], {
      cwd: folder,
    });
  writeFileSync(join(folder, "custom.stage"), stageText());
  writeFileSync(join(folder, "z.gauntlet"), chapterText("X | yard | 2 senior | defeat | 30"));
  const rival = ["--seat", "wisp:hard"];
  const duel = await sim(...rival, "--stage-dir", ".", "--stage", "custom", "--save", "duel.replay");
  const level = await sim("--stage-dir", ".", "--level", "201", "--save", "level.replay");
  assert.deepEqual([duel.status, level.status], [0, 0], duel.stderr + level.stderr);
  assert.equal((await sim(...rival, "--stage-from", "duel.replay")).stdout, duel.stdout);
  assert.equal((await sim("--stage-from", "level.replay")).stdout, level.stdout);

  assert.match((await sim("--level", "201")).stderr, /there is no level 201; the gauntlet has 200/);
  assert.match((await sim(...rival, "--mode", "duel", "--level", "2")).stderr, /--level is for the gauntlet/);
  writeFileSync(join(folder, "custom.stage"), stageText({ more: "pit = 1" }));
  assert.match((await sim("--stage-dir", ".", "--level", "1")).stderr, /custom\.stage:4: .* down in the pit/);
});

test("the manual's examples have no mistake and no warning", async () => {
  const folder = temporaryFolder();
  for (const [page, name] of [
    ["stages.md", "pier.stage"],
    ["gauntlet.md", "11-encore.gauntlet"],
  ]) {
    const text = readFileSync(join(sourceDir, "docs", page), "utf8");
    writeFileSync(join(folder, name), text.match(/^ {4}\[(.*\n)+?(?=\S)/m)[0]);
  }
  const { stdout } = await runProgram("arena", ["stage", "check", folder]);
  assert.match(
    stdout,
    /^the stage pier .*\nthe gauntlet: chapters: 11, levels: 202\nmistakes: 0, warnings: 0\n$/,
  );
});
