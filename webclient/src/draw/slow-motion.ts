/** Shows the fall after a knock-out slowly, and catches up before the round is over. The match runs on as ever. */
import type { GameEvent, Scene } from "../engine/scene";
import type { Moment } from "../engine/show";

/** In ticks since the knock-out: the blow's own stop, and then the slow part. */
const SLOW_FROM = 14;
const SLOW_UNTIL = 76;
const SLOW_PACE = 0.33;
const CATCH_UP_PACE = 1.6;
const MAX_SCENES = 160;
const MAX_EVENTS = 64;

/** How many ticks the picture is behind, that many after the knock-out. */
function lag(ticks: number): number {
  const lost = (Math.min(ticks, SLOW_UNTIL) - SLOW_FROM) * (1 - SLOW_PACE);
  return Math.max(0, lost - Math.max(0, ticks - SLOW_UNTIL) * (CATCH_UP_PACE - 1));
}

export function isKnockOut({ phase, round_end }: Scene): boolean {
  return phase === "over" && (round_end === "ko" || round_end === "double_ko");
}

export class SlowMotion {
  private scenes: Scene[] = [];
  private waiting: GameEvent[] = [];

  /** The moment to show in place of this one. A paused one is shown as it is, for study. */
  retime(moment: Moment): Moment {
    const { current } = moment;
    const applies = isKnockOut(current) && !moment.ended && !moment.paused && !moment.cut;
    if (!applies) return this.release(moment);
    const joinedLate = this.scenes.length === 0 && current.phase_ticks > SLOW_FROM;
    if (joinedLate) return moment;
    this.scenes = [...this.scenes.filter(({ tick }) => tick < current.tick).slice(1 - MAX_SCENES), current];
    const ticks = current.phase_ticks - 1 + moment.blend;
    if (lag(ticks) === 0) return { ...moment, events: [...this.waiting.splice(0), ...moment.events] };

    const position = current.tick - 1 + moment.blend - lag(ticks);
    const next = this.scenes.find(({ tick }) => tick > position) ?? current;
    const previous = this.scenes[this.scenes.indexOf(next) - 1] ?? next;
    const events = [...this.waiting, ...moment.events];
    this.waiting = events.filter(({ tick }) => tick >= next.tick).slice(-MAX_EVENTS);
    return {
      ...moment,
      previous,
      current: next,
      blend: previous === next ? 1 : (position - previous.tick) / (next.tick - previous.tick),
      events: events.filter(({ tick }) => tick < next.tick),
      offsets: undefined,
    };
  }

  /** How fast the picture's time runs, against the match's. */
  get pace(): number {
    const ticks = this.scenes.at(-1)?.phase_ticks ?? 0;
    return ticks > SLOW_FROM && ticks < SLOW_UNTIL ? SLOW_PACE : 1;
  }

  private release(moment: Moment): Moment {
    this.scenes.length = this.waiting.length = 0;
    return moment;
  }
}
