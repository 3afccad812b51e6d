// How brains fare in the gauntlet (docs/ai.md), from `arena sim`, alone and with each fighter in turn.
// Usage: ARENA_BUILD=build [LEVELS=1-20] node tests/bench/gauntlet.mjs [expert] [normal] [hard]
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { percent, sum } from "./statistics.mjs";

const build = resolve(process.env.ARENA_BUILD ?? "build");
const SEED = Number(process.env.SEED ?? 0);
const [FIRST, LAST = FIRST] = (process.env.LEVELS ?? "1-200").split("-").map(Number);
const LEVELS = Array.from({ length: LAST - FIRST + 1 }, (_, i) => FIRST + i);
const LEVELS_A_CHAPTER = 20;
const FIGHTERS = ["ember", "granite", "heron", "wisp"];
const MOST_TRIES = 10;
const SHARE_TRIES = Number(process.env.TRIES ?? 5);

function report(holds, text) {
  console.log(`${holds ? "ok  " : "MISS"} ${text}`);
  if (!holds) process.exitCode = 1;
}

/** How many of `tries` tries, on seeds from `seed` up, clear the level. */
function clears(seat, level, seed, tries) {
  const flags = ["sim", "--level", level, "--seat", seat, "--seed", seed, "--matches", tries, "--json"];
  return JSON.parse(execFileSync(join(build, "bin/arena"), flags.map(String))).wins[0];
}

function triesNeeded(seat, level) {
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    if (clears(seat, level, SEED + tries - 1, 1)) return tries;
  }
  return Number.POSITIVE_INFINITY;
}

/** For each chapter, the share of tries that clear a level. */
function sharesByChapter(brain) {
  const chapterOf = (level) => Math.ceil(level / LEVELS_A_CHAPTER);
  return [...new Set(LEVELS.map(chapterOf))].map((chapter) => {
    const levels = LEVELS.filter((level) => chapterOf(level) === chapter);
    const counts = levels.map((level) =>
      sum(FIGHTERS.map((id) => clears(`${id}:${brain}`, level, SEED, SHARE_TRIES))),
    );
    const share = sum(counts) / (levels.length * FIGHTERS.length * SHARE_TRIES);
    const never = levels.filter((_, i) => counts[i] === 0);
    const note = never.length > 0 ? `; never ${never.join(" ")}` : "";
    console.log(`     chapter ${chapter}: ${brain} clears ${percent(share)}${note}`);
    return share;
  });
}

const parts = {
  expert() {
    for (const fighter of FIGHTERS) {
      const tries = LEVELS.map((level) => triesNeeded(`${fighter}:expert`, level));
      const missed = LEVELS.filter((_, i) => tries[i] > MOST_TRIES);
      const atOnce = tries.filter((count) => count === 1).length;
      const rest =
        missed.length > 0 ? `not ${missed.join(" ")}` : `none takes over ${Math.max(...tries)} tries`;
      const cleared = `${LEVELS.length - missed.length} of ${LEVELS.length}`;
      report(
        missed.length === 0,
        `expert as ${fighter} clears ${cleared}, ${atOnce} at the first try; ${rest}`,
      );
    }
  },

  normal() {
    const shares = sharesByChapter("normal");
    const falls = shares.every((share, i) => i === 0 || share < shares[i - 1]);
    report(falls, "normal clears less of each chapter than of the one before");
  },

  hard: () => sharesByChapter("hard"),
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : ["expert", "normal"]) {
  if (!Object.hasOwn(parts, name))
    throw new Error(`no part "${name}"; there are ${Object.keys(parts).join(", ")}`);
  parts[name]();
}
