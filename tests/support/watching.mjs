// What the spectators' tests share: one service and browser for a file, and reading a spectator's page.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { startArena } from "./arena.mjs";
import { lanUrl, launchBrowser, newVisitor, waitForFight } from "./browser.mjs";

/** Has room for the whole viewer. */
const DESKTOP = { viewport: { width: 700, height: 520 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Call it at the top of a file. Its `arena` is there once the tests run. */
export function watchingRig() {
  const rig = { arena: null, browser: null, visit };
  before(async () => {
    [rig.arena, rig.browser] = await Promise.all([startArena(), launchBrowser()]);
  });
  after(() => Promise.all([rig.browser?.close(), rig.arena?.stop()]));

  /** A new visitor at that route, who must not ask for the lobby's socket. */
  async function visit(context, route, { base = rig.arena.url, ...options } = {}) {
    const page = await newVisitor(rig.browser, { ...DESKTOP, ...options });
    page.sockets = [];
    page.on("websocket", (socket) => page.sockets.push(socket.url()));
    context.after(async () => {
      await page.close();
      assert.ok(!page.sockets.some((url) => url.endsWith("/ws")), "a spectator opened the lobby");
    });
    await page.goto(lanUrl(base) + route);
    return page;
  }
  return rig;
}

/** Waits until the page, bare or not, draws that match under way. */
export async function waitForShown(page, match) {
  await page.locator(`.theatre[data-match="${match}"]`).waitFor();
  return waitForFight(page, ({ tick }) => tick > 0, `match ${match} to be drawn`);
}

export function fitsItsWindow(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("a, button, input, .contender")].every((element) => {
      const { left, right } = element.getBoundingClientRect();
      return left >= 0 && right <= screen.width;
    }),
  );
}
