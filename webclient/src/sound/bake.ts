/** Turns a recipe into its track. */
import { SAMPLES, type SampleName } from "./samples";
import { gainOf, SAMPLE_RATE, seeded } from "./synth";

export interface Baked {
  name: SampleName;
  track: Float32Array<ArrayBuffer>;
}

const LOUDNESS_FRAMES = SAMPLE_RATE / 10;
/** The ear, and still more a phone's speaker, makes little of what is below about 100 Hz. */
const BASS_SHARE = 0.02;
const FADED_SHARE = 0.2;

/** The RMS level of the loudest tenth of a second, with the deep bass discounted. */
function loudest(track: Float32Array): number {
  const window = new Float32Array(LOUDNESS_FRAMES);
  let bass = 0;
  let sum = 0;
  let most = 0;
  for (let frame = 0; frame < track.length; frame++) {
    const heard = (track[frame] ?? 0) - bass;
    const place = frame % LOUDNESS_FRAMES;
    bass += heard * BASS_SHARE;
    sum += heard * heard - (window[place] ?? 0);
    window[place] = heard * heard;
    if (sum > most) most = sum;
  }
  return Math.sqrt(most / LOUDNESS_FRAMES);
}

/** Scales a track, and fades its end so that it stops without a click. */
function finish(track: Float32Array, gain: number): void {
  const fadedFrames = track.length * FADED_SHARE;
  for (let frame = 0; frame < track.length; frame++)
    track[frame] = (track[frame] ?? 0) * gain * Math.min(1, (track.length - 1 - frame) / fadedFrames);
}

export function bake(name: SampleName): Baked {
  const { seconds, loudness, layers } = SAMPLES[name];
  const track = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  const random = seeded(name.length);
  for (const layer of layers()) layer(track, random);
  finish(track, gainOf(loudness) / loudest(track));
  return { name, track };
}
