import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { buildDir, getJson, runProgram, waitFor } from "../support/arena.mjs";
import { joinMatch } from "../support/client.mjs";
import { askRedis, privateRedisSocket } from "../support/redis.mjs";
import * as service from "../support/service.mjs";

async function assertError(url, status, code, options) {
  const response = await fetch(url, options);
  assert.equal(response.status, status, url);
  assert.equal(response.headers.get("content-type"), "application/json");
  assert.equal((await response.json()).error.code, code, url);
}

test("the routes", async (t) => {
  const arena = await service.arenaFor(t);
  const api = `${arena.url}api/v1/`;

  await t.test("the roster has the plugins that arena lists, and their modules are served", async () => {
    const roster = await getJson(`${api}roster`);
    const plugins = JSON.parse((await runProgram("arena", ["plugin", "list", "--json"])).stdout);
    const named = (entries) => entries.map(({ id, version }) => `${id} ${version}`);
    assert.deepEqual(named([...roster.fighters, ...roster.brains]), named(plugins));
    const enemies = roster.brains.filter((brain) => brain.for_enemies).map(({ id }) => id);
    assert.deepEqual(enemies, ["grunt", "skirmisher", "boss"]);
    assert.match(roster.stages[0].version, /^[0-9a-f]{12}$/);
    assert.ok([...roster.fighters, ...roster.brains, ...roster.stages].every((entry) => entry.name));

    const engine = await fetch(`${api}modules/${roster.engine}`);
    assert.equal(engine.headers.get("content-type"), "application/wasm");
    assert.match(engine.headers.get("cache-control"), /immutable/);
    const built = readFileSync(join(buildDir, "share/arena/engine.wasm"));
    assert.deepEqual(Buffer.from(await engine.arrayBuffer()), built);
    const fighter = await fetch(`${api}modules/${roster.fighters[0].module}`);
    assert.ok(WebAssembly.validate(await fighter.arrayBuffer()));
    const kept = ["STRLEN", `arena:module:${roster.engine}`];
    assert.equal(await askRedis(privateRedisSocket(arena), kept), String(built.length));
  });

  await t.test("a module that is no longer loaded comes from the store, however large", async () => {
    const [hash, size] = ["ab".repeat(32), 6_000_000];
    await askRedis(privateRedisSocket(arena), ["SETRANGE", `arena:module:${hash}`, String(size), "end"]);
    const expected = Buffer.concat([Buffer.alloc(size), Buffer.from("end")]);
    assert.ok(expected.equals(Buffer.from(await (await fetch(`${api}modules/${hash}`)).arrayBuffer())));
  });

  const hasClient = existsSync(join(buildDir, "share/arena/web/index.html"));
  await t.test("the page is never cached, and its assets are for good", { skip: !hasClient }, async () => {
    const page = await fetch(arena.url);
    assert.equal(page.headers.get("content-type"), "text/html; charset=utf-8");
    assert.equal(page.headers.get("cache-control"), "no-store");
    assert.match(page.headers.get("content-security-policy"), /script-src 'self' 'wasm-unsafe-eval'/);
    const [script] = (await page.text()).match(/assets\/[^"]+\.js/);
    const asset = await fetch(arena.url + script);
    assert.equal(asset.headers.get("content-type"), "text/javascript; charset=utf-8");
    assert.match(asset.headers.get("cache-control"), /immutable/);
    assert.equal(await asset.text(), readFileSync(join(buildDir, "share/arena/web", script), "utf8"));
  });

  await t.test("modules and assets are compressed for those who accept it, and no others", async () => {
    const paths = [`/api/v1/modules/${(await getJson(`${api}roster`)).engine}`];
    if (hasClient) paths.push(`/${(await (await fetch(arena.url)).text()).match(/assets\/[^"]+\.js/)[0]}`);
    async function ask(path, codings) {
      const header = codings ? `Accept-Encoding: ${codings}\r\n` : "";
      const reply = await service.askRaw(arena.url, `GET ${path} HTTP/1.1\r\nHost: a\r\n${header}\r\n`);
      const head = reply.slice(0, reply.indexOf("\r\n\r\n") + 4);
      const body = Buffer.from(reply.slice(head.length), "latin1");
      assert.match(head, new RegExp(`Content-Length: ${body.length}\r.*Vary: Accept-Encoding`, "s"));
      return { isGzip: head.includes("Content-Encoding: gzip"), body };
    }
    for (const path of paths) {
      const plain = await ask(path, "");
      for (const codings of ["gzip", "br, GZIP;q=0.5", "gzip, br;q=0"]) {
        const { isGzip, body } = await ask(path, codings);
        assert.ok(isGzip && body.length < plain.body.length / 2, codings);
        assert.ok(gunzipSync(body).equals(plain.body), codings);
      }
      for (const codings of ["identity", "br, gzip; q=0.0", "notgzip,,"]) {
        assert.deepEqual(await ask(path, codings), { isGzip: false, body: plain.body }, codings);
      }
    }
  });

  await t.test("no path leaves the web folder", async () => {
    for (const path of ["/../engine.wasm", "/%2e%2e/engine.wasm", "/assets/..%2f..%2fengine.wasm"]) {
      const reply = await service.askRaw(arena.url, `GET ${path} HTTP/1.1\r\nHost: a\r\n\r\n`);
      assert.match(reply, /^HTTP\/1.[01] 40[34] /, path);
    }
  });

  await t.test("an error is JSON with a code", async () => {
    await assertError(`${api}matches/${"a".repeat(20)}`, 404, "unknown_match");
    await assertError(`${api}matches/x%20*`, 404, "unknown_match");
    await assertError(`${api}replays/${"a".repeat(20)}`, 404, "unknown_replay");
    await assertError(`${api}modules/${"0".repeat(64)}`, 404, "unknown_module");
    await assertError(`${api}matches?limit=0`, 400, "bad_limit");
    await assertError(`${api}matches?cursor=-1`, 400, "bad_cursor");
    await assertError(`${api}matches?cursor=${"1".repeat(200)}`, 414, "url_too_long");
    await assertError(`${api}${"x".repeat(300)}`, 414, "url_too_long");
    await assertError(`${api}rosters`, 404, "not_found");
    await assertError(`${api}roster`, 405, "bad_method", { method: "POST", body: "x" });
    await assertError(`${arena.url}metrics`, 404, "not_found");
    await assertError(`${arena.adminUrl}api/v1/roster`, 404, "not_found");
  });

  await t.test("CONNECT does not get to keep its connection", async () => {
    const { socket } = await service.connectRaw(arena.url);
    socket.write(`CONNECT ${new URL(arena.url).host} HTTP/1.1\r\nHost: a\r\n\r\n`);
    await waitFor(() => socket.destroyed, "the connection to close");
  });

  await t.test("HEAD gives the length and no body", async () => {
    const reply = await service.askRaw(arena.url, "HEAD /api/v1/roster HTTP/1.1\r\nHost: a\r\n\r\n");
    const { length } = await (await fetch(`${api}roster`)).text();
    assert.match(reply, new RegExp(`^HTTP/1.1 200 .*Content-Length: ${length}\r\n.*\r\n\r\n$`, "s"));
  });

  await t.test("the live list pages newest first, and leaves out an unlisted match", async () => {
    const hidden = await service.startBotMatch(arena, { listed: false });
    const ids = [];
    for (let i = 0; i < 5; i++) ids.unshift((await service.startBotMatch(arena)).match);
    const pages = [];
    for (let cursor = ""; cursor !== null; ) {
      const page = await getJson(`${api}matches?limit=2&cursor=${cursor}`);
      pages.push(page.matches.map((match) => match.id));
      cursor = page.cursor;
    }
    assert.deepEqual(pages, [ids.slice(0, 2), ids.slice(2, 4), ids.slice(4)]);
    assert.equal((await service.readMatch(arena, hidden.match)).status, "live");
  });

  await t.test("a live match has its seats, a tick that advances, and a socket that works", async () => {
    const [id] = await service.liveIds(arena);
    const record = await service.waitForMatch(arena, id, (match) => match.tick > 0);
    assert.deepEqual([record.mode, record.status, record.winner], ["duel", "live", null]);
    assert.deepEqual(Object.keys(record.seats[1]), [
      "name",
      "fighter",
      "brain",
      "player",
      "rating",
      "team",
      "out",
      "left",
    ]);
    assert.equal(record.seats[1].brain, await service.anyBrain(arena));
    const viewer = await joinMatch(arena.url, record.socket);
    assert.equal(viewer.welcome.match, id);
    await viewer.close();
    await assertError(`${api}replays/${id}`, 404, "unknown_replay");
  });

  await t.test("the admin port speaks for the whole node", async () => {
    assert.equal((await fetch(`${arena.adminUrl}healthz`)).status, 200);
    assert.equal((await fetch(`${arena.adminUrl}readyz`)).status, 200);
    const status = await service.readStatus(arena);
    assert.equal(status.redis.connected, true);
    const children = service.childrenOf(arena.pid).filter((child) => child.name === "arenad-worker");
    const pids = (processes) => processes.map((each) => each.pid).sort();
    assert.deepEqual(pids(status.workers), pids(children));
    assert.deepEqual(
      status.workers.map((worker) => worker.matches),
      [3, 3],
    );
    assert.equal(await service.readMetric(arena, "matches"), 6);
    for (const name of ["tick_duration_seconds_count", "tick_lateness_seconds_sum", "match_ticks_total"]) {
      await waitFor(async () => (await service.readMetric(arena, name)) > 0, name);
    }
    await service.waitForMetric(arena, "connections", 0);
  });
});
