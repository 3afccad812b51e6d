/** What a live match or a replay hands to whoever draws it. */
import type { Fighter, GameEvent, MatchSetup, Point, Progress, Scene } from "./scene";

export interface SeatLabel {
  name: string;
  fighter: string;
  /** Empty for a person. */
  brain: string;
  /** An account's id and its rating as the match began. A replay file has neither. */
  player?: string | null;
  rating?: number | null;
}

/** What stays fixed through a match. */
export interface Billing {
  setup: MatchSetup;
  cast: readonly Fighter[];
  seats: readonly SeatLabel[];
  ownSeats: readonly number[];
  /** What a live match counts for, such as `ranked`. */
  kind?: string;
  /** It has no clock and no rounds. */
  endless?: boolean;
}

/** How far from their true places things are drawn, while a correction is smoothed. */
export interface Offsets {
  /** By slot. */
  fighters: ReadonlyMap<number, Point>;
  /** By key. */
  projectiles: ReadonlyMap<number, Point>;
}

export interface Moment {
  previous: Scene;
  current: Scene;
  /** How far time has come from `previous` to `current`, from 0 to 1. */
  blend: number;
  /** The newest scene that is certain. Only this may say how a round ended. */
  settled: Scene;
  /** Those that no earlier moment held. */
  events: readonly GameEvent[];
  /** Only a prediction has any. */
  offsets?: Offsets;
  /** Time left until the first tick, or null when there is no countdown. */
  countdownMs: number | null;
  /** The match goes no further, whatever its phase: a forfeit can come at any time. */
  ended: boolean;
  /** It does not follow from the moment before, as after a seek, so nothing of that one may linger. */
  cut?: boolean;
  /** How fast the match's time runs, if not at 1. */
  pace?: number;
  /** The viewer has stopped it, and may be stepping through it. */
  paused?: boolean;
}

export interface Outcome {
  /** A seat, or -1. */
  winner: number;
  /** `played`, `forfeit`, or `stopped` when there is no result. */
  ending: string;
  /** The server's own words on why it was stopped. */
  reason?: string;
  /** Of the last state, as this client's engine holds it. */
  hash: string;
  level?: LevelOutcome;
  /** In a live match, the seats that left it. They have lost, whoever has won. */
  left?: number[];
}

export interface LevelOutcome extends Pick<Progress, "ticks" | "stars" | "score" | "earned"> {
  /** Empty for a level that was left. */
  end: Scene["round_end"];
}

/** What an outcome holds of a level's last scene. Nothing, in another mode. */
export function levelOutcome({ level, round_end }: Scene): Pick<Outcome, "level"> {
  if (!level) return {};
  const { ticks, stars, score, earned } = level;
  return { level: { end: round_end, ticks, stars, score, earned } };
}
