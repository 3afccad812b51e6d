// A hundred duels under a flood of bad connections. Exits with 1 if a match or the daemon suffers.
import { flood } from "../../support/flood.mjs";
import { runTrial } from "./trial.mjs";

const held = await runTrial({
  warmSeconds: 15,
  seconds: 120,
  benchFlags: ["--matches", 100, "--rounds", 1, "--round-seconds", 20],
  load: (arena, seconds) => flood(arena.url, { seconds, perSecond: 400, greedy: 100 }),
});
process.exitCode = held ? 0 : 1;
