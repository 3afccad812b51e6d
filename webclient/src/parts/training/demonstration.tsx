/** A fighter shows its moves on a dummy: one that is asked for, or else its specials in turn. */
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { wantsStillness } from "../../base/motion";
import type { Move } from "../../engine/scene";
import type { Moment } from "../../engine/show";
import { INPUT } from "../../generated/protocol";
import { useLatest } from "../../site/hooks";
import type { Session } from "../../training/session";
import { DUMMY, PLAYER } from "../../training/tools";
import { FightCanvas } from "../fight/fight-canvas";

const REST_TICKS = 55;
const MAX_APPROACH_TICKS = 120;
const REACH_MM = { near: 800, far: 1900 };

/** A new object for each time that it is asked for. */
export interface Asked {
  move: string;
}

/** Walks into range, forces the move, rests, and starts again. */
class Routine {
  /** The move on show. */
  move = "";
  private asked: Asked | null = null;
  private turn = 0;
  private phase: "approach" | "perform" | "rest" = "rest";
  private sinceTick = 0;

  constructor(private readonly session: Session) {}

  advance(asked: Asked | null): void {
    const { session } = this;
    const { frame, report } = session.take;
    const ticks = frame.tick - this.sinceTick;
    if (asked !== this.asked || (this.phase === "rest" && ticks > REST_TICKS && !wantsStillness.matches)) {
      this.begin(asked);
    } else if (this.phase === "approach" && (this.isInRange() || ticks > MAX_APPROACH_TICKS)) {
      session.setInput(0);
      session.force(
        PLAYER,
        "move",
        session.tools.tables.moves[PLAYER].findIndex(({ name }) => name === this.move),
      );
      this.enter("perform");
    } else if (this.phase === "perform" && report.fighters[PLAYER].activity === "free") {
      this.enter("rest");
    }
  }

  private get moves(): readonly Move[] {
    return this.session.billing.cast[PLAYER]?.moves ?? [];
  }

  private begin(asked: Asked | null): void {
    const showy = this.moves.filter(
      ({ kind, stance }) => (kind === "special" || kind === "super") && !stance,
    );
    const pool = showy.length > 0 ? showy : this.moves;
    this.asked = asked;
    this.move = asked?.move ?? pool[this.turn++ % pool.length]?.name ?? "";
    this.session.reset();
    this.session.setInput(INPUT.right);
    this.enter(this.move ? "approach" : "rest");
  }

  private isInRange(): boolean {
    const { fighters } = this.session.tools.engine.scene(this.session.take.frame);
    const kind = this.moves.find(({ name }) => name === this.move)?.kind;
    const reach = kind === "normal" || kind === "throw" ? REACH_MM.near : REACH_MM.far;
    return (fighters[DUMMY]?.x ?? 0) - (fighters[PLAYER]?.x ?? 0) <= reach;
  }

  private enter(phase: Routine["phase"]): void {
    this.phase = phase;
    this.sinceTick = this.session.take.frame.tick;
  }
}

export function Demonstration({ session, asked }: { session: Session; asked: Asked | null }): VNode {
  const routine = useMemo(() => new Routine(session), [session]);
  const latest = useLatest(asked);
  const [move, setMove] = useState("");
  function momentAt(nowMs: number): Moment {
    routine.advance(latest.current);
    setMove(routine.move);
    return session.moment(nowMs);
  }
  return (
    <>
      <FightCanvas billing={session.billing} momentAt={momentAt} onFailure={reportError} silent />
      {move && <b class="seal">{move}</b>}
    </>
  );
}
