// Runs the fuzzer's targets: for a fixed number of inputs from a fixed seed, or for some seconds each.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { buildDir, sourceDir, startProgram, temporaryFolder } from "../support/arena.mjs";
import { seeds } from "./seeds.mjs";

/** `runs` is about half a second's worth. */
const TARGETS = {
  wire: { runs: 20000, bytes: 2048 },
  replay: { runs: 5000, bytes: 4096 },
  descriptor: { runs: 2000, bytes: 2048 },
  spool: { runs: 1000, bytes: 256 },
  wasm: { runs: 500, bytes: 2048 },
  request: { runs: 5000, bytes: 256 },
  config: { runs: 2000, bytes: 10000 },
  stage: { runs: 2000, bytes: 4096 },
  gauntlet: { runs: 500, bytes: 4096 },
  script: { runs: 5000, bytes: 1024 },
  redis_url: { runs: 5000, bytes: 1024 },
};
const INPUT_LIMIT_SECONDS = 60;
const REPORT_BYTES = 8000;

const program = join(buildDir, "tests/fuzz/fuzz");
const words = process.argv.slice(2);
const seconds = /^\d+$/.test(words[0]) ? Number(words.shift()) : 0;

function refuse(cause) {
  console.error(`tests/fuzz/run: ${cause}`);
  process.exit(2);
}

/** A timed run keeps what it learns, for the next. */
function corpusFor(name) {
  const folder = seconds ? join(buildDir, "tests/fuzz/corpus", name) : temporaryFolder();
  mkdirSync(folder, { recursive: true });
  for (const [index, bytes] of (seeds[name]?.() ?? []).entries()) {
    writeFileSync(join(folder, `seed-${index}`), bytes);
  }
  return [folder, join(sourceDir, "tests/fuzz/inputs", name)].filter((path) => existsSync(path));
}

async function fuzz(name) {
  const flags = [
    `--target=${name}`,
    ...(seconds ? [`-max_total_time=${seconds}`] : ["-seed=1", `-runs=${TARGETS[name].runs}`]),
    `-max_len=${TARGETS[name].bytes}`,
    `-timeout=${INPUT_LIMIT_SECONDS}`,
    `-artifact_prefix=${program}-${name}-`,
    "-print_funcs=0",
  ];
  const env = { ...process.env, TMPDIR: temporaryFolder(), UBSAN_OPTIONS: "print_stacktrace=1" };
  const run = startProgram(program, [...flags, ...corpusFor(name)], { env });
  const status = await run.closed;
  const report = run.stderr.slice(-REPORT_BYTES);
  const done = report.match(/^#(\d+)\s+DONE\s+cov: (\d+)/m);
  if (status === 0 && done) {
    console.log(`${name}: ${done[1]} inputs, ${done[2]} edges`);
  } else {
    console.log(`${name}: FAILED\n${report}`);
    process.exitCode = 1;
  }
}

if (!existsSync(program)) refuse(`there is no ${program}; tests/run fuzz builds it`);
const built = spawnSync(program, { encoding: "utf8" }).stdout.match(/(?<==)\w+/g);
if (built.join() !== Object.keys(TARGETS).join()) refuse(`the fuzzer has other targets: ${built.join(", ")}`);
if (!words.every((name) => built.includes(name))) {
  refuse(`usage: tests/fuzz/run [SECONDS] [TARGET...]; the targets are ${built.join(", ")}`);
}
const waiting = words.length > 0 ? words : built;
await Promise.all(
  cpus().map(async () => {
    while (waiting.length > 0) await fuzz(waiting.shift());
  }),
);
