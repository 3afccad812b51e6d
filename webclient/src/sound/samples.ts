/** The recipe of every sound. Those with a pitch are written in D, and played in the music's key. */
import { bell, blow, flute, gong, string, taiko, whoosh, woodBlock } from "./instruments";
import { drive, type Layer, noise, ratioOf, tone } from "./synth";

export interface Sample {
  seconds: number;
  /** Of its loudest tenth of a second, in dB below full scale. The bank scales it to this. */
  loudness: number;
  /** Made when needed, since most visits never play most of them. */
  layers(): Layer[];
  tuned?: boolean;
}

const D4_HZ = 293.665;

/** The pitch that many semitones above the D next to middle C. */
function note(semitones: number): number {
  return D4_HZ * ratioOf(semitones);
}

/** Notes one after another, `gap` seconds apart. */
function run(
  instrument: typeof string,
  notes: number[],
  gap: number,
  decay: number,
  start = 0,
  gain = 1,
): Layer[] {
  return notes.flatMap((each, index) => instrument({ hz: note(each), decay, at: start + index * gap, gain }));
}

function sample(seconds: number, loudness: number, layers: () => (Layer | Layer[])[]): Sample {
  return { seconds, loudness, layers: () => layers().flat() };
}

function tuned(...recipe: Parameters<typeof sample>): Sample {
  return { ...sample(...recipe), tuned: true };
}

const MENUS = {
  menu_move: sample(0.07, -34, () => [woodBlock({ hz: 1250, decay: 0.06 })]),
  menu_confirm: tuned(0.6, -26, () => [
    woodBlock({ hz: 880, decay: 0.06, gain: 0.6 }),
    run(string, [7, 12], 0.06, 0.55),
  ]),
  menu_back: tuned(0.5, -28, () => [
    woodBlock({ hz: 590, decay: 0.06, gain: 0.6 }),
    run(string, [0, -5], 0.06, 0.45),
  ]),
  found: tuned(2.2, -17, () => [
    taiko({ hz: 98, decay: 0.4 }),
    taiko({ hz: 98, decay: 0.4, at: 0.13 }),
    gong({ hz: note(0), decay: 1.8, at: 0.26, gain: 0.6 }, 1.05),
    run(bell, [19, 24], 0.13, 1.4, 0.26, 0.5),
  ]),
};

const BLOWS = {
  hit_light: sample(0.16, -20, () => [blow({ hz: 170, decay: 0.14 }), drive(2)]),
  hit_medium: sample(0.28, -17, () => [blow({ hz: 118, decay: 0.25 }), drive(2.6)]),
  hit_heavy: sample(0.6, -14, () => [
    blow({ hz: 82, decay: 0.36 }),
    taiko({ hz: 66, decay: 0.58, gain: 0.5 }),
    drive(3),
  ]),
  counter: sample(0.5, -19, () => [
    woodBlock({ hz: 1900, decay: 0.08 }),
    gong({ hz: 620, decay: 0.48, gain: 0.6 }, 1.12),
    drive(1),
  ]),
  combo: tuned(0.45, -24, () => [string({ hz: note(12), decay: 0.5 })]),
  block: sample(0.15, -22, () => [
    woodBlock({ hz: 470, decay: 0.13 }),
    noise({ hz: 900, decay: 0.08, gain: 0.6 }),
    tone({ hz: 190, decay: 0.08, gain: 0.5 }),
    drive(1.2),
  ]),
  parry: tuned(1.1, -18, () => [
    woodBlock({ hz: 2100, decay: 0.05 }),
    run(bell, [24, 31], 0.035, 1),
    noise({ hz: 3500, toHz: 7000, q: 5, decay: 0.35, gain: 0.4 }),
  ]),
  armor: sample(0.4, -19, () => [
    gong({ hz: 155, decay: 0.38 }, 0.94),
    blow({ hz: 95, decay: 0.12 }),
    drive(1),
  ]),
  grab: sample(0.24, -23, () => [
    noise({ hz: 1700, toHz: 700, attack: 0.01, decay: 0.2, flutterHz: 42 }),
    blow({ hz: 130, decay: 0.1, at: 0.04, gain: 0.7 }),
    drive(1),
  ]),
  throw_break: sample(0.4, -19, () => [
    woodBlock({ hz: 1050, decay: 0.1 }),
    woodBlock({ hz: 1480, decay: 0.14, at: 0.065 }),
    whoosh(1500, 0.08, 0.35, 0.06),
    drive(1.2),
  ]),
  clash: sample(0.8, -18, () => [
    gong({ hz: 410, decay: 0.7, gain: 0.6 }, 0.9),
    noise({ hz: 4200, toHz: 900, decay: 0.45 }),
    drive(1),
  ]),
  bounce: sample(0.45, -18, () => [
    taiko({ hz: 92, decay: 0.4 }),
    woodBlock({ hz: 260, decay: 0.14 }),
    noise({ hz: 1300, decay: 0.35, grains: 90, gain: 0.5 }),
    drive(1.6),
  ]),
  knockdown: sample(0.55, -19, () => [
    taiko({ hz: 62, decay: 0.42 }),
    taiko({ hz: 76, decay: 0.25, at: 0.11, gain: 0.45 }),
    noise({ hz: 800, toHz: 350, decay: 0.45, gain: 0.4 }),
    drive(1.6),
  ]),
};

const MOVEMENT = {
  swing_light: sample(0.16, -30, () => [whoosh(2000, 0.04)]),
  swing_medium: sample(0.25, -27, () => [whoosh(1300, 0.07)]),
  swing_heavy: sample(0.42, -25, () => [
    whoosh(800, 0.12),
    noise({ hz: 320, attack: 0.12, decay: 0.25, flutterHz: 30, gain: 0.5 }),
  ]),
  step: sample(0.1, -38, () => [
    tone({ hz: 190, toHz: 110, glide: 0.01, decay: 0.07 }),
    noise({ hz: 750, attack: 0.004, decay: 0.08, gain: 0.6 }),
  ]),
  step_ice: sample(0.12, -38, () => [
    noise({ hz: 3800, q: 2, decay: 0.11, grains: 400 }),
    tone({ hz: 240, decay: 0.04, gain: 0.5 }),
  ]),
  step_mud: sample(0.17, -36, () => [
    noise({ hz: 300, toHz: 1100, q: 5, attack: 0.02, decay: 0.14 }),
    tone({ hz: 110, decay: 0.08, gain: 0.6 }),
  ]),
  jump: sample(0.24, -31, () => [
    noise({ hz: 500, toHz: 1700, q: 1.5, attack: 0.03, decay: 0.2, flutterHz: 34 }),
    tone({ hz: 140, decay: 0.05 }),
  ]),
  spring: sample(0.5, -23, () => [
    [1, 2, 3.1].map((mode) =>
      tone({ hz: 110 * mode, toHz: 260 * mode, glide: 0.09, decay: 0.5 / mode ** 0.5, gain: 1 / mode }),
    ),
    woodBlock({ hz: 330, decay: 0.08 }),
  ]),
  land: sample(0.18, -30, () => [
    tone({ hz: 170, toHz: 85, glide: 0.015, decay: 0.14 }),
    noise({ hz: 620, toHz: 350, attack: 0.003, decay: 0.16, gain: 0.7 }),
  ]),
  dash: sample(0.3, -28, () => [
    noise({ hz: 2300, toHz: 600, attack: 0.02, decay: 0.27, flutterHz: 46 }),
    tone({ hz: 150, decay: 0.05, gain: 0.8 }),
  ]),
  teleport: sample(0.5, -23, () => [
    noise({ hz: 500, toHz: 4200, q: 7, attack: 0.09, decay: 0.2 }),
    bell({ hz: 1760, decay: 0.38, at: 0.1, gain: 0.4 }),
  ]),
};

/** For each timbre of fighter: a trace that colours its blows, and the sound of its projectiles. */
const TIMBRES = {
  cloth_trace: sample(0.16, -29, () => [
    noise({ hz: 2400, toHz: 1300, attack: 0.008, decay: 0.15, flutterHz: 55 }),
  ]),
  cloth_cast: sample(0.5, -21, () => [
    whoosh(1100, 0.06),
    noise({ hz: 700, attack: 0.03, decay: 0.45, flutterHz: 28 }),
    taiko({ hz: 130, decay: 0.2, gain: 0.7 }),
  ]),
  fire_trace: sample(0.36, -28, () => [
    noise({ hz: 380, toHz: 800, attack: 0.03, decay: 0.3, flutterHz: 23 }),
    noise({ hz: 3200, attack: 0.02, decay: 0.34, grains: 110, gain: 0.8 }),
  ]),
  fire_cast: sample(0.8, -20, () => [
    noise({ hz: 220, toHz: 950, attack: 0.05, decay: 0.7, flutterHz: 19 }),
    noise({ hz: 3000, attack: 0.08, decay: 0.7, grains: 130, gain: 0.6 }),
    tone({ hz: 150, toHz: 70, decay: 0.3 }),
    drive(1.3),
  ]),
  stone_trace: sample(0.32, -27, () => [
    noise({ hz: 1100, toHz: 600, q: 3, decay: 0.3, grains: 150 }),
    noise({ hz: 170, q: 2, attack: 0.01, decay: 0.28, gain: 0.7 }),
    drive(1),
  ]),
  stone_cast: sample(0.9, -19, () => [
    taiko({ hz: 60, decay: 0.6 }),
    noise({ hz: 190, attack: 0.03, decay: 0.85, flutterHz: 13 }),
    noise({ hz: 1200, toHz: 500, q: 2.5, decay: 0.85, grains: 100 }),
    drive(1.5),
  ]),
  wind_trace: sample(0.32, -29, () => [
    noise({ hz: 2500, toHz: 1500, q: 14, attack: 0.03, decay: 0.28 }),
    noise({ hz: 1100, attack: 0.02, decay: 0.22, flutterHz: 26, gain: 0.5 }),
  ]),
  wind_cast: sample(0.65, -22, () => [
    noise({ hz: 3400, toHz: 1300, q: 18, attack: 0.03, decay: 0.6 }),
    whoosh(1700, 0.05, 0.7),
    string({ hz: 196, decay: 0.2, gain: 0.8 }),
  ]),
  chime_trace: tuned(0.45, -30, () => [run(bell, [31, 36], 0.04, 0.4)]),
  chime_cast: tuned(0.9, -22, () => [run(bell, [19, 24, 26, 31], 0.045, 0.7), whoosh(2400, 0.08, 0.5)]),
};

const MOMENTS = {
  super: tuned(1.8, -14, () => [
    taiko({ hz: 73, decay: 0.7, gain: 1.4 }),
    run(string, [-5, 0, 2, 7, 12, 14, 19], 0.035, 0.8, 0.03, 0.4),
    noise({ hz: 400, toHz: 5000, q: 3, attack: 0.32, decay: 0.25, gain: 0.5 }),
    gong({ hz: note(0), decay: 1.4, at: 0.3, gain: 0.55 }, 1.06),
    drive(0.8),
  ]),
  ko: tuned(3.6, -12, () => [
    blow({ hz: 70, decay: 0.5, gain: 1.5 }),
    taiko({ hz: 55, decay: 1.3, gain: 1.4 }),
    gong({ hz: note(-17), decay: 4.2, at: 0.04 }),
    drive(0.6),
  ]),
  count: sample(0.4, -21, () => [
    taiko({ hz: 130, decay: 0.36 }),
    woodBlock({ hz: 780, decay: 0.09, gain: 0.7 }),
    drive(1),
  ]),
  round: sample(1.2, -18, () => [
    [0, 0.22, 0.38, 0.5].flatMap((at) => woodBlock({ hz: 1320, decay: 0.11, at, gain: 0.6 + at / 2 })),
    taiko({ hz: 82, decay: 0.55, at: 0.62 }),
    drive(1),
  ]),
  final_round: tuned(1.5, -16, () => [
    [0, 0.17, 0.3, 0.4, 0.48, 0.55, 0.62].flatMap((at) =>
      taiko({ hz: 87, decay: 0.45, at, gain: 0.45 + at }),
    ),
    flute({ hz: note(19), decay: 0.9, at: 0.3, gain: 0.45 }),
    drive(0.8),
  ]),
  fight: tuned(1.7, -15, () => [
    taiko({ hz: 73, decay: 0.7, gain: 1.5 }),
    gong({ hz: note(-5), decay: 1.7, gain: 0.8 }, 0.95),
    drive(0.7),
  ]),
  clock: sample(0.14, -23, () => [woodBlock({ hz: 1000, decay: 0.14 })]),
  time: tuned(2.2, -16, () => [
    [0, 0.18, 0.36].flatMap((at) => bell({ hz: note(12), decay: 1.2, at, gain: 0.7 })),
    gong({ hz: note(-12), decay: 2, at: 0.36 }),
  ]),
  victory: tuned(2.8, -17, () => [
    run(string, [0, 2, 7, 12, 14], 0.075, 1.1),
    run(string, [-12, 7, 19], 0.015, 2.2, 0.45, 0.8),
    taiko({ hz: 73, decay: 0.8, at: 0.45 }),
    flute({ hz: note(19), decay: 0.3, at: 0.45, gain: 0.6 }),
    flute({ hz: note(24), decay: 1.5, at: 0.7, gain: 0.6 }),
  ]),
  defeat: tuned(2.8, -20, () => [
    run(string, [7, 5, 1, 0], 0.26, 1.3),
    string({ hz: note(-12), decay: 2, at: 0.8 }),
    gong({ hz: note(-24), decay: 2, at: 0.8, gain: 0.5 }),
  ]),
  draw: tuned(2, -21, () => [run(string, [-5, 0, 7], 0.12, 1.7), taiko({ hz: 73, decay: 0.6 })]),
};

const ADVENTURE = {
  coin: tuned(0.45, -25, () => [
    run(bell, [31, 36], 0.055, 0.38),
    noise({ hz: 6000, q: 3, decay: 0.03, gain: 0.5 }),
  ]),
  heal: tuned(1, -24, () => [
    run(string, [7, 12, 19], 0.07, 0.8),
    flute({ hz: note(19), decay: 0.45, at: 0.14, gain: 0.4 }),
  ]),
  meter: tuned(0.9, -24, () => [
    noise({ hz: 700, toHz: 3600, q: 6, attack: 0.12, decay: 0.2, gain: 0.7 }),
    run(bell, [12, 19], 0.07, 0.7, 0.08),
  ]),
  spawn: sample(0.7, -23, () => [
    whoosh(900, 0.14, 0.7),
    taiko({ hz: 110, decay: 0.4, at: 0.17 }),
    woodBlock({ hz: 660, decay: 0.1, at: 0.17, gain: 0.5 }),
  ]),
  boss: tuned(2.8, -14, () => [
    [0, 0.3, 0.6].flatMap((at) => taiko({ hz: 58, decay: 0.8, at, gain: 1.3 })),
    gong({ hz: note(-24), decay: 2.4, at: 0.6 }),
    run(string, [-12, -11], 0.02, 2, 0.6, 0.7),
    drive(0.8),
  ]),
  down: sample(1.1, -16, () => [
    taiko({ hz: 65, decay: 0.7, gain: 1.4 }),
    gong({ hz: 233, decay: 1.1, gain: 0.6 }, 0.86),
    drive(0.9),
  ]),
  vanish: sample(0.5, -29, () => [noise({ hz: 2400, toHz: 400, q: 1.4, attack: 0.04, decay: 0.45 })]),
  cleared: tuned(2.4, -16, () => [
    run(string, [-5, 0, 2, 7, 12, 14, 19, 24], 0.055, 1),
    gong({ hz: note(-12), decay: 2, at: 0.42, gain: 0.7 }),
    run(bell, [24, 31], 0.12, 1.6, 0.42, 0.5),
    taiko({ hz: 73, decay: 0.7, at: 0.42 }),
  ]),
};

export const EFFECTS = { ...MENUS, ...BLOWS, ...MOVEMENT, ...TIMBRES, ...MOMENTS, ...ADVENTURE };

/** The band's. A melodic instrument has one for each octave, so that no note is stretched far. */
export const INSTRUMENTS = {
  string_low: sample(3, -27, () => [string({ hz: note(-12), decay: 4.8 })]),
  string_middle: sample(2.6, -27, () => [string({ hz: note(0), decay: 4.2 })]),
  string_high: sample(2, -27, () => [string({ hz: note(12), decay: 3.2 })]),
  flute_middle: sample(3.4, -28, () => [flute({ hz: note(0), decay: 3.4 })]),
  flute_high: sample(3.4, -29, () => [flute({ hz: note(12), decay: 3.4 })]),
  bell: sample(2.2, -26, () => [bell({ hz: note(12), decay: 3.2 })]),
  big_drum: sample(0.8, -27, () => [taiko({ hz: note(-24), decay: 0.85 }), drive(0.8)]),
  drum: sample(0.4, -30, () => [taiko({ hz: note(-17), decay: 0.4 })]),
  small_drum: sample(0.14, -35, () => [taiko({ hz: note(0), decay: 0.14 })]),
  rim: sample(0.07, -37, () => [woodBlock({ hz: 1560, decay: 0.06 })]),
  shaker: sample(0.1, -42, () => [noise({ hz: 5600, q: 1.5, attack: 0.012, decay: 0.08 })]),
  anvil: sample(0.25, -38, () => [bell({ hz: note(31), decay: 0.24 }), noise({ hz: 4500, decay: 0.04 })]),
  gong: sample(3.6, -29, () => [gong({ hz: note(-12), decay: 4.2 }, 0.995)]),
};

export const SAMPLES = { ...EFFECTS, ...INSTRUMENTS };
export type SampleName = keyof typeof SAMPLES;
