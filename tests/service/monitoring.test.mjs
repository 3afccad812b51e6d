import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { getJson, sourceDir, temporaryFolder, waitFor } from "../support/arena.mjs";
import { mistakesOf, parseMetrics } from "../support/metrics.mjs";
import { ctl } from "../support/plugins.mjs";
import { startRedis } from "../support/redis.mjs";
import * as service from "../support/service.mjs";

const folder = join(sourceDir, "deploy/monitoring");
const cases = join(sourceDir, "tests/service/alert-cases.yml");
const alerts = readFileSync(join(folder, "alerts.yml"), "utf8")
  .split("- alert: ")
  .slice(1)
  .map((rule) => ({ name: rule.match(/\w+/)[0], query: rule.match(/expr: (.*)/)[1], caption: rule }));
const dashboard = JSON.parse(readFileSync(join(folder, "dashboard.json"), "utf8"));
const graphs = dashboard.panels.flatMap(({ title, targets }) => {
  return targets.map(({ expr, legendFormat = "" }) => ({ name: title, query: expr, caption: legendFormat }));
});
const needsPromtool = {
  skip: spawnSync("promtool", ["--version"]).error && "no promtool; tests/run fetches it",
};

function promtool(args, input) {
  const { status, stdout, stderr } = spawnSync("promtool", args, { input, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
}

test("monitoring", async (t) => {
  const redis = await startRedis();
  const start = (name) =>
    service.arenaFor(t, { workers: 1, args: ["--redis", `unix://${redis.socket}`, "--node-name", name] });
  const arena = await start("east");
  const scrape = async () => (await fetch(`${arena.adminUrl}metrics`)).text();
  const metric = (name) => service.readMetric(arena, name);
  const problems = async () => (await service.readStatus(arena)).problems.map(({ code }) => code);
  const duel = await service.startDuel(arena);
  duel.players.forEach(service.stayPresent);
  const brain = await service.anyBrain(arena);
  await service.startBotMatch(arena, { rounds: 9, roundSeconds: 300 });

  await t.test("a brain's time is sampled, and Redis's is measured", async () => {
    await waitFor(async () => (await scrape()).includes(`{plugin="${brain}"}`), "a sample of the brain");
    assert.ok((await metric(`plugin_seconds_total{plugin="${brain}"}`)) > 0);
    const samples = await metric("plugin_call_seconds_count");
    assert.ok(samples > 0 && samples < (await metric("match_ticks_total")) / 2, `${samples} samples`);
    const quick = () => metric('redis_latency_seconds_bucket{le="0.05"}');
    const slow = async () => -(await quick()) + (await metric("redis_latency_seconds_count"));
    await redis.ask(["CLIENT", "PAUSE", "600"]);
    await waitFor(
      async () => (await slow()) > 0 && (await metric("redis_latency_seconds_sum")) > 0.3,
      "a slow answer",
    );
    assert.ok((await quick()) > 0);
  });

  await t.test("a process's memory and descriptors are those that the kernel shows", async () => {
    const [{ pid }] = (await service.readStatus(arena)).workers;
    const open = () => metric('process_open_fds{process="worker-0"}');
    await waitFor(
      async () => (await open()) === readdirSync(`/proc/${pid}/fd`).length,
      "the counts to agree",
    );
    const bytes = 1024 * readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1];
    const ratio = (await metric('process_resident_memory_bytes{process="worker-0"}')) / bytes;
    assert.ok(ratio > 0.8 && ratio < 1.25, `${ratio}`);
  });

  await t.test("the rules, the dashboard and the manual name only what the node has", async () => {
    const series = parseMetrics(await scrape());
    assert.ok(alerts.length > 10 && graphs.length > 10);
    const [, variable, label] = dashboard.templating.list[1].query.match(/^label_values\((\w+), (\w+)\)$/);
    for (const { name, query, caption } of [
      ...alerts,
      ...graphs,
      { name: "Node", query: variable, caption: `{{${label}}}` },
    ]) {
      assert.deepEqual(mistakesOf(query, caption, series), [], name);
    }
    const manual = readFileSync(join(sourceDir, "docs/monitoring.md"), "utf8");
    for (const [name] of manual.matchAll(/\barena_\w+/g)) {
      assert.ok(
        series.some((each) => each.name === name || each.name === `${name}_count`),
        name,
      );
    }
    const wrong = 'sum by (case) (rate(arena_refusals_total{cause=~"silent|loud"}[5m])) / arena_maches';
    assert.deepEqual(mistakesOf(wrong, "{{plugin}}", series), [
      'no arena_refusals_total{cause="loud"}',
      "no metric arena_maches",
      "no label case",
      "no label plugin",
    ]);
  });

  await t.test(
    "promtool passes the metrics, the files and a case for each alert",
    needsPromtool,
    async () => {
      promtool(["check", "metrics"], await scrape());
      promtool(["check", "config", "--syntax-only", join(folder, "prometheus.yml")]);
      const rules = graphs.map(({ query }, i) => ({
        record: `graph${i}`,
        expr: query.replaceAll("$__rate_interval", "1m"),
      }));
      const asRules = join(temporaryFolder(), "graphs.yml");
      writeFileSync(asRules, JSON.stringify({ groups: [{ name: "graphs", rules }] }));
      promtool(["check", "rules", join(folder, "alerts.yml"), asRules]);
      promtool(["test", "rules", cases]);
      assert.deepEqual(
        readFileSync(cases, "utf8").match(/(?<=alertname: )\w+/g),
        alerts.map(({ name }) => name),
      );
    },
  );

  await t.test("without Redis, the spool's depth shows until it is back", async () => {
    await redis.stop();
    await duel.finish();
    await service.waitForMetric(arena, "spool_results", 1);
    assert.deepEqual([await metric("ready"), await metric("redis_connected")], [0, 0]);
    assert.equal((await fetch(`${arena.adminUrl}nodes`)).status, 503);
    const { stdout } = await ctl(arena, "status");
    assert.match(stdout, /: not taking matches\n {2}! Redis is not connected\n/);
    assert.match(stdout, /^ {2}! results are waiting/m);
    assert.match(stdout, /^spool +1 waiting$/m);
    await redis.start();
    await service.waitForMetric(arena, "spool_results", 0);
    await service.waitForMetric(arena, "ready", 1);
  });

  await t.test("a stalled worker is a problem while it lasts", async () => {
    const [{ pid }] = (await service.readStatus(arena)).workers;
    process.kill(pid, "SIGSTOP");
    try {
      await waitFor(async () => (await problems()).includes("worker_missing"), "the stall to show");
      const { stdout } = await ctl(arena, "status");
      assert.match(stdout, /^ {2}! a worker is stalled or not running$/m);
      assert.match(stdout, new RegExp(` ${pid} .* stalled$`, "m"));
    } finally {
      process.kill(pid, "SIGCONT");
    }
    await waitFor(async () => !(await problems()).includes("worker_missing"), "the stall to clear");
  });

  await t.test("arena ctl status shows the node and its cluster", async () => {
    const other = await start("west");
    await ctl(other, "drain");
    assert.equal(await service.readMetric(other, "draining"), 1);
    await waitFor(
      async () => (await getJson(`${arena.adminUrl}nodes`)).nodes[1].draining,
      "the drain to show",
    );
    const status = JSON.parse((await ctl(arena, "status", "--json")).stdout);
    assert.deepEqual(
      status.nodes.map(({ name, own, workers, matches, draining }) => [
        name,
        own,
        workers,
        matches,
        draining,
      ]),
      [
        ["east", true, 1, 1, false],
        ["west", false, 1, 0, true],
      ],
    );
    assert.deepEqual([status.ready, status.matches, status.totals.matches_finished], [true, 1, 1]);
    const { count, p50_us, p99_us } = status.last_minute.tick_duration;
    assert.ok(count > 0 && p50_us > 0 && p50_us <= p99_us);
    const { stdout } = await ctl(arena, "status");
    assert.match(stdout, /^Node east, arenad \S+, up 0d \S+: taking matches$/m);
    assert.match(stdout, new RegExp(`^0 +${status.workers[0].pid} +1 `, "m"));
    assert.match(stdout, /^west +1 +0 {2}draining$/m);
    await other.stop();
    const gone = await ctl(other, "status", "--json");
    assert.deepEqual([gone.status, gone.stdout], [1, ""]);
  });

  await arena.stop();
  await redis.stop();
});
