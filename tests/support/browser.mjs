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
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => {
    return ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name));
  });
  const found = process.env.ARENA_CHROMIUM ?? onPath.find(isProgram);
  if (!found) throw new Error("chromium is not on PATH; install it, or name it in ARENA_CHROMIUM");
  return found;
}

export function launchBrowser() {
  return chromium.launch({ executablePath: findChromium(), args: FLAGS });
}

/** A loopback URL as a visitor on the LAN would have it. */
export function lanUrl(url) {
  return Object.assign(new URL(url), { hostname: LAN_HOST }).href;
}

/** A new visitor, who shares nothing with any other. `page.errors` collects what their console shows. */
export async function newVisitor(browser, options = {}) {
  const page = await browser.newPage({ viewport: VIEWPORT, ...options });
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
    states: data.states.split(","),
    moves: JSON.parse(data.moves),
  };
}

/** Waits until the fight meets a condition, and returns it. */
export function waitForFight(page, condition, what) {
  return waitFor(async () => {
    const fight = await fightOn(page);
    return fight && condition(fight) && fight;
  }, what);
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

/** From the home page, opens a room and returns the link for a friend. */
export async function invite(page) {
  await page.getByRole("link", { name: "Challenge a friend" }).click();
  return page.getByLabel("Link for your friend").inputValue();
}

/** Follows a friend's link, and keeps the first fighter if there is a choice. */
export async function accept(page, link) {
  await page.goto(link);
  const join = page.getByRole("button", { name: "Join the fight" });
  await join.or(page.locator(".theatre, [role=alert]")).waitFor();
  if (await join.isVisible()) await join.click();
}

export function watchLinkOn(page) {
  return page.getByRole("button", { name: "Copy watch link" }).getAttribute("data-link");
}

export async function giveUp(page) {
  await page.getByRole("button", { name: "Give up" }).dblclick();
}
