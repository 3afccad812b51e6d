// Makes tests/released/MAJOR.MINOR from the build in `build` or $ARENA_BUILD: what this release leaves behind
// for later ones to open, in tests/service/released.test.mjs. Run it on the commit that is released, and never
// change a set after that.
//
//     node tests/released/make.mjs
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { getJson, runProgram, sourceDir, startArena, temporaryFolder, waitFor } from "../support/arena.mjs";
import { joinMatch, settings, signUp, startMatch } from "../support/client.mjs";
import { firstGivesUp, sitDown } from "../support/lobby.mjs";
import { startRedis } from "../support/redis.mjs";
import { fieldsOf } from "../support/replay-files.mjs";
import { startDuel, waitForMatch } from "../support/service.mjs";
import { recordConversation } from "./conversation.mjs";

const RIGHT = 8;
const SIMULATIONS = {
  duel: "--seat keepsake:hard --seat keepsake:heirloom --stage relic --rounds 1 --round-seconds 15",
  brawl: "--mode brawl --seat ember:hard --seat wisp:easy --seat ember:normal --rounds 1 --round-seconds 15",
  teams: `--mode teams ${"--seat ember:hard --seat wisp:easy ".repeat(2)}--rounds 1 --round-seconds 15`,
  gauntlet: "--mode gauntlet --level 2 --seat ember:expert",
};
/** Walking right takes two coins and clears a level. */
const CHAPTER = `format = 1
[screen relic_strip]
width = 8
ground = 0 to 8 at 0
start = 3.8 at 0
posts = 7.5 at 0
coins = 5.6 at 0.9, 6 at 0.9
[chapter]
title = Relics
theme = dojo
skill = 0 to 0
reaction = 0.5 s to 0.5 s
health = 100%
level = One | relic_strip | - | exit | 10 | frail
level = Two | relic_strip | senior | defeat | 10 | frail
`;

const set = temporaryFolder();
const at = (path) => join(set, path);
const plugins = ["--plugin-dir", at("plugins")];
const stages = ["--stage-dir", at("stages")];

function write(path, contents) {
  fs.mkdirSync(dirname(at(path)), { recursive: true });
  fs.writeFileSync(at(path), contents);
}

async function output(name, args, options) {
  const { status, stdout, stderr } = await runProgram(name, args, options);
  assert.equal(status, 0, stderr);
  return stdout;
}

async function makePlugins() {
  const cwd = temporaryFolder();
  for (const [kind, name] of Object.entries({ fighter: "keepsake", brain: "heirloom" })) {
    await output("arena", ["plugin", "new", kind, name], { cwd });
    await output("arena", ["plugin", "build", name], { cwd });
    const built = join(cwd, name, `${name}.so`);
    execFileSync("strip", [built]);
    write(`plugins/${name}.so`, fs.readFileSync(built));
  }
}

/** Gives the lines that --check-config prints for a file that sets every key. */
async function makeConfig() {
  const sample = await output("arenad", ["--sample-config"]);
  const lines = sample.split("\n").filter((line) => /^[;[]/.test(line));
  const text = lines
    .join("\n")
    .replaceAll(";", "")
    .replace(/admin_token =/, "$& not-a-secret-at-all");
  write("arenad.conf", `${text}\n`);
  const printed = await output("arenad", ["--config", at("arenad.conf"), "--check-config"]);
  return printed.split("\n").filter((line) => /^\w+ = /.test(line));
}

async function makeReplay(arena, mode) {
  const path = `replays/${mode}.replay`;
  write(path, "");
  const folders = mode === "duel" ? [...plugins, ...stages] : [];
  await output("arena", ["sim", ...SIMULATIONS[mode].split(" "), ...folders, "--save", at(path)]);
  const { engine, modules } = fieldsOf(fs.readFileSync(at(path)));
  for (const hash of [engine, ...modules]) {
    const response = await fetch(`${arena.url}api/v1/modules/${hash}`);
    assert.equal(response.status, 200);
    write(`modules/${hash}.wasm.gz`, gzipSync(await response.arrayBuffer(), { level: 9 }));
  }
  return JSON.parse(await output("arena", ["replay", "info", "--json", at(path), ...plugins]));
}

async function clearLevel(arena, person) {
  person.send("play", settings({ mode: "gauntlet", level: 1 }), [["ember", ""]], true);
  const seated = await person.next("seated", ({ kind }) => kind === "bot");
  const seat = await sitDown(arena, seated);
  let sequence = 0;
  await waitFor(() => seat.closing ?? void seat.send("input", 0, ++sequence, 0, RIGHT), "the level's end");
  assert.ok((await waitForMatch(arena, seated.match, ({ ending }) => ending)).level.cleared);
  return seated.match;
}

/** Two accounts play a ranked duel. The winner clears a level, and the loser is banned. */
async function makeHistory(arena) {
  const [loser, winner] = [await signUp(arena.url, "Loser"), await signUp(arena.url, "勝者 <&>")];
  for (const person of [loser, winner]) person.send("enqueue", true, "", "ember");
  const ranked = await firstGivesUp(arena, [await loser.next("seated"), await winner.next("seated")]);
  const level = await clearLevel(arena, winner);
  winner.send("new_recovery_code");
  const { recovery_code } = await winner.next("account", ({ recoverable }) => recoverable);
  await Promise.all([loser.close(), winner.close()]);
  for (const target of [loser.player, "198.51.100.0/24"]) {
    await output("arena", [
      "ctl",
      "ban",
      target,
      "--reason",
      "Rude",
      "--admin",
      new URL(arena.adminUrl).host,
    ]);
  }
  const own = `players/${winner.player}`;
  const paths = [
    `matches/${ranked.id}`,
    `matches/${level}`,
    "leaderboard",
    own,
    `${own}/matches`,
    `${own}/gauntlet`,
  ];
  const api = {};
  for (const path of paths) api[path] = await getJson(`${arena.url}api/v1/${path}`);
  const replay = await (await fetch(`${arena.url}${ranked.replay}`)).arrayBuffer();
  return {
    api,
    bans: (await getJson(`${arena.adminUrl}bans`)).bans,
    account: { player: winner.player, name: winner.name, token: winner.token, recovery_code },
    banned_token: loser.token,
    stored_replay: { url: ranked.replay, base64: Buffer.from(replay).toString("base64") },
  };
}

/** Of the set's own fighter, whose version no later release changes. */
async function startLiveMatch(arena) {
  const { match, socket, tokens } = await startMatch(arena.url, { fighters: ["keepsake", "keepsake"] });
  const seats = await joinMatch(arena.url, socket, { tokens });
  seats.send("input", 0, 1, 0, RIGHT);
  const { tick } = await seats.next("update", (update) => update.tick > 30);
  return { match, tokens, tick };
}

async function makeSpooledResult(arena, redis) {
  const duel = await startDuel(arena);
  await redis.stop();
  const { winner, tick } = await duel.finish();
  const path = `spool/${duel.match}.result`;
  await waitFor(() => fs.existsSync(join(arena.dataDir, path)), "the spool");
  write(path, fs.readFileSync(join(arena.dataDir, path)));
  await redis.start();
  return { id: duel.match, status: "finished", winner, tick };
}

await makePlugins();
write("stages/relic.stage", fs.readFileSync(join(sourceDir, "config/stages/terraces.stage")));
write("stages/01-dojo.gauntlet", CHAPTER);
const facts = { processor: process.arch, settings: await makeConfig(), replays: {} };

const redis = await startRedis({ args: ["--repl-diskless-sync-delay", "0"] });
const place = ["--redis", `redis://127.0.0.1:${redis.port}`];
const node = { workers: 1, args: [...place, ...plugins, ...stages, "--max-per-address", "0"] };
let arena = await startArena(node);
for (const mode of Object.keys(SIMULATIONS)) facts.replays[mode] = await makeReplay(arena, mode);
facts.stage = (await getJson(`${arena.url}api/v1/roster`)).stages.find(({ id }) => id === "relic");
facts.chapter = (await getJson(`${arena.url}api/v1/gauntlet`)).chapters[0];
Object.assign(facts, await makeHistory(arena));
facts.metrics = (await (await fetch(`${arena.adminUrl}metrics`)).text()).match(/(?<=^# TYPE ).*/gm);
facts.parked = await startLiveMatch(arena);
await arena.stop();
await output("arena", ["store", "backup", at("arena.rdb"), ...place]);

arena = await startArena(node);
write("conversation.json", JSON.stringify(await recordConversation(arena.url), null, 2));
facts.spooled = await makeSpooledResult(arena, redis);
await arena.stop();
await redis.stop();
write("facts.json", JSON.stringify(facts, null, 2));

const [release] = (await output("arenad", ["--version"])).match(/\d+\.\d+/);
const target = join(sourceDir, "tests/released", release);
fs.rmSync(target, { recursive: true, force: true });
fs.cpSync(set, target, { recursive: true });
console.log(`Made ${target}`);
