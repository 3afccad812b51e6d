import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { waitFor } from "../support/arena.mjs";
import { lanUrl, launchBrowser, newVisitor } from "../support/browser.mjs";
import { arenaWithFolder, ctl } from "../support/plugins.mjs";
import * as service from "../support/service.mjs";

const TOKEN = "0123456789abcdef-token";

/** An empty page on another origin of loopback. */
async function serveOtherSite(t) {
  const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end("<body>"));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Runs in the other site's page. Each try makes one request, and gives what the page has learnt. */
function tryEverything(admin) {
  const learn = (request) =>
    request.then(
      (response) => response.text(),
      () => "",
    );
  const add = (tag, properties) =>
    document.body.appendChild(Object.assign(document.createElement(tag), properties));
  const embed = (tag, src) =>
    new Promise((done) => add(tag, { src, onload: () => done("loaded"), onerror: () => done("") }));
  add("iframe", { name: "sink" });
  add("form", { method: "post", action: `${admin}drain`, target: "sink" }).submit();
  navigator.sendBeacon(`${admin}drain`);
  return Promise.all([
    learn(fetch(`${admin}status`)),
    learn(fetch(`${admin}metrics`, { mode: "no-cors" })),
    learn(fetch(`${admin}drain`, { method: "POST", mode: "no-cors" })),
    learn(fetch(`${admin}drain`, { method: "POST", mode: "no-cors", referrerPolicy: "no-referrer" })),
    embed("script", `${admin}status`),
  ]);
}

test("the admin port in a browser", async (t) => {
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const arena = await arenaWithFolder(t, { workers: 1, args: ["--node-name", "east"] });
  const otherSite = await serveOtherSite(t);
  const page = await newVisitor(browser, { viewport: { width: 360, height: 640 } });
  const region = (name) => page.getByRole("region", { name, exact: true });
  const refusals = () => service.readMetric(arena, 'refusals_total{cause="admin_foreign"}');

  await t.test("another site's page can neither read it nor drive it", async () => {
    for (const site of [otherSite, otherSite.replace("127.0.0.1", "localhost")]) {
      const before = await refusals();
      await page.goto(site);
      assert.deepEqual(await page.evaluate(tryEverything, arena.adminUrl), ["", "", "", "", ""]);
      await waitFor(async () => (await refusals()) === before + 7, "all seven to arrive, and be refused");
    }
    assert.equal(await service.readMetric(arena, "draining"), 0);
  });

  await t.test("nor frame it", async () => {
    await page.setContent(`<iframe src="${arena.adminUrl}"></iframe>`);
    assert.equal(await page.frames()[1].locator("main, noscript").count(), 0);
    assert.match(page.frames()[1].url(), /^chrome-error:/);
  });

  await t.test("nor reach it under a name of its own that leads to loopback", async () => {
    assert.equal((await page.goto(lanUrl(arena.adminUrl))).status(), 403);
    const answer = await page.goto(`${lanUrl(arena.adminUrl)}status`);
    assert.equal((await answer.json()).error.code, "bad_host");
  });

  await t.test("a link leads to the page, which follows the node and keeps text as text", async () => {
    await page.goto(otherSite);
    await page.setContent(`<a href="${arena.adminUrl}">status</a>`);
    page.errors.length = 0;
    await page.getByRole("link").click();
    await region("Matches").getByText("0", { exact: true }).waitFor();
    await region("Nodes").getByText("east").waitFor();
    await region("Refusals").getByText("admin_foreign").waitFor();
    const duel = await service.startDuel(arena);
    const name = "<img src=x onerror=alert(1)>.so";
    writeFileSync(join(arena.folder, name), "not a plugin");
    await region("Matches").getByText("1", { exact: true }).waitFor();
    await region("Tick lateness").getByText("for 99%").waitFor();
    await region("Plugins").getByText(name).waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await duel.finish();
    await ctl(arena, "drain");
    await page.getByRole("status").getByText("Draining").waitFor();
    assert.deepEqual(page.errors, []);
    await arena.stop();
    await page.getByRole("status").getByText("The node does not answer").waitFor();
  });

  await t.test("off loopback it asks for the token, which only its own tab then has", async () => {
    const args = ["--admin-listen", "0.0.0.0:0", "--admin-token", TOKEN];
    const url = lanUrl((await service.arenaFor(t, { workers: 1, args })).adminUrl);
    await page.goto(url);
    for (const [token, shown] of [
      ["wröng ☃", page.getByRole("alert")],
      [TOKEN, region("Nodes").getByText("this one")],
    ]) {
      await page.getByLabel("Admin token").fill(token);
      await page.keyboard.press("Enter");
      await shown.waitFor();
    }
    await page.reload();
    await region("Workers").waitFor();
    assert.equal(page.url(), url);
    assert.equal((await page.goto(`${url}status`)).status(), 401);
  });
});
