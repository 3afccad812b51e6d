// Runs the commands of docs/backup.md, with the test in systemd's place.
import assert from "node:assert/strict";
import { once } from "node:events";
import * as fs from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { describe, test } from "node:test";
import {
  buildDir,
  getJson,
  runProgram,
  startArena,
  startProgram,
  temporaryFolder,
  waitFor,
} from "../support/arena.mjs";
import { joinMatch, signIn } from "../support/client.mjs";
import { shellOutput } from "../support/kit.mjs";
import * as lobby from "../support/lobby.mjs";
import { startRedis } from "../support/redis.mjs";
import * as service from "../support/service.mjs";

const PASSWORD = "p@ss w#rd";
const page = fs.readFileSync(join(buildDir, "share/doc/arena/backup.md"), "utf8");

/** The packaged service, in a folder whose path is too long for a socket's address. */
async function startMachine(t) {
  const root = temporaryFolder();
  const dataDir = join(root, "long-".repeat(20));
  const config = join(root, "etc/arena/arenad.conf");
  for (const folder of ["etc/arena", "var/backups/arena"])
    fs.mkdirSync(join(root, folder), { recursive: true });
  fs.writeFileSync(config, `[server]\ndata_dir = ${dataDir}\n`);
  const machine = { root, dataDir, config, backups: join(root, "var/backups/arena") };
  const start = async () => {
    machine.arena = await startArena({ workers: 1, dataDir, args: ["--config", config] });
  };
  const stop = () => machine.arena.stop();

  /** Runs the block below that heading. `whileStopped` runs once the service is down. */
  machine.follow = async (heading, { redisUrl, whileStopped } = {}) => {
    const block = page.split(`\n## ${heading}\n`)[1].match(/```sh\n(.*?)\n```/s)[1];
    let output = "";
    for (const line of block.split("\n")) {
      if (line === "sudo systemctl stop arena") await stop().then(whileStopped);
      else if (line === "sudo systemctl start arena") await start();
      else if (line.startsWith("sudoedit /etc/arena/arenad.conf")) {
        fs.appendFileSync(config, `${line.split("add: ")[1].replace(/redis:\/\/.*/, redisUrl)}\n`);
      } else {
        const command = line.match(/^sudo -u arena (arena .*)/)[1].replaceAll(" /", ` ${root}/`);
        output += await shellOutput(command, { prefix: buildDir });
      }
    }
    return output;
  };
  await start();
  t.after(stop);
  return machine;
}

/** Plays a ranked duel. Gives a function that checks that a node still has all that came of it. */
async function makeHistory(t, arena) {
  const pair = await lobby.players(t, arena, 2);
  for (const client of pair) client.send("enqueue", true, "", "");
  const seatings = await Promise.all(pair.map((client) => client.next("seated")));
  const { id } = await lobby.firstGivesUp(arena, seatings);
  await Promise.all(pair.map((client) => client.close()));
  const paths = [`matches/${id}`, "leaderboard", `players/${pair[1].player}`];
  const read = ({ url }) => Promise.all(paths.map((path) => getJson(`${url}api/v1/${path}`)));
  const records = await read(arena);
  assert.ok(records[1].players[0].rating > 1500);
  const replay = await service.verifyReplay(arena, id);
  const retired = "f".repeat(64);
  await lobby.ask(arena, "SET", `arena:module:${retired}`, "a fighter that is no longer installed");

  return async (later) => {
    assert.deepEqual(await read(later), records);
    assert.deepEqual(await service.verifyReplay(later, id), replay);
    assert.match(await (await fetch(`${later.url}api/v1/modules/${retired}`)).text(), /no longer installed/);
    const back = await signIn(later.url, pair[1]);
    assert.equal(back.name, pair[1].name);
    await back.close();
  };
}

/** Its players come back, and one gives up. */
async function assertResumes(arena, duel) {
  await service.waitForMetric(arena, "takeovers_total", 1);
  const { socket } = await service.readMatch(arena, duel.match);
  const seats = await Promise.all(
    duel.tokens.map((token) => joinMatch(arena.url, socket, { tokens: [token] })),
  );
  seats[0].send("forfeit");
  const record = await service.waitForMatch(arena, duel.match, (match) => match.replay);
  assert.deepEqual([record.status, record.winner], ["finished", 1]);
  await service.verifyReplay(arena, duel.match);
}

async function assertRefused(args, cause) {
  const { status, stdout, stderr } = await runProgram("arena", ["store", ...args]);
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /^arena: .*\n$/);
  assert.match(stderr, cause);
  assert.ok(!stderr.includes(PASSWORD));
}

/** Starts a restore whose writes are held up after their first 300 KB, until `release()`. */
async function startHeldRestore(t, file, redis) {
  const path = join(temporaryFolder(), "held.sock");
  const relay = createServer();
  await once(relay.listen(path), "listening");
  t.after(() => relay.close());
  const args = ["store", "restore", file, "--redis", `unix://${path}`, "--replace"];
  const env = { ...process.env, TMPDIR: temporaryFolder() };
  const program = startProgram(join(buildDir, "bin/arena"), args, { env });
  const [near] = await once(relay, "connection");
  const far = connect(redis.socket);
  for (const socket of [near, far]) socket.on("error", () => {});
  t.after(() => [near, far].map((socket) => socket.destroy()));
  far.pipe(near);
  await new Promise((held, failed) => {
    program.closed.then(() => failed(new Error(`the restore ended before it was held: ${program.stderr}`)));
    near.on("data", function forward(bytes) {
      far.write(bytes);
      if (near.bytesRead > 300_000) held(near.off("data", forward).pause());
    });
  });
  return { program, release: () => near.pipe(far) };
}

describe("backups", { concurrency: true }, () => {
  test("a running node's private Redis is backed up, and restored over later data", async (t) => {
    const machine = await startMachine(t);
    const assertHistory = await makeHistory(t, machine.arena);
    const duel = await service.startDuel(machine.arena);
    const many = "for i = 1, 3000 do redis.call('SET', 'arena:watch:' .. i, i, 'EX', 9000) end";
    await lobby.ask(machine.arena, "EVAL", many, 0);
    await machine.follow("Back up");
    const file = join(machine.backups, "arena.rdb");
    assert.equal(fs.statSync(file).mode & 0o777, 0o600);
    assert.deepEqual(fs.readdirSync(machine.backups), ["arena.rdb"]);
    const [latecomer] = await lobby.players(t, machine.arena, 1);

    const place = ["--config", machine.config];
    await assertRefused(["restore", file, ...place, "--replace"], /another arenad is using the data folder/);
    async function whileStopped() {
      await assertRefused(["restore", file, ...place], /has Arena data already.*--replace/);
    }
    const output = await machine.follow("Restore", { whileStopped });
    assert.match(output, /Accounts: 2, replays: 1, live matches: 1\n/);
    const { arena } = machine;
    await assertHistory(arena);
    assert.equal((await fetch(`${arena.url}api/v1/players/${latecomer.player}`)).status, 404);
    assert.equal((await lobby.ask(arena, "KEYS", "arena:watch:[0-9]*")).match(/:\d+$/gm).length, 3000);
    const life = Number(await lobby.ask(arena, "TTL", "arena:watch:7"));
    assert.ok(life > 8000 && life <= 9000, `${life}`);
    await assertResumes(arena, duel);
  });

  test("data moves to a shared Redis, which is then backed up, lost and restored", async (t) => {
    const user = ["--user", "game", "on", `>${PASSWORD}`, "~arena:*", "&arena:*", "+@all"];
    const redis = await startRedis({ password: "other", args: ["--repl-diskless-sync-delay", "0", ...user] });
    const machine = await startMachine(t);
    t.after(redis.stop);
    await redis.ask(["SET", "theirs", "before"], 3);
    const redisUrl = `redis://game:${encodeURIComponent(PASSWORD)}@127.0.0.1:${redis.port}/3`;
    const assertHistory = await makeHistory(t, machine.arena);
    const parked = await service.startDuel(machine.arena);
    await machine.follow("Move to a shared Redis", { redisUrl });
    await assertHistory(machine.arena);
    await assertResumes(machine.arena, parked);
    assert.equal(await redis.ask(["EXISTS", `arena:replay:${parked.match}`], 3), "1");

    const spooled = await service.startDuel(machine.arena);
    await machine.follow("Back up");
    const file = join(machine.backups, "arena.rdb");
    await assertRefused(["restore", file, "--redis", redisUrl, "--replace"], /nodes are using it/);
    await redis.ask(["SET", "theirs", "after"], 3);
    await redis.stop();
    await spooled.finish();
    await waitFor(() => fs.existsSync(join(machine.dataDir, `spool/${spooled.match}.result`)), "the spool");
    async function whileStopped() {
      await redis.start();
      await redis.ask(["EVAL", "redis.call('DEL', unpack(redis.call('KEYS', 'arena:*')))", "0"], 3);
    }
    await machine.follow("Restore", { whileStopped });
    await assertHistory(machine.arena);
    const record = await service.waitForMatch(machine.arena, spooled.match, (match) => match.replay);
    assert.deepEqual([record.status, record.winner], ["finished", 1]);
    assert.equal(await redis.ask(["GET", "theirs"], 3), "after");
  });

  test("what cannot be backed up or restored is refused, and nothing is lost", async (t) => {
    const redis = await startRedis({ args: ["--repl-diskless-sync-delay", "0"] });
    t.after(redis.stop);
    const folder = temporaryFolder();
    const [file, broken] = ["good.rdb", "broken.rdb"].map((name) => join(folder, name));
    const place = ["--redis", `unix://${redis.socket}`];
    const succeeds = async (...args) => {
      const { status, stderr } = await runProgram("arena", ["store", ...args, ...place]);
      assert.equal(status, 0, stderr);
    };
    await assertRefused(["backup", file, ...place], /has no Arena data/);
    await assertRefused(["backup", file, "--data-dir", join(folder, "typo")], /typo: No such file/);
    await redis.ask(["MSET", "arena:schema", "1", "arena:serial", "7"]);
    await redis.ask(["SET", "arena:schema", "2"], 5);
    await assertRefused(["backup", folder, ...place], /not a file/);
    await succeeds("backup", file);
    const bytes = fs.readFileSync(file);
    await redis.ask(["ACL", "SETUSER", "default", "-sync", "-psync"]);
    await assertRefused(["backup", file, ...place], /NOPERM/);
    assert.deepEqual([fs.readdirSync(folder), fs.readFileSync(file)], [["good.rdb"], bytes]);

    await redis.ask(["SET", "arena:serial", "8"]);
    fs.writeFileSync(broken, bytes.subarray(0, -12));
    const restore = (path, ...flags) => ["restore", path, ...place, "--replace", ...flags];
    await assertRefused(restore(broken), /broken\.rdb: .*damaged/);
    await assertRefused(restore(join(folder, "missing")), /missing: No such file/);
    await assertRefused(restore(file), /databases 0 and 5.*--from-db/);
    await assertRefused(restore(file, "--from-db", "5"), /schema version 2.*upgrade/);
    assert.equal(await redis.ask(["MGET", "arena:schema", "arena:serial"]), "1\n8");

    for (const command of ["unlink", "rename", "restore"]) {
      await redis.ask(["ACL", "SETUSER", "default", `-${command}`]);
      await assertRefused(restore(file, "--from-db", "0"), /cannot restore into/);
      await redis.ask(["ACL", "SETUSER", "default", `+${command}`]);
      assert.equal(await redis.ask(["MGET", "arena:schema", "arena:serial"]), "1\n8");
    }
    await succeeds("restore", file, "--from-db", "0", "--replace");
    assert.equal(await redis.ask(["MGET", "arena:schema", "arena:serial"]), "1\n7");
  });

  test("a restore that fails half way leaves the old data whole, or the backup's", async (t) => {
    const redis = await startRedis({ args: ["--repl-diskless-sync-delay", "0"] });
    t.after(redis.stop);
    const file = join(temporaryFolder(), "arena.rdb");
    const place = ["--redis", `unix://${redis.socket}`];
    const restore = ["restore", file, ...place, "--replace"];
    const lua = (script, ...args) => redis.ask(["EVAL", script, "0", ...args]);
    const fill = (word) =>
      lua(
        `redis.call('FLUSHDB') redis.call('SET', 'arena:schema', 1)
         for i = 1, 2000 do redis.call('SET', 'arena:replay:' .. ARGV[1] .. i, string.rep('x', 2000)) end`,
        word,
      );
    const count = (pattern) => lua("return #redis.call('KEYS', ARGV[1])", pattern).then(Number);
    const census = () =>
      Promise.all(["arena:replay:old*", "arena:replay:saved*", "arena:staged:*"].map(count));
    await fill("saved");
    assert.equal((await runProgram("arena", ["store", "backup", file, ...place])).status, 0);
    await fill("old");

    const used = Number((await redis.ask(["INFO", "memory"])).match(/^used_memory:(\d+)/m)[1]);
    await redis.ask(["CONFIG", "SET", "maxmemory", String(used + 2_000_000)]);
    await assertRefused(restore, /OOM.*the data that was there is unchanged/);
    assert.deepEqual(await census(), [2000, 0, 0]);
    await redis.ask(["CONFIG", "SET", "maxmemory", "0"]);

    const leftovers = () => count("arena:staged:*");
    const killed = await startHeldRestore(t, file, redis);
    killed.program.child.kill("SIGKILL");
    await waitFor(leftovers, "the killed restore's copies");
    const sweeper = await service.arenaFor(t, { workers: 1, args: place });
    await waitFor(async () => (await leftovers()) === 0, "a node to sweep them");
    await sweeper.stop();
    assert.deepEqual([await census(), await count("arena:restore")], [[2000, 0, 0], 0]);
    await fill("old");

    // One that is still alive when a node takes its claim away makes no copies behind the sweep.
    const overtaken = await startHeldRestore(t, file, redis);
    await waitFor(leftovers, "its first copies");
    await redis.ask(["DEL", "arena:restore"]);
    overtaken.release();
    assert.equal(await overtaken.program.closed, 1);
    assert.match(overtaken.program.stderr, /a node or another restore has started.*is unchanged/);
    assert.ok((await leftovers()) < 2000);

    // This user may delete the old keys, and may put none of the backup's in its place.
    const keys = ["schema", "restore", "leases", "staged:*", "replay:old*"].map((name) => `~arena:${name}`);
    await redis.ask(["ACL", "SETUSER", "narrow", "on", ">word", "+@all", ...keys]);
    const narrow = ["--redis", `unix://narrow:word@${redis.socket}`];
    await assertRefused(["restore", file, ...narrow, "--replace"], /next node to start puts it in place/);
    assert.deepEqual(await census(), [0, 0, 2001]);
    const arena = await startArena({ workers: 1, args: place });
    await arena.stop();
    assert.match(arena.log(), /carried on a restore/);
    assert.deepEqual(await census(), [0, 2000, 0]);
    assert.equal(await redis.ask(["MGET", "arena:schema", "arena:restore"]), "1");
  });
});
