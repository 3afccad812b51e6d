/** A live match as a playback whose end is the present: it can be paused, rewound, and caught up with. */
import type { Moment, Outcome } from "../engine/show";
import type { LiveRecording } from "../net/live-recording";
import { Playback } from "../replay/playback";
import { Survey } from "../replay/survey";
import { causeText } from "../strings";

/** A slider that is dragged to its end falls this far short, since the end has moved on meanwhile. */
const NEARLY_PRESENT_TICKS = 15;
/** Of each display frame at the present, until the marks have caught up with it. */
const SURVEY_BUDGET_MS = 2;

export class LivePlayback extends Playback {
  /** Whether the viewer has left the present. */
  rewound = false;
  /** How the match ended, once the present has got there. */
  verdict: Outcome | null = null;
  /** Why the past cannot be shown. The present still can, since the server sends its state. */
  fault: string | null = null;
  private presentTick = 0;
  /** A seek that waits for the server to send the inputs that lead there. */
  private wantedTick: number | null = null;
  private returning = false;
  private revisions: number;

  constructor(private readonly live: LiveRecording) {
    super(live.engine, live);
    this.revisions = live.revisions;
  }

  /** Whether a seek is waiting for the server. The present is shown meanwhile. */
  get recalling(): boolean {
    return this.wantedTick !== null;
  }

  override get tick(): number {
    return this.rewound ? super.tick : this.presentTick;
  }

  override get ticks(): number {
    return this.rewound ? Math.min(this.presentTick, this.recording.ticks) : this.presentTick;
  }

  override get outcome(): Outcome | null {
    return this.rewound ? null : this.verdict;
  }

  override seek(tick: number): void {
    const slackTicks = this.playing ? NEARLY_PRESENT_TICKS : 0;
    if (tick >= this.presentTick - slackTicks) this.goLive();
    else this.leaveFor(tick);
  }

  override step(direction: 1 | -1): void {
    if (!this.rewound) this.leaveFor(this.presentTick);
    if (this.rewound) super.step(direction);
  }

  goLive(): void {
    this.returning ||= this.rewound;
    this.rewound = false;
    this.wantedTick = null;
    this.playing = true;
    this.speed = 1;
  }

  /** Takes the present on each display frame, and gives what to show. */
  show(present: Moment, nowMs: number): Moment {
    // By the last frame's present: on a slow display, the present has always moved on again.
    const caughtUp = this.tick >= this.presentTick;
    this.presentTick = present.current.tick;
    this.followTakeover();
    const lingers = !this.playing || (this.speed < 1 && !this.verdict);
    if (this.wantedTick !== null) this.leaveFor(this.wantedTick);
    else if (!this.rewound && lingers) this.leaveFor(this.presentTick);
    else if (!lingers && caughtUp) this.goLive();
    const past = this.rewound ? this.attempt(() => this.moment(nowMs)) : null;
    if (past) return past;

    this.attempt(() => this.survey.work(SURVEY_BUDGET_MS));
    const cut = this.returning;
    this.returning = false;
    return cut ? { ...present, cut } : present;
  }

  /** A takeover takes the present back, and the ticks after it are played anew. */
  private followTakeover(): void {
    const revised = this.revisions !== this.live.revisions;
    this.revisions = this.live.revisions;
    if (revised) this.survey = new Survey(this.live.engine, this.live);
    if (this.rewound && (revised || super.tick > this.presentTick))
      this.leaveFor(Math.min(super.tick, this.ticks));
  }

  private leaveFor(tick: number): void {
    const target = Math.max(0, tick);
    this.rewound = target <= this.recording.ticks;
    this.wantedTick = this.rewound ? null : target;
    if (this.rewound) this.attempt(() => super.seek(target));
  }

  private attempt<Value>(work: () => Value): Value | null {
    try {
      if (this.fault === null) return work();
    } catch (cause) {
      this.fault = causeText(cause);
    }
    this.goLive();
    return null;
  }
}
