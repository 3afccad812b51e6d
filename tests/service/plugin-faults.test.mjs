import assert from "node:assert/strict";
import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildDir, getJson, runProgram, startProgram, temporaryFolder, waitFor } from "../support/arena.mjs";
import { joinMatch, startMatch } from "../support/client.mjs";
import * as lobby from "../support/lobby.mjs";
import { arenaWithFolder, ctl, drop, duelOf, fixture, inRoster, oneLine } from "../support/plugins.mjs";
import * as service from "../support/service.mjs";
import { chapterText, stageText } from "../support/stages.mjs";

const [UP, DOWN, LEFT, RIGHT, LIGHT] = [1, 2, 4, 8, 16];
const TRIGGER = 32 | 64 | 128 | 1024;

const accidents = [
  ["a null pointer", 0, /used a bad pointer/],
  ["a stack overflow", UP, /overflowed its stack/],
  ["an endless loop", DOWN, /did not return within 20 ms/],
  ["a trap", RIGHT, /ran into a trap/],
  // Only x86 faults on this.
  ...(process.arch === "x64" ? [["a division by zero", LEFT, /divided by zero/]] : []),
];

/** Waits for the log's line about a void match, runs its script, and checks that both tell the same fault. */
async function reproduce(arena, match) {
  const pattern = new RegExp(`match ${match} is void: (.*); to see it again, run (.*)`);
  const [, fault, script] = await waitFor(() => arena.log().match(pattern), "the fault's line");
  const again = startProgram(script, [], { env: { ...process.env, ARENA: join(buildDir, "bin/arena") } });
  assert.equal(await again.closed, 1);
  assert.ok(again.stderr.endsWith(`${fault}\n`), `${again.stderr} does not end with ${fault}`);
  return fault;
}

function waitForQuarantine(arena, id) {
  return waitFor(async () => {
    const { plugins, settled } = await getJson(`${arena.adminUrl}plugins`);
    return settled && plugins.some((each) => each.id === id && each.state === "quarantined");
  }, `${id} to be quarantined`);
}

async function crash(arena, directions) {
  const { match, client } = await duelOf(arena, ["clumsy", "ember"]);
  client.send("input", 1, 1, 0, LIGHT);
  await client.next("update", (update) => update.inputs.length > 0);
  client.send("input", 0, 1, 0, TRIGGER | directions);
  const end = await client.next("end");
  await waitForQuarantine(arena, "clumsy");
  return { match, end };
}

test("a plugin's fault", async (t) => {
  const stages = temporaryFolder();
  writeFileSync(join(stages, "custom.stage"), stageText());
  writeFileSync(join(stages, "00.gauntlet"), chapterText("Scrum | yard | 2 pupil, pitcher | defeat | 60"));
  const arena = await arenaWithFolder(t, { workers: 1, args: ["--stage-dir", stages] });
  await drop(arena, fixture("clumsy_first"), "clumsy.so");
  const bystander = await service.startBotMatch(arena, { rounds: 9, roundSeconds: 300 });
  const kept = temporaryFolder();
  copyFileSync(fixture("clumsy_first"), join(kept, "clumsy.so"));

  for (const [name, directions, cause] of accidents) {
    await t.test(`${name} voids its own match, and can be reproduced`, async () => {
      const { match, end } = await crash(arena, directions);
      assert.deepEqual([end.status, end.winner], ["void", -1]);
      assert.match(end.reason, /^The fighter "clumsy" has a fault/);
      const fault = await reproduce(arena, match);
      assert.match(fault, cause);
      assert.match(fault, new RegExp(`^the fighter "clumsy" .* in its tick hook on tick ${end.tick}$`));
      await assert.rejects(startMatch(arena.url, { fighters: ["clumsy", ""] }), /unknown_fighter/);

      assert.equal((await service.waitForMatch(arena, match, (record) => record.replay)).status, "void");
      await service.verifyReplay(arena, match, ["--plugin-dir", kept]);
      assert.match((await ctl(arena, "enable", "clumsy")).stdout, /in_play/);
    });
  }

  await t.test("so does a brain's, though its file is gone by then", async () => {
    await drop(arena, fixture("crash_in_play"), "unruly.so");
    const { match } = await startMatch(arena.url, { brains: ["unruly", "easy"] });
    rmSync(join(arena.folder, "unruly.so"));
    assert.match(await reproduce(arena, match), /^the brain "unruly" .* in its think hook on tick 30$/);
  });

  for (const [name, rules, file] of [
    ["on a stage", { mode: "brawl", stage: "custom", brains: ["", "hard", "hard"] }, "custom.stage"],
    ["in a level", { mode: "gauntlet", level: 1, brains: [""] }, "00.gauntlet"],
  ]) {
    await t.test(`a fault ${name} is reproduced, though its file is gone by then`, async () => {
      const { match, socket, tokens } = await startMatch(arena.url, { fighters: ["clumsy"], ...rules });
      const client = await joinMatch(arena.url, socket, { tokens });
      rmSync(join(stages, file));
      await client.next("update", (update) => update.tick > 150);
      client.send("input", 0, 1, 0, TRIGGER);
      const { tick } = await client.next("end");
      assert.match(await reproduce(arena, match), new RegExp(`^the fighter "clumsy" .* on tick ${tick}$`));

      // Up to the fault, it is the very match that the server played.
      const folder = arena.log().match(`run (.*${match})/reproduce`)[1];
      const script = readFileSync(join(folder, "reproduce"), "utf8");
      const flags = script.slice(script.indexOf("sim --")).replace(/--ticks \d+/, `--ticks ${tick} --json`);
      const again = await runProgram("arena", flags.trim().split(/[\s\\]+/), { cwd: folder });
      const info = await runProgram("arena", ["replay", "info", "match.replay", "--json"], { cwd: folder });
      assert.equal(JSON.parse(again.stdout).hash, JSON.parse(info.stdout).hash);
      await waitForQuarantine(arena, "clumsy");
      await ctl(arena, "enable", "clumsy");
      await waitFor(async () => (await getJson(`${arena.adminUrl}plugins`)).settled, "it to be back");
    });
  }

  await t.test("the worker and its other match have carried on", async () => {
    const { tick } = await service.readMatch(arena, bystander.match);
    await service.waitForMatch(
      arena,
      bystander.match,
      (record) => record.status === "live" && record.tick > tick,
    );
    assert.equal(await service.readMetric(arena, "worker_deaths_total"), 0);
    assert.equal(await service.readMetric(arena, "plugin_faults_total"), accidents.length + 3);
  });

  await t.test("a crash that is not a plugin's still ends the worker", async () => {
    const [{ pid }] = (await service.readStatus(arena)).workers;
    await oneLine(arena, "starting another worker", () => process.kill(pid, "SIGABRT"));
  });

  await t.test("a quarantine outlasts a restart, and ends with a new version", async (inner) => {
    await waitFor(async () => (await service.readStatus(arena)).workers.length === 1, "a new worker");
    await crash(arena, 0);
    await arena.stop();
    const next = await arenaWithFolder(inner, { dataDir: arena.dataDir, folder: arena.folder });
    assert.equal(await inRoster(next, "clumsy"), undefined);
    assert.match(
      (await ctl(next, "plugins")).stdout,
      /clumsy .* quarantined .*\n {2}the fighter "clumsy" .* tick hook/,
    );
    assert.match(await drop(next, fixture("clumsy_second"), "clumsy.so"), /is in play$/);
  });
});

test("a bundled plugin is quarantined for a crash, but not for running out of time", async (t) => {
  const prefix = temporaryFolder();
  for (const part of ["bin/arenad", "lib/arena", "share/arena"]) {
    cpSync(join(buildDir, part), join(prefix, part), { recursive: true, dereference: true });
  }
  copyFileSync(fixture("clumsy_first"), join(prefix, "lib/arena/plugins/clumsy.so"));
  const arena = await service.arenaFor(t, { prefix, workers: 1 });

  const { match, client } = await duelOf(arena, ["clumsy", "ember"]);
  client.send("input", 0, 1, 0, TRIGGER | DOWN);
  assert.equal((await client.next("end")).status, "void");
  assert.match(await reproduce(arena, match), /did not return within 20 ms/);
  await crash(arena, 0);
  const { stdout } = await ctl(arena, "plugins");
  assert.match(stdout, /clumsy .* quarantined .*\n {2}the fighter "clumsy" .* used a bad pointer/);
});

test("a fighter that leaves play", async (t) => {
  const arena = await arenaWithFolder(t);
  await drop(arena, fixture("clumsy_first"), "clumsy.so");
  const enqueue = (client, fighter) => client.send("enqueue", true, "", fighter);
  const seated = (clients) => Promise.all(clients.map((client) => client.next("seated")));
  const gone = ["unknown_fighter", 'The fighter "clumsy" is no longer on this server. Choose another.'];

  await t.test("by a fault in a ranked match changes no rating, and both can queue again", async (t) => {
    const pair = await lobby.players(t, arena, 2);
    enqueue(pair[0], "clumsy");
    enqueue(pair[1], "ember");
    const seatings = await seated(pair);
    const [culprit] = await Promise.all(seatings.map((seating) => lobby.sitDown(arena, seating)));
    await culprit.next("update", (update) => update.tick > 0);
    culprit.send("input", seatings[0].tickets[0][0], 1, 0, TRIGGER);
    const stored = await service.waitForMatch(arena, seatings[0].match, (record) => record.replay);
    assert.deepEqual([stored.kind, stored.status], ["ranked", "void"]);
    assert.ok(stored.seats.every((seat) => !("rating_after" in seat)));
    for (const { player } of pair) {
      const { rating, rated_matches, records } = await getJson(`${arena.url}api/v1/players/${player}`);
      assert.deepEqual([rating, rated_matches, records], [1500, 0, []]);
    }
    await waitForQuarantine(arena, "clumsy");
    for (const client of pair) enqueue(client, "ember");
    const next = await lobby.firstGivesUp(arena, await seated(pair));
    assert.deepEqual(next.seats.map((seat) => seat.rating_after).sort(), [1338, 1662]);
  });

  await t.test("costs the ticket of the player who chose it, and not their opponent's", async (t) => {
    const [chooser, rival] = await lobby.players(t, arena, 2);
    await ctl(arena, "enable", "clumsy");
    enqueue(chooser, "clumsy");
    await chooser.next("queued");
    await ctl(arena, "disable", "clumsy");
    enqueue(rival, "ember");
    const { code, text } = await chooser.next("error");
    assert.deepEqual([code, text], gone);
    await lobby.shows(chooser, "queued", (queued) => !queued.waiting);
    enqueue(chooser, "ember");
    await seated([chooser, rival]);
    assert.deepEqual(lobby.all(rival, "error"), []);
  });

  await t.test("is named to all in a room, who can then choose again", async (t) => {
    const [host, guest] = await lobby.players(t, arena, 2);
    await ctl(arena, "enable", "clumsy");
    await lobby.joinRoom(guest, (await lobby.openRoom(host)).code);
    host.send("choose", "clumsy", true, false);
    await lobby.shows(guest, "room", (room) => room.seats[0].ready);
    await oneLine(arena, "clumsy.so", () => rmSync(join(arena.folder, "clumsy.so")));
    lobby.beReady(guest);
    for (const client of [host, guest]) {
      const { code, text } = await client.next("error");
      assert.deepEqual([code, text], gone);
    }
    lobby.beReady(host, guest);
    await seated([host, guest]);
  });
});
