/** How the band plays for the menus, and on each theme of stage. */
import type { GROOVES } from "./tunes";

/** Semitones above the key note. All have the fifth as their fourth note, which the tunes rely on. */
const MODES = {
  gong: [0, 2, 4, 7, 9],
  shang: [0, 2, 5, 7, 10],
  zhi: [0, 2, 5, 7, 9],
  yu: [0, 3, 5, 7, 10],
  hirajoshi: [0, 2, 3, 7, 8],
  kumoi: [0, 2, 3, 7, 9],
  miyako: [0, 1, 5, 7, 8],
};

export type Lead = "flute" | "string" | "bell";

export interface Style {
  mode: readonly number[];
  /** Semitones above D. */
  key: number;
  beatsPerMinute: number;
  /** Null for no drums, and slow tunes only. */
  groove: keyof typeof GROOVES | null;
  /** The tune that it is known by, and opens with. */
  tune: number;
  /** Who has the tune, and who answers. */
  leads: [Lead, Lead];
  /** What keeps time between the drums. */
  pulse: "shaker" | "small_drum" | "anvil";
}

function style(
  mode: keyof typeof MODES,
  key: number,
  beatsPerMinute: number,
  groove: Style["groove"],
  tune: number,
  leads: Style["leads"],
  pulse: Style["pulse"],
): Style {
  return { mode: MODES[mode], key, beatsPerMinute, groove, tune, leads, pulse };
}

export const MENU_STYLE = style("zhi", 0, 72, null, 0, ["string", "flute"], "shaker");

const DOJO = style("yu", 0, 116, "march", 0, ["flute", "string"], "small_drum");

export const STAGE_STYLES = new Map([
  ["dojo", DOJO],
  ["forest", style("zhi", 2, 108, "sway", 8, ["flute", "string"], "shaker")],
  ["cliffs", style("shang", -2, 120, "gallop", 1, ["flute", "string"], "shaker")],
  ["rooftops", style("hirajoshi", 2, 128, "gallop", 2, ["string", "flute"], "small_drum")],
  ["cavern", style("miyako", -3, 96, "stalk", 5, ["bell", "string"], "small_drum")],
  ["swamp", style("hirajoshi", -4, 100, "sway", 9, ["string", "flute"], "shaker")],
  ["glacier", style("kumoi", 3, 104, "stalk", 6, ["bell", "flute"], "shaker")],
  ["foundry", style("yu", -2, 126, "forge", 7, ["string", "flute"], "anvil")],
  ["ruins", style("kumoi", -1, 110, "march", 3, ["flute", "bell"], "shaker")],
  ["sky", style("gong", 3, 122, "sway", 4, ["flute", "bell"], "shaker")],
  ["citadel", style("miyako", 0, 132, "forge", 10, ["string", "flute"], "small_drum")],
]);

/** A theme that the band does not know gets the dojo's music. */
export function styleOf(theme: string): Style {
  return STAGE_STYLES.get(theme) ?? DOJO;
}
