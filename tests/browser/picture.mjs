// Makes the README's pictures in docs/pictures, or in the folder named: moments of real matches between bots.
// Usage: node tests/browser/picture.mjs [FOLDER]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sourceDir, startArena } from "../support/arena.mjs";
import { launchBrowser } from "../support/browser.mjs";
import { openEasel } from "../support/easel.mjs";

const QUALITY = 0.82;
/** By now the victim's flash has faded, and the ink is still flying. */
const TICKS_AFTER_BLOW = 6;
/** By now the opening announcement and a level's briefing have gone. */
const CLEAR_TICK = 400;
const seats = (...fighters) => fighters.map((fighter) => `--seat ${fighter}:hard`).join(" ");

const PICTURES = {
  duel: { flags: `${seats("ember", "heron")} --seed 3`, size: { width: 1280, height: 640 } },
  brawl: {
    flags: `--mode brawl --stage skyway ${seats("ember", "granite", "heron", "wisp")} --ticks 3000`,
    size: { width: 960, height: 540 },
  },
  level: {
    flags: `--mode gauntlet --level 160 ${seats("wisp")} --ticks 4000`,
    size: { width: 960, height: 540 },
  },
};

/**
 * Runs in the page. The best blow is a heavy one at full stretch, with many fighters near, all on their feet and
 * clear of each other and of the walls.
 */
function bestTick(blows) {
  const { playback } = easel;
  const merits = blows.map(({ tick, from, to, x, weight }) => {
    playback.seek(tick + 1);
    const { fighters, phase } = playback.moment(0).current;
    const [striker, victim] = [from, to].map((wanted) => fighters.find(({ slot }) => slot === wanted));
    if (!striker || !victim || phase !== "fight" || striker.hit_boxes.length === 0) return 0;
    const places = fighters.map((body) => body.x).sort((first, second) => first - second);
    const room = Math.min(1700, ...places.slice(1).map((place, index) => place - places[index]));
    const company = fighters.filter((body) => body.health > 0 && Math.abs(body.x - x) < 4500);
    const bosses = company.filter(({ enemy }) => enemy?.role === "boss").length;
    const inTheOpen = Math.abs(x) < playback.billing.setup.stage.right - 4500;
    return room + 600 * (company.length + bosses) + 500 * (weight === "heavy") + 600 * inTheOpen;
  });
  return blows[merits.indexOf(Math.max(...merits))].tick;
}

const folder = process.argv[2] ?? join(sourceDir, "docs/pictures");
const [arena, browser] = await Promise.all([startArena({ workers: 1 }), launchBrowser()]);
try {
  const page = await openEasel(browser, arena);
  for (const [name, { flags, size }] of Object.entries(PICTURES)) {
    const blows = (await page.load(flags, size)).filter(
      ({ type, tick }) => type === "hit" && tick > CLEAR_TICK,
    );
    const tick = (await page.evaluate(bestTick, blows)) + TICKS_AFTER_BLOW;
    const url = await page.evaluate(
      ([tick, quality]) => {
        easel.goTo(tick);
        return easel.canvas.toDataURL("image/webp", quality);
      },
      [tick, QUALITY],
    );
    writeFileSync(join(folder, `${name}.webp`), Buffer.from(url.split(",")[1], "base64"));
  }
} finally {
  await Promise.all([browser.close(), arena.stop()]);
}
