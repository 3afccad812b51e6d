import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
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
import { holdPort, startRedis } from "../support/redis.mjs";
import * as service from "../support/service.mjs";

const FREE_PORTS = ["--listen", "127.0.0.1:0", "--admin-listen", "127.0.0.1:0"];
const SECRET = "s3cret@#/word";

async function assertRefused(args, cause, { status = 1, ...options } = {}) {
  const run = await runProgram("arenad", [...FREE_PORTS, "--data-dir", temporaryFolder(), ...args], options);
  assert.equal(run.status, status, run.stderr);
  assert.equal(run.stdout, "");
  assert.match(run.stderr, /^arenad: [^\n]+\n$/);
  assert.match(run.stderr, cause);
  assert.doesNotMatch(run.stderr, /s3cret/);
}

test("a port in use stops start-up with one line", async (t) => {
  const held = await holdPort();
  t.after(held.close);
  for (const flag of ["--listen", "--admin-listen"]) {
    await assertRefused(
      [flag, `127.0.0.1:${held.port}`],
      new RegExp(`${held.port}: the port is in use.* ${flag}`),
    );
  }
});

test("a data folder that cannot be used stops start-up with one line", async (t) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "file"), "");
  await assertRefused(["--data-dir", join(folder, "file")], /file: it is not a folder/);
  await assertRefused(
    ["--data-dir", join(folder, "file", "data")],
    /cannot make the data folder .*Not a directory/,
  );
  // File modes do not stop root, but this does.
  mkdirSync(join(folder, "arenad.lock"));
  await assertRefused(["--data-dir", folder], /cannot write in the data folder/);

  const first = await service.arenaFor(t, { workers: 1 });
  await assertRefused(["--data-dir", first.dataDir], /another arenad is using the data folder/);
  assert.equal((await fetch(`${first.adminUrl}readyz`)).status, 200);
});

test("a Redis that cannot be used stops start-up with one line, and no secret", async (t) => {
  const redis = await startRedis({ password: "right" });
  t.after(redis.stop);
  const place = `127.0.0.1:${redis.port}`;
  await assertRefused(["--redis", `redis://:${SECRET}@${place}`], /cannot use Redis .*WRONGPASS/);
  await assertRefused(["--redis", `redis://${place}`], /cannot use Redis .*NOAUTH/);
  await assertRefused(["--redis", `redis://:right@${place}/99`], /DB index is out of range/);
  await assertRefused(["--redis", `unix://${redis.socket}.gone`], /cannot reach Redis .*No such file/);
  await redis.ask(["ACL", "SETUSER", "mute", "on", ">word", "~*", "+@all", "resetchannels"]);
  await assertRefused(["--redis", `redis://mute:word@${place}`], /cannot use Redis.*NOPERM/);
  await redis.ask(["SET", "arena:schema", "2"]);
  await assertRefused(["--redis", `redis://:right@${place}`], /schema version 2.*upgrade arenad/);
  redis.signal("SIGSTOP");
  await assertRefused(["--redis", `redis://${place}`], /cannot reach Redis .*did not answer in time/);
  await redis.stop();
  await assertRefused(["--redis", `redis://:${SECRET}@${place}`], /cannot reach Redis .*Connection refused/);
});

test("a private Redis that cannot run stops start-up with one line", async () => {
  await assertRefused([], /cannot run redis-server.*install it/, { env: { PATH: temporaryFolder() } });
  const folder = temporaryFolder();
  mkdirSync(join(folder, "redis"));
  writeFileSync(join(folder, "redis", "appendonly.aof"), "not a log\r\n");
  await assertRefused(["--data-dir", folder], /redis-server exited with status 1; see .*redis\.log/);
});

test("a missing plugin folder stops start-up with one line", async () => {
  await assertRefused(["--plugin-dir", join(temporaryFolder(), "missing")], /missing: No such file/);
});

test("wrong usage exits with 2", async () => {
  await assertRefused(["--worker", "2"], /unknown flag --worker/, { status: 2 });
  await assertRefused(["--workers", "0"], /--workers: "0" is not a whole number from 1/, { status: 2 });
  await assertRefused(["--listen", "8080"], /--listen: .*HOST:PORT/, { status: 2 });
  await assertRefused(["--redis", `http://:${SECRET}@a`], /--redis: .*redis:\/\//, { status: 2 });
});

test("flags override the config file, and --check-config hides the password", async () => {
  const folder = temporaryFolder();
  const file = join(folder, "arenad.conf");
  writeFileSync(
    file,
    `[server]\nworkers = 3\nlisten = [::1]:9\ndata_dir = data\nredis = redis://:${SECRET}@db/4\n`,
  );
  const run = await runProgram("arenad", ["--workers", "5", "--config", file, "--check-config"]);
  assert.equal(run.status, 0, run.stderr);
  const lines = run.stdout.split("\n");
  for (const line of [
    "workers = 5",
    "listen = [::1]:9",
    `data_dir = ${folder}/data`,
    "redis = redis://:***@db:6379/4",
  ]) {
    assert.ok(lines.includes(line), line);
  }
  assert.ok(!existsSync(join(folder, "data")));
  writeFileSync(file, "[server]\n\nworker = 3\n");
  await assertRefused(["--config", file], /arenad\.conf:3: unknown key "worker"/);
});

test("every setting is in --help, the sample config and the manual", async () => {
  const printed = (await runProgram("arenad", ["--check-config"])).stdout;
  const keys = printed.match(/^\w+(?= =)/gm);
  const sample = readFileSync(join(sourceDir, "config/arenad.conf"), "utf8");
  const generated = (await runProgram("arenad", ["--sample-config"])).stdout;
  assert.equal(sample, generated, "run: arenad --sample-config >config/arenad.conf");
  assert.deepEqual(sample.match(/(?<=^;)\w+(?= =)/gm), keys);
  const help = (await runProgram("arenad", ["--help"])).stdout;
  const manual = readFileSync(join(sourceDir, "docs/settings.md"), "utf8");
  for (const flag of keys.map((key) => `--${key.replaceAll("_", "-")} `)) {
    assert.ok(help.includes(flag) && manual.includes(flag), flag);
  }
  const file = join(temporaryFolder(), "all.conf");
  writeFileSync(file, sample.replace(/^;/gm, ""));
  assert.equal((await runProgram("arenad", ["--config", file, "--check-config"])).status, 0);
  assert.match((await runProgram("arenad", ["--version"])).stdout, /^arenad \d+\.\d+\.\d+\n$/);
});

test("data goes under XDG_DATA_HOME, even when that is too long for a socket's address", async (t) => {
  const home = join(temporaryFolder(), "a long name ".repeat(12));
  const env = { ...process.env, XDG_DATA_HOME: home };
  const program = startProgram(join(buildDir, "bin/arenad"), [...FREE_PORTS, "--workers", "1"], { env });
  t.after(() => program.child.kill("SIGTERM") && program.closed);
  await waitFor(() => program.ended || program.stdout, "the banner");
  assert.match(program.stdout, /ready at http:\/\/127\.0\.0\.1:(\d+)\/.*LAN, add --listen 0\.0\.0\.0:\1\n/s);
  assert.ok(existsSync(join(home, "arena/redis/redis.sock")));
});

test("listening everywhere, it prints this machine's LAN addresses", async (t) => {
  const arena = await service.arenaFor(t, { workers: 1, args: ["--listen", "0.0.0.0:0"] });
  const own = Object.values(networkInterfaces()).flat();
  const lan = own.filter((each) => !each.internal && !each.address.includes(":"));
  const expected = lan.map(({ address }) => `http://${address}:${new URL(arena.url).port}/`);
  assert.deepEqual(arena.log().match(/(?<=^On the LAN: )\S+/gm) ?? [], expected);
  assert.doesNotMatch(arena.log(), /Only this machine/);
});
