/** Follows the moments of one match, and says what is to be heard: its effects, and the mood of its music. */
import { clamp } from "../base/geometry";
import type { Scene } from "../engine/scene";
import type { Billing, Moment } from "../engine/show";
import { TICKS_PER_SECOND } from "../generated/protocol";
import type { Intensity } from "./arranger";
import { MENU_MOOD, type Mood } from "./band";
import { cuesOf, DUCKS, isFinalRound, verdictOf, voiceOf } from "./cues";
import { Footsteps } from "./footsteps";
import type { Cue } from "./mixer";
import { SAMPLES } from "./samples";
import { type Style, styleOf } from "./styles";

/** Of one frame's sounds, only the loudest are played, and each of those once. */
export const MAX_CUES_PER_FRAME = 6;
/** A replay that runs faster than this is silent. */
const MAX_PACE = 2;
/** A frame that covers more than this is a jump, as when a hidden tab comes back. */
const MAX_STRIDE_TICKS = 30;
/** A match that stands still for this long is paused, or waiting for its server. */
const STALL_MS = 400;
const LAST_SECONDS = 10;
const COUNTED_SECONDS = 3;
const LOW_HEALTH_SHARE = 0.25;
const PAN_AT_EDGE = 0.7;
const OFF_SCREEN_DB = -8;
/** These are about the whole match, and have no place in it. */
const CENTRED = ["round", "fight", "time", "ko", "cleared"];

export interface Output {
  play(cue: Cue): void;
  duck(seconds: number): void;
  hushEffects(): void;
  setMood(mood: Mood | null): void;
}

/** Where a place in the world is shown: -1 at the screen's left edge, and 1 at its right. */
export type Across = (x: number) => number;

function placed(cue: Cue, across: number): Cue {
  const decibels = (cue.decibels ?? 0) + OFF_SCREEN_DB * clamp(Math.abs(across) - 1, 0, 2);
  return { ...cue, decibels, pan: clamp(across, -1, 1) * PAN_AT_EDGE };
}

function loudnessOf({ sample, decibels = 0 }: Cue): number {
  return SAMPLES[sample].loudness + decibels;
}

export class FightSound {
  private readonly style: Style;
  private footsteps = new Footsteps();
  private tick: number | null = null;
  private movedAtMs = 0;
  private silent = false;
  private over = false;
  /** The last numbers called, so that a correction to the clock calls none twice. */
  private counted = Infinity;
  private clockSeconds = Infinity;

  constructor(
    private readonly billing: Billing,
    private readonly output: Output,
  ) {
    this.style = styleOf(billing.setup.stage.theme);
  }

  /** Takes every moment that is drawn. Its events are new ones: a rollback never gives one again. */
  hear(moment: Moment, nowMs: number, across: Across): void {
    const { current, settled, ended, countdownMs } = moment;
    const jumped = moment.cut || this.tick === null || Math.abs(current.tick - this.tick) > MAX_STRIDE_TICKS;
    if (current.tick !== this.tick || countdownMs !== null) this.movedAtMs = nowMs;
    this.tick = current.tick;
    const wasOver = this.over;
    this.over = ended || settled.phase === "finished";
    const stopped = moment.paused || (!this.over && nowMs - this.movedAtMs > STALL_MS);
    const silent = stopped || (!this.over && (moment.pace ?? 1) > MAX_PACE);
    if (moment.cut || (silent && !this.silent)) this.output.hushEffects();
    this.silent = silent;
    this.output.setMood(silent ? null : this.moodOf(moment));
    if (jumped) this.footsteps = new Footsteps();

    const cues = [...this.countdown(countdownMs), ...this.clock(current)];
    if (silent || jumped) return;
    if (this.over && !wasOver) cues.push({ sample: verdictOf(this.billing, settled) });
    if ((moment.pace ?? 1) <= MAX_PACE) cues.push(...this.action(moment, across));
    this.play(cues);
  }

  close(): void {
    this.output.setMood(MENU_MOOD);
  }

  private action({ events, current }: Moment, across: Across): Cue[] {
    const cues = events.flatMap((event) => {
      const place = CENTRED.includes(event.type) ? 0 : across(event.x);
      return cuesOf(event, this.billing, current).map((cue) => placed(cue, place));
    });
    for (const body of current.fighters) {
      const sample = this.footsteps.of(body, current);
      if (!sample) continue;
      const semitones = voiceOf(this.billing, body).pitch_semitones;
      cues.push(placed({ sample, semitones, decibels: body.state === "run" ? 3 : 0 }, across(body.x)));
    }
    return cues;
  }

  private play(cues: Cue[]): void {
    cues.sort((first, second) => loudnessOf(second) - loudnessOf(first));
    const distinct = cues.filter((cue) => cue === cues.find(({ sample }) => sample === cue.sample));
    for (const cue of distinct.slice(0, MAX_CUES_PER_FRAME)) {
      this.output.play(cue);
      const seconds = DUCKS[cue.sample];
      if (seconds) this.output.duck(seconds);
    }
  }

  private countdown(countdownMs: number | null): Cue[] {
    const count = countdownMs === null ? Infinity : Math.max(1, Math.ceil(countdownMs / 1000));
    const isNew = count < this.counted && count <= COUNTED_SECONDS;
    this.counted = countdownMs === null ? Infinity : Math.min(count, this.counted);
    return isNew ? [{ sample: "count", semitones: 2 * (COUNTED_SECONDS - count) }] : [];
  }

  private clock(scene: Scene): Cue[] {
    const seconds = this.secondsLeft(scene);
    const isNew = seconds < this.clockSeconds && seconds <= LAST_SECONDS;
    if (isNew || seconds > this.clockSeconds + 1) this.clockSeconds = seconds;
    return isNew ? [{ sample: "clock", semitones: seconds <= COUNTED_SECONDS ? 5 : 0 }] : [];
  }

  private secondsLeft({ phase, timer_ticks }: Scene): number {
    const isTimed = phase === "fight" && timer_ticks > 0 && !this.billing.endless && !this.over;
    return isTimed ? Math.ceil(timer_ticks / TICKS_PER_SECOND) : Infinity;
  }

  private moodOf({ settled, countdownMs }: Moment): Mood {
    if (this.over) return MENU_MOOD;
    const { billing, style } = this;
    if (settled.phase !== "fight" || countdownMs !== null || billing.endless) return { style, intensity: 0 };
    const { fighters } = settled;
    const isDecisive = isFinalRound(billing, settled) || fighters.some(({ enemy }) => enemy?.role === "boss");
    const isClose =
      this.secondsLeft(settled) <= LAST_SECONDS ||
      fighters.some(({ enemy, health, max_health }) => {
        return (!enemy || enemy.role === "boss") && health > 0 && health <= max_health * LOW_HEALTH_SHARE;
      });
    return { style, intensity: (1 + Number(isDecisive) + Number(isClose)) as Intensity };
  }
}
