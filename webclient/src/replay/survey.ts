/** Runs through a recording once, ahead of whoever watches it: checks its hashes, and keeps keyframes and a chronicle. */
import type { Engine, Frame } from "../engine/engine";
import type { MatchSetup } from "../engine/scene";
import type { SeatLabel } from "../engine/show";
import { strings } from "../strings";
import { Chronicle } from "./chronicle";
import type { InputLog } from "./input-log";

/** A seek runs fewer ticks than this. The longest recording's keyframes take about 10 MB. */
const KEYFRAME_INTERVAL_TICKS = 300;
const SLICE_MS = 25;

/** A replay, or a live match so far, whose owner appends to `inputs` and then raises `ticks`. */
export interface Recording {
  readonly descriptor: Uint8Array;
  readonly seats: readonly SeatLabel[];
  readonly inputs: InputLog;
  /** How many ticks `inputs` is complete for. */
  ticks: number;
  /** The state's hash after that many ticks, if one was recorded. */
  hashAfter?(ticks: number): string | undefined;
  /** Absent while the match goes on. */
  result?: { winner: number; ending: string };
}

/** Any method throws the cause if the recording does not play as it claims. */
export class Survey {
  readonly setup: MatchSetup;
  readonly chronicle: Chronicle;
  private readonly keyframes: Frame[] = [];
  private frontier: Frame;

  constructor(
    private readonly engine: Engine,
    private readonly recording: Recording,
  ) {
    const { setup, first } = engine.start(recording.descriptor);
    if (setup.seats.length !== recording.seats.length) throw new Error(strings.errors.replayField("seats"));
    if (setup.slots !== recording.inputs.slots) throw new Error(strings.errors.replayField("slots"));
    this.setup = setup;
    this.chronicle = new Chronicle(setup);
    this.frontier = first;
    this.note(first);
  }

  /** The state after that many ticks, which the recording must have. */
  frameAt(tick: number): Frame {
    while (this.frontier.tick < tick) this.advance();
    if (this.frontier.tick === tick) return this.frontier;
    let frame = this.keyframes[Math.floor(tick / KEYFRAME_INTERVAL_TICKS)] ?? this.frontier;
    while (frame.tick < tick) frame = this.after(frame);
    return frame;
  }

  after(frame: Frame): Frame {
    return frame.tick < this.frontier.tick ? this.step(frame) : this.advance();
  }

  /** Goes on for about that long. Returns whether it has reached the end. */
  work(budgetMs: number): boolean {
    const deadlineMs = performance.now() + budgetMs;
    while (this.frontier.tick < this.recording.ticks) {
      if (performance.now() > deadlineMs) return false;
      this.advance();
    }
    return true;
  }

  /** Goes on to the end, and lets the page breathe meanwhile. */
  async finish(): Promise<void> {
    while (!this.work(SLICE_MS)) await new Promise((resume) => setTimeout(resume));
  }

  private step(frame: Frame): Frame {
    return this.engine.step(frame, this.recording.inputs.at(frame.tick));
  }

  private advance(): Frame {
    const frame = this.step(this.frontier);
    if (frame.tick === this.frontier.tick) {
      throw new Error(strings.errors.replayEndsEarly(frame.tick, this.recording.ticks));
    }
    this.note(frame);
    this.frontier = frame;
    return frame;
  }

  private note(frame: Frame): void {
    this.checkHash(frame);
    if (frame.tick === this.recording.ticks) this.checkResult(frame);
    for (const event of frame.events) this.chronicle.add(event);
    if (frame.tick % KEYFRAME_INTERVAL_TICKS === 0) this.keyframes.push(frame);
  }

  private checkHash(frame: Frame): void {
    const recorded = this.recording.hashAfter?.(frame.tick);
    if (recorded === undefined) return;
    const hash = this.engine.hash(frame);
    if (hash !== recorded) throw new Error(strings.errors.replayDiverges(frame.tick, hash, recorded));
  }

  private checkResult(last: Frame): void {
    const { result } = this.recording;
    if (result?.ending !== "played") return;
    const { phase, winner } = this.engine.scene(last);
    if (phase !== "finished" || winner !== result.winner) throw new Error(strings.replay.wrongResult);
  }
}
