// The arena program, as a script would use it.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runProgram, temporaryFolder } from "../support/arena.mjs";

const folder = temporaryFolder();
const arena = (line, ...more) => runProgram("arena", [...line.split(" "), ...more]);

async function output(line, ...more) {
  const { status, stdout, stderr } = await arena(line, ...more);
  assert.equal(status, 0, stderr);
  return stdout;
}

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

test("help and version succeed, and wrong usage exits with 2", async () => {
  assert.match(await output("--version"), /^arena \d+\.\d+\.\d+\n$/);
  assert.match(await output("--help"), /replay verify/);
  assert.match(await output("sim --help"), /--round-seconds N/);
  for (const [line, cause] of [
    ["simulate", /unknown command "simulate"/],
    ["replay", /replay info/],
    ["replay verify", /FILE is missing/],
    ["sim", /give --seat/],
    ["sim --seat ember --seat ember --rounds 0", /--rounds takes a whole number from 1 to 9, not "0"/],
    ["sim --seat ember --seat ember --speed 2", /unknown flag --speed/],
    ["sim --seat ember --seat ember --mode race", /--mode is duel, brawl, teams or gauntlet, not "race"/],
    ["sim --seat ember --seat ember --trace --json", /cannot go together/],
  ]) {
    const { status, stdout, stderr } = await arena(line);
    assert.deepEqual([status, stdout], [2, ""], line);
    assert.match(stderr, cause);
  }
});

test("every subcommand's help lists the flags that scripts depend on, and any other flag is wrong usage", async () => {
  const flags = {
    sim: "seat mode stage level seed rounds round-seconds inputs ticks matches plugin-dir save trace json",
    bench: "url matches spectators seconds rounds round-seconds inputs-per-second rtt jitter json",
    "plugin list": "json",
  };
  for (const name of ["new", "build", "check", "frames", "sheet", "graph", "dev"])
    flags[`plugin ${name}`] = "";
  for (const name of ["info", "verify", "inputs"]) flags[`replay ${name}`] = "";
  for (const name of ["status", "drain", "reload", "plugins", "disable", "enable", "kick", "ban", "unban"])
    flags[`ctl ${name}`] = "admin";
  for (const [command, names] of Object.entries(flags)) {
    const help = await output(command, "--help");
    assert.ok(help.startsWith(`Usage: arena ${command}`), help);
    for (const name of names.split(" ").filter(Boolean)) assert.match(help, new RegExp(`^ +--${name} `, "m"));
    const { status, stdout } = await arena(command, "--nonesuch");
    assert.deepEqual([status, stdout], [2, ""], command);
  }
});

test("a failure exits with 1 and one line that names the cause", async () => {
  for (const [line, cause] of [
    ["sim --seat amber --seat ember", /no fighter "amber"; the fighters are: .*ember/],
    ["sim --seat ember:wise --seat ember", /no brain "wise"/],
    ["sim --seat ember", /a duel has two seats/],
    ["sim --seat ember --seat ember --stage moon", /no stage "moon"/],
    [
      `sim --seat ember --seat ember --inputs ${file("bad.txt", "0 0 5\n3 0 5 Q\n")}`,
      /bad\.txt:2: the buttons/,
    ],
    [`replay verify ${join(folder, "absent")}`, /absent: No such file/],
    [`replay verify ${file("text.replay", "not a replay at all")}`, /it is not an Arena replay/],
  ]) {
    const { status, stdout, stderr } = await arena(line);
    assert.deepEqual([status, stdout, stderr.trimEnd().split("\n").length], [1, "", 1], line);
    assert.match(stderr, cause);
  }
});

test("plugin list gives each fighter and brain with a version", async () => {
  const list = JSON.parse(await output("plugin list --json"));
  const kinds = Object.fromEntries(list.map(({ id, kind }) => [id, kind]));
  assert.deepEqual(
    [kinds.ember, kinds.easy, kinds.normal, kinds.hard],
    ["fighter", "brain", "brain", "brain"],
  );
  for (const { version } of list) assert.match(version, /^[0-9a-f]{12}$/);
});

test("a trace has a line for each tick from 0, and shows a scripted hit", async () => {
  const script = file("jab.txt", "0 0 6\n36 0 5 L\n38 0 5\n");
  const text = await output("sim --seat ember --seat ember --ticks 60 --trace --inputs", script);
  const lines = text.trimEnd().split("\n").map(JSON.parse);
  assert.deepEqual(
    lines.map(({ tick }) => tick),
    [...Array(60).keys()],
  );
  assert.deepEqual(
    lines[0].fighters.map(({ facing }) => facing),
    [1, -1],
  );
  assert.equal(lines[0].fighters[1].x, 1.2);
  const { events, fighters } = lines[40];
  assert.deepEqual(events, [{ type: "hit", from: 0, to: 1, damage: 30, counter: false, combo: 1 }]);
  const [{ state, move, meter, grounded }, { health }] = fighters;
  assert.deepEqual([state, move, meter, grounded, health], ["attack", "Jab", 21, true, 970]);
});

test("match k uses the seed plus k", async () => {
  const run = async (flags) =>
    JSON.parse(await output(`sim --seat ember:normal --seat ember:normal --json ${flags}`));
  const [both, first, second] = await Promise.all(["--seed 5 --matches 2", "--seed 5", "--seed 6"].map(run));
  assert.notEqual(first.hash, second.hash);
  assert.equal(both.ticks, first.ticks + second.ticks);
  assert.equal(both.wins[0] + both.wins[1] + both.draws, both.matches);
});

test("a cleared level is a win for seat 0, whoever cleared it, and a lost one is a draw", async () => {
  const run = async (seats) => {
    const { wins, draws } = JSON.parse(await output(`sim --mode gauntlet --level 1 --json ${seats}`));
    return { wins, draws };
  };
  assert.deepEqual(await run("--seat ember --seat wisp:hard"), { wins: [1, 0], draws: 0 });
  assert.deepEqual(await run("--seat ember"), { wins: [0], draws: 1 });
});

test("match k has the fighters and the stage that its own seed chooses", async () => {
  const ticks = async (flags) =>
    JSON.parse(await output(`sim --mode brawl --seat :normal --seat :normal --json ${flags}`)).ticks;
  const [all, ...each] = await Promise.all(
    ["--seed 5 --matches 3", "--seed 5", "--seed 6", "--seed 7"].map(ticks),
  );
  assert.equal(all, each[0] + each[1] + each[2]);
});

test("a saved replay verifies, and its inputs play the same match again", async () => {
  const path = join(folder, "match.replay");
  const played = JSON.parse(
    await output("sim --seat ember:hard --seat ember:easy --seed 3 --json --save", path),
  );
  assert.equal(
    await output("replay verify", path),
    `verified: ${played.ticks} ticks, final hash ${played.hash}\n`,
  );
  const info = JSON.parse(await output("replay info --json", path));
  assert.deepEqual([info.ending, played.wins[info.winner], info.seats[1].brain], ["played", 1, "easy"]);

  const script = await output("replay inputs", path);
  const command = script.match(/^# arena (.*) FILE\n/)[1];
  assert.equal(JSON.parse(await output(command, file("inputs.txt", script), "--json")).hash, played.hash);

  const cut = await arena("replay verify", file("cut.replay", readFileSync(path).subarray(0, 500)));
  assert.equal(cut.status, 1);
  assert.match(cut.stderr, /cut short: it has 500 bytes/);
});
