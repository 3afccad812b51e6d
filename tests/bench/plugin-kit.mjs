// How long a plugin author waits. Prints the median and the worst of each wait, in milliseconds.
// Usage: ARENA_BUILD=PREFIX node tests/bench/plugin-kit.mjs
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { startArena, temporaryFolder, waitFor } from "../support/arena.mjs";
import { arenaOutput, newPlugin, startDev } from "../support/kit.mjs";
import { inRoster } from "../support/plugins.mjs";
import { median } from "./statistics.mjs";

const RUNS = 5;
const waits = {};

async function timed(name, job) {
  const start = performance.now();
  const result = await job();
  waits[name] = [...(waits[name] ?? []), Math.round(performance.now() - start)];
  return result;
}

const pluginDir = temporaryFolder();
const arena = await startArena({ workers: 1, args: ["--plugin-dir", pluginDir] });
for (let run = 0; run < RUNS; run++) {
  const id = `rook${run}`;
  await timed("all four", async () => {
    const { folder, product } = await timed("new", () => newPlugin("fighter", id));
    await timed("build", () => arenaOutput(["plugin", "build", folder]));
    await timed("check", () => arenaOutput(["plugin", "check", product]));
    copyFileSync(product, join(pluginDir, `${id}.so`));
    await timed("drop-in", () => waitFor(() => inRoster(arena, id), "the roster"));
  });
}
await arena.stop();

const rook = await newPlugin("fighter", "rook");
const dev = await startDev(rook.folder);
for (let health = 1000; health < 1000 + 4 * RUNS; health++) {
  const save = () => rook.edit(`.health = ${health}`, `.health = ${health + 1}`);
  const { state, output } = await timed("save to served", () => dev.after(save));
  if (state !== "ready") throw new Error(output);
}
await dev.stop();

for (const [name, times] of Object.entries(waits)) {
  console.log(`${name}: median ${median(times)}, worst ${Math.max(...times)}`);
}
