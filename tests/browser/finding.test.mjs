// The ways to an opponent: the queue, with a bot to pass the time, and private rooms.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startArena, waitFor } from "../support/arena.mjs";
import {
  accountOf,
  giveUp,
  lanUrl,
  launchBrowser,
  matchOn,
  newVisitor,
  openRoom,
  press,
  reads,
  resultOn,
  takeName,
  textsOf,
  waitForFight,
} from "../support/browser.mjs";
import { settings } from "../support/client.mjs";
import { padsOf, STANDARD_PAD } from "../support/devices.mjs";
import { age, ask, players, sitDown } from "../support/lobby.mjs";
import { liveIds, readMatch, waitForMatch } from "../support/service.mjs";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const WIDEST_NAME = "W".repeat(20);
const PAD = { choose: 0, up: 12, down: 13, left: 14, right: 15 };

let arena;
let browser;
let url;
before(async () => {
  [arena, browser] = await Promise.all([startArena(), launchBrowser()]);
  url = lanUrl(arena.url);
});
after(() => Promise.all([browser?.close(), arena?.stop()]));

async function visitor(t, options) {
  const page = await newVisitor(browser, options);
  t.after(() => page.close());
  return page;
}

const seatOn = (page, number) => page.getByRole("region", { name: `Seat ${number}` });
const choose = (page, name, value) => page.locator(`label:has([name=${name}][value="${value}"])`).click();

async function assertFitsPhone(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
}

/** Runs in the page. While `lobbyScript.away` is pending, a new socket says nothing. */
function scriptLobby() {
  const script = { socket: null, away: null };
  window.lobbyScript = script;
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      if (address.endsWith("/ws")) script.socket = this;
    }
    async send(bytes) {
      if (this === script.socket) await script.away;
      super.send(bytes);
    }
  };
}

/** Cuts the page's lobby socket, and keeps it from signing in again until `meanwhile` is done. */
async function cutLobby(page, meanwhile = () => {}) {
  await page.evaluate(() => {
    lobbyScript.away = new Promise((comeBack) => Object.assign(lobbyScript, { comeBack }));
    lobbyScript.socket.close();
  });
  const notice = page.getByText("The connection to the lobby was lost");
  await notice.waitFor();
  await meanwhile();
  await page.evaluate(() => lobbyScript.comeBack());
  await notice.waitFor({ state: "detached" });
}

/** Runs in the page. It notes the colour in which each text was last drawn. */
function noteLettering() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.lettering = {};
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.lettering[text] = this.fillStyle;
    fillText.call(this, text, ...place);
  };
}

function colorInHud(page, ending) {
  const find = (ending) => Object.entries(window.lettering).find(([text]) => text.endsWith(ending))?.[1];
  return waitFor(() => page.evaluate(find, ending), `the HUD to show "${ending}"`);
}

test("a player keeps their place through a bot match and a lost connection, and is called to the real one", async (t) => {
  const [waiter, stranger] = await Promise.all([visitor(t), visitor(t)]);
  for (const script of [scriptLobby, noteLettering]) await waiter.addInitScript(script);
  await takeName(stranger, url, "Bot (easy)");
  await waiter.goto(`${url}#/casual`);
  const range = async () => Number(await waiter.locator("[data-window]").getAttribute("data-window"));
  const narrow = await range();
  await waitFor(async () => (await range()) > narrow, "the range to widen");

  await press(waiter, "Fight a bot while you wait", "link");
  const practice = await matchOn(waiter);
  assert.equal(await colorInHud(waiter, " · Bot (easy)"), "#2a68a3");
  const ticket = async () => ask(arena, "HGET", `arena:player:${(await accountOf(waiter)).player}`, "ticket");
  const { since_ms } = JSON.parse(await ticket());
  await cutLobby(waiter);
  assert.equal(JSON.parse(await ticket()).since_ms, since_ms);
  await reads(waiter.locator(".lobby-bar p"), /^Looking for a casual opponent 0:(0[2-9]|[1-5]\d)$/);
  const introductions = await textsOf(waiter, ".introduction");
  await press(stranger, "Play", "link");
  await press(stranger, "Play casual", "link");
  const introduction = await introductions.saw("Opponent found · Casual matchvs Bot (easy) 1500");
  assert.doesNotMatch(introduction, /bot-badge/, "a name cannot pass for a bot");
  assert.equal(await matchOn(waiter, practice), await matchOn(stranger));
  assert.equal(await colorInHud(waiter, " · “Bot (easy)”"), "#1c1718");
  assert.equal(await waiter.locator(".lobby-bar").count(), 0);
  await waitForMatch(arena, practice, ({ status }) => status === "void");

  await waiter.locator(".theatre .brand").click();
  await press(waiter, "Play ranked", "link");
  await reads(waiter.getByRole("alert"), /match/);
  await press(waiter, "Back to the fight", "link");
  await giveUp(waiter);
  assert.equal((await resultOn(stranger)).headline, "You win");
  assert.equal(await stranger.locator(".ratings").count(), 0);

  await press(waiter, "New opponent", "link");
  await reads(stranger.locator(".rematch"), "Your opponent has left.");
  await waiter.getByText("Looking for an opponent").waitFor();
  await press(waiter, "Leave the queue");
  await waiter.getByRole("link", { name: "Play casual" }).waitFor();
  await waiter.locator(".lobby-bar").waitFor({ state: "detached" });
  assert.deepEqual([...waiter.errors, ...stranger.errors], []);
});

test("leaving a ranked match before its start is explained, and the next search counts down", async (t) => {
  const [page, [rival]] = await Promise.all([visitor(t), players(t, arena, 1)]);
  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  rival.send("enqueue", true, "", "");
  await page.goto(`${url}#/ranked`);
  await matchOn(page);
  await giveUp(page);
  // The leaver is to blame only if the rival then comes.
  const forfeit = Buffer.from([0x91, 20]);
  await waitFor(() => sent.some((bytes) => forfeit.equals(bytes)), "the forfeit to be sent");
  await page.getByText("Leaving in a few seconds").waitFor();
  assert.equal(await page.locator(".asking").count(), 0, "a question that has been answered is not asked");
  await sitDown(arena, await rival.next("seated"));
  await page.getByText("You left before the start").waitFor();
  await page.locator(".result .primary", { hasText: "New opponent" }).click();
  await reads(page.locator(".search"), /^Your ranked search starts in0:[2-5]\dYou missed/);
  await press(page, "Leave the queue");
  assert.deepEqual(page.errors, []);
});

test("a place that a long outage cost is asked for again, in a queue and in a room", async (t) => {
  const [host, page] = await Promise.all([visitor(t), visitor(t)]);
  await page.addInitScript(scriptLobby);
  await page.goto(`${url}#/ranked`);
  await page.getByText("Looking for an opponent").waitFor();
  const account = await accountOf(page);
  const queue = ["arena:queue:ranked:duel", "arena:queue_heard:ranked:duel"];
  const isQueued = async () => (await ask(arena, "ZSCORE", queue[0], account.player)) !== "";
  await cutLobby(page, () => Promise.all(queue.map((key) => ask(arena, "ZREM", key, account.player))));
  await waitFor(isQueued, "the player to be in the queue again");

  await host.goto(url);
  await page.goto(await openRoom(host));
  await reads(seatOn(host, 2).locator(".name"), account.name);
  await cutLobby(page, () =>
    waitFor(async () => {
      await age(arena, account, 60_000);
      return host.getByText("Waiting for a friend").isVisible();
    }, "the seat to be lost"),
  );
  await reads(seatOn(host, 2).locator(".name"), account.name);
  await reads(seatOn(page, 2).locator(".tag"), "You");
  assert.deepEqual(page.errors, []);
});

test("a room has its host's settings, ready marks, pings, a spectator, wins and a rematch", async (t) => {
  const [host, friend, third] = await Promise.all([visitor(t), visitor(t, PHONE), visitor(t)]);
  await takeName(host, url, "<b>Host</b>");
  await takeName(friend, url, WIDEST_NAME);
  await assertFitsPhone(friend);
  await takeName(third, url, "ثالث");
  await press(host, "Play", "link");
  const link = await openRoom(host);
  const code = await host.locator(".room-code").textContent();
  assert.equal(link, `${url}#/join/${code}`);
  await host.reload();

  await friend.goto(url);
  await assertFitsPhone(friend);
  await friend.getByRole("link", { name: "Join a room by its code" }).tap();
  await friend.getByLabel("Room code").fill(` ${code.toLowerCase()} `);
  await friend.getByRole("button", { name: "Join" }).tap();
  const ready = await friend.getByRole("button", { name: "Ready" }).boundingBox();
  assert.ok(ready.y + ready.height <= PHONE.viewport.height, "Ready is in view without scrolling");
  await choose(friend, "fighter", "wisp");
  await reads(seatOn(host, 2), new RegExp(`^Choosing…${WIDEST_NAME}1500Wisp0 wins\\d+ msRemove$`));
  await reads(seatOn(friend, 1), /^Choosing…<b>Host<\/b>1500HostEmber0 wins\d+ ms$/);
  await assertFitsPhone(friend);
  await third.goto(link);
  await reads(host.getByRole("region", { name: "Spectators" }).getByRole("listitem"), "ثالثRemove");

  await friend.getByRole("button", { name: "Ready" }).tap();
  await reads(seatOn(host, 2).locator(".ready-mark"), "Ready");
  await choose(host, "rounds", 1);
  await reads(seatOn(friend, 2).locator(".ready-mark"), "Choosing…");
  await choose(host, "round_seconds", 30);
  await friend.locator("[name=round_seconds][value='30']:checked:disabled").waitFor({ state: "attached" });
  await host.getByRole("button", { name: "Ready" }).dblclick();
  await press(friend, "Ready");

  const first = await matchOn(host);
  const { kind, rounds, round_seconds, seats } = await waitForMatch(arena, first, () => true);
  assert.deepEqual([kind, rounds, round_seconds, seats[1].fighter], ["room", 1, 30, "wisp"]);
  assert.ok(!(await liveIds(arena)).includes(first));
  await waitForFight(third, ({ tick }) => tick > 0, "the spectator to see the fight");
  await giveUp(host);
  await reads(friend.locator(".rematch"), "Wins: 1–0");
  await assertFitsPhone(friend);

  await press(host, "Back to the room", "link");
  await reads(seatOn(host, 2), /Wisp1 win/);
  await press(host, "Ready");
  await press(friend, "Accept the rematch");
  const second = await matchOn(friend, first);
  assert.equal(await matchOn(host, first), second);
  assert.equal((await readMatch(arena, second)).rounds, 1);
  await giveUp(host);
  await press(host, "Back to the room", "link");
  await press(host, "Leave the room");

  await press(third, "Back to the room", "link");
  await press(third, "Take a seat");
  await reads(seatOn(third, 1), /ثالث1500You/);
  await reads(seatOn(third, 2), /HostWisp2 wins/);

  assert.equal(await third.getByRole("button", { name: "Remove" }).count(), 0);
  await press(friend, "Back to the room", "link");
  await seatOn(friend, 1).getByRole("button", { name: "Remove" }).dblclick();
  await reads(third.locator(".lobby-bar p"), /^The host has removed you/);
  await press(third, "Join it again");
  await reads(third.getByRole("alert"), /^The host has removed you/);
  assert.deepEqual([...host.errors, ...friend.errors, ...third.errors], []);
});

test("choices in a room that are made faster than the server answers all hold", async (t) => {
  const [host, [friend]] = await Promise.all([visitor(t), players(t, arena, 1)]);
  await host.addInitScript(scriptLobby);
  await host.goto(url);
  const code = (await openRoom(host)).split("/").at(-1);
  await choose(host, "mode", "brawl");
  await seatOn(host, 4).waitFor();
  await host.evaluate(() => {
    lobbyScript.away = new Promise((comeBack) => Object.assign(lobbyScript, { comeBack }));
  });
  const choices = { stage: "summit", rounds: 2, round_seconds: 120, seats: 3, fighter: "wisp" };
  for (const [name, value] of Object.entries(choices)) await choose(host, name, value);
  await press(seatOn(host, 3), "Add a bot");
  await press(host, "Ready");
  // News of the room must not pass for the answer to the first of them.
  friend.send("join_room", code, "", true);
  await host.getByRole("region", { name: "Spectators" }).getByRole("listitem").waitFor();
  await host.evaluate(() => lobbyScript.comeBack());

  const room = await friend.next("room", ({ seats }) => seats[0].ready);
  const [, stage, rounds, round_seconds] = room.settings;
  const { fighter } = room.seats[0];
  assert.deepEqual({ stage, rounds, round_seconds, seats: room.seats.length, fighter }, choices);
  assert.equal(room.seats[2].brain, "easy");
});

test("an error that answers no request is in the visitor's language too", async (t) => {
  const [page, [host]] = await Promise.all([visitor(t, { locale: "zh-CN" }), players(t, arena, 1)]);
  host.send("open_room", settings(), "");
  await page.goto(`${url}#/join/${(await host.next("room")).code}`);
  const { seats } = await host.next("room", (room) => room.seats[1].taken);
  await page.locator(".room-code").waitFor();
  host.send("remove_member", seats[1].player);
  await reads(page.locator(".lobby-bar p"), /^房主已将你移出/);
});

/** Steers the focus to an element by the D-pad alone, and chooses it. */
async function chooseByPad(pad, locator) {
  await waitFor(async () => {
    const direction = await locator.evaluate((target) => {
      if (target === document.activeElement) return null;
      const [from, to] = [document.activeElement, target].map((element) => element.getBoundingClientRect());
      if (document.activeElement === document.body || to.top >= from.bottom) return "down";
      if (to.bottom <= from.top) return "up";
      return to.left > from.left ? "right" : "left";
    });
    if (direction) await pad.tap(PAD[direction]);
    return !direction;
  }, `the pad to reach ${locator}`);
  await pad.tap(PAD.choose);
}

test("a pad alone enters a room's code, and readies for its match", async (t) => {
  const [host, friend] = await Promise.all([visitor(t), visitor(t)]);
  const pads = await padsOf(friend);
  await host.goto(url);
  const code = (await openRoom(host)).split("/").at(-1);
  await friend.goto(url);
  const pad = await pads.plug(0, STANDARD_PAD);
  const button = (name) => friend.getByRole("button", { name, exact: true });
  await chooseByPad(pad, friend.getByRole("link", { name: "Join a room by its code" }));
  await chooseByPad(pad, friend.getByLabel("Room code"));
  for (const key of ["X", "Erase", ...code]) await chooseByPad(pad, button(key));
  await chooseByPad(pad, button("Join"));
  await chooseByPad(pad, button("Ready"));
  await reads(seatOn(host, 2).locator(".ready-mark"), "Ready");
  assert.deepEqual(friend.errors, []);
});
