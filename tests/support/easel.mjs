// Draws replays with the client's own renderer, a frame at a time and with no clock, in a page of its own.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sourceDir } from "./arena.mjs";
import { newVisitor } from "./browser.mjs";
import { injectClient } from "./client-source.mjs";
import { simulate } from "./replay-files.mjs";

export const FONT_FILE = join(
  sourceDir,
  "webclient/node_modules/@fontsource/barlow-condensed/files/barlow-condensed-latin-800-italic.woff2",
);
const MODULES = [
  "api",
  "draw/renderer",
  "engine/library",
  "engine/scene",
  "replay/format",
  "replay/playback",
  "strings",
];

/** Runs in the page, and gives it the global `easel`. */
async function setUp([url, font]) {
  const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const face = new FontFace("Barlow Condensed", bytesOf(font), { style: "italic", weight: "800" });
  document.fonts.add(await face.load());
  const api = new client.Api(url);
  const library = new client.Library((hash) => api.module(hash));
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { alpha: false });
  let nowMs = 0;

  window.easel = {
    canvas,
    context,
    /** Returns all the match's events. */
    async load(file, width, height) {
      const replay = client.readReplay(bytesOf(file));
      this.playback = new client.Playback(await library.createEngine(replay.engine, replay.modules), replay);
      this.renderer = new client.Renderer(this.playback.billing);
      Object.assign(canvas, { width, height });
      const events = [];
      for (let frame = this.playback.survey.frameAt(0); frame.tick < replay.ticks; ) {
        frame = this.playback.survey.after(frame);
        events.push(...frame.events);
      }
      return events;
    },
    /** Draws each of the next ticks, and returns the last moment that was shown. */
    play(ticks, detail) {
      let shown;
      for (let tick = 0; tick < ticks; tick++) {
        nowMs += client.TICK_MS;
        // Whatever was drawn before is dropped without being painted.
        context.reset();
        const size = { width: canvas.width, height: canvas.height };
        shown = this.renderer.draw(context, size, this.playback.moment(nowMs), client.TICK_MS, detail);
      }
      return shown;
    },
    /** Plays up to a tick from a little before it, so that cloth, camera and effects are under way. */
    goTo(tick) {
      const from = Math.max(0, tick - 60);
      this.playback.seek(from);
      return this.play(tick - from + 1);
    },
  };
}

/** `page.load(flags, size, script)` puts a match of `arena sim` on it, and returns its events. */
export async function openEasel(browser, arena, moreModules = []) {
  const page = await newVisitor(browser, { bypassCSP: true });
  await page.goto(`${arena.url}licences.txt`);
  await injectClient(page, ...MODULES, ...moreModules);
  const font = readFileSync(FONT_FILE, "base64");
  await page.evaluate(setUp, [arena.url, font]);
  page.load = async (flags, { width, height }, script) => {
    const { file } = await simulate(flags, script);
    return page.evaluate((given) => easel.load(...given), [file.toString("base64"), width, height]);
  };
  return page;
}
