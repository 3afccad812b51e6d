// An account's life in the browser: made silently, renamed, moved, shared between tabs and deleted.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { getJson, runProgram, startArena } from "../support/arena.mjs";
import {
  accountOf,
  lanUrl,
  launchBrowser,
  matchOn,
  newVisitor,
  press,
  reads,
  resultOn,
  takeName,
} from "../support/browser.mjs";
import { players, sitDown } from "../support/lobby.mjs";
import { timeoutsOf } from "../support/timers.mjs";

let arena;
let browser;
let url;
before(async () => {
  [arena, browser] = await Promise.all([startArena(), launchBrowser()]);
  url = lanUrl(arena.url);
});
after(() => Promise.all([browser?.close(), arena?.stop()]));

async function visitor(t) {
  const page = await newVisitor(browser);
  t.after(() => page.close());
  return page;
}

const nameOn = (page) => page.locator(".site-nav .self");

test("a first visit makes an account that a reload keeps, and a name is cut between characters", async (t) => {
  const page = await visitor(t);
  await page.goto(url);
  const { player, name } = await accountOf(page);
  await reads(nameOn(page), name);
  await page.reload();
  assert.equal(await takeName(page, url, "e\u0301".repeat(25)), player);
  await reads(nameOn(page), "é".repeat(20));
  assert.equal((await getJson(`${arena.url}api/v1/players/${player}`)).name, "é".repeat(20));

  await page.getByLabel("Up to 20 characters").fill("abc\u202edef");
  await page.keyboard.press("Enter");
  await reads(page.getByRole("alert"), /direction-changing character U\+202E/);
  await reads(nameOn(page), "é".repeat(20));
  assert.deepEqual(page.errors, []);
});

test("a recovery code moves the account, and deleting it takes a second answer", async (t) => {
  const [old, fresh] = await Promise.all([visitor(t), visitor(t)]);
  const player = await takeName(old, url, "שלום <b>");
  await press(old, "Make a recovery code");
  const code = await old.locator(".secret").textContent();

  await fresh.goto(`${url}#/account`);
  await fresh.getByLabel("Its recovery code").fill("WRONG");
  await press(fresh, "Recover");
  await reads(fresh.getByRole("alert"), /code/);
  await fresh.getByLabel("Its recovery code").fill(code.toLowerCase());
  await press(fresh, "Recover");
  await reads(fresh.getByRole("status"), "Welcome back, שלום <b>.");
  assert.equal((await accountOf(fresh)).player, player);

  await press(old, "Play here instead");
  await old.getByText("so this is a new one").waitFor();
  assert.notEqual((await accountOf(old)).player, player);
  assert.equal(await old.locator(".secret").count(), 0);

  const profile = `${arena.url}api/v1/players/${player}`;
  await press(fresh, "Delete my account");
  await reads(fresh.getByRole("alert"), "Delete שלום <b>? This cannot be undone.");
  await press(fresh, "Keep it");
  assert.equal((await fetch(profile)).status, 200);
  await press(fresh, "Delete my account");
  await press(fresh, "Yes, delete it");
  await fresh.getByText("Your account has been deleted").waitFor();
  assert.equal((await fetch(profile)).status, 404);
  await reads(nameOn(fresh), "Account");
  await press(fresh, "Home", "link");
  assert.notEqual((await accountOf(fresh)).player, player);
  assert.deepEqual([...old.errors, ...fresh.errors], []);
});

test("a newer tab takes over the account, its place and its seat, and the older one stays away until it is asked", async (t) => {
  const context = await browser.newContext({ viewport: { width: 560, height: 380 } });
  t.after(() => context.close());
  const [older, newer] = [await context.newPage(), await context.newPage()];
  let sockets = 0;
  older.on("websocket", () => sockets++);
  const fireTimeouts = await timeoutsOf(older);
  await older.goto(`${url}#/casual`);
  await older.getByText("Looking for an opponent").waitFor();

  await newer.goto(`${url}#/account`);
  await newer.getByText("Looking for a casual opponent").waitFor();
  await older.getByText("Arena is now open in another tab").waitFor();
  await older.getByText("You are not in the queue.").waitFor();
  await press(older, "Play", "link");
  await older.getByRole("link", { name: "Fight a bot" }).waitFor();
  // A retry that was pending would dial now.
  await fireTimeouts();
  await press(older, "Leaderboard", "link");
  await older.getByText("Nobody has played a ranked match").waitFor();
  assert.equal(sockets, 1);

  await press(older, "Play here instead");
  await older.getByText("Looking for a casual opponent").waitFor();
  await newer.getByText("Arena is now open in another tab").waitFor();
  assert.equal(sockets, 2);

  const [rival] = await players(t, arena, 1);
  rival.send("enqueue", false, "", "");
  const seated = await rival.next("seated");
  const seat = await sitDown(arena, seated);
  assert.equal(await matchOn(older), seated.match);
  await press(newer, "Play here instead");
  assert.equal(await matchOn(newer), seated.match);
  await older.locator(".theatre").waitFor({ state: "detached" });
  seat.send("forfeit");
  assert.equal((await resultOn(newer)).headline, "You win");
});

test("a waiting player who hears nothing from the lobby dials again, and is still in the queue", async (t) => {
  const page = await visitor(t);
  const fireTimeouts = await timeoutsOf(page);
  await page.goto(`${url}#/ranked`);
  await page.getByText("Looking for an opponent").waitFor();
  const { player } = await accountOf(page);
  await Promise.all([page.waitForEvent("websocket"), fireTimeouts()]);
  await page.getByText("The connection to the lobby was lost").waitFor({ state: "detached" });

  const [rival] = await players(t, arena, 1);
  rival.send("enqueue", true, "", "");
  assert.equal(await matchOn(page), (await rival.next("seated")).match);
  assert.equal((await accountOf(page)).player, player);
});

test("a banned player reads why, as text, and has the same account once the ban is lifted", async (t) => {
  const page = await visitor(t);
  await page.goto(url);
  const { player, name } = await accountOf(page);
  const ctl = (...words) =>
    runProgram("arena", ["ctl", ...words, player, "--admin", new URL(arena.adminUrl).host]);
  const notice = "Your account is banned from this server. Reason: <b>Win</b> trading";
  await ctl("ban", "--reason", "<b>Win</b> trading");
  await reads(page.locator(".lobby-bar .cause"), notice);
  await page.reload();
  await reads(page.locator(".lobby-bar .cause"), notice);
  await ctl("unban");
  await page.reload();
  await reads(nameOn(page), name);
  assert.equal((await accountOf(page)).player, player);
  assert.deepEqual(page.errors, []);
});
