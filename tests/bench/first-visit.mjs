// What a first visit downloads before its first fight, and how long it waits. Fails if over the budget.
// Usage: ARENA_BUILD=PREFIX node tests/bench/first-visit.mjs
import { startArena } from "../support/arena.mjs";
import { launchBrowser } from "../support/browser.mjs";
import { BUDGET_BYTES, firstVisit } from "../support/first-visit.mjs";

const VISITS = 3;
const LINK = { latency: 40, downloadThroughput: 10_000_000 / 8, uploadThroughput: 2_000_000 / 8 };

const [arena, browser] = await Promise.all([
  startArena({ workers: 1, args: ["--exhibitions", "1"] }),
  launchBrowser(),
]);
const visits = [];
while (visits.length < VISITS) {
  visits.push(await firstVisit(browser, arena.url, LINK));
  await visits.at(-1).page.close();
}
await Promise.all([browser.close(), arena.stop()]);

const { bytes, total } = visits.reduce((most, each) => (each.total > most.total ? each : most));
for (const [url, size] of bytes)
  console.log(String(size).padStart(7), url.slice(arena.url.length - 1).slice(0, 60));
console.log(String(total).padStart(7), `bytes in all, of ${BUDGET_BYTES}`);
for (const name of ["homeMs", "liveMs", "clickToFightMs"]) {
  console.log(
    name,
    visits.map((visit) => Math.round(visit[name])).sort((first, second) => first - second),
  );
}
process.exitCode = total > BUDGET_BYTES ? 1 : 0;
