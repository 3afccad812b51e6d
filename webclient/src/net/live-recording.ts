/** A live match's inputs from its first tick: those that the stream brings, and the rest recalled from the server. */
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
  readonly inputs: StreamedLog;
  ticks = 0;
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
    this.inputs = new StreamedLog(slots);
  }

  /** The recalled inputs must lead to the state that the stream began with. */
  hashAfter(ticks: number): string | undefined {
    return ticks === this.joint?.tick ? this.joint.hash : undefined;
  }

  /** The stream begins at this frame, or begins again after a gap. */
  resumeAt(frame: Frame): void {
    this.streamTick = frame.tick;
    this.joint = { tick: frame.tick, hash: this.engine.hash(frame) };
    this.recallGap();
  }

  /** The stream's inputs for its next ticks. */
  addStreamed(rows: readonly Inputs[]): void {
    for (const row of rows) {
      if (this.streamTick < MAX_TICKS) this.inputs.streamed[this.streamTick++] = row;
    }
    this.extend();
  }

  addRecalled({ offset, size, tick, inputs }: HistoryMessage): void {
    // Two gaps in quick succession ask for the same piece twice.
    if (offset !== this.inputs.size) return;
    this.inputs.append(inputs);
    if (this.inputs.size >= size) this.ticks = Math.max(this.ticks, Math.min(tick, MAX_TICKS));
    this.extend();
    this.recallGap();
  }

  private extend(): void {
    while (this.inputs.streamed[this.ticks]) this.ticks++;
  }

  private recallGap(): void {
    if (this.ticks < Math.min(this.streamTick, MAX_TICKS))
      this.send({ type: "recall", offset: this.inputs.size });
  }
}
