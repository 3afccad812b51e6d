// Bad links and damaged replays are refused with their cause.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startArena, waitFor } from "../support/arena.mjs";
import { giveUp, launchBrowser, newVisitor, resultOn, waitForFight } from "../support/browser.mjs";
import { rewritten, VERSION_OFFSET, withByte } from "../support/replay-files.mjs";

let arena;
let browser;
let page;
before(async () => {
  [arena, browser] = await Promise.all([startArena({ workers: 1 }), launchBrowser()]);
  page = await newVisitor(browser);
});
after(() => Promise.all([browser?.close(), arena?.stop()]));

async function causeAt(path) {
  await page.goto("about:blank");
  await page.goto(arena.url + path);
  return page.getByRole("alert").textContent();
}

async function playBriefly() {
  await page.goto(`${arena.url}#/play`);
  await waitForFight(page, ({ tick }) => tick > 0, "the first tick");
  await giveUp(page);
  const { hash } = await resultOn(page);
  const id = page.url().split("/").at(-1);
  const url = `${arena.url}api/v1/replays/${id}`;
  const file = await waitFor(async () => {
    const response = await fetch(url);
    return response.ok && Buffer.from(await response.arrayBuffer());
  }, "the replay to be stored");
  return { id, url, file, hash };
}

test("a bad link shows its cause", async () => {
  assert.match(await causeAt("#/nowhere"), /no such page/);
  assert.match(await causeAt("#/watch/%3Cb%3E"), /no such page/);
  assert.match(await causeAt("#/watch/0123456789abcdef"), /no such match/);
  assert.match(await causeAt("#/replay/0123456789abcdef"), /no such match/);
  assert.match(await causeAt("?rounds=<b>two</b>#/play"), /"rounds".* whole number, not "<b>two<\/b>"/);
  assert.match(await causeAt("?rounds=1000#/play"), /rounds/);
  assert.match(await causeAt("#/join/NOSUCHROOM"), /room/i);
  assert.match(await causeAt("#/player/nobody"), /no such player/);
});

test("a match's socket is refused in the visitor's language", async (t) => {
  const first = await newVisitor(browser, { locale: "zh-CN" });
  t.after(() => first.close());
  await first.goto(`${arena.url}#/play`);
  await waitForFight(first, () => true, "the match");
  // A tab that a page opens starts with a copy of its seats.
  await first.evaluate(() => void window.open(location.href));
  assert.match(await first.getByRole("alert").textContent(), /座位已在另一个标签页/);
});

test("a damaged replay shows its cause, and a sound one shows names as text", async () => {
  const { id, url, file, hash } = await playBriefly();
  let served;
  await page.route(url, (route) => route.fulfill({ body: served }));
  const middle = Math.floor(file.length / 2);
  const damages = [
    [Buffer.from("<html>"), /not an Arena replay/],
    [file.subarray(0, middle), /cut short/],
    [Buffer.concat([file, Buffer.of(0)]), /bytes after its end/],
    [withByte(file, middle, file[middle] ^ 1), /checksum does not match/],
    [withByte(file, VERSION_OFFSET, 2), /format version 2/],
    [rewritten(file, { inputs: Buffer.of(0x80) }), /"inputs" is missing or malformed/],
    [rewritten(file, { descriptor: Buffer.of(1, 2, 3) }), /engine refused/],
    [rewritten(file, { engine: "0".repeat(64) }), /lacks a module/],
    [rewritten(file, { final_hash: "0".repeat(16) }), new RegExp(`does not play as recorded.* ${hash}`)],
  ];
  for (const [damaged, cause] of damages) {
    served = damaged;
    assert.match(await causeAt(`#/replay/${id}`), cause);
  }

  const seat = { name: "<img src=x>", fighter: "", brain: "" };
  served = rewritten(file, { seats: [seat, seat], winner: 0 });
  await page.reload();
  const result = await resultOn(page);
  assert.deepEqual([result.headline, result.hash], ["Ember · <img src=x> wins", hash]);
});
