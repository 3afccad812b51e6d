// This build opens all that each release left behind in tests/released. When one of these fails, mend the build.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { repeatConversation } from "../released/conversation.mjs";
import { getJson, runProgram, sourceDir, temporaryFolder } from "../support/arena.mjs";
import { joinMatch, openLobby, signIn } from "../support/client.mjs";
import { importClient } from "../support/client-source.mjs";
import { fieldsOf, simulate } from "../support/replay-files.mjs";
import * as service from "../support/service.mjs";

const { Engine, Playback, readReplay } = await importClient(
  "engine/engine",
  "replay/playback",
  "replay/format",
);
const shelf = join(sourceDir, "tests/released");
const releases = fs.readdirSync(shelf).filter((name) => /^\d+\.\d+$/.test(name));
assert.ok(releases.length > 0);
const { rules } = fieldsOf((await simulate("--seat ember --seat ember --ticks 1")).file);

/** `actual` without the fields that have been added since, and with the recorded values of those that drift. */
function asOf(recorded, actual, drifting) {
  if (!recorded || !actual || typeof recorded !== "object") return actual;
  if (Array.isArray(actual)) return actual.map((item, i) => asOf(recorded[i], item, drifting));
  const field = ([name, value]) => [
    name,
    drifting.includes(name) ? value : asOf(value, actual[name], drifting),
  ];
  return Object.fromEntries(Object.entries(recorded).map(field));
}

function assertKept(actual, recorded, drifting = []) {
  assert.deepEqual(asOf(recorded, actual, drifting), recorded);
}

function assertHasAll(actual, recorded) {
  assert.deepEqual(
    recorded.filter((line) => !actual.includes(line)),
    [],
  );
}

async function output(name, ...args) {
  const { status, stdout, stderr } = await runProgram(name, args);
  assert.equal(status, 0, stderr);
  return stdout;
}

async function testRelease(t, release) {
  const at = (path) => join(shelf, release, path);
  const read = (path) => fs.readFileSync(at(path));
  const facts = JSON.parse(read("facts.json"));
  const otherProcessor = facts.processor !== process.arch && `its plugins are for ${facts.processor}`;
  const hasSameRules = fieldsOf(read("replays/duel.replay")).rules === rules;
  const cannotStep = otherProcessor || (!hasSameRules && "its matches have other rules");
  const plugins = otherProcessor ? [] : ["--plugin-dir", at("plugins")];

  const dataDir = temporaryFolder();
  await output("arena", "store", "restore", at("arena.rdb"), "--data-dir", dataDir);
  fs.cpSync(at("spool"), join(dataDir, "spool"), { recursive: true });
  const args = [...plugins, "--stage-dir", at("stages"), "--max-per-address", "0"];
  const arena = await service.arenaFor(t, { workers: 1, dataDir, args });

  await t.test("its parked match resumes where it was, with its tokens", { skip: cannotStep }, async () => {
    const { match, tokens, tick } = facts.parked;
    await service.waitForMetric(arena, "takeovers_total", 1);
    const seats = await joinMatch(arena.url, (await service.readMatch(arena, match)).socket, { tokens });
    assert.ok((await seats.next("snapshot")).tick >= tick);
    seats.send("forfeit");
    await service.waitForMatch(arena, match, ({ replay }) => replay);
    await service.verifyReplay(arena, match, plugins);
  });

  await t.test("its results, ratings, progress and stored replay are served as they were", async () => {
    for (const [path, recorded] of Object.entries(facts.api)) {
      assertKept(await getJson(`${arena.url}api/v1/${path}`), recorded, ["deviation"]);
    }
    const replay = await (await fetch(arena.url + facts.stored_replay.url)).arrayBuffer();
    assert.equal(Buffer.from(replay).toString("base64"), facts.stored_replay.base64);
  });

  await t.test("its tokens, recovery codes and bans hold", async () => {
    const back = await signIn(arena.url, facts.account);
    assert.deepEqual([back.player, back.name], [facts.account.player, facts.account.name]);
    await back.close();
    const lobby = await openLobby(arena.url);
    lobby.send("recover", facts.account.recovery_code);
    assert.equal((await lobby.next("account")).player, facts.account.player);
    await lobby.close();
    await assert.rejects(signIn(arena.url, { token: facts.banned_token }), /banned/);
    const inOrder = (bans) => [...bans].sort((a, b) => a.since_ms - b.since_ms);
    assertKept(inOrder((await getJson(`${arena.adminUrl}bans`)).bans), inOrder(facts.bans));
  });

  await t.test("its spooled result is stored", async () => {
    assertKept(await service.waitForMatch(arena, facts.spooled.id, ({ replay }) => replay), facts.spooled);
  });

  await t.test("its stage and gauntlet files mean the same", async () => {
    const { stages } = await getJson(`${arena.url}api/v1/roster`);
    const stage = stages.find(({ id }) => id === facts.stage.id);
    assertKept(stage, facts.stage, hasSameRules ? ["version"] : ["version", "data"]);
    assertKept((await getJson(`${arena.url}api/v1/gauntlet`)).chapters[0], facts.chapter);
  });

  await t.test("its config file means the same, and its metrics are all there", async () => {
    const printed = await output("arenad", "--config", at("arenad.conf"), "--check-config");
    assertHasAll(printed.split("\n"), facts.settings);
    const metrics = await (await fetch(`${arena.adminUrl}metrics`)).text();
    assertHasAll(metrics.match(/(?<=^# TYPE ).*/gm), facts.metrics);
  });

  await t.test("its client is answered as it was", () =>
    repeatConversation(arena.url, JSON.parse(read("conversation.json"))),
  );

  await t.test("its replays are read, and the viewer plays them on their own modules", async () => {
    const compile = (hash) => WebAssembly.compile(gunzipSync(read(`modules/${hash}.wasm.gz`)));
    for (const [mode, info] of Object.entries(facts.replays)) {
      const path = `replays/${mode}.replay`;
      const recorded = fieldsOf(read(path));
      const fighters = await Promise.all(recorded.modules.map(compile));
      const engine = await Engine.create(await compile(recorded.engine), fighters);
      const playback = new Playback(engine, readReplay(read(path)));
      playback.seek(playback.ticks);
      assert.equal(playback.outcome.hash, recorded.final_hash, mode);
      // These are counted by stepping, which takes the very fighters.
      const counted = ["statistics", "level"];
      assertKept(JSON.parse(await output("arena", "replay", "info", "--json", at(path))), info, counted);
    }
  });

  await t.test("its built fighter and brain play", { skip: otherProcessor }, async () => {
    const seats = ["--seat", "ember", "--seat", "keepsake:heirloom"];
    const { wins } = JSON.parse(
      await output("arena", "sim", ...plugins, ...seats, "--rounds", "1", "--json"),
    );
    assert.deepEqual(wins, [0, 1]);
  });

  await t.test("rules of the same version give its fighter the same states", { skip: cannotStep }, () =>
    output("arena", "replay", "verify", at("replays/duel.replay"), ...plugins),
  );
}

describe("what a release left behind", { concurrency: true }, () => {
  for (const release of releases) test(release, { concurrency: 1 }, (t) => testRelease(t, release));
});
