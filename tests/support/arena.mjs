// Runs the real arenad for a test, on free ports and in a temporary folder.
import { spawn } from "node:child_process";
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const sourceDir = fileURLToPath(new URL("../..", import.meta.url));
export const buildDir = resolve(process.env.ARENA_BUILD ?? join(sourceDir, "build"));

const WAIT_LIMIT_MS = 60_000;
const POLL_MS = 20;
const READY_LINE = /^Arena is ready at (\S+) \(admin: (\S+)\)$/m;
const READY_JSON = /"event":"ready","url":"([^"]+)","admin_url":"([^"]+)"/;
const SANITIZER_REPORT = /ERROR: \w+Sanitizer|runtime error:/;

const folders = [];
const children = new Set();
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});
// Left to its default, a signal would skip that handler.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

/** A new folder, removed when the test file ends. */
export function temporaryFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "arena-test-")));
  return folders.at(-1);
}

/** For a watched folder, where a write in place that is held up for 50 ms would count as two changes. */
export function saveWhole(path, contents) {
  writeFileSync(`${path}~`, contents);
  renameSync(`${path}~`, path);
}

/** Polls until `condition` gives something truthy, and returns that. `what` names it on a timeout. */
export async function waitFor(condition, what, limitMs = WAIT_LIMIT_MS) {
  const deadline = Date.now() + limitMs;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`timed out waiting for ${what}`);
    await sleep(POLL_MS);
  }
}

/** Starts a program that cannot outlive the test file. `closed` gives its exit status, or its signal. */
export function startProgram(command, args, options = {}) {
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
  const program = { child, stdout: "", stderr: "", ended: false };
  children.add(child);
  for (const stream of ["stdout", "stderr"]) {
    child[stream]?.setEncoding("utf8").on("data", (text) => {
      program[stream] += text;
    });
  }
  program.closed = new Promise((done, failed) => {
    child.on("error", failed);
    child.on("close", (status, signal) => {
      children.delete(child);
      program.ended = true;
      done(status ?? signal);
    });
  });
  return program;
}

/** Runs a program of the build, or of the installation at `prefix`, to its end. */
export async function runProgram(name, args, { prefix = buildDir, ...options } = {}) {
  const program = startProgram(join(prefix, "bin", name), args, { timeout: WAIT_LIMIT_MS, ...options });
  const status = await program.closed;
  return { status, stdout: program.stdout, stderr: program.stderr };
}

/**
 * Starts arenad and waits until it is ready. `url` and `adminUrl` end with a slash. `stop()` may be called
 * twice, and fails unless arenad stopped cleanly. `spawnOptions` go to child_process.spawn.
 */
export async function startArena({
  workers = 2,
  args = [],
  dataDir = temporaryFolder(),
  prefix = buildDir,
  spawnOptions,
} = {}) {
  const ports = ["--listen", "127.0.0.1:0", "--admin-listen", "127.0.0.1:0"];
  const flags = [
    ...ports,
    "--workers",
    String(workers),
    "--data-dir",
    dataDir,
    "--exhibitions",
    "0",
    ...args,
  ];
  const program = startProgram(join(prefix, "bin", "arenad"), flags, spawnOptions);
  const log = () => program.stdout + program.stderr;
  const [, url, adminUrl] = await waitFor(() => {
    if (program.ended) throw new Error(`arenad did not start:\n${log()}`);
    return program.stdout.match(READY_LINE) ?? program.stdout.match(READY_JSON);
  }, "arenad to be ready");

  async function stop() {
    program.child.kill("SIGTERM");
    const status = await program.closed;
    if (status !== 0 || SANITIZER_REPORT.test(log())) {
      throw new Error(`arenad did not stop cleanly (${status}):\n${log()}`);
    }
  }
  return { url, adminUrl, dataDir, pid: program.child.pid, closed: program.closed, log, stop };
}

/** The JSON at a URL, which must answer 200. */
export async function getJson(url) {
  const response = await fetch(url);
  if (response.status !== 200) throw new Error(`${url} gave ${response.status}: ${await response.text()}`);
  return response.json();
}
