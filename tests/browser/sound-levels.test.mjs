// Every sound and the music, rendered by the real mixer in an OfflineAudioContext, and measured.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchBrowser, newVisitor } from "../support/browser.mjs";
import { importClient } from "../support/client-source.mjs";
import { between, loudness, loudnesses, openStudio, peak, RATE } from "../support/studio.mjs";

const client = await importClient(
  ...["arranger", "mixer", "samples", "styles", "tunes"].map((name) => `sound/${name}`),
);
const STYLES = [client.MENU_STYLE, ...client.STAGE_STYLES.values()];

let browser;
let page;
let render;
before(async () => {
  browser = await launchBrowser();
  page = await newVisitor(browser);
  render = await openStudio(page);
});
after(() => browser?.close());

function within(value, low, high, what) {
  assert.ok(value >= low && value <= high, `${what} is ${value}, outside ${low} to ${high}`);
}

function renderCue(cue, seconds) {
  return render(
    ([cue, seconds]) => record(seconds, ({ mixer }) => mixer.play("effects", cue), 1),
    [cue, seconds],
  );
}

function renderMusic(theme, intensity, seconds) {
  return render(
    ([theme, intensity, seconds]) => {
      const style = theme ? client.styleOf(theme) : client.MENU_STYLE;
      return record(seconds, ({ band }) => band.play({ style, intensity }));
    },
    [theme, intensity, seconds],
  );
}

test("every sample starts and ends at rest, with no offset and no clipping", async () => {
  const found = await page.evaluate(() => {
    const most = (part) => part.reduce((high, value) => Math.max(high, Math.abs(value)), 0);
    return Object.keys(client.SAMPLES).map((name) => {
      const { track } = client.bake(name);
      const top = most(track);
      const offset = track.reduce((sum, value) => sum + value, 0) / track.length;
      return {
        name,
        top,
        start: most(track.subarray(0, 2)) / top,
        end: most(track.subarray(-32)) / top,
        offset,
      };
    });
  });
  for (const { name, top, start, end, offset } of found) {
    within(top, 0.01, 0.9, `${name}'s peak`);
    within(start, 0, 0.02, `${name}'s first step`);
    within(end, 0, 0.005, `${name}'s last millisecond`);
    within(offset, -0.003, 0.003, `${name}'s mean`);
  }
});

test("every effect is as loud as its recipe says, and weight can be heard", async () => {
  const heard = {};
  for (const [sample, recipe] of Object.entries(client.EFFECTS)) {
    const sides = await renderCue({ sample }, Math.min(recipe.seconds + 0.1, 1));
    heard[sample] = Math.max(...loudnesses(sides, 0.1));
    // Two speakers add 3 dB, and the ear's weighting up to 3 more.
    within(heard[sample] - recipe.loudness, 1, 6.5, `${sample}'s loudness over its recipe's`);
    within(peak(sides), -25, -2, `${sample}'s peak`);
  }
  const rising = ["step", "swing_light", "block", "hit_light", "hit_medium", "hit_heavy", "ko"];
  for (const [index, name] of rising.slice(1).entries())
    assert.ok(heard[name] > heard[rising[index]] + 1, `${name} is louder than ${rising[index]}`);
});

test("a sound comes from its side, and its echo dies away", async () => {
  const [left, right] = await renderCue({ sample: "hit_light", pan: -0.7 }, 2);
  assert.ok(peak([left]) > peak([right]) + 6);
  assert.ok(peak(between([left, right], 1.6, 2)) < -90);
});

test("a pile of the loudest sounds does not clip, and only the allowed voices go on", async () => {
  const pile = (count, decibels) =>
    render(
      ([count, decibels]) =>
        record(
          1,
          ({ mixer }) => {
            for (let voice = 0; voice < count; voice++) mixer.play("effects", { sample: "ko", decibels });
          },
          1,
        ),
      [count, decibels],
    );
  within(peak(await pile(100, 0)), -6, 0, "the pile's peak");
  const tail = async (count) => loudness(between(await pile(count, -50), 0.6, 1));
  const full = await tail(client.MAX_VOICES);
  within((await tail(4 * client.MAX_VOICES)) - full, -0.5, 0.5, "what four times the voices add");
  assert.ok(full > (await tail(client.MAX_VOICES / 2)) + 5);
});

test("each stage has music of its own, under the blows, and it rises with the fight", async () => {
  const openings = STYLES.map((style) => JSON.stringify(client.arrange(style, 0, 1)));
  assert.equal(new Set(openings).size, STYLES.length);
  for (const theme of ["", ...client.STAGE_STYLES.keys()]) {
    const sides = await renderMusic(theme, theme ? 1 : 0, 4);
    within(loudness(sides), theme ? -27.5 : -30, -22, `the loudness of "${theme}"`);
    within(peak(sides), -18, -6, `the peak of "${theme}"`);
  }
  let last = -Infinity;
  for (const intensity of [0, 1, 2, 3]) {
    const level = loudness(await renderMusic("dojo", intensity, 4));
    within(level, last + 0.5, -19, `the loudness at intensity ${intensity}`);
    last = level;
  }
});

test("the music ducks and comes back, and a rest silences it", async () => {
  const plain = await renderMusic("dojo", 1, 5);
  const ducked = await render(() =>
    record(7, ({ mixer, band, time }) => {
      band.play(time < 5 ? { style: client.styleOf("dojo"), intensity: 1 } : null);
      if (time === 1) mixer.duck(1.5);
    }),
  );
  const change = (from, to) => loudness(between(ducked, from, to)) - loudness(between(plain, from, to));
  within(change(1.6, 2.4), -16, -11, "the duck");
  within(change(4.2, 4.9), -0.5, 0.5, "what is left of it");
  assert.ok(peak(between(ducked, 6.5, 7)) < -80);
});

test("the instruments are in tune", async () => {
  const pitches = {
    string_low: 146.83,
    string_middle: 293.66,
    string_high: 587.33,
    flute_middle: 293.66,
    flute_high: 587.33,
    bell: 587.33,
  };
  for (const [sample, hz] of Object.entries(pitches)) {
    const [track] = between(await renderCue({ sample }, 0.8), 0.2, 0.8);
    const strength = (cents) => {
      const turn = (2 * Math.PI * hz * 2 ** (cents / 1200)) / RATE;
      const along = (wave) => track.reduce((sum, value, frame) => sum + value * wave(turn * frame), 0);
      return Math.hypot(along(Math.sin), along(Math.cos));
    };
    const tried = [-100, -50, -25, 0, 25, 50, 100].map(strength);
    assert.equal(tried.indexOf(Math.max(...tried)), 3, sample);
  }
});

test("every tune has eight whole bars, and an hour of any style seldom repeats a section", () => {
  for (const tune of [...client.BRISK_TUNES, ...client.SLOW_TUNES])
    assert.match(tune, /^([\dab.][\dab.-]{7}( |$)){8}$/);
  for (const style of STYLES) {
    const bars = (60 * style.beatsPerMinute) / 4;
    const sections = [];
    for (let bar = 0; bar < bars; bar++) {
      const notes = client.arrange(style, bar, style.groove ? 1 : 0);
      for (const { sample, step, semitones } of notes) {
        assert.ok(sample in client.INSTRUMENTS && step >= 0 && step < client.STEPS_PER_BAR);
        within(semitones, -17, 19, `the stretch of ${sample}`);
      }
      const section = Math.floor(bar / client.BARS_PER_SECTION);
      sections[section] =
        `${sections[section] ?? ""}${notes.map(({ sample, step, semitones }) => [sample, step, semitones])}`;
    }
    assert.ok(
      new Set(sections).size > 0.8 * sections.length,
      `${new Set(sections).size} of ${sections.length}`,
    );
  }
});
