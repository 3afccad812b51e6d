/** The JSON that engine.wasm reports (docs/engine.md). Lengths are millimetres, with y up. */
import type { Point } from "../base/geometry";
import { TICKS_PER_SECOND } from "../generated/protocol";

export const TICK_MS = 1000 / TICKS_PER_SECOND;

export type { Point };
export type Capsule = [x1: number, y1: number, x2: number, y2: number, radius: number];

export interface Look {
  color: number;
  alternate_color: number;
  accent_color: number;
  accessory: "none" | "headband" | "belt" | "hat" | "scarf";
  head_radius: number;
  torso_radius: number;
  arm_radius: number;
  leg_radius: number;
}

export interface Voice {
  timbre: "cloth" | "fire" | "stone" | "wind" | "chime";
  pitch_semitones: number;
}

export interface Move {
  name: string;
  command: string;
  shortcut: string;
  stance: string;
  note: string;
  kind: "normal" | "throw" | "special" | "super";
  meter_cost: number;
}

export interface Fighter {
  id: string;
  name: string;
  summary: string;
  look: Look;
  /** Older engines leave it out. */
  sound?: Voice;
  moves: Move[];
}

export interface Stage {
  id: string;
  theme: string;
  left: number;
  right: number;
  pit: number;
}

export interface Level {
  number: number;
  chapter: number;
  title: string;
  par_seconds: number;
  must_defeat: boolean;
  must_collect: number;
  /** How many it has in all. */
  enemies: number;
  waves: number;
  coins: number;
  twists: string[];
  exit: Point | null;
}

export interface SeatStanding {
  lives: number;
  /** Since its KO, or 0. */
  down_ticks: number;
  /** The rest are the gauntlet's. */
  purse?: number;
  continue_price?: number;
  can_continue?: boolean;
  continue_ticks?: number;
  /** The nearest thing that the level still asks for. */
  target?: Point;
}

export interface Progress {
  /** On the level's clock. */
  ticks: number;
  /** Coins and prizes; `collected` is the coins alone. */
  earned: number;
  collected: number;
  score: number;
  stars: number;
  enemies_left: number;
  wave: number;
  exit_open: boolean;
  wind: number;
  /** Those that are still there. */
  coins: Point[];
}

export interface MatchSetup {
  mode: string;
  rounds: number;
  round_seconds: number;
  seats: { cast: number; team: number }[];
  /** Inputs a tick: one for each seat, and in the gauntlet for each enemy's slot too. */
  slots: number;
  level: Level | null;
  stage: Stage;
}

export interface Platform {
  left: number;
  right: number;
  top: number;
  bottom: number;
  one_way: boolean;
  surface: "plain" | "ice" | "mud" | "spring" | "hazard";
  /** A moving one's: the middle of its top goes between these. */
  track: [x1: number, y1: number, x2: number, y2: number] | null;
}

export type Joint = "hips" | "neck" | "head" | `${"front" | "back"}_${"elbow" | "hand" | "knee" | "foot"}`;
export type Joints = Record<Joint, Point>;

export interface Body {
  slot: number;
  cast: number;
  team: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  facing: 1 | -1;
  grounded: boolean;
  state: string;
  move: string;
  stance: string;
  frozen: boolean;
  invulnerable: boolean;
  armored: boolean;
  guarding: boolean;
  shield_ticks: number;
  enemy: { index: number; name: string; role: "grunt" | "skirmisher" | "boss" } | null;
  health: number;
  max_health: number;
  meter: number;
  max_meter: number;
  meter_bar: number;
  wins: number;
  combo_hits: number;
  combo_damage: number;
  gauges: { name: string; value: number; maximum: number }[];
  statuses: { name: string; color: number; ticks: number }[];
  joints: Joints;
  hit_boxes: Capsule[];
  push_box: [left: number, bottom: number, right: number, top: number];
}

export interface Projectile {
  key: number;
  owner: number;
  name: string;
  x: number;
  y: number;
  vx: number;
  vy: number;
  facing: 1 | -1;
  radius: number;
  age_ticks: number;
  shape: "orb" | "wave" | "blade" | "trap" | "burst";
  color: number;
  active: boolean;
  /** Only for one that is a figure. These are measured from its x and y. */
  puppet?: { joints: Joints; hit_boxes: Capsule[] };
}

export interface Scene {
  tick: number;
  phase: "intro" | "fight" | "over" | "finished";
  phase_ticks: number;
  round: number;
  timer_ticks: number;
  round_end: "" | "ko" | "double_ko" | "time" | "cleared";
  round_winner: number;
  winner: number;
  seats: SeatStanding[];
  pickups: { kind: "health" | "meter"; x: number; y: number }[];
  level: Progress | null;
  platforms: Platform[];
  fighters: Body[];
  projectiles: Projectile[];
}

/** The part of a scene that says where things are. */
export interface Places {
  round: number;
  fighters: Pick<Body, "slot" | "x" | "y">[];
  projectiles: Pick<Projectile, "key" | "x" | "y">[];
}

export interface GameEvent {
  key: string;
  tick: number;
  type:
    | "round"
    | "fight"
    | "time"
    | "ko"
    | "finish"
    | "move"
    | "super"
    | "jump"
    | "land"
    | "dash"
    | "hit"
    | "block"
    | "armor"
    | "parry"
    | "grab"
    | "throw_break"
    | "projectile"
    | "clash"
    | "bounce"
    | "knockdown"
    | "teleport"
    | "heal"
    | "spawn"
    | "down"
    | "vanish"
    | "cleared"
    | "coin"
    | "health"
    | "meter";
  from: number;
  to: number;
  x: number;
  y: number;
  damage: number;
  weight: "light" | "medium" | "heavy";
  counter: boolean;
  combo: number;
  /** Of a hit, in percent. Older engines leave it out. */
  scaling?: number;
}
