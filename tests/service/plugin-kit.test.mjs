// An installed Arena as a plugin author uses it: arena plugin new and build, CMake and pkg-config.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runProgram, temporaryFolder } from "../support/arena.mjs";
import { arenaOutput, blocksOf, editSource, install, newPlugin, shellOutput } from "../support/kit.mjs";

const prefix = await install();
const guide = blocksOf(prefix, "plugins.md");

function build(folder, options) {
  return runProgram("arena", ["plugin", "build", folder], { prefix, ...options });
}

/** A fighter's version is the start of its wasm module's hash. */
async function versionOf(id, folder) {
  const plugins = await arenaOutput(["plugin", "list", "--json", "--plugin-dir", folder], { prefix });
  return JSON.parse(plugins).find((each) => each.id === id).version;
}

async function built(kind, name) {
  const plugin = await newPlugin(kind, name, { prefix });
  await arenaOutput(["plugin", "build", plugin.folder], { prefix });
  return plugin;
}

async function sim(folder, flags) {
  return arenaOutput(["sim", "--plugin-dir", folder, ...flags], { prefix });
}

const rook = await built("fighter", "rook");
const bully = await built("brain", "bully");

test("both templates pass the check", async () => {
  for (const { product } of [rook, bully]) {
    const { status, stdout, stderr } = await runProgram("arena", ["plugin", "check", product], { prefix });
    assert.equal(status, 0, stdout + stderr);
  }
});

test("each of the new fighter's attacks lands", async () => {
  const script = join(temporaryFolder(), "script.txt");
  const attacks = { "5 L": 30, "5 M": 60, "5 H": 85, "2 H": 70, "5 T": 120, "6 S": 80, "5 J\n133 0 5 H": 65 };
  for (const [press, damage] of Object.entries(attacks)) {
    writeFileSync(script, `0 0 6\n90 0 5\n100 0 ${press}`);
    const flags = ["--seat", "rook", "--seat", "ember", "--inputs", script, "--ticks", "160", "--trace"];
    const events = (await sim(rook.folder, flags))
      .trim()
      .split("\n")
      .flatMap((line) => JSON.parse(line).events);
    assert.deepEqual(
      events.filter(({ type }) => type === "hit").map((hit) => hit.damage),
      [damage],
      press,
    );
  }
});

test("the new brain beats the easy one", async () => {
  const flags = ["--seat", "ember:bully", "--seat", "ember:easy", "--matches", "5", "--json"];
  const { wins } = JSON.parse(await sim(bully.folder, flags));
  assert.ok(wins[0] > wins[1], `it went ${wins}`);
});

test("new refuses a bad name, and never touches what exists", async () => {
  const cwd = temporaryFolder();
  const make = (...args) => runProgram("arena", ["plugin", "new", ...args], { prefix, cwd });
  for (const name of ["Rook", "../rook", "a b", 'x"', "", "r".repeat(32)]) {
    const { status, stderr } = await make("fighter", name);
    assert.deepEqual([status, /lower-case letters/.test(stderr)], [2, true], name);
  }
  assert.match((await make("stage", "rook")).stderr, /fighter or brain, not "stage"/);
  assert.deepEqual(readdirSync(cwd), []);

  assert.match((await make("fighter", "ember")).stdout, /stand in for it/);
  const monk = await newPlugin("fighter", "9-iron_monk", { prefix, cwd });
  monk.edit('.name = "9 Iron Monk"', '.name = "Mine"');
  const again = await make("brain", "9-iron_monk");
  assert.deepEqual([again.status, /exists already/.test(again.stderr)], [1, true]);
  assert.match(readFileSync(monk.source, "utf8"), /"Mine"/);
  await arenaOutput(["plugin", "build", "."], { prefix, cwd: monk.folder });
  assert.deepEqual(readdirSync(monk.folder).sort(), ["9-iron_monk.c", "9-iron_monk.so"]);
});

test("odd paths are only text, and do not change the module", async () => {
  const cwd = temporaryFolder();
  const name = `@it's "a" $(touch x); é`;
  const scratch = join(cwd, 'tmp "%s\\');
  mkdirSync(scratch);
  mkdirSync(join(cwd, name));
  copyFileSync(rook.source, join(cwd, name, "-o x.c"));
  await arenaOutput(["plugin", "build", `${name}/`], {
    prefix,
    cwd,
    env: { ...process.env, TMPDIR: scratch },
  });
  assert.deepEqual(readdirSync(join(cwd, name)).sort(), ["-o x.c", `${name}.so`]);
  assert.deepEqual([readdirSync(cwd).length, readdirSync(scratch)], [2, []]);
  assert.equal(await versionOf("rook", join(cwd, name)), await versionOf("rook", rook.folder));
});

test("a failed build says why, and leaves the last file", async () => {
  const plugin = await built("fighter", "rook");
  const [good, source] = [readFileSync(plugin.product), readFileSync(plugin.source)];
  const end = "ARENA_EXPORT_FIGHTER(fighter);";
  const cases = [
    [".health = 1000", ".helth = 1000", /rook\.c:\d+:\d+: error: .*helth/],
    [
      '{"Uppercut"}, {"Sweep"}',
      '{"Upper"}, {"Swoop"}',
      /move "Boot": cancels\[0\].*"Upper".*\n.*cancels\[1\].*"Swoop"/,
    ],
    [end, "", /exports no arena_plugin_entry/],
    [end, `${end} int rand(void); int roll(void) { return rand(); }`, /imports rand/],
    [end, `${end} int calls; int count(void) { return calls++; }`, /`calls` is a mutable static/],
    [".health = 1000", ".health = 250 * sizeof(long)", /health is 2000, but 1000 in the wasm module/],
    [end, `${end}\n#include <stdio.h>`, /stdio\.h.*\n(.*\n)*.*no C library/],
    [
      end,
      `${end} __attribute__((constructor)) static void boom(void) { __builtin_trap(); }`,
      /crashed on loading/,
    ],
  ];
  for (const [before, after, cause] of cases) {
    writeFileSync(plugin.source, source);
    plugin.edit(before, after);
    const { status, stderr } = await build(plugin.folder);
    assert.equal(status, 1, stderr);
    assert.match(stderr, cause);
    assert.match(stderr, /rook\.so is still the last good build\n$/);
    assert.ok(readFileSync(plugin.product).equals(good));
  }
});

test("one slip in a list is one error", async () => {
  const plugin = await newPlugin("fighter", "rook", { prefix });
  plugin.edit(".damage = 30", ".damag = 30");
  const { stderr } = await build(plugin.folder);
  assert.equal(stderr.match(/error/g).length, 1);
  assert.doesNotMatch(stderr, /last good build/);
});

test("build names a folder that it cannot use", async () => {
  const folder = temporaryFolder();
  assert.match((await build(join(folder, "none"))).stderr, /cannot read the folder .*none: No such file/);
  assert.match((await build(folder)).stderr, /has no \.c file/);
  for (let i = 0; i < 65; i++) writeFileSync(join(folder, `${i}.c`), "");
  assert.match((await build(folder)).stderr, /has 65 \.c files, but the limit is 64/);
});

test("the kit needs only clang and lld, and names whichever is missing", async () => {
  async function buildWith(...tools) {
    const PATH = temporaryFolder();
    for (const tool of tools) {
      const real = (await shellOutput(`command -v ${tool}`, { prefix })).trim();
      writeFileSync(join(PATH, tool), `#!/bin/sh\nexec ${real} "$@"\n`, { mode: 0o755 });
    }
    return (await build(rook.folder, { env: { PATH } })).stderr;
  }
  assert.match(await buildWith(), /^arena: clang and lld are not in PATH.*apt install clang lld\n$/);
  assert.match(await buildWith("wasm-ld", "ld.lld"), /^arena: clang is not .*apt install clang\n$/);
  assert.match(await buildWith("clang"), /^arena: lld .*apt install lld\n$/);
  assert.equal(await buildWith("clang", "wasm-ld", "ld.lld"), "");
});

test("a built file tells a debugger where its source is", () => {
  const file = readFileSync(bully.product, "latin1");
  assert.ok(file.includes(".debug_line") && file.includes("bully.c"));
});

function projectFolder() {
  const cwd = temporaryFolder();
  copyFileSync(rook.source, join(cwd, "rook.c"));
  copyFileSync(bully.source, join(cwd, "bully.c"));
  return cwd;
}

async function assertSameAsKit(folder) {
  assert.equal(await versionOf("rook", folder), await versionOf("rook", rook.folder));
  const flags = ["--seat", "rook:bully", "--seat", "ember:easy", "--json"];
  assert.equal(await sim(folder, flags), await sim(rook.folder, ["--plugin-dir", bully.folder, ...flags]));
}

test("the guide's CMake project gives the same fighter, and its definitions reach the wasm", async () => {
  const cwd = projectFolder();
  const { text } = guide.find(({ language }) => language === "cmake");
  const more = "arena_add_brain(bully bully.c)\ntarget_compile_definitions(rook PRIVATE HEALTH=1000)\n";
  writeFileSync(join(cwd, "CMakeLists.txt"), text + more);
  editSource(join(cwd, "rook.c"), ".health = 1000", ".health = HEALTH");
  await shellOutput("cmake -B out && cmake --build out", { cwd, prefix });
  await assertSameAsKit(join(cwd, "out"));
});

test("the guide's pkg-config commands give the same fighter", async () => {
  const cwd = projectFolder();
  for (const { text } of guide.filter(({ language }) => language === "sh"))
    await shellOutput(text, { cwd, prefix });
  await assertSameAsKit(cwd);
});
