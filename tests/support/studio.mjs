// Renders the client's sound through an OfflineAudioContext, and measures it.
import { injectClient } from "./client-source.mjs";

/** The rate for which ITU-R BS.1770 gives its weighting filters. */
export const RATE = 48_000;
/** A compressor node starts closed, and takes a moment to open. */
const LEAD_SECONDS = 0.3;

/** Gives a blank page `client`, and `record(seconds, perform)`, where `perform` is called every tenth of a second. */
export async function openStudio(page) {
  await injectClient(
    page,
    ...["arranger", "bake", "band", "bank", "mixer", "samples", "styles"].map((name) => `sound/${name}`),
  );
  await page.evaluate(
    ([rate, lead]) => {
      const bank = new client.Bank();
      for (const name of Object.keys(client.SAMPLES)) bank.add(client.bake(name));
      window.record = async (seconds, perform, calls = seconds * 10) => {
        const context = new OfflineAudioContext(2, Math.round((lead + seconds) * rate), rate);
        const mixer = new client.Mixer(context, bank, { master: 1, effects: 1, music: 1 });
        const band = new client.Band(mixer);
        for (let call = 0; call < calls; call++) {
          context.suspend(lead + call / 10).then(() => {
            perform({ mixer, band, time: call / 10 });
            context.resume();
          });
        }
        const buffer = await context.startRendering();
        const encoded = [0, 1].map(async (side) => {
          const reader = new FileReader();
          reader.readAsDataURL(new Blob([buffer.getChannelData(side).slice(lead * rate)]));
          await new Promise((resolve) => reader.addEventListener("load", resolve));
          return reader.result.split(",")[1];
        });
        return Promise.all(encoded);
      };
    },
    [RATE, LEAD_SECONDS],
  );
  /** `script` runs in the page and returns what `record` does. Gives the left and right samples. */
  return async (script, argument) =>
    (await page.evaluate(script, argument)).map(
      (text) => new Float32Array(new Uint8Array(Buffer.from(text, "base64")).buffer),
    );
}

function biquad(track, [b0, b1, b2, a1, a2]) {
  let [first, second] = [0, 0];
  return track.map((input) => {
    const output = b0 * input + first;
    first = b1 * input - a1 * output + second;
    second = b2 * input - a2 * output;
    return output;
  });
}

const HEAD_FILTER = [
  1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585,
];
const BASS_FILTER = [1, -2, 1, -1.99004745483398, 0.99007225036621];

/** In LUFS, for each window of that many seconds. The windows overlap by three quarters. */
export function loudnesses(sides, seconds) {
  const weighted = sides.map((track) => biquad(biquad(track, HEAD_FILTER), BASS_FILTER));
  const frames = Math.round(seconds * RATE);
  const found = [];
  for (let start = 0; start + frames <= sides[0].length; start += Math.floor(frames / 4)) {
    let sum = 0;
    for (const track of weighted)
      for (let frame = start; frame < start + frames; frame++) sum += track[frame] ** 2;
    found.push(-0.691 + 10 * Math.log10(sum / frames));
  }
  return found;
}

/** Of the whole, without gating. */
export function loudness(sides) {
  return loudnesses(sides, sides[0].length / RATE)[0];
}

/** In dB below full scale. */
export function peak(sides) {
  let most = 0;
  for (const track of sides) for (const value of track) most = Math.max(most, Math.abs(value));
  return 20 * Math.log10(most);
}

export function between(sides, fromSeconds, toSeconds) {
  return sides.map((track) => track.subarray(Math.round(fromSeconds * RATE), Math.round(toSeconds * RATE)));
}
