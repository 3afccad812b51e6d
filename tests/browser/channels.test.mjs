// The pages that lead to matches: the TV, the links that follow a player or a room, and the live list.
import assert from "node:assert/strict";
import { test } from "node:test";
import { resultOn, waitForFight } from "../support/browser.mjs";
import { startMatch } from "../support/client.mjs";
import { arenaFor, liveIds, startDuel, waitForMatch } from "../support/service.mjs";
import { fitsItsWindow, PHONE, waitForShown, watchingRig } from "../support/watching.mjs";

const PAGE_MATCHES = 20;
const rig = watchingRig();

async function startExhibition() {
  return (await startMatch(rig.arena.url, { brains: ["easy", "normal"], rounds: 5 })).match;
}

test("the TV waits for a match, leaves bots for people, and moves on once the result has been seen", async (t) => {
  const [page, bare] = await Promise.all([rig.visit(t, "#/tv"), rig.visit(t, "#/tv?bare")]);
  const both = (match) => Promise.all([waitForShown(page, match), waitForShown(bare, match)]);
  for (const each of [page, bare]) await each.getByText("Waiting for the next match").waitFor();
  const exhibition = await startExhibition();
  await both(exhibition);
  const bareLink = await page.getByRole("button", { name: "Copy stream link" }).getAttribute("data-link");
  assert.equal(bareLink, bare.url());

  const duel = await startDuel(rig.arena);
  await both(duel.match);
  await page.keyboard.press("Space");
  await page.locator("[data-rewound=true]").waitFor();
  const { hash } = await duel.finish();
  await waitForShown(bare, exhibition);
  assert.equal(await bare.locator("body").innerText(), "");
  assert.equal(await page.locator(".theatre").getAttribute("data-match"), duel.match);

  await page.keyboard.press("End");
  assert.equal((await resultOn(page)).hash, hash);
  await waitForShown(page, exhibition);
  assert.match(page.url(), /#\/tv$/);
  assert.deepEqual([...page.errors, ...bare.errors], []);
});

test("the TV waits through an outage, and shows the server's own exhibition", async (t) => {
  const arena = await arenaFor(t, { workers: 1, args: ["--exhibitions", "1"] });
  const page = await rig.visit(t, "#/live", { base: arena.url });
  await page.locator(".live-list li").waitFor();
  await page.context().setOffline(true);
  await page.getByRole("link", { name: "TV", exact: true }).click();
  await page.locator(".interval").getByText("cannot be reached").waitFor();
  await page.context().setOffline(false);
  await waitForShown(page, (await liveIds(arena))[0]);
  assert.equal(await page.locator(".masthead .bot-badge").count(), 2);
});

test("a link to nobody, to no room or to no page of the list shows its cause", async (t) => {
  const causes = {
    "#/follow/0123456789abcdefghij": /no such player/,
    "#/watch-room/0123456789abcdefghij": /no such room/,
    "#/live?cursor=<b>": /cursor/,
  };
  for (const [route, cause] of Object.entries(causes)) {
    const page = await rig.visit(t, route);
    assert.match(await page.getByRole("alert").textContent(), cause);
  }
});

test("the live list is paged, labels bots, counts viewers, and keeps itself fresh", async (t) => {
  const page = await rig.visit(t, "#/live", PHONE);
  const oldest = await startExhibition();
  const row = page.locator(`a[href="#/watch/${oldest}"]`);
  assert.deepEqual(await row.locator(".bot-badge").first().textContent(), "Bot (easy)");
  assert.match(await row.textContent(), /Bot \(normal\).*Exhibition.*0 watching/);
  await rig.visit(t, `#/watch/${oldest}?bare`);
  await row.getByText("1 watching").waitFor();
  assert.ok(await fitsItsWindow(page));

  const unlisted = await startMatch(rig.arena.url, { brains: ["easy", "easy"], listed: false });
  await waitForMatch(rig.arena, unlisted.match, ({ status }) => status === "live");
  for (let count = 0; count < PAGE_MATCHES; count++) await startExhibition();
  await row.waitFor({ state: "detached" });
  const listed = () =>
    page.locator(".live-list li a").evaluateAll((links) => links.map(({ hash }) => hash.split("/").at(-1)));
  const first = await listed();
  assert.equal(first.length, PAGE_MATCHES);
  await page.getByRole("link", { name: "Older" }).tap();
  await row.waitFor();
  const all = [...first, ...(await listed())];
  assert.deepEqual(all, await liveIds(rig.arena));
  assert.ok(!all.includes(unlisted.match));

  await row.tap();
  await waitForFight(page, ({ tick }) => tick > 0, "the chosen match");
  await page.goBack();
  await page.getByRole("link", { name: "Newest" }).waitFor();
  assert.deepEqual(page.errors, []);
});
