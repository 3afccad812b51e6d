// Drives the system's Chromium through the game, as a player does.
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { waitFor } from "./arena.mjs";

/** Leads to this machine, but is no secure context: a page there has what a page on a LAN has. */
const LAN_HOST = "arena.test";
const LIMIT_MS = 60_000;
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
];
/** Small, because it is drawn in software. */
const VIEWPORT = { width: 560, height: 380 };

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function findChromium() {
  // The headless shell has no windows to open, which saves a second of processor time on every page.
  const onPath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap(
    (name) => {
      return process.env.PATH.split(delimiter).map((folder) => join(folder, name));
    },
  );
  const found = process.env.ARENA_CHROMIUM ?? onPath.find(isProgram);
  if (!found) throw new Error("chromium is not on PATH; install it, or name it in ARENA_CHROMIUM");
  return found;
}

export function launchBrowser(flags = []) {
  return chromium.launch({ executablePath: findChromium(), args: [...FLAGS, ...flags] });
}

/** A loopback URL as a visitor on the LAN would have it. */
export function lanUrl(url) {
  return Object.assign(new URL(url), { hostname: LAN_HOST }).href;
}

/**
 * Runs in the page. Painting in software takes most of a core, so a canvas on the page gets its pixels on one frame in
 * twenty. All of the game's script still runs on every frame.
 */
function paintSeldom() {
  let skipping = false;
  let paintedMs = 0;
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((nowMs) => {
      if (nowMs - paintedMs > 20_000 / 60) paintedMs = nowMs;
      skipping = nowMs !== paintedMs;
      try {
        callback(nowMs);
      } finally {
        skipping = false;
      }
    });
  const { prototype } = CanvasRenderingContext2D;
  for (const name of "clearRect drawImage fill fillRect fillText stroke strokeRect strokeText".split(" ")) {
    const paint = prototype[name];
    prototype[name] = function (...values) {
      if (!skipping || !this.canvas.isConnected) paint.apply(this, values);
    };
  }
}

/** A new visitor, who shares nothing with any other. `page.errors` collects what their console shows. */
export async function newVisitor(browser, options = {}) {
  const page = await browser.newPage({ viewport: VIEWPORT, locale: "en-US", ...options });
  if (process.env.ARENA_PAINT_SELDOM) await page.addInitScript(paintSeldom);
  page.setDefaultTimeout(LIMIT_MS);
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  return page;
}

/** What the fight's canvas says of the last state that the server confirmed. */
export async function fightOn(page) {
  const data = await page.evaluate(() => {
    const failure = document.querySelector("[role=alert]");
    if (failure) throw new Error(`the page failed: ${failure.textContent}`);
    return { ...document.querySelector(".theatre canvas")?.dataset };
  });
  if (!data.tick) return null;
  const numbers = (list) => list.split(",").map(Number);
  return {
    tick: Number(data.tick),
    phase: data.phase,
    health: numbers(data.health),
    x: numbers(data.x),
    y: numbers(data.y),
    slots: numbers(data.slots),
    lives: numbers(data.lives),
    inView: numbers(data.inView),
    states: data.states.split(","),
    moves: JSON.parse(data.moves),
  };
}

/** Waits until the fight meets a condition, and returns it. */
export function waitForFight(page, condition, what) {
  return waitFor(async () => {
    const fight = await fightOn(page);
    return fight && condition(fight) && fight;
  }, what).catch(async (error) => {
    const shown = await page.locator("body").innerText();
    throw new Error(`${error.message}; ${page.url()} shows ${JSON.stringify([shown, ...page.errors])}`);
  });
}

/** Waits for the result screen, and reads it. */
export async function resultOn(page) {
  await page.locator(".result, [role=alert]").waitFor();
  await fightOn(page);
  return page.locator(".result").evaluate((result) => ({
    headline: result.querySelector("h1").textContent,
    winner: Number(result.dataset.winner),
    ending: result.dataset.ending,
    hash: result.querySelector("code").textContent,
  }));
}

export function press(page, name, role = "button") {
  return page.getByRole(role, { name, exact: true }).click();
}

/** From the home page, opens a room and returns the link for a friend. */
export async function openRoom(page) {
  await press(page, "Challenge a friend", "link");
  return page.getByLabel("Link for your friend").inputValue();
}

/** Opens a room whose match starts as soon as a friend accepts, and returns the link. */
export async function invite(page) {
  const link = await openRoom(page);
  await press(page, "Ready");
  return link;
}

/** Follows a friend's link, and is ready with the first fighter. */
export async function accept(page, link) {
  await page.goto(link);
  await press(page, "Ready");
}

/** Opens the account page, and returns the account's id once it has that name. */
export async function takeName(page, url, name) {
  await page.goto(`${url}#/account`);
  await page.getByRole("link", { name: "See your profile" }).waitFor();
  await page.getByLabel("Up to 20 characters").fill(name);
  await press(page, "Rename");
  await page.getByText("You are now").waitFor();
  return (await accountOf(page)).player;
}

/** Waits until the browser holds an account, and returns it as {player, name, token}. */
export function accountOf(page) {
  return waitFor(
    () => page.evaluate(() => JSON.parse(localStorage.getItem("arena.1.account"))),
    "an account",
  );
}

function isWanted(text, wanted) {
  return wanted instanceof RegExp ? wanted.test(text) : text === wanted;
}

/** Waits until the element's text, without the marks that isolate names, is or matches `wanted`. */
export async function reads(locator, wanted) {
  let text;
  await waitFor(async () => {
    text = (await locator.allTextContents()).join("|").replace(/[\u2068\u2069]/g, "");
    return isWanted(text, wanted);
  }, `${locator} to read ${wanted}`).catch((error) => {
    throw new Error(`${error.message}; it reads ${text}`);
  });
}

/** Runs in the page. */
function noteChanges(selector) {
  window.shown ??= {};
  const all = [];
  window.shown[selector] = all;
  const note = () => {
    for (const { textContent, innerHTML } of document.querySelectorAll(selector)) {
      const text = textContent.replace(/[\u2068\u2069]/g, "");
      if (text !== all.at(-1)?.text) all.push({ text, html: innerHTML });
    }
  };
  new MutationObserver(note).observe(document, { childList: true, characterData: true, subtree: true });
}

/**
 * For what shows too briefly to be polled for. From now until a reload, it notes each text that the selector has.
 * `all()` lists them, and `saw(wanted)` waits for one, and gives its HTML.
 */
export async function textsOf(page, selector) {
  await page.evaluate(noteChanges, selector);
  const notes = () => page.evaluate((selector) => window.shown[selector], selector);
  const all = async () => (await notes()).map(({ text }) => text);
  async function saw(wanted) {
    const find = async () => (await notes()).find(({ text }) => isWanted(text, wanted));
    const { html } = await waitFor(find, `${selector} to read ${wanted}`).catch(async (error) => {
      throw new Error(`${error.message}; it read ${JSON.stringify(await all())}`);
    });
    return html;
  }
  return { all, saw };
}

/** Waits until the page plays a match other than `last`, and returns its id. */
export async function matchOn(page, last) {
  const id = () => page.url().match(/#\/fight\/(.*)/)?.[1];
  await waitFor(() => id() && id() !== last, "a new match");
  await page.locator(".theatre[data-seat]:not(:has(.result))").waitFor();
  return id();
}

/** The match's. A room, which the page may not have left yet, has a button of the same name. */
export function watchLinkOn(page) {
  return page.locator(".theatre").getByRole("button", { name: "Copy watch link" }).getAttribute("data-link");
}

export async function giveUp(page) {
  await page.getByRole("button", { name: "Give up" }).dblclick();
}

/** Taps a key, far too briefly for a tick to see it held, until the fight meets a condition. */
export function tapUntil(page, key, condition, what) {
  return waitFor(async () => {
    const fight = await fightOn(page);
    if (fight && condition(fight)) return true;
    await page.keyboard.press(key);
    return false;
  }, what);
}

/** Chooses an option of the picker with that legend. */
export function pick(within, legend, option) {
  return within.getByRole("group", { name: legend, exact: true }).getByText(option, { exact: true }).click();
}

/** Goes to the end of the replay that the page shows, and reads its result. */
export async function replayedResult(page) {
  await page
    .getByRole("button", { name: "Download" })
    .or(page.getByRole("button", { name: "More" }))
    .waitFor();
  await waitForFight(page, () => true, "the replay");
  await page.keyboard.press("End");
  return resultOn(page);
}

/** Each row of the statistics by its name, with a cell for each seat. */
export async function statsOn(page) {
  await page.locator(".match-stats[aria-busy=false]").waitFor();
  const rows = await page
    .locator(".match-stats tbody tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  return Object.fromEntries(rows.map(([name, ...cells]) => [name, cells]));
}
