// Matches outlive the worker or the node that ran them.
import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { buildDir, runProgram, startProgram, temporaryFolder, waitFor } from "../support/arena.mjs";
import { joinMatch, startMatch } from "../support/client.mjs";
import { clusterFor, Node, waitForApi } from "../support/cluster.mjs";
import {
  assertMoved,
  assertStored,
  ENDLESS,
  finishFight,
  follow,
  giveUp,
  MAX_TICKS_LOST,
  startFight,
  storedMatch,
} from "../support/fights.mjs";
import { fixture } from "../support/plugins.mjs";
import { childrenOf, isRunning, readMetric, verifyReplay, waitForMetric } from "../support/service.mjs";
import { statesOf } from "../support/states.mjs";

/** The phase of a round that is over. */
const DECIDED = 2;

describe("a takeover", { concurrency: true }, () => {
  test("after kill -9 of a worker resumes players, bots and spectators, twice over", async (t) => {
    const cluster = await clusterFor(t);
    const fight = await startFight(t, cluster, { brains: ["", "hard"] });
    const spectator = follow(t, cluster, fight);
    let { socket } = fight;
    for (const count of [1, 2]) {
      await spectator.playOn(30);
      process.kill(await cluster.nodeOf(socket).workerOf(socket), "SIGKILL");
      socket = await assertMoved(fight.players, MAX_TICKS_LOST, count);
      await spectator.until(({ joins, playing }) => joins > count && playing, "the spectator to follow");
    }
    const watcher = await joinMatch(cluster.url, socket);
    await watcher.next("update", ({ inputs }) => inputs[1] === 1);
    const end = await giveUp(fight);
    await assertStored(cluster, fight.match, end);
    assert.equal((await spectator.ended()).hash, end.hash);
  });

  test("after the loss of a node resumes its matches on the others, and its entries go", async (t) => {
    const cluster = await clusterFor(t, { nodes: [{}, {}, {}] });
    const fights = await Promise.all([1, 2, 3].map(() => startFight(t, cluster)));
    const [doomed, ...spared] = fights;
    const node = cluster.nodeOf(doomed.socket);
    assert.match(await cluster.redis.ask(["KEYS", "*"]), new RegExp(node.name));
    await node.kill();
    assert.notEqual(cluster.nodeOf(await assertMoved(doomed.players, MAX_TICKS_LOST)), node);
    await Promise.all(fights.map((fight) => finishFight(cluster, fight)));
    assert.deepEqual(
      spared.flatMap(({ players }) => players[0].moves),
      [],
    );
    const entries = async () =>
      (await cluster.redis.ask(["KEYS", "*"])) +
      (await cluster.redis.ask(["ZRANGE", "arena:leases", "0", "-1"]));
    await waitFor(async () => !(await entries()).includes(node.name), "the dead node's entries to go");
  });

  test("from a frozen node fences it: on thawing it sends its clients on, and writes nothing", async (t) => {
    const cluster = await clusterFor(t);
    const fight = await startFight(t, cluster);
    const node = cluster.nodeOf(fight.socket);
    const straggler = await joinMatch(node.url, fight.socket);
    const thaw = await node.freeze();
    const socket = await assertMoved(fight.players, MAX_TICKS_LOST);
    assert.notEqual(cluster.nodeOf(socket), node);
    thaw();
    assert.equal((await straggler.next("error")).code, "moved");
    await waitForMetric(node, "matches_fenced_total", 1);
    await waitForMetric(node, "matches", 0);
    assert.equal((await waitForApi(node, `matches/${fight.match}`)).socket, socket);
    await finishFight(cluster, fight);
    assert.equal(await readMetric(node, "results_stored_total"), 0);
  });

  test("from a node that is cut off refuses the result that it reaches alone", async (t) => {
    const cluster = await clusterFor(t, { links: true });
    const { match, socket, tokens } = await startMatch(cluster.url, ENDLESS);
    const node = cluster.nodeOf(socket);
    const [other] = cluster.others(node);
    const stranded = await Promise.all(
      tokens.map((token) => joinMatch(node.url, socket, { tokens: [token] })),
    );
    await stranded[0].next("update", ({ tick }) => tick > 30);
    const mend = node.link.pause();
    const moved = await waitForApi(other, `matches/${match}`, (record) => record.socket !== socket);
    stranded[1].send("forfeit");
    assert.equal((await stranded[0].next("end")).winner, 0);

    const players = tokens.map((token) =>
      follow(t, cluster, { match, socket: moved.socket, tokens: [token] }),
    );
    await players[0].playOn(1);
    mend();
    await waitFor(() => readMetric(node, "results_stale_total"), "the stale result to be counted");
    await finishFight(cluster, { match, players });
  });

  test("never takes back a round that has ended", async (t) => {
    const cluster = await clusterFor(t, { nodes: [{}] });
    const [node] = cluster.nodes;
    const { match, socket, tokens } = await startMatch(cluster.url, { rounds: 2, roundSeconds: 1 });
    const pid = await node.workerOf(socket);
    const client = await joinMatch(cluster.url, socket, { tokens, everyTick: true });
    const phase = client.welcome.fields.indexOf("phase");
    const roundEnd = () => [...statesOf(client)].find(([, words]) => words[phase] === DECIDED);
    const [endTick] = await waitFor(roundEnd, "the round to end");
    // The worker's commands reach Redis in order, so this one is behind the round's.
    await waitForApi(node, `matches/${match}`);
    process.kill(pid, "SIGKILL");
    await client.closed();
    const { tick } = await follow(t, cluster, { match, tokens }).until(({ epochs }) => epochs[0], "an epoch");
    assert.ok(tick >= endTick, `the round ended on tick ${endTick}, and play resumed on ${tick}`);
  });

  test("has the short countdown even if no tick had been journalled", async (t) => {
    const cluster = await clusterFor(t, { nodes: [{}] });
    const { match, socket, tokens } = await startMatch(cluster.url);
    process.kill(await cluster.nodes[0].workerOf(socket), "SIGKILL");
    await waitForMetric(cluster.nodes[0], "takeovers_total", 1);
    const player = follow(t, cluster, { match, tokens });
    const epoch = await player.until(({ epochs }) => epochs.find(({ running }) => running), "the countdown");
    assert.ok(epoch.tick === 0 && epoch.starts_in_ms <= 1000, JSON.stringify(epoch));
  });

  test("voids a match that has brought down two workers, and the others carry on", async (t) => {
    const folder = temporaryFolder();
    copyFileSync(fixture("exit_in_play"), join(folder, "unruly.so"));
    const cluster = await clusterFor(t, { nodes: [{ args: ["--plugin-dir", folder] }] });
    const bystander = await startFight(t, cluster);
    const { match } = await startMatch(cluster.url, { brains: ["unruly", "easy"], ...ENDLESS });
    await waitForApi(cluster, `matches/${match}`, ({ status }) => status === "void");
    await bystander.players[0].until(({ playing, joins }) => playing && joins > 1, "play to go on");
    await finishFight(cluster, bystander);
    assert.equal(await cluster.metric("worker_deaths_total"), 2);
    for (const { ticksLost } of bystander.players[0].moves) assert.ok(ticksLost <= MAX_TICKS_LOST);
  });

  test("is followed by arena bench, which counts what it cost", async (t) => {
    const cluster = await clusterFor(t, { nodes: [{}] });
    const flags = "--matches 1 --spectators 1 --rounds 9 --json".split(" ");
    const bench = startProgram(join(buildDir, "bin", "arena"), ["bench", "--url", cluster.url, ...flags]);
    const [{ id, socket }] = (await waitForApi(cluster, "matches", ({ matches }) => matches[0]?.tick > 30))
      .matches;
    process.kill(await cluster.nodes[0].workerOf(socket), "SIGKILL");
    await waitForMetric(cluster.nodes[0], "takeovers_total", 1);
    const { tick } = await waitForApi(cluster, `matches/${id}`);
    await waitForApi(cluster, `matches/${id}`, (match) => match.tick > tick + 120 && match.viewers === 1);
    bench.child.kill("SIGINT");
    const status = await bench.closed;
    const { stdout, stderr } = bench;
    assert.equal(status, 0, stderr);
    const report = JSON.parse(stdout);
    assert.deepEqual([report.finished, report.failed], [1, 0]);
    assert.ok(
      report.resumed >= 3 && report.max_gap_ms >= 1000 && report.max_ticks_lost <= MAX_TICKS_LOST,
      stdout,
    );

    const file = join(temporaryFolder(), "replay");
    await storedMatch(cluster, id);
    writeFileSync(file, await verifyReplay(cluster, id));
    const logged = pressesIn((await runProgram("arena", ["replay", "inputs", file])).stdout);
    assert.ok(
      logged >= report.presses_applied && logged <= report.presses_applied + report.presses_unseen,
      `${logged} ${stdout}`,
    );
  });

  test("by a lone node's next start resumes its matches, and voids one that nobody returns to", async (t) => {
    const node = await new Node("lone").start();
    t.after(() => node.stop());
    const [fight, abandoned] = await Promise.all([startFight(t, node), startFight(t, node)]);
    const stopping = node.stop();
    for (const player of abandoned.players) player.close();
    await stopping;
    await node.start();
    await assertMoved(fight.players, 0);

    await fight.players[0].playOn(20);
    const pids = childrenOf(node.pid).map(({ pid }) => pid);
    assert.equal(pids.length, 2);
    process.kill(node.pid, "SIGKILL");
    await waitFor(() => !pids.some(isRunning), "no orphan to be left");
    await node.start();
    await assertMoved(fight.players, MAX_TICKS_LOST, 2);
    await finishFight(node, fight);
    const { status, winner } = await storedMatch(node, abandoned.match);
    assert.deepEqual([status, winner], ["void", null]);
    await verifyReplay(node, abandoned.match);
  });
});

/** How often a button goes down in a script of `arena sim`. */
function pressesIn(script) {
  const held = [];
  let presses = 0;
  for (const [, seat, buttons] of script.matchAll(/^\d+ +(\d) +\d *(\w*)$/gm)) {
    presses += [...buttons].filter((button) => !held[seat]?.includes(button)).length;
    held[seat] = buttons;
  }
  return presses;
}
