/** Plays samples on two buses, effects and music, through one hall and a limiter. Any kind of context will do. */
import type { Bank } from "./bank";
import type { SampleName } from "./samples";
import { gainOf, ratioOf, seeded } from "./synth";

/** On each bus. One more takes the place of the voice that is nearest its end. */
export const MAX_VOICES = 24;
const LIMIT_DB = -5;
const LIMIT_RATIO = 20;
/** A compressor node raises its output by 0.6 of what it would take from a full-scale input. */
const MAKEUP_DB = -0.6 * LIMIT_DB * (1 - 1 / LIMIT_RATIO);
const HALL_SECONDS = 1.3;
const HALL_SENDS = { effects: 0.2, music: 0.55 };
const DUCK_DB = -14;
/** Time constants, in seconds. After eight of them, what is left of a sound cannot be heard. */
const QUICK = 0.012;
const RELEASE = 0.05;
const RECOVERY = 0.35;
const SETTLED = 8;
const SLIDE_SECONDS = 0.11;

export type Bus = keyof typeof HALL_SENDS;

export interface Cue {
  sample: SampleName;
  decibels?: number;
  semitones?: number;
  /** From -1, on the left, to 1. */
  pan?: number;
  /** When it is released, if not left to die away. */
  seconds?: number;
  /** It starts this many semitones off, and slides to its pitch. */
  slide?: number;
}

/** Each from 0 to 1. */
export type Levels = Record<Bus | "master", number>;

interface Voice {
  source: AudioBufferSourceNode;
  level: GainNode;
  endsAt: number;
}

/** A wooden hall's echo: noise that dies away, and grows duller as it does. */
function hallOf(context: BaseAudioContext): ConvolverNode {
  const { sampleRate } = context;
  const buffer = context.createBuffer(2, Math.round(HALL_SECONDS * sampleRate), sampleRate);
  const random = seeded(1);
  const fall = gainOf(-60 / buffer.length);
  for (const track of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    let dulled = 0;
    let level = 1;
    for (let frame = Math.round(0.015 * sampleRate); frame < track.length; frame++) {
      dulled += (random() - 0.5 - dulled) * (0.12 + 0.4 * level);
      level *= fall;
      track[frame] = dulled * level;
    }
  }
  return new ConvolverNode(context, { buffer });
}

export class Mixer {
  private readonly master: GainNode;
  private readonly buses: Record<Bus, GainNode>;
  private readonly ducker: GainNode;
  private readonly voices: Record<Bus, Voice[]> = { effects: [], music: [] };

  constructor(
    readonly context: BaseAudioContext,
    private readonly bank: Bank,
    levels: Levels,
  ) {
    const gain = (value: number): GainNode => new GainNode(context, { gain: value });
    const limiter = new DynamicsCompressorNode(context, {
      threshold: LIMIT_DB,
      ratio: LIMIT_RATIO,
      knee: 0,
      attack: 0,
      release: 0.12,
    });
    const trim = gain(gainOf(-MAKEUP_DB));
    const hall = hallOf(context);
    this.master = gain(levels.master);
    this.buses = { effects: gain(levels.effects), music: gain(levels.music) };
    this.ducker = gain(1);
    this.ducker.connect(this.buses.music);
    for (const bus of ["effects", "music"] as const) {
      this.buses[bus].connect(limiter);
      this.buses[bus].connect(gain(HALL_SENDS[bus])).connect(hall);
    }
    hall.connect(limiter).connect(trim).connect(this.master).connect(context.destination);
  }

  setLevels(levels: Levels): void {
    const nodes = { ...this.buses, master: this.master };
    for (const name of ["master", "effects", "music"] as const)
      nodes[name].gain.setTargetAtTime(levels[name], this.context.currentTime, QUICK);
  }

  play(bus: Bus, cue: Cue, at = this.context.currentTime): void {
    const { context } = this;
    const { decibels = 0, semitones = 0, pan = 0, seconds = Infinity, slide } = cue;
    const buffer = this.bank.get(cue.sample);
    const playbackRate = ratioOf(semitones);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    // A panner takes 3 dB from each side of a sound in the middle.
    const level = new GainNode(context, { gain: gainOf(decibels) * Math.SQRT2 });
    const panner = new StereoPannerNode(context, { pan });
    source
      .connect(level)
      .connect(panner)
      .connect(bus === "music" ? this.ducker : this.buses.effects);
    source.onended = () => panner.disconnect();
    if (slide) {
      source.playbackRate.setValueAtTime(ratioOf(semitones + slide), at);
      source.playbackRate.exponentialRampToValueAtTime(playbackRate, at + SLIDE_SECONDS);
    }
    source.start(at);
    const voice = { source, level, endsAt: at + buffer.duration / playbackRate };
    if (at + seconds < voice.endsAt) this.release(voice, at + seconds, RELEASE);
    this.admit(bus, voice, at);
  }

  /** Holds the music down for a while. */
  duck(seconds: number, at = this.context.currentTime): void {
    const { gain } = this.ducker;
    gain.cancelScheduledValues(at);
    gain.setTargetAtTime(gainOf(DUCK_DB), at, QUICK);
    gain.setTargetAtTime(1, at + seconds, RECOVERY);
  }

  /** Fades out all that is sounding on a bus, or waiting to. */
  hush(bus: Bus): void {
    for (const voice of this.voices[bus].splice(0))
      this.release(voice, this.context.currentTime, RELEASE / 2);
  }

  private admit(bus: Bus, voice: Voice, at: number): void {
    const { currentTime } = this.context;
    const voices = this.voices[bus].filter(({ endsAt }) => endsAt > currentTime);
    voices.sort((first, second) => second.endsAt - first.endsAt);
    const displaced = voices[MAX_VOICES - 1];
    if (displaced) this.release(displaced, Math.min(at, displaced.endsAt), QUICK / 4);
    this.voices[bus] = [...voices.slice(0, MAX_VOICES - 1), voice];
  }

  private release(voice: Voice, at: number, timeConstant: number): void {
    voice.level.gain.setTargetAtTime(0, at, timeConstant);
    voice.endsAt = Math.min(voice.endsAt, at + timeConstant * SETTLED);
    voice.source.stop(voice.endsAt);
  }
}
