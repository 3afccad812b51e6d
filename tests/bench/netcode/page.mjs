// Times the real page in Chromium, from a key event to the first frame that draws its move.
import { setTimeout as sleep } from "node:timers/promises";
import { waitFor } from "../../support/arena.mjs";
import { invite, newVisitor, waitForFight } from "../../support/browser.mjs";
import { signUp } from "../../support/client.mjs";
import { client, Player } from "../../support/player.mjs";
import { seededRandom, startProxy } from "../../support/proxy.mjs";

const { InputDelay, TICK_MS } = client;

/** Runs in the page. The renderer sets the attribute as the last step of drawing each frame. */
function watchFrames() {
  const canvas = document.querySelector(".theatre canvas");
  let press = null;
  window.probes = [];
  const pressed = ({ timeStamp }) => {
    press = { atMs: timeStamp, handledAtMs: performance.now(), withheldMs: 0 };
  };
  window.addEventListener("keydown", pressed, { capture: true });
  new MutationObserver(() => {
    if (!press) return;
    if (!JSON.parse(canvas.dataset.drawnMoves)[0]) {
      press.withheldMs = document.timeline.currentTime - press.handledAtMs;
      return;
    }
    window.probes.push({ latencyMs: performance.now() - press.atMs, withheldMs: press.withheldMs });
    press = null;
  }).observe(canvas, { attributeFilter: ["data-drawn-moves"] });
}

/** A second page, drawn in software, would take frames from the first. */
async function joinUnderNode(arena, invitation) {
  const lobby = await signUp(arena.url);
  lobby.send("join_room", invitation.split("/").at(-1), "", false);
  lobby.send("choose", "", true, false);
  const seated = await lobby.next("seated");
  await lobby.close();
  return new Player(
    arena.url,
    seated,
    seated.tickets.map(([, token]) => token),
  );
}

export async function probePage(browser, arena, link, count) {
  const proxy = await startProxy(arena.url, link);
  const page = await newVisitor(browser);
  let friend = null;
  const random = seededRandom(count);
  try {
    await page.goto(proxy.url);
    friend = await joinUnderNode(arena, await invite(page));
    await waitForFight(page, ({ tick, phase }) => tick > 0 && phase === "fight", "the fight");
    await page.evaluate(watchFrames);
    for (let made = 0; made < count; made++) {
      await sleep(random() * 2 * TICK_MS);
      await page.keyboard.press("j");
      await waitForFight(page, ({ moves }) => moves[0], "the move");
      await waitForFight(page, ({ states }) => states[0] === "idle", "the move to end");
    }
    const probes = await page.evaluate(() => window.probes);
    friend.session.forfeit();
    await waitFor(() => friend.status.outcome, "the match to end");
    const delay = new InputDelay();
    delay.follow(link.rttMs);
    return probes.map((probe) => ({ ...probe, inputDelayTicks: delay.ticks }));
  } finally {
    friend?.close();
    await page.close();
    await proxy.stop();
  }
}
