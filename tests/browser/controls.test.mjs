// Keyboards, pads and fingers play real matches, and what the player sets is remembered.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { getJson, startArena, waitFor } from "../support/arena.mjs";
import {
  accountOf,
  giveUp,
  lanUrl,
  launchBrowser,
  newVisitor,
  resultOn,
  waitForFight,
} from "../support/browser.mjs";
import { fingersOf, padsOf, RAW_PAD, STANDARD_PAD, tapOnLayout } from "../support/devices.mjs";
import { faultsOf, inputsOf } from "../support/page-socket.mjs";

const PAD = { a: 0, b: 1, x: 2, y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const WITHIN_REACH_MM = 800;
/** An input this late is rolled back, and what follows from it happens again a few ticks on. */
const LATE_MS = 70;

let arena;
let browser;
before(async () => {
  [arena, browser] = await Promise.all([startArena({ workers: 1 }), launchBrowser()]);
});
after(() => Promise.all([browser?.close(), arena?.stop()]));

async function visitor(context, options) {
  const page = await newVisitor(browser, options);
  context.after(() => page.close());
  return page;
}

const open = (page, route) => page.goto(lanUrl(arena.url) + route);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const started = (page) => waitForFight(page, ({ tick }) => tick > 0, "the fight to start");
const tell = (page, type) => page.evaluate((type) => window.dispatchEvent(new Event(type)), type);
const focused = (page) => page.evaluate(() => document.activeElement.textContent);
const shows = (locator, text) => locator.filter({ hasText: text }).first().waitFor();

async function stored(page, status) {
  const id = page.url().split("/").at(-1);
  await waitFor(async () => {
    const match = await getJson(`${arena.url}api/v1/matches/${id}`);
    return match.status === status && match.replay;
  }, "the match to be stored");
  return id;
}

test("rebound keys and options outlast a reload, can be changed in a fight, and a lost match leads home", async (t) => {
  const page = await visitor(t);
  const { sent } = inputsOf(page);
  await open(page, "#/controls");
  for (const [name, key, news] of [
    ["Light: J", "z", "Z is now Light"],
    ["Medium: K", "Space", "Space was Jump, so the two have swapped"],
    ["Add a control for Heavy", "u", "U is all that Throw has"],
    ["Heavy: L", "F2", "F2 belongs to the browser"],
  ]) {
    await button(page, name).click();
    await page.keyboard.press(key);
    await shows(page.getByRole("status"), news);
  }
  await page.getByLabel("Up also jumps").check();
  await page.locator("label:has([name=delay][value='5'])").click();
  await open(page, "#/play");
  await button(page, "Network").click();
  await page.reload();
  await started(page);
  await shows(page.locator(".keys"), /KJumpZLightSpaceMediumLHeavy/);
  await shows(page.locator(".net-overlay"), /^Ping\d+ msJitter\d+ msRollback\d+ ticks?Input delay5 ticks$/);
  for (const key of ["j", "z", "w"]) await page.keyboard.down(key);
  await sent("up light jump");

  await page.keyboard.press("Escape");
  await sent("");
  for (const key of ["j", "z", "w"]) await page.keyboard.up(key);
  await page.getByRole("dialog").getByRole("button", { name: "Controls" }).click();
  await button(page, "Reset to defaults").click();
  await page.locator("label:has([name=delay][value='1'])").click();
  await shows(page.locator(".net-overlay"), /Input delay1 tick$/);
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.keyboard.down("j");
  await sent("light");
  await tell(page, "blur");
  await sent("");

  await giveUp(page);
  const id = await stored(page, "finished");
  await page.reload();
  assert.equal(await page.getByRole("alert").textContent(), "That match is over. Bot (easy) won.");
  assert.equal(new URL(page.url()).hash, "#/");
  assert.equal(
    await page.getByRole("link", { name: "Watch the replay" }).getAttribute("href"),
    `#/replay/${id}`,
  );
  assert.deepEqual(page.errors, []);
  await open(page, "#/fight/0123456789abcdef");
  await shows(page.locator(".home [role=alert]"), "no such match");
});

test("keys are labelled from the layout map, or else from what they type, which is remembered", async (t) => {
  const page = await visitor(t);
  await open(page, "#/controls");
  await button(page, "Up: W").waitFor();
  await tapOnLayout(page, "KeyW", "z");
  await button(page, "Up: Z").waitFor();
  await page.reload();
  await button(page, "Up: Z").waitFor();

  await page.addInitScript(() => {
    navigator.keyboard = { getLayoutMap: async () => new Map([["KeyJ", "h"]]) };
  });
  await page.reload();
  await button(page, "Light: H").waitFor();
  assert.deepEqual(page.errors, []);
});

test("damaged storage gives the defaults, and refused storage lasts for the visit and says so", async (t) => {
  const page = await visitor(t);
  await open(page, "#/controls");
  await page.evaluate(() => localStorage.setItem("arena.1.controls", '{"keys": {'));
  await page.reload();
  await button(page, "Light: J").waitFor();

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("refused", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.reload();
  await button(page, "Light: J").click();
  await page.keyboard.press("z");
  await shows(page.getByRole("alert"), "will not store your settings");
  await page.getByRole("link", { name: "Done" }).click();
  await shows(page.locator(".keys"), "ZLight");
  assert.deepEqual(page.errors, []);
});

test("a pad drives the menus and the fight, and lets go when it is unplugged or the focus is lost", async (t) => {
  const page = await visitor(t);
  const { sent, changes } = inputsOf(page);
  const { plug } = await padsOf(page);
  await open(page, "");
  await shows(page.locator(".keys"), "JLight");
  const pad = await plug(0, STANDARD_PAD);
  await pad.tap(PAD.down);
  await shows(page.locator(".keys"), "XLight");
  await shows(page.locator(".moves kbd"), "RB");
  assert.equal(await focused(page), "Fight a bot");
  for (const below of ["Brawl", "Set up a brawl", "Play ranked"]) {
    await pad.tap(PAD.down);
    assert.equal(await focused(page), below);
  }
  await pad.tap(PAD.down);
  await pad.tap(PAD.right);
  assert.equal(await focused(page), "Local versus");
  await pad.tap(PAD.left);
  assert.equal(await focused(page), "Challenge a friend");
  await pad.tap(PAD.a);
  await page.getByLabel("Link for your friend").waitFor();
  await pad.tap(PAD.b);
  await page.locator(".home").waitFor();
  await pad.tap(PAD.a);
  await pad.tap(PAD.a);
  await started(page);

  await pad.tap(PAD.y);
  await waitFor(() => changes[0].includes("medium"), "a tap of one poll to be sent");
  await pad.hold([PAD.x], { 0: 0.2, 1: 0.1 });
  await sent("light");
  await pad.hold([PAD.x], { 0: 0.6, 1: 0.6 });
  await sent("down right light");
  await tell(page, "blur");
  await sent("");
  await tell(page, "focus");
  await sent("down right light");
  await pad.unplug();
  await sent("");
  await shows(page.locator(".keys"), "JLight");

  const raw = await plug(1, RAW_PAD);
  await raw.hold([], { 6: -1, 7: 1 });
  await sent("down left");
  await raw.tap(PAD.start);
  await page.getByRole("dialog").waitFor();
  for (const axes of [{ 6: 1 }, { 6: 1 }]) await raw.nudge(axes);
  assert.equal(await focused(page), "Controls");
  await raw.tap(PAD.a);
  await shows(page.getByRole("dialog"), RAW_PAD.id);
  await button(page, "Special: 6").click();
  await raw.hold([], { 5: 1 });
  await button(page, "Special: Axis 5+").waitFor();
  await raw.hold([PAD.b]);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await raw.hold([PAD.b], { 5: 1 });
  await sent("special");
  assert.deepEqual(page.errors, []);
});

test("friends share a keyboard, and see who won", async (t) => {
  const page = await visitor(t);
  const { sent } = inputsOf(page);
  await open(page, "?rounds=1&seconds=5");
  await page.getByRole("link", { name: "Local versus" }).click();
  await page.getByRole("region", { name: "Player 2" }).getByText("Granite").click();
  await button(page, "Start the fight").click();
  await page.locator(".theatre").waitFor();
  for (const key of ["d", "ArrowLeft"]) await page.keyboard.down(key);
  await Promise.all([sent("right", 0), sent("left", 1)]);
  await waitFor(async () => {
    await page.keyboard.press("k");
    return page.locator(".result").isVisible();
  }, "the second player to win on time");
  assert.equal((await resultOn(page)).headline, "Player 2 wins");
  await shows(page.locator(".result"), `Ember · ${(await accountOf(page)).name} vs Granite · Player 2`);
  assert.equal(await page.getByRole("link", { name: "Fight again" }).getAttribute("href"), "#/versus");
  assert.deepEqual(page.errors, []);
});

test("pads keep their seats over a reload and rumble once on a rolled-back hit, and a void match leads home", async (t) => {
  const page = await visitor(t);
  const { sent } = inputsOf(page);
  const { plug, rumbles } = await padsOf(page);
  const { lagInputs } = await faultsOf(page);
  await open(page, "#/versus");
  const [first, second] = [await plug(0, STANDARD_PAD), await plug(1, RAW_PAD)];
  await button(page, "Start the fight").click();
  await page.locator(".theatre").waitFor();
  await page.reload();
  assert.equal(await page.locator(".theatre").getAttribute("data-seat"), "0,1");
  await started(page);
  await first.hold([PAD.right]);
  await second.hold([], { 6: -1 });
  const near = await waitForFight(page, ({ x }) => x[1] - x[0] < WITHIN_REACH_MM, "the fighters to meet");
  await Promise.all([first.hold(), second.hold()]);
  await Promise.all([sent("", 0), sent("", 1)]);
  await lagInputs(LATE_MS);
  await first.tap(PAD.x);
  await waitForFight(
    page,
    ({ health, states }) => health[1] < near.health[1] && states.every((state) => state === "idle"),
    "the jab to land and pass",
  );
  const [attacker, victim, ...more] = await rumbles();
  assert.deepEqual([attacker.index, victim.index, more], [0, 1, []]);
  assert.ok(victim.strongMagnitude > attacker.strongMagnitude);

  await second.unplug();
  await shows(page.getByRole("status"), "Player 2 has no pad");
  await (await plug(2, STANDARD_PAD)).hold([PAD.down]);
  await sent("down", 1);

  await button(page, "End match").dblclick();
  await stored(page, "void");
  await page.reload();
  await shows(page.locator(".home [role=alert]"), "stopped before its end");
  assert.deepEqual(page.errors, []);
});

test("a stalled match says so until it goes on, and a pad sets its own dead zone", async (t) => {
  const page = await visitor(t);
  const { sent } = inputsOf(page);
  const { plug } = await padsOf(page);
  const { stallUpdates } = await faultsOf(page);
  await open(page, "#/controls");
  const pad = await plug(0, STANDARD_PAD);
  await page.getByLabel("Stick dead zone").fill("0.5");
  await pad.tap(PAD.right);
  assert.ok(Number(await page.getByLabel("Stick dead zone").inputValue()) > 0.5);
  await open(page, "#/play");
  await started(page);
  await pad.hold([PAD.x], { 0: 0.5 });
  await sent("light");

  await stallUpdates(true);
  await shows(page.locator(".bulletin"), "Your connection has stalled");
  await stallUpdates(false);
  await page.locator(".bulletin:empty").waitFor({ state: "attached" });
  assert.deepEqual(page.errors, []);
});

async function middleOf(page, action) {
  const { x, y, width, height } = await page.locator(`.touch [data-action=${action}]`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("fingers work the stick and rebound buttons at once, either way up, and the screen stays awake", async (t) => {
  const page = await visitor(t, PHONE);
  const { sent } = inputsOf(page);
  const { put, lift } = await fingersOf(page);
  await page.addInitScript(() => {
    window.wakeLocks = 0;
    const release = async () => window.wakeLocks--;
    navigator.wakeLock = { request: async () => ++window.wakeLocks && { release } };
  });
  await open(page, "#/controls");
  await button(page, "Jump").tap();
  await button(page, "Throw").tap();
  await shows(page.locator(".cluster > :first-child"), "Jump");
  await page.reload();
  await open(page, "#/play");
  await started(page);
  await shows(page.locator(".touch .cluster > :first-child"), "Jump");
  await page.waitForFunction(() => window.wakeLocks === 1);

  for (const viewport of [{ width: 640, height: 360 }, PHONE.viewport]) {
    await page.setViewportSize(viewport);
    const anchor = { x: 70, y: viewport.height - 100 };
    await put(0, anchor);
    await put(0, { x: anchor.x + 10, y: anchor.y });
    await put(1, await middleOf(page, "light"));
    await sent("light");
    await put(0, { x: anchor.x + 60, y: anchor.y + 60 });
    await put(2, await middleOf(page, "jump"));
    await sent("down right light jump");
    await put(1, await middleOf(page, "heavy"));
    await sent("down right heavy jump");
    await lift(0);
    await sent("heavy jump");
    await tell(page, "blur");
    await sent("");
    await lift(1);
    await lift(2);
    assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
  }
  await giveUp(page);
  await page.waitForFunction(() => window.wakeLocks === 0);
  assert.deepEqual(page.errors, []);
});
