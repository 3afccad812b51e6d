// arena plugin check, on the bundled plugins and on a broken one for each kind of mistake.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { buildDir, runProgram, startProgram, temporaryFolder } from "../support/arena.mjs";
import { broken, fixture } from "../support/plugins.mjs";

const bundled = join(buildDir, "lib/arena/plugins");

/** Its temporary folder has a name that a shell would trip on. */
async function run(file, ...flags) {
  const folder = join(temporaryFolder(), "it's here");
  mkdirSync(folder);
  const env = { ...process.env, TMPDIR: folder };
  const result = await runProgram("arena", ["plugin", "check", file, ...flags], { env, timeout: 300_000 });
  assert.equal(result.stderr, "");
  return { ...result, left: readdirSync(folder) };
}

const withStatus = (checks, status) => Object.keys(checks).filter((name) => checks[name].status === status);

/** Exactly the checks in `expected` must fail, with those mistakes in any order. */
async function check(file, expected) {
  const { status, stdout, left } = await run(file, "--json");
  const { passed, checks } = JSON.parse(stdout);
  assert.deepEqual(withStatus(checks, "failed"), Object.keys(expected), stdout.slice(0, 4000));
  assert.equal(passed, Object.keys(expected).length === 0);
  assert.equal(status, passed ? 0 : 1);
  for (const [name, patterns] of Object.entries(expected)) {
    const { mistakes } = checks[name];
    const all = mistakes.join("\n");
    for (const pattern of patterns) assert.match(all, new RegExp(pattern, "m"));
    assert.equal(mistakes.length, patterns.length, all);
  }
  if (passed) assert.deepEqual(withStatus(checks, "skipped"), []);
  assert.equal(left.length, Object.values(checks).some((each) => each.command) ? 1 : 0);
  return checks;
}

/** Runs a command that the check has printed, as its reader would. */
async function paste(command) {
  const env = { ...process.env, PATH: `${join(buildDir, "bin")}:${process.env.PATH}` };
  const shell = startProgram("sh", ["-c", command], { env });
  return Object.assign(shell, { status: await shell.closed });
}

async function expectSameFault({ command, mistakes }) {
  const [fault] = mistakes[0].match(/\(SIG\w+\) in its \w+ hook on tick \d+/);
  const { status, stderr } = await paste(command);
  assert.equal(status, 1);
  assert.ok(stderr.includes(fault), stderr);
}

describe("arena plugin check", { concurrency: 2 }, () => {
  for (const name of readdirSync(bundled)) {
    it(`passes ${name}, with no warning`, async () => {
      const checks = await check(join(bundled, name), {});
      assert.deepEqual(
        Object.values(checks).flatMap((each) => each.warnings),
        [],
      );
    });
  }

  it("passes a fighter of an older minor ABI", async () => {
    const checks = await check(join(buildDir, "tests/unit/frozen/elder.so"), {});
    assert.equal(checks.abi.summary, "1.0");
  });

  const cases = {
    "names the move and field of every mistake in the tables": [
      broken("values"),
      {
        tables: [
          /^look\.color is .* 0xRRGGBB/,
          /^variables\[0\]: name is missing/,
          /^projectile "Ball": phases\[0\]: hit\[0\]: block_stun_ticks is 0,/,
          /^move "Kick": note must be UTF-8/,
          /^move "Kick": poses\[1\]: tick is 0,/,
          /^move "Kick": active_ticks is 0, but the move has hits/,
          /^move "Kick": hits\[1\]: damage is -3,/,
          /^move "Kick": hits\[1\]: flags is 512,/,
          /^move "Kick": cancels\[0\]: move is "Jib",/,
          /^move "Kick": command is "263M",/,
        ],
      },
    ],
    "names each wild pointer, and a list of the wrong type": [
      broken("pointers"),
      {
        tables: [
          /^move "Kick": command does not point/,
          /^move "Kick": poses\[1\]: pose does not point/,
          /^move "Kick": hits has items that lie outside/,
          /^move "Kick": cancels holds items of the wrong type; make it with ARENA_CANCELS/,
        ],
      },
    ],
    "names every mistake in a brain's tables": [
      broken("profiles"),
      {
        tables: [
          /^memory_bytes is 1048576/,
          /^profile "calm": delay_ticks is 1,/,
          /name is missing/,
          /id is used twice/,
          /flags is 256,/,
        ],
      },
    ],
    "names both versions for another major ABI": [
      fixture("other_major"),
      { abi: [/ABI, 2\.0, and this Arena has 1\.\d+;/] },
    ],
    "names both versions for a newer minor ABI": [
      fixture("newer_minor"),
      { abi: [/newer plugin ABI, 1\.\d+, and this Arena has 1\.\d+;/] },
    ],
    "names forbidden imports": [fixture("imports"), { imports: [/imports (time, getenv|getenv, time);/] }],
    "finds a system call": [fixture("system_call"), { crashes: [/made a system call/] }],
    "survives a constructor that crashes": [
      fixture("crash_on_load"),
      { loading: [/^it crashed .* as it was loaded/] },
    ],
    "survives a constructor that loops": [fixture("loop_on_load"), { loading: [/still running after 2 s/] }],
    "finds that a library is no plugin": [
      fixture("no_entry"),
      { loading: [/exports no arena_plugin_entry/] },
    ],
    "finds that a file is not there": [join(bundled, "none.so"), { loading: [/No such file/] }],
    "finds that a folder is no file": [bundled, { loading: [/not a regular file/] }],
    "names each field that differs in the wasm module": [
      broken("wasm_tables"),
      {
        module: [
          /^move "Kick": command is "M", but "H" in the wasm module/,
          /^move "Kick": hits\[0\]: damage is 40, but 45 in/,
          /^move "Kick": the number of cancels is 1, but 0 in/,
          ...["hips", "head", "front_hand", "back_hand"].map(
            (point) => `^move "Kick": poses\\[1\\]: ${point} is`,
          ),
        ],
      },
    ],
    "finds a hook that works differently in wasm, in a super": [
      broken("wasm_hook"),
      {
        module: [/in its move "Finale".* made fighters\.0\.variables\.0 0, where its native hooks made it 1/],
      },
    ],
    "names a wasm import that the engine lacks": [
      broken("wasm_import"),
      { module: [/imports strlen, which the engine/] },
    ],
    "finds floating point": [broken("floats"), { module: [/uses floating point/] }],
    "names mutable statics, and shows that they break a rewind": [
      broken("statics"),
      {
        statics: [/^`hits_landed` is a mutable static/, /^`calls` (in mood\(\) )?is a mutable static/],
        rewind: [/variables\.0 came out as \d+, and after a rewind as/],
      },
    ],
    "finds statics in a stripped file by their size": [
      broken("stripped_array"),
      {
        statics: [/about 4\d\d bytes of mutable statics/],
        rewind: [/after a rewind/],
      },
    ],
    "finds a static of one byte in a stripped file as it changes": [
      broken("stripped_byte"),
      {
        statics: [/changed a static variable in play/],
      },
    ],
    "finds a local variable with no value by a rewind": [
      broken("unset_local"),
      {
        rewind: [/^on tick 0, .*variables\.0 came out as \d+, and after a rewind as/],
      },
    ],
    "finds a brain that keeps state outside its memory": [
      broken("brain_static"),
      {
        statics: [/`calls`/],
        rewind: [/"calm" held 0x010, and with the same observation and memory 0x000/],
      },
    ],
    "finds a bias to one seat, in a super": [
      broken("slot_bias"),
      { seats: [/in its move "Finale".* other seat .*variables\.0/] },
    ],
    "finds a bias to one side": [broken("side_bias"), { seats: [/^on tick 0, .* other side.*variables\.0/] }],
    "finds a brain that only goes right": [
      broken("rightward"),
      { seats: [/holds forward on 100% .* but on 0% in a mirror/] },
    ],
    "finds a hook that is always slow": [
      broken("slow_tick"),
      { speed: [/its tick hook .* on an average tick; the limit is 10$/] },
    ],
    "finds a hook that is slow in a super only": [
      broken("slow_super"),
      { speed: [/its tick hook .* on tick \d+; the limit for one tick is 200$/] },
    ],
    "finds a slow brain": [
      broken("slow_brain"),
      { speed: [/its think hook .* on an average tick; the limit is 100$/] },
    ],
    "finds a hook that never returns": [
      broken("hang"),
      { crashes: [/did not return .* in its tick hook on tick \d+/] },
    ],
    "finds a brain that writes past its memory": [
      broken("overrun"),
      { crashes: [/wrote to byte 11 of its memory, but memory_bytes is 8/] },
    ],
  };
  for (const [title, [file, expected]] of Object.entries(cases)) it(title, () => check(file, expected));

  it("finds a missing wasm module, and the mistakes in the tables too", async () => {
    const { status, stdout } = await run(fixture("no_module"));
    assert.equal(status, 1);
    assert.match(stdout, /^FAILED +tables\n {2}mistake: health is 0,/m);
    assert.match(stdout, /^FAILED +module\n {2}mistake: it has no wasm module inside/m);
    assert.match(stdout, /^skipped +crashes$/m);
    assert.match(stdout, /no_module\.so has \d+ mistakes\./);
  });

  it("reaches a crash in a super, and arena sim repeats it", async () => {
    const expected = [/"sparrer" divided by zero \(SIGFPE\) in its tick hook on tick \d+/];
    await expectSameFault((await check(broken("crash_in_super"), { crashes: expected })).crashes);
  });

  it("finds a crash in a brain's second profile, and arena sim repeats it", async () => {
    const expected = [/"wild" used a bad pointer .* in its think hook/];
    await expectSameFault((await check(broken("brain_crash"), { crashes: expected })).crashes);
  });

  for (const name of ["linked_loop", "motion_loop"]) {
    it(`prints a script in which arena sim shows the endless combo of ${name}`, async () => {
      const { status, stdout } = await run(broken(name));
      assert.equal(status, 1);
      assert.match(stdout, /^FAILED +combos\n {2}mistake: .*Kick, Kick, Kick/m);
      assert.match(stdout, /has 1 mistake\.$/m);
      const [, command, printed] = stdout.match(/to see it: (.*)\n((?: {4}.*\n)+)/);
      const script = join(temporaryFolder(), "combo.txt");
      writeFileSync(script, printed);
      const trace = await paste(
        `${command.replace(/--inputs .*? --seat/, `--inputs ${script} --seat`)} --trace`,
      );
      const victim = trace.stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).fighters[1]);
      const combo = victim.slice(victim.findLastIndex((each) => each.free));
      const hits = new Set(combo.map((each) => each.health)).size - 1;
      assert.ok(hits >= 20, `only ${hits} hits`);
    });
  }

  it("only warns of a loop that no hands could do", async () => {
    const { combos } = await check(broken("charge_loop"), {});
    assert.match(combos.warnings[0], /No real inputs were found .*Kick, Kick/);
  });

  it("gives a verdict on a file that is cut short or scrambled", async () => {
    const whole = readFileSync(broken("values"));
    const file = join(temporaryFolder(), "damaged.so");
    writeFileSync(file, whole.subarray(0, whole.length / 2));
    await check(file, { loading: [/cut short/] });
    for (let step = 1; step <= 12; step++) {
      const scrambled = Buffer.from(whole);
      for (let at = 16 * step; at < whole.length; at += 97 * step * step) scrambled[at] ^= 0xa5;
      writeFileSync(file, scrambled);
      const { status, stdout } = await runProgram("arena", ["plugin", "check", file, "--json"]);
      assert.deepEqual([status, JSON.parse(stdout).passed], [1, false]);
    }
  });
});
