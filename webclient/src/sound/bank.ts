/** Turns recipes into buffers: a little at a time ahead of need, or at once for a sound that is wanted now. */
import { SAMPLES, type SampleName } from "./samples";
import { gainOf, SAMPLE_RATE, seeded } from "./synth";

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

/** Pauses after each layer. */
function* bake(name: SampleName): Generator<void, AudioBuffer> {
  const { seconds, loudness, layers } = SAMPLES[name];
  const buffer = new AudioBuffer({ length: Math.round(seconds * SAMPLE_RATE), sampleRate: SAMPLE_RATE });
  const track = buffer.getChannelData(0);
  const random = seeded(name.length);
  for (const layer of layers()) yield layer(track, random);
  finish(track, gainOf(loudness) / loudest(track));
  return buffer;
}

export class Bank {
  private readonly baked = new Map<SampleName, AudioBuffer>();
  private readonly baking = new Map((Object.keys(SAMPLES) as SampleName[]).map((name) => [name, bake(name)]));

  get(name: SampleName): AudioBuffer {
    for (;;) {
      const buffer = this.baked.get(name);
      if (buffer) return buffer;
      this.advance(name);
    }
  }

  /** Bakes for about that long, unless all is done. */
  work(budgetMs: number): void {
    const untilMs = performance.now() + budgetMs;
    for (const name of this.baking.keys()) {
      while (this.baking.has(name)) {
        if (performance.now() >= untilMs) return;
        this.advance(name);
      }
    }
  }

  private advance(name: SampleName): void {
    const step = this.baking.get(name)?.next();
    if (!step?.done) return;
    this.baked.set(name, step.value);
    this.baking.delete(name);
  }
}
