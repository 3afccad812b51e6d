// A worker's places follow what it measures of its core. tests/unit/node has the arithmetic.
import assert from "node:assert/strict";
import { test } from "node:test";
import { getJson, waitFor } from "../support/arena.mjs";
import { arenaFor, readMetric, waitForMetric } from "../support/service.mjs";

const ON_TRUST = 1024;
/** Well above the 64 from which a cost is believed. */
const ENOUGH_TO_MEASURE = 96;

test("a worker offers the places that it takes on trust, and then those that it measures", async (t) => {
  const args = ["--max-matches", "1000000", "--exhibitions", String(ENOUGH_TO_MEASURE)];
  const arena = await arenaFor(t, { workers: 1, args });
  const offered = async () => (await getJson(`${arena.adminUrl}nodes`)).nodes[0]?.max_matches;
  assert.ok((await readMetric(arena, "places")) <= ON_TRUST);

  await waitForMetric(arena, "matches", ENOUGH_TO_MEASURE);
  // On trust alone there would be two figures at most: before and after the last exhibitions are counted.
  const seen = new Set();
  await waitFor(async () => seen.add(await readMetric(arena, "places")).size > 2, "the places to move");
  await waitFor(async () => {
    seen.add(await readMetric(arena, "places"));
    return seen.has(await offered());
  }, "the cluster to be offered those places");
});
