/** Arranges the written tunes, bar by bar, into a piece that goes on for as long as it is asked to. */
import type { Cue } from "./mixer";
import type { SampleName } from "./samples";
import type { Lead, Style } from "./styles";
import { type Random, seeded } from "./synth";
import { BRISK_TUNES, FIGURES, FILLS, GROOVES, SLOW_TUNES } from "./tunes";

export const STEPS_PER_BAR = 16;
export const BARS_PER_SECTION = 8;
const OCTAVE = 12;
const FIFTH = 7;
/** Semitones above D. A flute or a bell is shrill beyond it. */
const HIGHEST_PITCH = 27;
const DEGREES = "ba0123456789";
/** How well a melody's note sits on a root, by the semitones between them. */
const CONSONANCE = [3, -4, 1, 2, 2, 0.5, -4, 3, -1, 1, 1, -2];

/** 0 is a lull, 1 a fight, and 2 and 3 its crises. */
export type Intensity = 0 | 1 | 2 | 3;

export interface Note extends Omit<Cue, "seconds"> {
  /** Semiquavers into the bar. */
  step: number;
  /** How long it is held, if it is not left to die away. */
  steps?: number;
}

interface Section {
  /** The piece's main tune, its second one, or a slow one. */
  tune: "main" | "second" | "slow";
  /** Which of the style's leads has it. With none, the accompaniment plays alone and the ear rests. */
  lead: 0 | 1 | null;
  /** Semitones above the style's key. */
  shift?: number;
  doubled?: boolean;
  sparse?: boolean;
}

/** Each time round, it has other tunes and other figures. */
const FORM: Section[] = [
  { tune: "main", lead: 0 },
  { tune: "main", lead: 1 },
  { tune: "second", lead: 0 },
  { tune: "second", lead: null },
  { tune: "slow", lead: 1, shift: 5, sparse: true },
  { tune: "second", lead: 1, shift: -2 },
  { tune: "main", lead: 0, doubled: true },
  { tune: "slow", lead: null, sparse: true },
];
const MAIN_TUNE_RETURNS = 4;

interface Phrase {
  step: number;
  steps: number;
  degree: number;
}

/** What every player needs to know of the bar. */
interface Bar {
  style: Style;
  section: Section;
  intensity: Intensity;
  /** In its section. */
  place: number;
  /** Semitones above D. */
  key: number;
  /** How far above the key a flute or a bell plays the tune. */
  register: number;
  random: Random;
}

function pick<Item>(items: readonly Item[], index: number): Item {
  return items[((Math.floor(index) % items.length) + items.length) % items.length] as Item;
}

function read(bar: string): Phrase[] {
  return [...bar.matchAll(/\w-*/g)].map(({ 0: text, index = 0 }) => ({
    step: index * 2,
    steps: text.length * 2,
    degree: DEGREES.indexOf(text.charAt(0)) - DEGREES.indexOf("0"),
  }));
}

function pitchOf({ mode }: Style, degree: number): number {
  return pick(mode, degree) + OCTAVE * Math.floor(degree / mode.length);
}

/** The root that suits the bar's melody best, of those whose fifth is in the mode. A tune starts and ends at home. */
function rootOf({ style, place }: Bar, melody: Phrase[]): number {
  if (place === 0 || place === BARS_PER_SECTION - 1) return 0;
  const fit = (root: number): number =>
    melody.reduce(
      (sum, { step, steps, degree }) => {
        const weight = steps * (step % 8 === 0 ? 1.5 : 1);
        return sum + weight * pick(CONSONANCE, pitchOf(style, degree) - root);
      },
      root === 0 && place % 2 === 1 ? -STEPS_PER_BAR : 0,
    );
  const roots = style.mode.filter((root) => style.mode.includes((root + FIFTH) % OCTAVE));
  const best = roots.reduce((first, second) => (fit(second) > fit(first) ? second : first));
  return best > 5 ? best - OCTAVE : best;
}

/** The sample that is nearest to a pitch, and how far it must be stretched. */
function voiced(lead: Lead, pitch: number): Pick<Note, "sample" | "semitones"> {
  if (lead === "bell") return { sample: "bell", semitones: pitch - OCTAVE };
  if (pitch > 6) return { sample: `${lead}_high`, semitones: pitch - OCTAVE };
  if (pitch > -6 || lead === "flute") return { sample: `${lead}_middle`, semitones: pitch };
  return { sample: "string_low", semitones: pitch + OCTAVE };
}

/** Plays the melody with the ornaments of its instrument: slides, grace notes, and a lute's tremolo. */
function sing(
  { style, key, register, random }: Bar,
  melody: Phrase[],
  lead: Lead,
  decibels: number,
  pan: number,
): Note[] {
  const base = key + (lead === "string" ? 0 : register);
  const at = (degree: number) => ({ ...voiced(lead, base + pitchOf(style, degree)), pan });
  return melody.flatMap(({ step, steps, degree }): Note[] => {
    const note = { ...at(degree), step, decibels: decibels + (step % 8 === 0 ? 0 : -2) + random() };
    const held = lead === "bell" ? note : { ...note, steps: lead === "flute" ? steps - 0.4 : steps + 4 };
    const chance = steps >= 4 && lead !== "bell" ? random() : 1;
    if (chance < 0.18) return [{ ...held, slide: pitchOf(style, degree - 1) - pitchOf(style, degree) }];
    if (chance < 0.3) {
      const grace = { ...at(degree + 1), step, steps: 0.4, decibels: decibels - 5 };
      return [grace, { ...held, step: step + 0.5 }];
    }
    if (chance > 0.75 || lead !== "string" || steps < 8) return [held];
    const tremolo = Array.from({ length: steps - 3 }, (_, stroke) => ({
      ...note,
      step: step + 2 + stroke,
      steps: 1.5,
      decibels: decibels - 6 - stroke * 0.7 - (stroke % 2) * 2,
    }));
    return [held, ...tremolo];
  });
}

function accompany({ section, intensity, key, random }: Bar, root: number, figure: string): Note[] {
  const bass = key + root - (key + root < -5 ? 0 : OCTAVE);
  const notes = [...figure].flatMap((mark, quaver): Note[] => {
    const isLeftOut = mark === "." || (section.sparse && quaver % 2 === 1 && intensity < 2);
    if (isLeftOut) return [];
    const pitch = bass + pick([0, FIFTH, OCTAVE, OCTAVE + FIFTH], Number(mark));
    const decibels = (quaver === 0 ? -2 : -8) + random() * 2;
    return [
      {
        ...voiced("string", pitch),
        step: quaver * 2,
        steps: STEPS_PER_BAR - quaver * 2,
        decibels,
        pan: -0.35,
      },
    ];
  });
  const driving = intensity < 2 ? [] : [3, 6, 8, 11, 14];
  return [
    ...notes,
    ...driving.map((step) => ({ ...voiced("string", bass), step, steps: 1.2, decibels: -3, pan: -0.1 })),
  ];
}

function drum({ style, section, intensity, place, random }: Bar): Note[] {
  if (!style.groove) return [];
  const strokes: Record<string, [SampleName, number]> = {
    D: ["big_drum", 0],
    d: ["drum", 0.25],
    k: ["rim", -0.45],
  };
  const fills =
    place === BARS_PER_SECTION - 1 ||
    (place % 2 === 1 && (intensity === 3 || section.lead === null) && !section.sparse);
  const pattern = fills ? pick(FILLS, random() * FILLS.length) : pick(GROOVES[style.groove], place);
  const isThin = intensity === 0 || (intensity === 1 && section.sparse && !fills);
  const pulseSteps = intensity >= 2 ? 1 : 2;
  return [...pattern].flatMap((mark, step): Note[] => {
    const [sample, pan] = strokes[mark] ?? [];
    const accent = (step % 4 === 0 ? 0 : -3) + (intensity - 1) * 1.5 - random() * 2;
    const notes: Note[] = [];
    if (sample && (!isThin || step === 0 || mark === "k"))
      notes.push({ sample, step, pan, decibels: accent, semitones: style.key });
    if (!isThin && step % pulseSteps === 0 && mark !== "D")
      notes.push({
        sample: style.pulse,
        step,
        pan: 0.5,
        decibels: accent - (step % 2) * 3,
        semitones: style.key,
      });
    return notes;
  });
}

/** The notes of one bar. The same arguments give the same notes. */
export function arrange(style: Style, index: number, intensity: Intensity): Note[] {
  const sections = Math.floor(index / BARS_PER_SECTION);
  const lap = Math.floor(sections / FORM.length);
  const section = pick(FORM, sections);
  const place = index % BARS_PER_SECTION;
  const key = style.key + (section.shift ?? 0);

  const tunes = style.groove && section.tune !== "slow" ? BRISK_TUNES : SLOW_TUNES;
  const main = lap % MAIN_TUNE_RETURNS === 0 ? 0 : lap;
  const offsets = { main, second: main + 1 + (lap % 3), slow: lap + 4 };
  const tune = pick(tunes, style.tune + offsets[section.tune]);
  const top = key + pitchOf(style, Math.max(...read(tune).map(({ degree }) => degree)));
  const register = top + OCTAVE > HIGHEST_PITCH ? 0 : OCTAVE;
  const random = seeded(index * 31 + style.tune);
  const bar: Bar = { style, section, intensity, place, key, register, random };
  const melody = read(pick(tune.split(" "), place));
  const figure = pick(FIGURES, seeded(sections + style.tune)() * FIGURES.length);
  const notes = [...accompany(bar, rootOf(bar, melody), figure), ...drum(bar)];

  const lead = section.lead ?? (intensity >= 2 ? 0 : null);
  const isLull = intensity === 0 && style.groove !== null;
  if (lead !== null) {
    notes.push(...sing(bar, melody, pick(style.leads, lead + lap), isLull ? -4 : 1, 0.2));
    if (intensity === 3 || (section.doubled && !isLull))
      notes.push(...sing(bar, melody, pick(style.leads, lead + lap + 1), -4, -0.2));
  } else if (place % 2 === 0) {
    notes.push(...sing(bar, melody.slice(0, 1), "bell", -8, 0.4));
  }
  if (place === 0 && index > 0 && (intensity >= 2 || section.doubled || section.shift))
    notes.push({ sample: "gong", step: 0, semitones: key, decibels: style.groove ? 0 : -6 });
  return notes;
}
