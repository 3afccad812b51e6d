// A replay plays as it happened after an upgrade that changes the engine, rebalances one fighter and removes another.
import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import {
  buildDir,
  getJson,
  runProgram,
  sourceDir,
  startArena,
  startProgram,
  temporaryFolder,
} from "../support/arena.mjs";
import { launchBrowser, newVisitor, resultOn, waitForFight } from "../support/browser.mjs";
import { startMatch } from "../support/client.mjs";
import { fieldsOf, rewritten, saved } from "../support/replay-files.mjs";
import { verifyReplay, waitForMatch } from "../support/service.mjs";

const PLUGINS = "lib/arena/plugins";

let arena;
let browser;
let page;
let upgraded;
/** The match that was played before the upgrade. */
let old;
let roster;

async function cmake(...args) {
  const program = startProgram("cmake", args);
  assert.equal(await program.closed, 0, program.stdout + program.stderr);
}

async function installNextRelease() {
  const [changes, prefix] = [temporaryFolder(), temporaryFolder()];
  const project = join(sourceDir, "tests/replays/next-release");
  await cmake("-G", "Ninja", "-S", project, "-B", changes, `-DARENA_BUILD=${buildDir}`);
  await cmake("--build", changes);
  for (const part of ["bin", "lib", "share"])
    cpSync(join(buildDir, part), join(prefix, part), { recursive: true });
  cpSync(join(changes, "engine.wasm"), join(prefix, "share/arena/engine.wasm"));
  cpSync(join(changes, "ember.so"), join(prefix, PLUGINS, "ember.so"));
  rmSync(join(prefix, PLUGINS, "granite.so"));
  return prefix;
}

async function playBeforeTheUpgrade(dataDir) {
  const first = await startArena({ workers: 1, dataDir });
  try {
    const rules = { brains: ["hard", "hard"], fighters: ["ember", "granite"], rounds: 1, roundSeconds: 4 };
    const { match: id } = await startMatch(first.url, rules);
    await waitForMatch(first, id, (match) => match.replay);
    const file = await verifyReplay(first, id);
    const info = JSON.parse((await runProgram("arena", ["replay", "info", "--json", saved(file)])).stdout);
    return { id, file, info };
  } finally {
    await first.stop();
  }
}

before(async () => {
  const dataDir = temporaryFolder();
  [upgraded, old] = await Promise.all([installNextRelease(), playBeforeTheUpgrade(dataDir)]);
  browser = await launchBrowser();
  arena = await startArena({ workers: 1, dataDir, prefix: upgraded });
  roster = await getJson(`${arena.url}api/v1/roster`);
  page = await newVisitor(browser);
});
after(() => Promise.all([browser?.close(), arena?.stop()]));

const moduleOf = (id) => roster.fighters.find((fighter) => fighter.id === id)?.module;

async function openFile(file) {
  await page.goto("about:blank");
  await page.goto(`${arena.url}#/replay`);
  await page.locator("input[type=file]").setInputFiles(saved(file));
}

test("the stored replay reaches its recorded end, with the old health and the removed fighter", async () => {
  assert.notEqual(roster.engine, old.info.engine);
  assert.notEqual(moduleOf("ember"), old.info.seats[0].module);
  assert.equal(moduleOf("granite"), undefined);

  await page.goto(`${arena.url}#/replay/${old.id}?t=0`);
  assert.deepEqual((await waitForFight(page, Boolean, "the first picture")).health, [1000, 1050]);
  await page.keyboard.press("End");
  const { hash, winner } = await resultOn(page);
  assert.deepEqual([hash, winner], [old.info.hash, old.info.winner ?? -1]);
  assert.match(await page.locator(".result").textContent(), /Ember.*Granite/);
  assert.deepEqual(page.errors, []);
});

test("so does a copy that was downloaded before the upgrade", async () => {
  await openFile(old.file);
  await waitForFight(page, ({ tick }) => tick > 0, "the replay to play");
  await page.keyboard.press("End");
  assert.equal((await resultOn(page)).hash, old.info.hash);
});

test("the same inputs give another match on the new engine, and with the new fighter", async () => {
  const [, granite] = fieldsOf(old.file).modules;
  for (const change of [{ engine: roster.engine }, { modules: [moduleOf("ember"), granite] }]) {
    await openFile(rewritten(old.file, change));
    assert.match(await page.getByRole("alert").textContent(), /does not play as recorded: at tick 300/);
  }
});

test("the upgraded command names each version that it lacks, and verifies once it has them", async () => {
  const run = (...args) => runProgram("arena", ["replay", ...args, saved(old.file)], { prefix: upgraded });
  const archive = temporaryFolder();
  for (const { fighter, module } of old.info.seats) {
    const needs = new RegExp(`needs version ${module.slice(0, 12)} of the fighter "${fighter}"`);
    const refused = await run("verify", "--plugin-dir", archive);
    assert.equal(refused.status, 1);
    assert.match(refused.stderr, needs);
    const described = await run("info", "--json", "--plugin-dir", archive);
    assert.deepEqual(JSON.parse(described.stdout), { ...old.info, statistics: null });
    assert.match(described.stderr, needs);
    cpSync(join(buildDir, PLUGINS, `${fighter}.so`), join(archive, `${fighter}.so`));
  }
  assert.match(
    (await run("verify", "--plugin-dir", archive)).stdout,
    new RegExp(`verified.*${old.info.hash}`),
  );
});
