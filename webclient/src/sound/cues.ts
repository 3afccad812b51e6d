/** What each of a match's events sounds like. */
import type { Body, GameEvent, Scene, Voice } from "../engine/scene";
import type { Billing } from "../engine/show";
import type { Cue } from "./mixer";
import type { SampleName } from "./samples";

const PLAIN_VOICE: Voice = { timbre: "cloth", pitch_semitones: 0 };
/** A combo climbs these notes, which are in nearly every mode, and stays on the last. */
const COMBO_SEMITONES = [-12, -7, -5, 0, 2, 5, 7, 12];
const WEIGHT_SEMITONES = { light: 3, medium: 0, heavy: -3 };
const WEIGHT_DB = { light: -2, medium: 0, heavy: 3 };

/** For how many seconds the music makes way. */
export const DUCKS: Partial<Record<SampleName, number>> = {
  super: 1,
  ko: 2,
  time: 1.5,
  boss: 1.5,
  cleared: 1.8,
  victory: 2.4,
  defeat: 2.4,
  draw: 1.5,
};

export function voiceOf(billing: Billing, body: Body | undefined): Voice {
  return billing.cast[body?.cast ?? -1]?.sound ?? PLAIN_VOICE;
}

/** Whether whoever takes this round takes the match. */
export function isFinalRound({ setup }: Billing, { fighters, round }: Scene): boolean {
  return setup.mode === "duel" && round > 1 && fighters.every(({ wins }) => wins >= setup.rounds - 1);
}

function hitCues({ weight, counter, combo }: GameEvent, { timbre, pitch_semitones }: Voice): Cue[] {
  const cues: Cue[] = [
    { sample: `hit_${weight}`, semitones: pitch_semitones / 2, decibels: combo > 1 ? -1.5 : 0 },
  ];
  if (counter) cues.push({ sample: "counter" });
  if (combo > 1)
    cues.push({
      sample: "combo",
      semitones: COMBO_SEMITONES[Math.min(combo - 2, COMBO_SEMITONES.length - 1)],
    });
  if (weight !== "light") cues.push({ sample: `${timbre}_trace`, decibels: WEIGHT_DB[weight] });
  return cues;
}

/** The end of the match is left out: a forfeit ends one with no event. */
export function cuesOf(event: GameEvent, billing: Billing, scene: Scene): Cue[] {
  const { type, weight } = event;
  const body = scene.fighters.find(({ slot }) => slot === event.from);
  const voice = voiceOf(billing, body);
  const semitones = voice.pitch_semitones;
  switch (type) {
    case "hit":
      return hitCues(event, voice);
    case "block":
      return [{ sample: type, semitones: WEIGHT_SEMITONES[weight], decibels: WEIGHT_DB[weight] }];
    case "move": {
      const trace: Cue[] = weight === "heavy" ? [{ sample: `${voice.timbre}_trace`, decibels: -3 }] : [];
      return [{ sample: `swing_${weight}`, semitones }, ...trace];
    }
    case "super":
      return [{ sample: type }, { sample: `${voice.timbre}_cast` }];
    case "projectile":
      return [{ sample: `${voice.timbre}_cast` }];
    case "jump":
      return [{ sample: weight === "heavy" ? "spring" : type, semitones }];
    case "land":
      return [{ sample: type, semitones, decibels: weight === "heavy" ? 4 : 0 }];
    case "dash":
    case "grab":
      return [{ sample: type, semitones }];
    case "knockdown":
    case "bounce":
      return [{ sample: type, semitones: semitones / 2 }];
    case "round":
      return [{ sample: isFinalRound(billing, scene) ? "final_round" : type }];
    case "fight":
      return billing.endless ? [] : [{ sample: type }];
    case "spawn":
      return [{ sample: body?.enemy?.role === "boss" ? "boss" : type }];
    case "down":
      return [
        body?.enemy?.role === "boss" ? { sample: "ko" } : { sample: type, decibels: WEIGHT_DB[weight] - 3 },
      ];
    case "health":
      return [{ sample: "heal" }];
    case "finish":
      return [];
    default:
      return [{ sample: type }];
  }
}

/** The last word on a match, for the people at this screen. */
export function verdictOf({ ownSeats, setup }: Billing, { winner }: Scene): SampleName {
  if (winner < 0) return setup.mode === "gauntlet" ? "defeat" : "draw";
  const isOurs = (seat: number): boolean =>
    seat === winner || setup.seats[seat]?.team === setup.seats[winner]?.team;
  return ownSeats.length === 0 || ownSeats.some(isOurs) ? "victory" : "defeat";
}
