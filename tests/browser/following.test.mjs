// Links that follow a player or a room go from match to rematch, in a real browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decode } from "@msgpack/msgpack";
import { resultOn } from "../support/browser.mjs";
import { joinMatch, openLobby, settings } from "../support/client.mjs";
import { waitForMatch } from "../support/service.mjs";
import { fitsItsWindow, PHONE, waitForShown, watchingRig } from "../support/watching.mjs";

const PROBE_MESSAGE = 11;
const MARKUP_NAME = "<b>Ada</b> & <i>";
const WIDE_NAME = "Ｗ".repeat(20);
const rig = watchingRig();

async function signUp(context, name) {
  const lobby = await openLobby(rig.arena.url);
  context.after(() => lobby.close());
  lobby.socket.on("message", (bytes) => {
    const [number, stamp] = decode(bytes);
    if (number === PROBE_MESSAGE) lobby.send("echo", stamp);
  });
  lobby.send("sign_up", name);
  return Object.assign(lobby, { player: (await lobby.next("account")).player });
}

/** Both take the seats that they are given. `finish()` makes the first give up, and waits for the result. */
async function takeSeats(lobbies) {
  const seatings = await Promise.all(lobbies.map((lobby) => lobby.next("seated")));
  const { match } = seatings[0];
  const [loser] = await Promise.all(
    seatings.map(({ socket, tickets }) => joinMatch(rig.arena.url, socket, { tokens: [tickets[0][1]] })),
  );
  function finish() {
    loser.send("forfeit");
    return waitForMatch(rig.arena, match, ({ ending }) => ending);
  }
  return { match, finish };
}

function getReady(lobbies) {
  for (const lobby of lobbies) lobby.send("choose", "", true, false);
  return takeSeats(lobbies);
}

const allShow = (pages, { match }) => Promise.all(pages.map((page) => waitForShown(page, match)));

test("a player's link waits for them, and follows them through a ranked match and its rematch", async (t) => {
  const players = [await signUp(t, MARKUP_NAME), await signUp(t, WIDE_NAME)];
  const route = `#/follow/${players[0].player}`;
  const [page, bare] = await Promise.all([rig.visit(t, route, PHONE), rig.visit(t, `${route}?bare`)]);
  for (const each of [page, bare]) await each.getByText(`Waiting for ${MARKUP_NAME} to play`).waitFor();

  for (const player of players) player.send("enqueue", true, "", "");
  const first = await takeSeats(players);
  await allShow([page, bare], first);
  const profile = page.locator(".masthead").getByRole("link", { name: MARKUP_NAME });
  assert.equal(await profile.getAttribute("href"), `#/player/${players[0].player}`);
  assert.ok(await fitsItsWindow(page));
  const list = await rig.visit(t, "#/live", PHONE);
  const row = list.locator(`a[href="#/watch/${first.match}"]`);
  assert.match(await row.textContent(), /1500.*1500.*Ranked/);
  assert.deepEqual((await row.locator(".name").allTextContents()).sort(), [MARKUP_NAME, WIDE_NAME]);
  assert.ok(await fitsItsWindow(list));
  await list.close();

  const { seats } = await first.finish();
  assert.equal((await resultOn(page)).ending, "forfeit");
  await page.locator(".result").getByText(`Waiting for ${MARKUP_NAME} to play`).waitFor();
  const second = await getReady(players);
  await allShow([page, bare], second);
  assert.deepEqual(
    (await page.locator(".contender-rating").allTextContents()).map(Number).sort(),
    seats.map(({ rating_after }) => rating_after).sort(),
  );
  await second.finish();
  assert.deepEqual([...page.errors, ...bare.errors], []);
});

test("a room's link follows its private matches, offers the last one's replay, and says when it closes", async (t) => {
  const players = [await signUp(t, "Host"), await signUp(t, "Friend")];
  players[0].send("open_room", settings(), "");
  const { code, watch } = await players[0].next("room");
  players[1].send("join_room", code, "", false);
  await players[1].next("room");
  const route = `#/watch-room/${watch}`;
  const [page, bare] = await Promise.all([rig.visit(t, route), rig.visit(t, `${route}?bare`)]);
  await page.getByText("Waiting for this room's next match").waitFor();

  const first = await getReady(players);
  await allShow([page, bare], first);
  await first.finish();
  assert.equal((await resultOn(page)).headline, "Friend wins");
  await page.reload();
  const last = page.getByRole("link", { name: "Replay the last match" });
  assert.equal(await last.getAttribute("href"), `#/replay/${first.match}`);

  const second = await getReady(players);
  await allShow([page, bare], second);
  assert.deepEqual([...page.errors, ...bare.errors], []);
  await second.finish();
  for (const player of players) player.send("leave_room");
  await page.locator(".result").getByText("the room may have closed").waitFor();
});
