// A plugin author's day: a folder from `arena plugin new`, edits to it, and `arena plugin dev`.
import assert from "node:assert/strict";
import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import {
  buildDir,
  getJson,
  runProgram,
  saveWhole,
  startProgram,
  temporaryFolder,
  waitFor,
} from "./arena.mjs";

/** Runs `arena`, which must succeed with nothing to complain of, and gives its output. */
export async function arenaOutput(args, options) {
  const { status, stdout, stderr } = await runProgram("arena", args, options);
  assert.deepEqual([status, stderr], [0, ""], `arena ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

/** Saves the source with its one `before` replaced. */
export function editSource(source, before, after) {
  const parts = readFileSync(source, "utf8").split(before);
  assert.equal(parts.length, 2, `${source} must have this once:\n${before}`);
  saveWhole(source, parts.join(after));
}

export async function newPlugin(kind, name, { cwd = temporaryFolder(), ...options } = {}) {
  await arenaOutput(["plugin", "new", kind, name], { cwd, ...options });
  const folder = join(cwd, name);
  const source = join(folder, `${name}.c`);
  const edit = (before, after) => editSource(source, before, after);
  return { folder, source, product: join(folder, `${name}.so`), edit };
}

/** `after(change)` gives the status at the end of the build that `change` sets off. */
export async function startDev(folder, { args = ["--listen", "127.0.0.1:0"], prefix = buildDir } = {}) {
  const scratch = temporaryFolder();
  const env = { ...process.env, TMPDIR: scratch, ARENA_REDIS: `unix://${scratch}/not-for-the-dev-server` };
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

/** Runs shell commands, which must succeed, with the installation at `prefix` in PATH. Gives their output. */
export async function shellOutput(commands, { cwd, prefix }) {
  const env = {
    ...process.env,
    ARENA: prefix,
    PATH: `${prefix}/bin:${process.env.PATH}`,
    PKG_CONFIG_PATH: `${prefix}/lib/pkgconfig`,
  };
  const shell = startProgram("bash", ["-e", "-o", "pipefail", "-c", commands], { cwd, env });
  assert.equal(await shell.closed, 0, `${commands}\n${shell.stdout}${shell.stderr}`);
  return shell.stdout;
}

/** Installs the build, and then moves the installation. Gives its prefix. */
export async function install() {
  const folder = temporaryFolder();
  const cmake = startProgram("cmake", ["--install", buildDir, "--prefix", join(folder, "first")]);
  assert.equal(await cmake.closed, 0, cmake.stderr);
  renameSync(join(folder, "first"), join(folder, "moved"));
  return join(folder, "moved");
}

/** The fenced blocks of a page of the installed manual, as {language, text, section}. */
export function blocksOf(prefix, page) {
  const markdown = readFileSync(join(prefix, "share/doc/arena", page), "utf8");
  return markdown.split(/^## /m).flatMap((part, section) =>
    [...part.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, language, text]) => ({
      language,
      text,
      section,
    })),
  );
}
