/** The raw material of every sound: ringing tones, bands of noise and a blown pipe, added into a track. */
import { TURN } from "../base/geometry";

export const SAMPLE_RATE = 32_000;
/** A decay is the time taken to fall by 60 dB, which is this factor. */
const DECAYED = 0.001;
/** A filter is tuned again after this many frames. */
const BLOCK_FRAMES = 16;

export type Random = () => number;
export type Layer = (track: Float32Array, random: Random) => void;

/** Gives the same numbers, from 0 to 1, for the same seed. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

export function ratioOf(semitones: number): number {
  return 2 ** (semitones / 12);
}

export function gainOf(decibels: number): number {
  return 10 ** (decibels / 20);
}

/** Times are in seconds. */
interface Shape {
  hz: number;
  /** Where the pitch goes. */
  toHz?: number;
  gain?: number;
  at?: number;
  attack?: number;
  decay: number;
}

/** The frames that a shape covers, and what its level is multiplied by on each one after the attack. */
function span(track: Float32Array, { at = 0, attack = 0.001, decay }: Shape) {
  const first = Math.round(at * SAMPLE_RATE);
  return {
    first,
    frames: Math.min(track.length - first, Math.round((attack + decay) * SAMPLE_RATE)),
    attackFrames: attack * SAMPLE_RATE,
    fall: DECAYED ** (1 / (decay * SAMPLE_RATE)),
  };
}

function swell(share: number): number {
  return share * share * (3 - 2 * share);
}

/** A sine wave that dies away. `glide` is the time constant of its change in pitch. */
export function tone(shape: Shape & { glide?: number }): Layer {
  const { hz, toHz = hz, gain = 1, glide = 0.03 } = shape;
  const turnAt = (pitch: number): number => 2 * Math.sin((Math.PI * pitch) / SAMPLE_RATE);
  return (track) => {
    const { first, frames, attackFrames, fall } = span(track, shape);
    const lastTurn = turnAt(toHz);
    const pull = 1 / (glide * SAMPLE_RATE);
    let turn = turnAt(hz);
    let cosine = 1;
    let sine = 0;
    let level = gain;
    for (let frame = 0; frame < frames; frame++) {
      // Turning a point about the origin is several times quicker than Math.sin.
      cosine -= turn * sine;
      sine += turn * cosine;
      turn += (lastTurn - turn) * pull;
      level = frame < attackFrames ? gain * swell(frame / attackFrames) : level * fall;
      track[first + frame] = (track[first + frame] ?? 0) + sine * level;
    }
  };
}

interface Noise extends Shape {
  /** How narrow the band is: 0.7 is a hiss, and 20 a whistle. */
  q?: number;
  /** Beats, as cloth or a wing does. */
  flutterHz?: number;
  /** Makes it a crackle of about this many grains a second. */
  grains?: number;
}

/** A band of noise, which sweeps to `toHz` over its attack and the first half of its decay. */
export function noise(shape: Noise): Layer {
  const { hz, toHz = hz, gain = 1, q = 1, attack = 0, decay, flutterHz = 0, grains } = shape;
  const sweepFrames = (attack + decay / 2) * SAMPLE_RATE;
  const grainFall = 1 - 1 / (0.002 * SAMPLE_RATE);
  return (track, random) => {
    const { first, frames, attackFrames, fall } = span(track, shape);
    let level = gain;
    let grain = 1;
    let band = 0;
    let low = 0;
    let softened = 0;
    for (let block = 0; block < frames; block += BLOCK_FRAMES) {
      const centre = hz * (toHz / hz) ** Math.min(1, block / sweepFrames);
      const tuning = Math.tan((Math.PI * centre) / SAMPLE_RATE);
      const damping = 1 / (1 + tuning * (tuning + 1 / q));
      const softening = 1 - Math.exp((-TURN * 2 * centre) / SAMPLE_RATE);
      const flutter = 0.6 + 0.4 * Math.cos((TURN * flutterHz * block) / SAMPLE_RATE);
      // Bands of any width and pitch come out about as strong as a tone of the same gain.
      const strength = flutter / Math.sqrt(tuning * q);
      for (let frame = block; frame < Math.min(frames, block + BLOCK_FRAMES); frame++) {
        if (grains) grain = random() * SAMPLE_RATE < grains ? 1 + random() : grain * grainFall;
        const passed = (band + tuning * ((random() * 2 - 1) * grain - low)) * damping;
        band = 2 * passed - band;
        low += 2 * tuning * passed;
        softened += (passed - softened) * softening;
        level = frame < attackFrames ? gain * swell(frame / attackFrames) : level * fall;
        track[first + frame] = (track[first + frame] ?? 0) + softened * strength * level;
      }
    }
  };
}

/** A held note that scoops up to its pitch, and takes on vibrato as the breath runs out. */
export function pipe(hz: number, seconds: number, at = 0, gain = 1): Layer {
  return (track, random) => {
    const first = Math.round(at * SAMPLE_RATE);
    const frames = Math.min(track.length - first, Math.round(seconds * SAMPLE_RATE));
    let phase = 0;
    let waver = 0;
    for (let block = 0; block < frames; block += BLOCK_FRAMES) {
      const time = block / SAMPLE_RATE;
      const vibrato = Math.sin(TURN * 5.2 * time) * swell(Math.min(1, time / 0.9));
      const step = (TURN * hz * ratioOf(0.16 * vibrato - 0.6 * Math.exp(-time / 0.035))) / SAMPLE_RATE;
      const breath = swell(Math.min(1, time / 0.06, (seconds - time) / (seconds / 3)));
      waver += (random() - 0.5 - waver) * 0.04;
      const level = gain * breath * (1 + 0.12 * vibrato + waver);
      for (let frame = block; frame < Math.min(frames, block + BLOCK_FRAMES); frame++) {
        phase += step;
        const sine = Math.sin(phase);
        const square = sine * sine;
        const overtones =
          0.2 * (2 * square - 1) + 0.13 * sine * (3 - 4 * square) + 0.035 * (8 * square * (square - 1) + 1);
        track[first + frame] = (track[first + frame] ?? 0) + level * (sine + overtones * breath);
      }
    }
  };
}

/** Rounds off the peaks of the layers before it, which gives a blow overtones that a small speaker can play. */
export function drive(amount: number): Layer {
  return (track) => {
    for (let frame = 0; frame < track.length; frame++) {
      const pushed = (track[frame] ?? 0) * amount;
      track[frame] = pushed / Math.sqrt(1 + pushed * pushed);
    }
  };
}
