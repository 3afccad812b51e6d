// First inputs that come from the project itself, and so keep up with its formats. Others are in inputs/.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { buildDir, sourceDir, temporaryFolder } from "../support/arena.mjs";

const { decode, encode } = createRequire(join(sourceDir, "webclient/package.json"))("@msgpack/msgpack");
const read = (path) => readFileSync(join(sourceDir, path));

const REPLAY_HEADER_BYTES = 14;
const REPLAY_CHECKSUM_BYTES = 4;
const bodyOf = (replay) => replay.subarray(REPLAY_HEADER_BYTES, -REPLAY_CHECKSUM_BYTES);

let replays;

function playReplays() {
  const path = join(temporaryFolder(), "seed.replay");
  const matches = [
    "--seat ember:easy --seat wisp:easy --ticks 310",
    "--mode brawl --stage smelter --seat ember --seat granite --seat heron --ticks 5",
    "--mode gauntlet --level 12 --seat ember --ticks 5",
  ];
  replays ??= matches.map((flags) => {
    execFileSync(join(buildDir, "bin/arena"), ["sim", ...flags.split(" "), "--save", path], {
      stdio: "pipe",
    });
    return readFileSync(path);
  });
  return replays;
}

function wire() {
  const { canonical, accepted, refused } = JSON.parse(read("proto/vectors.json"));
  const messages = [...canonical, ...accepted, ...refused].map(({ hex }) => Buffer.from(hex, "hex"));
  return [...messages, Buffer.concat([encode([1, "abcdefghij", 7, true]), messages[0]])];
}

function config() {
  const sample = read("config/arenad.conf").toString();
  return sample
    .replace(/^(#.*)?\n/gm, "")
    .replace(/^;/gm, "")
    .split(/^(?=\[)/m);
}

function wasm() {
  const source = `
    static int sums[4] = {1, 2, 3};
    static int twice(int n) { return 2 * n; }
    int (*volatile chosen)(int) = twice;
    int run(int n, int m) { for (int i = 0; i < m; i++) sums[i & 3] += chosen(n) / m; return sums[n & 3]; }`;
  const path = join(temporaryFolder(), "seed.wasm");
  const flags = "--target=wasm32 -O1 -nostdlib -Wl,--no-entry,--export=run,-s,-z,stack-size=1024 -x c -";
  execFileSync("clang", [...flags.split(" "), "-o", path], { input: source });
  return [readFileSync(path)];
}

export const seeds = {
  wire,
  config,
  wasm,
  replay: () => playReplays().flatMap((replay) => [replay, bodyOf(replay)]),
  descriptor: () => playReplays().map((replay) => decode(bodyOf(replay)).descriptor),
  spool: () => [["arena result 1", "abcdefghijkl", "finished", "600", "2", "{}", "replay"].join("\0")],
  stage: () => readdirSync(join(sourceDir, "config/stages")).map((name) => read(`config/stages/${name}`)),
};
