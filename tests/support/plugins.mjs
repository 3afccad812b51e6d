// What the tests of plugins in a running arenad share.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildDir, getJson, runProgram, saveWhole, temporaryFolder, waitFor } from "./arena.mjs";
import { joinMatch, startMatch } from "./client.mjs";
import { arenaFor } from "./service.mjs";

/** A plugin that tests/unit/plugin builds. */
export function fixture(name) {
  return join(buildDir, "tests/unit/plugin", `fixture_${name}.so`);
}

/** A plugin that tests/unit/check builds. */
export function broken(name) {
  return join(buildDir, "tests/unit/check", `broken_${name}.so`);
}

/** An arenad with a plugin folder of its own, as `folder`. */
export async function arenaWithFolder(t, { folder = temporaryFolder(), args = [], ...options } = {}) {
  return { ...(await arenaFor(t, { ...options, args: ["--plugin-dir", folder, ...args] })), folder };
}

/** Runs `change`, waits for the log to name `subject` and for every worker to catch up, and gives the one line. */
export async function oneLine(arena, subject, change) {
  const from = arena.log().length;
  const lines = () =>
    arena
      .log()
      .slice(from)
      .split("\n")
      .filter((line) => line.includes(subject));
  await change();
  await waitFor(() => lines().length > 0, `a line about ${subject}`);
  await waitFor(async () => (await getJson(`${arena.adminUrl}plugins`)).settled, "the workers to load it");
  assert.equal(lines().length, 1, lines().join("\n"));
  return lines()[0];
}

/** Puts a plugin in the folder, and gives the log's line about it. */
export function drop(arena, source, name) {
  const path = join(arena.folder, name);
  return oneLine(arena, `plugin ${path}`, () => saveWhole(path, readFileSync(source)));
}

export async function inRoster(arena, id) {
  const { fighters, brains } = await getJson(`${arena.url}api/v1/roster`);
  return [...fighters, ...brains].find((each) => each.id === id);
}

export function ctl(arena, ...args) {
  return runProgram("arena", ["ctl", ...args, "--admin", new URL(arena.adminUrl).host]);
}

/** A running duel in which one client holds both seats. */
export async function duelOf(arena, fighters) {
  const { match, socket, tokens } = await startMatch(arena.url, { fighters });
  const client = await joinMatch(arena.url, socket, { tokens });
  await client.next("update", (update) => update.tick > 0);
  return { match, client };
}
