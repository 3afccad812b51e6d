// A first visit, from an empty cache through the home page to a fight against a bot.
import { newVisitor, press } from "./browser.mjs";

export const BUDGET_BYTES = 300_000;

/** Gives the bytes of each URL as they came, headers included, and the times. `link` slows the network. */
export async function firstVisit(browser, url, link) {
  const page = await newVisitor(browser, { viewport: { width: 800, height: 500 } });
  const session = await page.context().newCDPSession(page);
  const [urls, bytes] = [new Map(), new Map()];
  session.on("Network.requestWillBeSent", ({ requestId, request }) => urls.set(requestId, request.url));
  session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    const from = urls.get(requestId);
    if (from?.startsWith(url)) bytes.set(from, (bytes.get(from) ?? 0) + encodedDataLength);
  });
  // The page's own session never sees a worker's script arrive.
  const baker = page.waitForEvent("requestfinished", (request) => request.url().includes("/assets/baker-"));
  await session.send("Network.enable");
  if (link) await session.send("Network.emulateNetworkConditions", { offline: false, ...link });

  const shown = async (selector) => {
    const time = await page.waitForFunction(
      (wanted) => document.querySelector(wanted) && performance.now(),
      selector,
    );
    return time.jsonValue();
  };
  await page.goto(url, { waitUntil: "commit" });
  const homeMs = await shown(".home");
  const liveMs = await shown(".showcase canvas[data-tick]");
  await page.evaluate(() => addEventListener("click", () => performance.mark("click")));
  await press(page, "Fight a bot", "link");
  const fightMs = await shown(".theatre canvas[data-tick]");
  const clickMs = await page.evaluate(() => performance.getEntriesByName("click")[0].startTime);
  const script = await (await baker).response();
  const { responseHeadersSize } = await script.request().sizes();
  bytes.set(script.url(), Number(await script.headerValue("content-length")) + responseHeadersSize);
  const total = [...bytes.values()].reduce((sum, each) => sum + each, 0);
  return { page, urls: [...urls.values()], bytes, total, homeMs, liveMs, clickToFightMs: fightMs - clickMs };
}
