// Nodes that share a Redis are one service.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { waitFor } from "../support/arena.mjs";
import { signUp, startMatch } from "../support/client.mjs";
import { clusterFor, waitForApi } from "../support/cluster.mjs";
import {
  assertMoved,
  finishFight,
  follow,
  giveUp,
  MAX_TICKS_LOST,
  startFight,
  storedMatch,
} from "../support/fights.mjs";
import { readMetric, readStatus } from "../support/service.mjs";

describe("a cluster", { concurrency: true }, () => {
  test("has one queue, live list and leaderboard, and rates a match that has moved once", async (t) => {
    const cluster = await clusterFor(t, { prefix: "games/arena/" });
    const accounts = await Promise.all(cluster.nodes.map((node) => signUp(node.url)));
    for (const account of accounts) account.send("enqueue", true, "", "");
    const seatings = await Promise.all(accounts.map((account) => account.next("seated")));
    const { match, socket } = seatings[0];
    assert.equal(seatings[1].match, match);
    for (const service of [cluster, ...cluster.nodes])
      assert.deepEqual(
        (await waitForApi(service, "matches")).matches.map(({ id }) => id),
        [match],
      );

    const players = seatings.map(({ tickets }) =>
      follow(t, cluster, { match, socket, tokens: [tickets[0][1]] }),
    );
    await players[0].playOn(20);
    process.kill(await cluster.nodeOf(socket).workerOf(socket), "SIGKILL");
    await assertMoved(players, MAX_TICKS_LOST);
    await giveUp({ players });
    await storedMatch(cluster, match);
    for (const node of cluster.nodes) {
      const standings = (await waitForApi(node, "leaderboard")).players;
      assert.deepEqual(
        standings.map(({ id, rating, rated_matches }) => [id, rating, rated_matches]),
        [
          [accounts[1].player, 1662, 1],
          [accounts[0].player, 1338, 1],
        ],
      );
    }
  });

  test("puts each match on the least loaded worker, whichever node is asked", async (t) => {
    const cluster = await clusterFor(t, { nodes: [{ workers: 2 }, {}] });
    const workers = [];
    for (let count = 0; count < 6; count++)
      workers.push((await startMatch(cluster.nodes[1].url)).socket.split("/").slice(1, 3).join("/"));
    for (const turn of [workers.slice(0, 3), workers.slice(3)])
      assert.deepEqual(turn.sort(), ["east/0", "east/1", "west/0"]);
  });

  test("says when it is full, leaves its matches alone, and has room when one ends", async (t) => {
    const small = { args: ["--max-matches", "1"] };
    const cluster = await clusterFor(t, { nodes: [small, small] });
    const fights = await Promise.all([1, 2].map(() => startFight(t, cluster)));
    assert.notEqual(cluster.nodeOf(fights[0].socket), cluster.nodeOf(fights[1].socket));
    for (const node of cluster.nodes) await assert.rejects(startMatch(node.url), /server_full/);

    await finishFight(cluster, fights[0]);
    const freed = cluster.nodeOf(fights[0].socket);
    await waitFor(async () => (await readStatus(freed)).workers[0].matches === 0, "the place to be free");
    assert.equal(cluster.nodeOf((await startMatch(cluster.others(freed)[0].url)).socket), freed);
    await fights[1].players[0].playOn(20);
    assert.deepEqual(fights[1].players[0].moves, []);
    for (const node of cluster.nodes) assert.equal(await readMetric(node, "takeovers_total"), 0);
  });
});
