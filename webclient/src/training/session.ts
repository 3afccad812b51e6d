/** Training with one pair of fighters: its clock, its past, and what the player can do to both. */
import { clamp } from "../base/geometry";
import { TICK_MS } from "../engine/scene";
import type { Billing, Moment } from "../engine/show";
import { TICKS_PER_SECOND } from "../generated/protocol";
import { InputLatch } from "../net/latch";
import { causeText, strings } from "../strings";
import { isOnRight, mirror } from "./dummy";
import { type Lag, LaggedView, lagAt } from "./lag";
import { MAX_RECORDING_TICKS, type OptionStore } from "./options";
import { firstTake, forcedTake, nextTake, refillsOf, type Take } from "./take";
import { DUMMY, PLAYER, SLOTS, type Slot, type Tools } from "./tools";

const SPEEDS = [0.1, 0.25, 0.5, 1];
const MAX_PAST_TICKS = 10 * TICKS_PER_SECOND;
/** A hidden tab draws nothing, and training should wait for it. */
const MAX_STRIDE_MS = 250;
const KNOCKED_OUT_TICKS = 120;
const CORNERS = { left: -1, centre: 0, right: 1 };

export class Session {
  readonly billing: Billing;
  take: Take;
  saved: Take | null = null;
  playing = true;
  /** Stands still, as behind a menu, without being paused. */
  held = false;
  speed = 1;
  /** While the player drives the dummy: what has been pressed so far, as for a dummy on the left. */
  recording: number[] | null = null;
  /** Why the last tick could not be run. */
  fault: string | null = null;
  bestComboDamage = 0;
  /** The player's own choice for matches, if any. */
  inputDelayTicks: number | null = null;

  /** It ends with `take`. */
  private past: Take[] = [];
  private view: LaggedView;
  private readonly latch = new InputLatch();
  private delayed: number[] = [];
  private ticksRun = 0;
  private recordsMirrored = false;
  /** How much of the newest tick is yet to be shown. */
  private aheadTicks = 0;
  private lastMs: number | null = null;
  private cut = true;

  /** It goes on from `old`, and from its very places if only the fighters' versions differ. */
  constructor(
    readonly tools: Tools,
    private readonly options: OptionStore,
    old?: Session,
  ) {
    const seats = SLOTS.map((slot) => ({
      name: slot === DUMMY ? strings.training.dummy : "",
      fighter: tools.fighter(slot).id,
      brain: "",
    }));
    this.billing = { setup: tools.setup, cast: tools.engine.cast, seats, ownSeats: [PLAYER], endless: true };
    this.take = this.startingTake();
    if (old?.lineup === this.lineup) {
      const carried = ({ frame }: Take): Take => firstTake(tools.carryOver(frame), "reload");
      this.take = carried(old.take);
      this.saved = old.saved && carried(old.saved);
      this.playing = old.playing || old.fault !== null;
      this.recording = old.recording;
      this.recordsMirrored = old.recordsMirrored;
    }
    this.speed = old?.speed ?? 1;
    this.past = [this.take];
    this.view = new LaggedView(tools, this.take.frame);
  }

  get lag(): Lag {
    return lagAt(this.recording ? 0 : Number(this.options.value.lagMs), this.inputDelayTicks);
  }

  /** The ids of the stage and the fighters. */
  get lineup(): string {
    return [this.tools.setup.stage.id, ...this.billing.seats.map(({ fighter }) => fighter)].join();
  }

  setInput(input: number): void {
    this.latch.set(input);
  }

  togglePlaying(): void {
    this.playing = !this.playing;
    this.latch.settle();
  }

  changeSpeed(direction: 1 | -1): void {
    this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + direction, 0, SPEEDS.length - 1)] ?? 1;
  }

  /** Pauses, one tick on or back. */
  step(direction: 1 | -1): void {
    this.playing = false;
    if (direction > 0) {
      this.runTick();
    } else if (this.past.length > 1) {
      this.recording?.pop();
      this.jumpTo(this.past.slice(0, -1));
    }
  }

  reset(): void {
    this.startOver(this.startingTake());
  }

  save(): void {
    this.saved = this.take;
  }

  restore(): void {
    if (this.saved) this.startOver(this.saved);
  }

  /** Gives the cause if it cannot be done now. */
  force(slot: Slot, kind: "state" | "move", index: number): string | null {
    const result = this.tools.force(this.take.frame, slot, kind, index);
    if (typeof result === "string") return result;
    this.jumpTo([forcedTake(this.take, result, slot, kind === "move" ? index : -1)]);
    return null;
  }

  /** A recording begins with its first press. One with none leaves the last as it was. */
  toggleRecording(): void {
    const { recording } = this;
    this.recording = recording ? null : [];
    if (recording?.length) this.options.change({ recording, action: "playback" });
  }

  moment(nowMs: number): Moment {
    const elapsedMs = Math.min(nowMs - (this.lastMs ?? nowMs), MAX_STRIDE_MS);
    const isRunning = (): boolean => this.playing && !this.held;
    this.lastMs = nowMs;
    this.aheadTicks -= (elapsedMs * this.speed) / TICK_MS;
    for (; this.aheadTicks < 0 && isRunning(); this.aheadTicks++) this.runTick();
    if (!isRunning()) this.aheadTicks = 0;

    const { cut, view } = this;
    const { engine } = this.tools;
    this.cut = false;
    return {
      previous: engine.scene(view.previous),
      current: engine.scene(view.current),
      blend: 1 - this.aheadTicks,
      settled: engine.scene(view.settled),
      events: view.takeEvents(),
      countdownMs: null,
      ended: false,
      cut,
      pace: this.playing ? this.speed : 1,
      paused: !this.playing,
    };
  }

  private startingTake(): Take {
    const { place, swapped } = this.options.value;
    return firstTake(
      this.tools.reset(CORNERS[place], swapped),
      place === "centre" && !swapped ? null : "place",
    );
  }

  private startOver(take: Take): void {
    this.playing ||= this.fault !== null;
    this.recording &&= [];
    this.latch.settle();
    this.delayed = [];
    this.jumpTo([take]);
  }

  private jumpTo(past: Take[]): void {
    this.past = past;
    this.take = past.at(-1) ?? this.take;
    this.view = new LaggedView(this.tools, this.take.frame);
    this.fault = null;
    this.cut = true;
  }

  private readInput(): number {
    this.ticksRun++;
    while (this.latch.take(this.ticksRun));
    const kept = this.lag.delayTicks + 1;
    this.delayed = [...this.delayed, this.latch.held].slice(-kept);
    return this.delayed.at(-kept) ?? 0;
  }

  private record(input: number): void {
    const { recording } = this;
    if (!recording || (recording.length === 0 && input === 0)) return;
    if (recording.length === 0) this.recordsMirrored = isOnRight(this.tools.engine.scene(this.take.frame));
    recording.push(this.recordsMirrored ? mirror(input) : input);
    if (recording.length === MAX_RECORDING_TICKS) this.toggleRecording();
  }

  private runTick(): void {
    const { tools, take } = this;
    const options = this.options.value;
    const input = this.readInput();
    try {
      const next = this.recording
        ? nextTake(tools, options, take, 0, input)
        : nextTake(tools, options, take, input);
      this.record(input);
      this.take = next;
      if (this.past.push(next) > MAX_PAST_TICKS + 1) this.past.shift();
      this.view.follow(this.past, this.lag, refillsOf(options));
      this.fault = null;
    } catch (cause) {
      this.fault = causeText(cause);
      this.playing = false;
    }
    const scene = tools.engine.scene(this.take.frame);
    this.bestComboDamage = Math.max(this.bestComboDamage, scene.fighters[DUMMY]?.combo_damage ?? 0);
    if (scene.phase === "over" && scene.phase_ticks >= KNOCKED_OUT_TICKS) this.reset();
  }
}
