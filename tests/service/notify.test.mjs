// What arenad tells a service manager. socat holds the manager's socket, since Node has no Unix datagrams.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { runProgram, startArena, startProgram, temporaryFolder, waitFor } from "../support/arena.mjs";

async function startManager(t, name) {
  const address = name.startsWith("@") ? `ABSTRACT-RECV:${name.slice(1)}` : `UNIX-RECV:${name}`;
  const socat = startProgram("socat", ["-d", "-d", "-u", address, "-"]);
  t.after(() => socat.child.kill());
  await waitFor(() => socat.stderr.includes("starting data transfer loop"), "socat to listen");
  const heard = (pattern) => waitFor(() => socat.stdout.match(pattern), `the manager to hear ${pattern}`);
  return { env: { ...process.env, NOTIFY_SOCKET: name }, heard, all: () => socat.stdout };
}

test("it says that it is ready once it serves, feeds the watchdog, and asks for time to drain", async (t) => {
  const manager = await startManager(t, join(temporaryFolder(), "notify"));
  const env = { ...manager.env, WATCHDOG_USEC: "150000" };
  const arena = await startArena({ workers: 1, args: ["--drain-seconds", "1000"], spawnOptions: { env } });
  t.after(arena.stop);
  await manager.heard(/READY=1/);
  assert.equal((await fetch(`${arena.url}api/v1/roster`)).status, 200);
  await manager.heard(/READY=1(WATCHDOG=1){2}/);
  process.kill(arena.pid, "SIGHUP");
  await manager.heard(/RELOADING=1.*READY=1/s);
  await arena.stop();
  const [, limit] = await manager.heard(/STOPPING=1\nEXTEND_TIMEOUT_USEC=(\d+)/);
  assert.ok(Number(limit) > 1000e6);
});

test("one that cannot start never says that it is ready", async (t) => {
  const folder = temporaryFolder();
  const manager = await startManager(t, `@${folder}`);
  const ports = ["--listen", "127.0.0.1:0", "--admin-listen", "127.0.0.1:0"];
  const args = [...ports, "--data-dir", folder, "--redis", `unix://${folder}/missing`];
  assert.equal((await runProgram("arenad", args, { env: manager.env })).status, 1);
  await manager.heard(/STOPPING=1/);
  assert.doesNotMatch(manager.all(), /READY/);
});
