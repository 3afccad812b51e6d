// What comes out of the real pages, heard at the audio context's destination.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startArena, waitFor } from "../support/arena.mjs";
import { giveUp, lanUrl, launchBrowser, newVisitor, press, waitForFight } from "../support/browser.mjs";

const AUDIBLE = 0.02;

let arena;
let browser;
before(async () => {
  [arena, browser] = await Promise.all([
    startArena({ workers: 1 }),
    launchBrowser(["--autoplay-policy=document-user-activation-required"]),
  ]);
});
after(() => Promise.all([browser?.close(), arena?.stop()]));

/** Runs in the page. It listens in, and counts the voices that are connected. */
function tap() {
  const { connect, disconnect } = AudioNode.prototype;
  const ear = { context: null, started: 0, connected: 0, level: () => 0 };
  window.ear = ear;
  AudioNode.prototype.connect = function (target) {
    if (this instanceof StereoPannerNode) [ear.started, ear.connected] = [ear.started + 1, ear.connected + 1];
    if (target instanceof AudioDestinationNode) {
      const analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 8192 }));
      const track = new Float32Array(analyser.fftSize);
      ear.context = this.context;
      ear.level = () => {
        analyser.getFloatTimeDomainData(track);
        return Math.max(...track);
      };
      console.info("the sound starts");
    }
    return connect.call(this, target);
  };
  AudioNode.prototype.disconnect = function () {
    if (this instanceof StereoPannerNode) ear.connected--;
    disconnect.call(this);
  };
}

async function listener(context, from = browser, options = {}) {
  const page = await newVisitor(from, options);
  page.said = [];
  page.on("console", (message) => page.said.push(message.text()));
  context.after(() => page.close());
  await page.addInitScript(tap);
  return page;
}

/** Playwright's own looks at a page count as a gesture, and these do not. */
async function peek(page, expression) {
  page.devtools ??= await page.context().newCDPSession(page);
  return (await page.devtools.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
}

const until = (page, expression) => waitFor(() => peek(page, expression), expression);
const isHeard = (page) => until(page, `ear.context?.state === "running" && ear.level() > ${AUDIBLE}`);
const isSilent = (page) => until(page, "ear.level() < 1e-5 && ear.connected === 0");
const isAsleep = (page) => until(page, 'ear.context.state === "suspended"');

async function setVolume(page, name, percent) {
  await press(page, "Volumes");
  await page.getByRole("slider", { name }).fill(String(percent));
  await press(page, "Volumes");
}

test("nothing starts before a gesture, a first touch starts the music, and a hidden tab sleeps", async (t) => {
  const page = await listener(t, browser, { hasTouch: true });
  await page.goto(`${lanUrl(arena.url)}#/leaderboard`);
  await until(page, 'document.querySelector("h1") !== null');
  await page.keyboard.press("Escape");
  assert.equal(await peek(page, "ear.context === null"), true);
  assert.deepEqual(page.said, []);
  await page.touchscreen.tap(5, 370);
  await isHeard(page);

  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await hide(true);
  await isAsleep(page);
  await hide(false);
  await isHeard(page);
  assert.deepEqual(page.said, ["the sound starts"]);
});

test("a fight is heard, mute silences it and is remembered, and a paused replay is silent", async (t) => {
  const page = await listener(t);
  await page.goto(`${lanUrl(arena.url)}?rounds=9&seconds=300`);
  await page.getByText("Fight a bot").first().click();
  await waitForFight(page, ({ tick }) => tick > 0, "the fight");
  const match = page.url().split("/").at(-1);
  await setVolume(page, "Effects", 0);
  await isHeard(page);
  await setVolume(page, "Music", 0);
  await until(page, "ear.level() < 1e-5");
  await setVolume(page, "Effects", 100);
  await waitFor(async () => {
    await page.keyboard.press("l");
    return (await peek(page, "ear.level()")) > 5 * AUDIBLE;
  }, "a blow to be heard");

  await press(page, "Mute");
  await isAsleep(page);
  await page.reload();
  await page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
  await page.keyboard.press("j");
  assert.equal(await peek(page, "ear.context === null"), true);
  await press(page, "Volumes");
  assert.equal(await page.getByRole("slider", { name: "Music" }).inputValue(), "0");
  await page.getByRole("slider", { name: "Music" }).fill("100");
  await page.getByRole("button", { name: "Mute", pressed: false }).waitFor();
  await isHeard(page);

  await press(page, "Volumes");
  await giveUp(page);
  await page.locator(".result").waitFor();
  await waitFor(async () => (await fetch(`${arena.url}api/v1/replays/${match}`)).ok, "the replay");
  await page.evaluate((id) => Object.assign(location, { hash: `#/replay/${id}` }) && null, match);
  await press(page, "Pause");
  await isSilent(page);
  const started = await peek(page, "ear.started");
  for (const key of ["ArrowRight", "Home", ...".".repeat(5)]) await page.keyboard.press(key);
  await waitForFight(page, ({ tick }) => tick === 5, "the steps");
  assert.equal(await peek(page, "ear.started"), started);
  await press(page, "Volumes");
  await page.getByRole("slider", { name: "Music" }).press("ArrowLeft");
  assert.equal(await page.getByRole("slider", { name: "Music" }).inputValue(), "95");
  await press(page, "Play");
  await isHeard(page);
  assert.deepEqual(page.errors, []);
});

test("damaged volumes take their defaults, and the menus can be heard without the music", async (t) => {
  const page = await listener(t);
  await page.addInitScript(() =>
    localStorage.setItem("arena.1.sound", '{"version":1,"master":"loud","effects":900,"music":0}'),
  );
  await page.goto(`${lanUrl(arena.url)}#/controls`);
  const volume = (name) => page.getByRole("slider", { name }).inputValue();
  assert.deepEqual(await Promise.all(["Master", "Effects", "Music"].map(volume)), ["100", "100", "0"]);
  await waitFor(async () => {
    await page.keyboard.press("Tab");
    return (await peek(page, "ear.level()")) > AUDIBLE;
  }, "the focus to be heard");
  await isSilent(page);
  await page.getByRole("checkbox", { name: "Mute" }).check();
  await isAsleep(page);
});

test("the bare view sounds with no gesture where the browser allows it, and says nothing where it does not", async (t) => {
  const streamer = await launchBrowser(["--autoplay-policy=no-user-gesture-required"]);
  const [allowed, refused] = await Promise.all([listener(t, streamer), listener(t)]);
  t.after(() => streamer.close());
  for (const page of [refused, allowed]) await page.goto(`${lanUrl(arena.url)}#/tv?bare`);
  await until(refused, 'document.querySelector(".bare") !== null');
  await isHeard(allowed);
  assert.equal(await peek(refused, "ear.context === null"), true);
  assert.deepEqual(refused.said, []);
});
