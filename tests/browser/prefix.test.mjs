// The game works behind a proxy that serves it under a path.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { test } from "node:test";
import { startArena } from "../support/arena.mjs";
import {
  launchBrowser,
  newVisitor,
  openRoom,
  press,
  waitForFight,
  watchLinkOn,
} from "../support/browser.mjs";

const PREFIX = "/games/arena";

/** Passes on what is under the prefix, without it, and refuses anything else. */
async function startProxy(target) {
  const { hostname: host, port } = new URL(target);
  const inner = ({ url }) => url.startsWith(`${PREFIX}/`) && url.slice(PREFIX.length);
  const proxy = createServer((asked, answer) => {
    if (!inner(asked)) return answer.writeHead(404).end();
    const passed = request(
      { host, port, path: inner(asked), headers: asked.headers, agent: false },
      (reply) => {
        reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
      },
    );
    return passed.on("error", () => answer.destroy()).end();
  });
  proxy.on("upgrade", (asked, client) => {
    if (!inner(asked)) return client.destroy();
    const server = connect(port, host).on("error", () => client.destroy());
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${inner(asked)} HTTP/1.1\r\n${headers.join("")}\r\n`);
    return client
      .on("error", () => server.destroy())
      .pipe(server)
      .pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return proxy;
}

test("a match is played, and its links and manifest are right, under a path prefix", async (t) => {
  const [arena, browser] = await Promise.all([startArena({ workers: 1 }), launchBrowser()]);
  const proxy = await startProxy(arena.url);
  t.after(async () => {
    await browser.close();
    proxy.close();
    await arena.stop();
  });
  const base = `http://127.0.0.1:${proxy.address().port}${PREFIX}/`;
  const page = await newVisitor(browser);
  await page.goto(base);
  const { url, data, errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  assert.deepEqual([errors, new URL(manifest.start_url, url).href], [[], base]);
  for (const { src, type } of manifest.icons) {
    assert.equal((await fetch(new URL(src, url))).headers.get("content-type"), type);
  }
  assert.ok((await openRoom(page)).startsWith(`${base}#/join/`));
  await press(page, "Leave the room");
  await page.getByRole("link", { name: "Fight a bot" }).click();
  await waitForFight(page, ({ tick }) => tick > 0, "the fight to start");
  assert.ok((await watchLinkOn(page)).startsWith(`${base}#/watch/`));
  assert.deepEqual(page.errors, []);
});
