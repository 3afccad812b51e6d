// A plugin author's day: a folder from `arena plugin new`, edits to it, and `arena plugin dev`.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildDir, getJson, runProgram, startProgram, temporaryFolder, waitFor } from "./arena.mjs";

/** Runs `arena`, which must succeed with nothing to complain of, and gives its output. */
export async function arenaOutput(args, options) {
  const { status, stdout, stderr } = await runProgram("arena", args, options);
  assert.deepEqual([status, stderr], [0, ""], `arena ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

/** `edit(before, after)` saves the source with its one `before` replaced. */
export async function newPlugin(kind, name, { cwd = temporaryFolder(), ...options } = {}) {
  await arenaOutput(["plugin", "new", kind, name], { cwd, ...options });
  const folder = join(cwd, name);
  const source = join(folder, `${name}.c`);
  function edit(before, after) {
    const parts = readFileSync(source, "utf8").split(before);
    assert.equal(parts.length, 2, `${source} must have this once:\n${before}`);
    writeFileSync(source, parts.join(after));
  }
  return { folder, source, product: join(folder, `${name}.so`), edit };
}

/** `after(change)` gives the status at the end of the build that `change` sets off. */
export async function startDev(folder, { args = ["--listen", "127.0.0.1:0"], prefix = buildDir } = {}) {
  const scratch = temporaryFolder();
  const env = { ...process.env, TMPDIR: scratch };
  const program = startProgram(join(prefix, "bin/arena"), ["plugin", "dev", folder, ...args], { env });
  const [, url] = await waitFor(() => {
    if (program.ended) throw new Error(`arena plugin dev did not start:\n${program.stderr}`);
    return program.stdout.match(/^Open (\S+)#\/training\?dev$/m);
  }, "arena plugin dev to serve");
  const status = () => getJson(`${url}api/v1/dev`);
  const beyond = (build) =>
    waitFor(async () => {
      const now = await status();
      return now.build > build && now.state !== "building" && now;
    }, `a build after number ${build}`);
  async function after(change) {
    const { build } = await status();
    await change();
    return beyond(build);
  }
  function stop() {
    program.child.kill("SIGINT");
    return program.closed;
  }
  return { url, program, scratch, first: await beyond(0), status, after, stop };
}
