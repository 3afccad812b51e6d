/** A live match's inputs from its first tick: those that the stream brings, and the rest recalled from the server. */
import { sameItems } from "../base/bytes";
import type { Engine, Frame, Inputs } from "../engine/engine";
import type { SeatLabel } from "../engine/show";
import type { ClientMessage, HistoryMessage, WelcomeMessage } from "../generated/protocol";
import { InputLog, MAX_TICKS } from "../replay/input-log";
import type { Recording } from "../replay/survey";

class StreamedLog extends InputLog {
  /** By tick, with a hole wherever the stream was not followed. */
  readonly streamed: Inputs[] = [];

  override held(seat: number, tick: number): number {
    return this.streamed[tick]?.[seat] ?? super.held(seat, tick);
  }
}

export class LiveRecording implements Recording {
  readonly descriptor: Uint8Array;
  readonly seats: readonly SeatLabel[];
  inputs: StreamedLog;
  ticks = 0;
  /** How often ticks that it held have turned out not to be the match's. */
  revisions = 0;
  /** The log that is being filled. After a doubt, it takes the place of `inputs` once it is whole. */
  private log: StreamedLog;
  private logTicks = 0;
  private streamTick = 0;
  private joint: { tick: number; hash: string } | null = null;

  constructor(
    readonly engine: Engine,
    welcome: WelcomeMessage,
    slots: number,
    private readonly send: (message: ClientMessage) => void,
  ) {
    this.descriptor = welcome.descriptor;
    this.seats = welcome.seats;
    this.inputs = this.log = new StreamedLog(slots);
  }

  /** The recalled inputs must lead to the state that the stream began with. */
  hashAfter(ticks: number): string | undefined {
    return this.inputs === this.log && ticks === this.joint?.tick ? this.joint.hash : undefined;
  }

  /** The match may have been taken over, and its last ticks played anew. Call `resumeAt` next. */
  doubt(): void {
    this.log = new StreamedLog(this.log.slots);
    this.logTicks = 0;
  }

  /** The stream begins at this frame, or begins again after a gap. */
  resumeAt(frame: Frame): void {
    this.streamTick = frame.tick;
    this.joint = { tick: frame.tick, hash: this.engine.hash(frame) };
    this.extend();
    this.recallGap();
  }

  /** The stream's inputs for its next ticks. */
  addStreamed(rows: readonly Inputs[]): void {
    for (const row of rows) {
      if (this.streamTick < MAX_TICKS) this.log.streamed[this.streamTick++] = row;
    }
    this.extend();
  }

  addRecalled({ offset, size, tick, inputs }: HistoryMessage): void {
    // Two gaps in quick succession ask for the same piece twice.
    if (offset !== this.log.size) return;
    this.log.append(inputs);
    if (this.log.size >= size) this.logTicks = Math.max(this.logTicks, Math.min(tick, MAX_TICKS));
    this.extend();
    this.recallGap();
  }

  private get hasGap(): boolean {
    return this.logTicks < Math.min(this.streamTick, MAX_TICKS);
  }

  private extend(): void {
    while (this.log.streamed[this.logTicks]) this.logTicks++;
    if (this.inputs !== this.log) {
      if (this.hasGap) return;
      if (!this.logAgrees()) this.revisions++;
      this.inputs = this.log;
    }
    this.ticks = this.logTicks;
  }

  private logAgrees(): boolean {
    if (this.logTicks < this.ticks) return false;
    // From the end, which is where a takeover differs.
    for (let tick = this.ticks - 1; tick >= 0; tick--) {
      if (!sameItems(this.log.at(tick), this.inputs.at(tick))) return false;
    }
    return true;
  }

  private recallGap(): void {
    if (this.hasGap) this.send({ type: "recall", offset: this.log.size });
  }
}
