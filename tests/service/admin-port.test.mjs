import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runProgram, temporaryFolder, waitFor } from "../support/arena.mjs";
import * as service from "../support/service.mjs";

const TOKEN = "s3cret#token@0123456789";
const withToken = (token) => ({ env: { ...process.env, ARENA_ADMIN_TOKEN: token } });

async function statusOf(arena, request, ...headers) {
  const reply = await service.askRaw(
    arena.adminUrl,
    [`${request} HTTP/1.1`, ...headers, "", ""].join("\r\n"),
  );
  return Number(reply.split(" ")[1]);
}

test("off loopback, arenad does not start without a good token", async () => {
  const flags = ["--listen", "127.0.0.1:0", "--data-dir", temporaryFolder(), "--admin-listen"];
  for (const rest of [
    ["0.0.0.0:0"],
    ["[::]:0", "--check-config"],
    ["127.0.0.1.example:1", "--check-config"],
  ]) {
    const { status, stderr } = await runProgram("arenad", [...flags, ...rest]);
    assert.equal(status, 1);
    assert.match(stderr, /^arenad: the admin port at \S+ is not on loopback, so it needs a token/);
  }
  for (const weak of ["tooshort", "long enough but has spaces"]) {
    const { status, stderr } = await runProgram("arenad", ["--check-config", "--admin-token", weak]);
    assert.equal(status, 2);
    assert.ok(stderr.includes("--admin-token") && !stderr.includes(weak), stderr);
  }
  const { status, stdout } = await runProgram("arenad", [
    ...flags,
    "0.0.0.0:0",
    "--check-config",
    "--admin-token",
    TOKEN,
  ]);
  assert.ok(status === 0 && stdout.includes("admin_token") && !stdout.includes(TOKEN));
});

test("with a token", async (t) => {
  const args = ["--admin-listen", "0.0.0.0:0", "--admin-token", TOKEN, "--log-level", "debug"];
  const arena = await service.arenaFor(t, { workers: 1, args });
  const { host } = new URL(arena.adminUrl);
  const bearer = `Authorization: Bearer ${TOKEN}`;

  await t.test("only the probes and the empty page are open", async () => {
    for (const path of ["/healthz", "/readyz", "/", "/main.js"]) {
      assert.equal(await statusOf(arena, `GET ${path}`, "Host: node-1.internal"), 200, path);
    }
    for (const path of ["/status", "/metrics", "/plugins", "/nodes"]) {
      assert.equal(await statusOf(arena, `GET ${path}`), 401, path);
      assert.equal(await statusOf(arena, `HEAD ${path}`), 401, path);
      assert.equal(await statusOf(arena, `GET ${path}`, "Host: node-1.internal", bearer), 200, path);
    }
    for (const request of ["POST /drain", "POST /healthz", "POST /", "GET /healthz/../status"]) {
      assert.equal(await statusOf(arena, request, "Content-Length: 0"), 401, request);
    }
  });

  await t.test("nothing but the whole token passes", async () => {
    const near = [TOKEN.slice(0, -1), `${TOKEN}x`, TOKEN.toUpperCase(), "", TOKEN + "x".repeat(600)];
    for (const value of [...near.map((token) => `Bearer ${token}`), TOKEN, `Basic ${btoa(`:${TOKEN}`)}`]) {
      assert.equal(await statusOf(arena, "GET /status", `Authorization: ${value}`), 401, value);
    }
    assert.equal(await statusOf(arena, "GET /status", `authorization: bearer ${TOKEN}`), 200);
    assert.equal(await statusOf(arena, "GET /status", bearer, "Origin: http://elsewhere"), 403);
  });

  await t.test("arena ctl presents it from a variable or a file, and nothing shows it", async () => {
    const ctl = (flags, options) =>
      runProgram("arena", ["ctl", "status", "--admin", host, ...flags], options);
    const refused = await ctl([]);
    assert.equal(refused.status, 1);
    assert.match(
      refused.stderr,
      /token is missing or wrong; give it in ARENA_ADMIN_TOKEN or with --token-file/,
    );
    assert.match((await ctl([], withToken(`${TOKEN}\r\nOrigin: x`))).stderr, /must be one word/);
    const file = join(temporaryFolder(), "token");
    assert.match((await ctl(["--token-file", file])).stderr, /token: No such file/);
    writeFileSync(file, `\ufeff${TOKEN}\r\n`);
    assert.match((await ctl(["--token-file", file])).stdout, /^admin_token +\d+ +\d+$/m);
    const { stdout } = await ctl(["--json"], withToken(TOKEN));
    assert.equal(JSON.parse(stdout).draining, false);
    const metrics = await service.askRaw(arena.adminUrl, `GET /metrics HTTP/1.1\r\n${bearer}\r\n\r\n`);
    assert.match(metrics, /^arena_refusals_total\{cause="admin_token"\} 20$/m);
    assert.ok(!(stdout + metrics + arena.log()).includes(TOKEN.slice(0, 10)));
  });
});

test("a reload changes the token and the log, but cannot leave the port open", async (t) => {
  const file = join(temporaryFolder(), "arenad.conf");
  writeFileSync(file, `[server]\nadmin_token = "${TOKEN}"\n`);
  const arena = await service.arenaFor(t, {
    workers: 1,
    args: ["--admin-listen", "0.0.0.0:0", "--config", file],
  });
  function reload(text, token) {
    writeFileSync(file, text);
    return runProgram("arena", ["ctl", "reload", "--admin", new URL(arena.adminUrl).host], withToken(token));
  }
  const statusWith = (token) => statusOf(arena, "GET /status", `Authorization: Bearer ${token}`);
  assert.match((await reload("[server]\n", TOKEN)).stderr, /needs a token/);
  const next = "another-token-0123456789";
  assert.equal(
    (await reload(`[server]\nadmin_token = ${next}\n[log]\nlog_format = json\n`, TOKEN)).status,
    0,
  );
  assert.deepEqual([await statusWith(TOKEN), await statusWith(next)], [401, 200]);
  await service.startBotMatch(arena);
  await waitFor(() => arena.log().includes('"source":"worker 0","event":"match_started"'), "a worker's JSON");
  assert.ok(!arena.log().includes(TOKEN) && !arena.log().includes(next));
});

test("with no token, only loopback's own names and no other site's requests pass", async (t) => {
  const arena = await service.arenaFor(t, { workers: 1 });
  for (const host of ["localhost", "LOCALHOST:9000", "127.0.0.1:1", "127.0.0.2", "[::1]:8081"]) {
    assert.equal(await statusOf(arena, "GET /status", `Host: ${host}`), 200, host);
  }
  const foreign = [
    "evil.test",
    "127.0.0.1.evil.test",
    "localhost.evil.test:80",
    "0.0.0.0",
    "[::]",
    "a".repeat(600),
  ];
  for (const host of foreign) assert.equal(await statusOf(arena, "GET /healthz", `Host: ${host}`), 403, host);
  const marks = ["Origin: null", "Sec-Fetch-Site: cross-site", "sec-fetch-site: same-site"];
  for (const mark of marks) {
    assert.equal(await statusOf(arena, "GET /status", "Host: localhost", mark), 403, mark);
    assert.equal(
      await statusOf(arena, "POST /drain", "Host: localhost", "Content-Length: 0", mark),
      403,
      mark,
    );
  }
  assert.equal(await service.readMetric(arena, "draining"), 0);
  assert.equal(
    await service.readMetric(arena, 'refusals_total{cause="admin_foreign"}'),
    foreign.length + 2 * marks.length,
  );
});
