/** Training's settings, and how they are read back from storage. */
import { INPUT_BUTTONS, INPUT_DIRECTIONS, TICKS_PER_SECOND } from "../generated/protocol";

export const MAX_RECORDING_TICKS = 20 * TICKS_PER_SECOND;

/** The first of each is the default. */
export const CHOICES = {
  action: ["stand", "crouch", "jump", "playback"],
  guard: ["never", "always", "after_hit", "random"],
  place: ["centre", "left", "right"],
  lagMs: ["0", "50", "100", "150", "250"],
  panel: ["dummy", "setup", "moves", "states", "log", "script", "keys", ""],
} as const;

const SWITCHES = {
  swapped: false,
  refillHealth: true,
  refillMeter: true,
  afterBlock: true,
  afterHit: true,
  afterWaking: true,
  boxes: false,
  meter: true,
  inputs: true,
  damage: true,
};

/** Ids, and the name of the dummy's reversal. One that is not on offer counts as none. */
const NAMES = { player: "", dummy: "", stage: "", reversal: "" };

export type Choice = keyof typeof CHOICES;
export type Switch = keyof typeof SWITCHES;
export type Options = Readonly<
  { [Name in Choice]: (typeof CHOICES)[Name][number] } & typeof SWITCHES &
    typeof NAMES & {
      /** An input for each tick, as for a dummy on the left. */
      recording: readonly number[];
    }
>;

function isRecording(value: unknown): boolean {
  const isInput = (input: number): boolean => (input & (INPUT_BUTTONS | INPUT_DIRECTIONS)) === input;
  return Array.isArray(value) && value.length <= MAX_RECORDING_TICKS && value.every(isInput);
}

/** Whatever is missing or malformed takes its default. */
export function parseOptions(stored: unknown): Options {
  const given: Record<string, unknown> = Object(stored);
  const choices = Object.entries<readonly unknown[]>(CHOICES).map(([name, values]) => [
    name,
    values.includes(given[name]) ? given[name] : values[0],
  ]);
  const plain = Object.entries({ ...SWITCHES, ...NAMES }).map(([name, usual]) => [
    name,
    typeof given[name] === typeof usual ? given[name] : usual,
  ]);
  const recording = isRecording(given.recording) ? given.recording : [];
  return Object.fromEntries([...choices, ...plain, ["recording", recording]]);
}

/** The settings as they are now, and the way to change them. */
export interface OptionStore {
  readonly value: Options;
  change(changes: Partial<Options>): void;
}
