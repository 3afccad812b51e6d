// Variables, secrets and reloading. tests/unit/node has what a config file may look like.
import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  buildDir,
  runProgram,
  sourceDir,
  startProgram,
  temporaryFolder,
  waitFor,
} from "../support/arena.mjs";
import { startMatch } from "../support/client.mjs";
import { startRedis } from "../support/redis.mjs";
import * as service from "../support/service.mjs";

const SECRET = "hunter2-hunter2-hunter2";
const READY_LINE = /Arena is ready at (\S+) \(admin: (\S+)\)/;
const PORTS = ["--listen", "127.0.0.1:0", "--admin-listen", "127.0.0.1:0"];

function save(text, path = join(temporaryFolder(), "arenad.conf")) {
  writeFileSync(path, text);
  return path;
}

function check(variables, ...flags) {
  return runProgram("arenad", ["--check-config", ...flags], { env: { ...process.env, ...variables } });
}

test("a flag overrides a variable, which overrides the file", async () => {
  const variables = {
    ARENA_CONFIG: save("[server]\nworkers = 3\nexhibitions = 3\ndrain_seconds = 3\nstage_dir = /file\n"),
    ARENA_WORKERS: "4",
    ARENA_EXHIBITIONS: '"4"\r',
    ARENA_DRAIN_SECONDS: "",
    ARENA_STAGE_DIR: "/one:/two",
    ARENA_PLUGIN_DIR: "/variable",
  };
  const { stdout, stderr } = await check(variables, "--workers", "5", "--plugin-dir", "/flag");
  assert.deepEqual(stdout.match(/^(workers|exhibitions|drain_seconds|stage_dir|plugin_dir) .*/gm), [
    "workers = 5",
    "plugin_dir = /flag",
    "stage_dir = /one",
    "stage_dir = /two",
    "exhibitions = 4",
    "drain_seconds = 3",
  ]);
  assert.equal(stderr, "");
});

test("a bad variable is named, a near miss is warned of, and any other is ignored", async () => {
  const bad = await check({ ARENA_WORKERS: "many" });
  assert.equal(bad.status, 1);
  assert.match(bad.stderr, /^arenad: ARENA_WORKERS: "many" is not a whole number/);
  const near = await check({ ARENA_MAX_MATCH: "1", ARENA_SEEDS: "2", ARENA_PORT: "3", ARENA_LOG: "4" });
  assert.equal(near.status, 0);
  assert.match(near.stderr, /^.* ARENA_MAX_MATCH is ignored; did you mean ARENA_MAX_MATCHES\?\n$/);
});

test("no slip on the command line or in a variable prints a secret", async () => {
  const url = `redis://:${SECRET}@db`;
  const slips = [
    [{}, url],
    [{}, `--redis:${url}`],
    [{}, "--listen", url],
    [{}, "--admin-token", "", SECRET],
    [{}, `--admin-token ${SECRET}`],
    [{ ARENA_REDIS: `${url}:0` }],
    [{ ARENA_WORKERS: url }],
    [{ ARENA_ADMIN_TOKEN: `${SECRET} and more` }],
  ];
  for (const { status, stdout, stderr } of await Promise.all(slips.map((slip) => check(...slip)))) {
    assert.ok([1, 2].includes(status) && !(stdout + stderr).includes("hunter2"), stderr);
  }
});

test("the manual names the settings that wait for a restart", () => {
  const read = (path) => readFileSync(join(sourceDir, path), "utf8");
  const [, listed] = read("docs/settings.md").match(/^\| (.*) \| waits for a restart \|$/m);
  assert.deepEqual(listed.match(/\w+/g), read("config/arenad.conf").match(/(?<=Needs a restart\.\n;)\w+/g));
});

test("a running node", async (t) => {
  const redis = await startRedis({ password: SECRET });
  const token = `${SECRET}-token`;
  const text = (server, rest = "") => `[server]\nworkers = 1\nadmin_token = ${token}\n${server}\n${rest}\n`;
  const path = save(text("exhibitions = 0", "[limits]\nmax_matches = 1\nmax_connections = 50"));
  const url = `redis://:${SECRET}@127.0.0.1:${redis.port}`;
  const flags = [...PORTS, "--config", path, "--data-dir", temporaryFolder(), "--drain-seconds", "0"];
  const env = { ...process.env, ARENA_REDIS: url, ARENA_ADMIN_TOKN: SECRET };
  const daemon = startProgram(join(buildDir, "bin/arenad"), [...flags, "--redis", url], { env });
  t.after(async () => {
    daemon.child.kill("SIGTERM");
    const status = await daemon.closed;
    await redis.stop();
    assert.equal(status, 0, daemon.stderr);
    assert.doesNotMatch(daemon.stdout + daemon.stderr, /hunter2|Sanitizer|runtime error/);
  });
  const [, publicUrl, adminUrl] = await waitFor(() => daemon.stdout.match(READY_LINE), "arenad to be ready");
  const arena = { url: publicUrl };
  const ctl = (...more) =>
    runProgram("arena", ["ctl", "reload", "--admin", new URL(adminUrl).host, ...more], {
      env: { ...process.env, ARENA_ADMIN_TOKEN: token },
    });
  async function reload(contents) {
    save(contents, path);
    const run = await ctl("--json");
    assert.equal(run.status, 0, run.stderr);
    return JSON.parse(run.stdout);
  }
  const tryMatch = () => startMatch(arena.url).catch((error) => ({ refusal: error.message }));
  const duel = await service.startDuel(arena);
  duel.players.forEach(service.stayPresent);

  await t.test("shows no secret in the command line or the environment of any process", () => {
    const pids = [daemon.child.pid, ...service.childrenOf(daemon.child.pid).map(({ pid }) => pid)];
    assert.equal(pids.length, 2);
    for (const file of pids.flatMap((pid) => [`/proc/${pid}/cmdline`, `/proc/${pid}/environ`])) {
      assert.match(readFileSync(file, "latin1"), /arena/i);
      assert.ok(!readFileSync(file, "latin1").includes(SECRET), file);
    }
  });

  await t.test("changes nothing for a bad file, or an empty or missing one", async () => {
    save(Buffer.from(text("", "[limits]\nmax_matches = 9\nmax_connections = \xe9"), "latin1"), path);
    const refused = await ctl();
    assert.equal(refused.status, 1);
    assert.match(refused.stderr, /arenad\.conf:7: max_connections: /);
    save("", path);
    assert.match((await ctl()).stderr, /arenad\.conf is empty/);
    rmSync(path);
    daemon.child.kill("SIGHUP");
    await waitFor(() => /reload changed nothing: .*No such file/.test(daemon.stderr), "the refusal");
    assert.match((await tryMatch()).refusal, /server_full/);
  });

  await t.test("applies a good one on SIGHUP, and names what it cannot", async () => {
    const changed = text(
      "exhibitions = 0\ndrain_seconds = 7",
      "[limits]\nmax_matches = 2\nmax_connections = 50",
    );
    save(changed.replace("workers = 1", "workers = 2"), path);
    for (const { pid } of [daemon.child, ...service.childrenOf(daemon.child.pid)])
      process.kill(pid, "SIGHUP");
    await waitFor(
      () => daemon.stderr.includes("overridden by a flag or a variable: drain_seconds"),
      "the log",
    );
    assert.match(daemon.stderr, /applied: max_matches\n.*not applied until a restart: workers\n/);
    await waitFor(async () => (await tryMatch()).match, "room for a second match");
    assert.match((await tryMatch()).refusal, /server_full/);
    assert.equal((await ctl()).stdout.split("\n")[0], "Not applied until a restart: workers");
  });

  await t.test("raises max_connections as far as its descriptors go, and lowers it", async () => {
    const limited = (most) => text("exhibitions = 0", `[limits]\nmax_matches = 2\nmax_connections = ${most}`);
    assert.deepEqual(await reload(limited(101)), {
      applied: [],
      needs_restart: ["max_connections"],
      overridden: [],
    });
    assert.deepEqual((await reload(limited(1))).applied, ["max_connections"]);
    const ask = () => service.askRaw(arena.url, "GET /api/v1/roster HTTP/1.0\r\nConnection: close\r\n\r\n");
    assert.match(await ask(), /^HTTP\/1.. 503/);
    assert.deepEqual((await reload(limited(100))).applied, ["max_connections"]);
    assert.match(await ask(), /^HTTP\/1.. 200/);
  });

  await t.test("starts exhibitions, changes its log, and takes a new token", async () => {
    const changed = text("exhibitions = 2", "[limits]\nmax_connections = 100\n[log]\nlog_format = JSON");
    const { applied } = await reload(changed.replace(token, `${token}-2`));
    assert.deepEqual(applied.sort(), ["admin_token", "exhibitions", "log_format", "max_matches"]);
    await waitFor(async () => (await service.liveIds(arena)).length === 4, "two exhibitions");
    assert.equal((await ctl()).status, 1);
    save(changed, path);
    daemon.child.kill("SIGHUP");
    await waitFor(() => /^\{.*"applied: admin_token"/m.test(daemon.stderr), "the first token to be back");
  });

  await t.test("has played its match through all that, and applies a new retention to it", async () => {
    assert.equal((await duel.finish()).winner, 1);
    await service.waitForMatch(arena, duel.match, ({ status }) => status === "finished");
    const replayStatus = async () => (await fetch(`${arena.url}api/v1/replays/${duel.match}`)).status;
    assert.equal(await replayStatus(), 200);
    await redis.ask(["ZADD", "arena:replays", "XX", "1", duel.match]);
    await reload(
      text("exhibitions = 0", "[limits]\nmax_connections = 100\n[retention]\nkeep_replays_days = 1w"),
    );
    await waitFor(async () => (await replayStatus()) === 404, "the replay to go", 30_000);
  });
});

test("in a terminal, SIGHUP reloads until the terminal closes, and then stops the node", async (t) => {
  const folder = temporaryFolder();
  const log = save("", join(folder, "log"));
  const command = `exec "$PROGRAM" ${PORTS.join(" ")} --workers 1 --exhibitions 0 --data-dir "$FOLDER" >"$FOLDER/log" 2>&1`;
  const env = { ...process.env, PROGRAM: join(buildDir, "bin/arenad"), FOLDER: folder, SHELL: "/bin/sh" };
  const terminal = startProgram("script", ["--quiet", "--command", command, "/dev/null"], {
    env,
    stdio: "pipe",
  });
  const logged = (pattern) => waitFor(() => readFileSync(log, "utf8").match(pattern), String(pattern));
  const [, , adminUrl] = await logged(READY_LINE);
  const { pid } = await service.readStatus({ adminUrl });
  t.after(() => service.isRunning(pid) && process.kill(pid, "SIGKILL"));
  process.kill(pid, "SIGHUP");
  await logged(/reload changed nothing: arenad was started with no --config/);
  terminal.child.kill("SIGKILL");
  await logged(/stopping, since the terminal has closed/);
  await waitFor(() => !service.isRunning(pid), "arenad to stop");
});
