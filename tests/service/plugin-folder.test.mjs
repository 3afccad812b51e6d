import assert from "node:assert/strict";
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { getJson, saveWhole, temporaryFolder, waitFor } from "../support/arena.mjs";
import { startMatch } from "../support/client.mjs";
import {
  arenaWithFolder,
  broken,
  ctl,
  drop,
  duelOf,
  fixture,
  inRoster,
  oneLine,
} from "../support/plugins.mjs";
import * as service from "../support/service.mjs";

/** How many plugin files the workers have mapped whose copies are deleted. */
async function countRetired(arena) {
  const { workers } = await service.readStatus(arena);
  const maps = workers.map(({ pid }) => readFileSync(`/proc/${pid}/maps`, "utf8")).join("");
  return new Set(maps.match(/loaded\/\w+\.so \(deleted\)/g)).size;
}

test("the plugin folder", async (t) => {
  const arena = await arenaWithFolder(t);
  const path = (name) => join(arena.folder, name);
  const remove = (name) =>
    oneLine(arena, `plugin ${path(name)}`, () => rmSync(path(name), { recursive: true }));

  await t.test("a match keeps the version that it began with, which is unloaded after it", async () => {
    assert.match(await drop(arena, fixture("clumsy_first"), "a.so"), /fighter "clumsy" .* is in play$/);
    const first = await inRoster(arena, "clumsy");
    const old = await duelOf(arena, ["clumsy", "clumsy"]);
    assert.deepEqual(old.client.welcome.modules, [first.module]);

    assert.match(await drop(arena, fixture("clumsy_second"), "a.so"), /is in play$/);
    const second = await inRoster(arena, "clumsy");
    assert.notEqual(second.version, first.version);
    const fresh = await duelOf(arena, ["clumsy", "clumsy"]);
    assert.deepEqual(fresh.client.welcome.modules, [second.module]);
    await waitFor(async () => (await countRetired(arena)) === 1, "the first version to be held by its match");

    assert.match(await remove("a.so"), /is gone: the fighter "clumsy" is retired$/);
    assert.equal(await inRoster(arena, "clumsy"), undefined);
    await assert.rejects(startMatch(arena.url, { fighters: ["clumsy", ""] }), /unknown_fighter/);
    for (const { client } of [old, fresh]) {
      const { tick } = client.messages.findLast((message) => message.type === "update");
      await client.next("update", (update) => update.tick > tick + 10);
      client.send("forfeit");
      await client.next("end");
    }
    await waitFor(async () => (await countRetired(arena)) === 0, "both versions to be unloaded");

    for (const { module } of [first, second]) {
      assert.equal((await fetch(`${arena.url}api/v1/modules/${module}`)).status, 200);
    }
    await service.waitForMatch(arena, old.match, (record) => record.replay);
    const kept = temporaryFolder();
    copyFileSync(fixture("clumsy_first"), join(kept, "clumsy.so"));
    await service.verifyReplay(arena, old.match, ["--plugin-dir", kept]);
  });

  await t.test("a file that is overwritten in place, as by cp, is taken", async () => {
    await drop(arena, fixture("clumsy_first"), "a.so");
    const { version } = await inRoster(arena, "clumsy");
    copyFileSync(fixture("clumsy_second"), path("a.so"));
    await waitFor(async () => (await inRoster(arena, "clumsy")).version !== version, "the new version");
    await waitFor(async () => (await getJson(`${arena.adminUrl}plugins`)).settled, "the workers to load it");
  });

  await t.test("a half-copied file leaves the last good version in play", async () => {
    await drop(arena, fixture("clumsy_first"), "a.so");
    const { version } = await inRoster(arena, "clumsy");
    const half = readFileSync(fixture("clumsy_second")).subarray(0, 9000);
    const line = await oneLine(arena, path("a.so"), () => saveWhole(path("a.so"), half));
    assert.match(line, new RegExp(`cut short.*keeping version ${version}$`));
    assert.equal((await inRoster(arena, "clumsy")).version, version);
    assert.match(await drop(arena, fixture("clumsy_first"), "a.so"), /is as it was: .* is in play$/);
  });

  await t.test("of two files with one id the first keeps it, until it goes", async () => {
    const { version } = await inRoster(arena, "clumsy");
    assert.match(
      await drop(arena, fixture("clumsy_second"), "0.so"),
      /passed over, since that id belongs to .*a\.so$/,
    );
    assert.match(await drop(arena, fixture("clumsy_first"), "a.so"), /is in play$/);
    assert.equal((await inRoster(arena, "clumsy")).version, version);
    assert.match(await remove("a.so"), /"clumsy" now comes from .*0\.so$/);
    assert.notEqual((await inRoster(arena, "clumsy")).version, version);
    await remove("0.so");
  });

  await t.test("a file stands in for the bundled plugin with its id", async () => {
    const order = async () => (await getJson(`${arena.url}api/v1/roster`)).fighters.map(({ id }) => id);
    const before = await order();
    assert.match(await drop(arena, fixture("false_ember"), "z.so"), /in place of the bundled one$/);
    assert.equal((await inRoster(arena, "ember")).name, "Novice");
    assert.deepEqual(await order(), before);
    await remove("z.so");
    assert.equal((await inRoster(arena, "ember")).name, "Ember");
  });

  const refusals = {
    no_entry: /exports no arena_plugin_entry/,
    other_major: /another major version/,
    imports: /it imports (time, getenv|getenv, time);/,
    system_call: /it made a system call/,
    crash_on_load: /the process that loaded it (ended on signal|exited with)/,
    loop_on_load: /more than 2 s of processor time/,
    picky: /in random play .* "picky" .* bad pointer .* in its allows hook on tick \d+/,
  };
  await t.test("a vetting that is killed, as by its deadline, is tried again by itself", async () => {
    // This file keeps its child busy for long enough to be found.
    saveWhole(join(arena.folder, "slow.so"), readFileSync(fixture("loop_on_load")));
    for (const seconds of [1, 30]) {
      const isVetting = ({ name }) => name === "arenad-vet";
      const child = await waitFor(() => service.childrenOf(arena.pid).find(isVetting), "the vetting child");
      const line = await oneLine(arena, "slow.so", () => process.kill(child.pid, "SIGKILL"));
      assert.match(line, new RegExp(`it will be tried again in ${seconds} s`));
    }
    await remove("slow.so");
  });

  await t.test("vetting refuses a bad file with its cause, and no match notices", async () => {
    const { client } = await duelOf(arena, ["", ""]);
    const roster = await getJson(`${arena.url}api/v1/roster`);
    for (const [name, cause] of Object.entries(refusals)) {
      client.send("ping", 0);
      assert.match(await drop(arena, fixture(name), `${name}.so`), cause);
    }
    const findings = {
      statics: /`\w+` .*is a mutable static/,
      wasm_tables: /move "Kick": command is "M", but "H" in the wasm module/,
      wasm_import: /its wasm module imports strlen/,
    };
    for (const [name, cause] of Object.entries(findings)) {
      client.send("ping", 0);
      assert.match(await drop(arena, broken(name), `${name}.so`), cause);
    }
    const text = await oneLine(arena, path("text.so"), () => saveWhole(path("text.so"), "hello"));
    assert.match(text, /it is not a shared object$/);
    assert.match(
      await oneLine(arena, path("dir.so"), () => mkdirSync(path("dir.so"))),
      /not a regular file$/,
    );

    assert.deepEqual(await getJson(`${arena.url}api/v1/roster`), roster);
    assert.equal(await service.readMetric(arena, "worker_deaths_total"), 0);
    assert.equal(client.closing, null);
    const { refused } = JSON.parse((await ctl(arena, "plugins", "--json")).stdout);
    assert.equal(refused.length, Object.keys({ ...refusals, ...findings }).length + 2);
    const copies = () => readdirSync(join(arena.dataDir, "loaded")).length;
    const { plugins } = await getJson(`${arena.adminUrl}plugins`);
    const files = new Set(plugins.map(({ file }) => file)).size;
    await waitFor(() => copies() === files, "refused files' copies to be deleted");
  });

  await t.test("a folder that is swapped for another is still watched", async () => {
    const next = temporaryFolder();
    copyFileSync(fixture("watcher"), join(next, "w.so"));
    const line = await oneLine(arena, path("w.so"), () => {
      rmSync(arena.folder, { recursive: true });
      renameSync(next, arena.folder);
    });
    assert.match(line, /the brain "watcher" .* is in play$/);
    const { match } = await startMatch(arena.url, { brains: ["watcher", "watcher"] });
    await service.waitForMatch(arena, match, (record) => record.tick > 0);
  });
});

test("the data folder's own plugins/ can be the watched one, and loses nothing", async (t) => {
  const dataDir = temporaryFolder();
  const folder = join(dataDir, "plugins");
  mkdirSync(folder);
  copyFileSync(fixture("clumsy_first"), join(folder, "a.so"));
  writeFileSync(join(folder, "notes.txt"), "mine");
  mkdirSync(join(dataDir, "loaded"));
  writeFileSync(join(dataDir, "loaded/b.so"), "mine too");
  const arena = await arenaWithFolder(t, { dataDir, folder, workers: 1 });
  assert.equal(readFileSync(join(dataDir, "loaded/b.so"), "utf8"), "mine too");
  assert.deepEqual(readdirSync(folder).sort(), ["a.so", "notes.txt"]);
  assert.ok(await inRoster(arena, "clumsy"));
});

test("an operator disables a plugin, for good", async (t) => {
  const first = await arenaWithFolder(t);
  const disabled = await ctl(first, "disable", "wisp");
  assert.match(disabled.stdout, /^fighter +wisp +\w{12} +disabled +bundled\n$/);
  assert.equal(await inRoster(first, "wisp"), undefined);

  const unknown = await ctl(first, "disable", "nobody");
  assert.equal(unknown.status, 1);
  assert.match(unknown.stderr, /no fighter or brain has this id/);
  assert.equal((await ctl(first, "enable", "../x")).status, 2);
  const post =
    "POST /plugins/wisp/enable HTTP/1.1\r\nHost: localhost\r\nOrigin: http://a\r\nContent-Length: 0\r\n\r\n";
  assert.match(await service.askRaw(first.adminUrl, post), /^HTTP\/1.1 403 /);
  await first.stop();
  assert.match((await ctl(first, "plugins")).stderr, /cannot reach arenad's admin port .*refused/);

  const second = await arenaWithFolder(t, { dataDir: first.dataDir });
  assert.equal(await inRoster(second, "wisp"), undefined);
  assert.equal((await ctl(second, "enable", "wisp")).status, 0);
  assert.ok(await inRoster(second, "wisp"));
  await second.stop();

  writeFileSync(join(first.dataDir, "plugins.json"), "{");
  await assert.rejects(arenaWithFolder(t, { dataDir: first.dataDir }), /plugins.json is damaged/);
});
