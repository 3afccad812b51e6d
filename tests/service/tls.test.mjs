// deploy/nginx/arena.conf as it is shipped: TLS, two nodes and a path prefix.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { test } from "node:test";
import { runProgram, sourceDir, temporaryFolder } from "../support/arena.mjs";
import { joinMatch, openLobby, settings } from "../support/client.mjs";
import { clusterFor } from "../support/cluster.mjs";
import { verifyReplay, waitForMatch } from "../support/service.mjs";

const RIGHT = 8;

test("nginx waits for a quiet socket's ping, at any ping_seconds", async () => {
  const { stdout } = await runProgram("arenad", ["--sample-config"]);
  const longest = Number(stdout.match(/to (\d+) seconds.*\n;ping_seconds/)[1]);
  const site = readFileSync(join(sourceDir, "deploy/nginx/arena.conf"), "utf8");
  assert.ok(Number(site.match(/^ {4}proxy_read_timeout (\d+)s;/m)[1]) > 2 * longest);
});

test("through nginx with TLS, two nodes and a path prefix", async (t) => {
  const args = ["--trusted-proxies", "127.0.0.1"];
  const cluster = await clusterFor(t, { prefix: "arena/", tls: true, nodes: [{ args }, { args }] });
  const { url, ca, redirectUrl } = cluster.nginx;
  const asBrowser = { ca, origin: new URL(url).origin };

  function download(address) {
    return new Promise((done, failed) => {
      get(address, { ca, agent: false }, async (response) => {
        const body = Buffer.concat(await response.toArray());
        done({ status: response.statusCode, location: response.headers.location, body });
      }).on("error", failed);
    });
  }

  await t.test("the game's page and script are served, and other addresses lead there", async () => {
    const script = (await download(url)).body.toString().match(/<script[^>]* src="([^"]+)"/)[1];
    assert.equal((await download(new URL(script, url))).status, 200);
    assert.equal((await download(url.slice(0, -1))).location, url);
    const plain = await fetch(`${redirectUrl}arena/?a=b`, { redirect: "manual" });
    assert.equal(plain.headers.get("location"), "https://127.0.0.1/arena/?a=b");
  });

  await t.test("a duel is played on each node, and its replay is downloaded", async () => {
    const duels = [];
    for (const _ of cluster.nodes) {
      const lobby = await openLobby(url, asBrowser);
      lobby.send("play", settings(), Array(2).fill(["", ""]), true);
      duels.push(await lobby.next("seated"));
      await lobby.close();
    }
    assert.deepEqual(duels.map(({ socket }) => cluster.nodeOf(socket).name).sort(), ["east", "west"]);

    async function play({ match, socket, tickets }) {
      const sit = ([, token]) => joinMatch(url, socket, { tokens: [token], ...asBrowser });
      const [left, right] = await Promise.all(tickets.map(sit));
      await left.next("update", (update) => update.tick > 0);
      left.send("input", 0, 1, 0, RIGHT);
      await right.next("update", ({ inputs }) => inputs[2] === RIGHT);
      left.send("forfeit");
      assert.equal((await right.next("end")).winner, 1);
      await waitForMatch(cluster.nodes[0], match, (record) => record.replay);
      const { body } = await download(`${url}api/v1/replays/${match}`);
      assert.deepEqual(body, await verifyReplay(cluster.nodes[0], match));
    }
    await Promise.all(duels.map(play));
  });

  await t.test("arena bench plays over https, if it trusts the certificate", async () => {
    const authority = join(temporaryFolder(), "authority.pem");
    writeFileSync(authority, ca);
    const flags = "--matches 3 --spectators 1 --rounds 1 --round-seconds 1 --json".split(" ");
    const bench = (env) =>
      runProgram("arena", ["bench", "--url", url, ...flags], { env: { ...process.env, ...env } });
    const [trusting, wary] = await Promise.all([bench({ SSL_CERT_FILE: authority }), bench({})]);
    assert.equal(trusting.status, 0, trusting.stderr);
    const { finished, failed } = JSON.parse(trusting.stdout);
    assert.deepEqual([finished, failed], [3, 0]);
    assert.equal(wary.status, 1);
    assert.match(wary.stderr, /TLS with .* failed.*certificate/);
  });

  await t.test("the nodes see a player's own origin and address, whatever the player claims", async () => {
    await assert.rejects(openLobby(url, { ca, origin: "https://elsewhere.example" }), /403/);
    const headers = { "X-Forwarded-For": "127.0.0.3" };
    const banned = await openLobby(url, { ...asBrowser, localAddress: "127.0.0.2", headers });
    const admin = new URL(cluster.nodes[0].adminUrl).host;
    const { status, stderr } = await runProgram("arena", ["ctl", "ban", "127.0.0.2", "--admin", admin]);
    assert.equal(status, 0, stderr);
    assert.equal((await banned.closed()).reason, "banned");
    await openLobby(url, { ...asBrowser, localAddress: "127.0.0.3" });
  });
});
