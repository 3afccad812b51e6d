/** What a slow connection would do: the player's input waits, and the dummy's is seen late and guessed till then. */
import type { Frame } from "../engine/engine";
import { type GameEvent, TICK_MS } from "../engine/scene";
import { EventQueue } from "../net/event-queue";
import { InputDelay } from "../net/input-delay";
import type { Take } from "./take";
import { DUMMY, PLAYER, type Tools } from "./tools";

export interface Lag {
  delayTicks: number;
  rollbackTicks: number;
}

/** The delay is the one that a match would choose at that ping, unless the player has fixed one. */
export function lagAt(pingMs: number, chosenDelayTicks: number | null): Lag {
  if (pingMs === 0) return { delayTicks: 0, rollbackTicks: 0 };
  const delay = new InputDelay();
  delay.choose(chosenDelayTicks);
  delay.follow(pingMs);
  return { delayTicks: delay.ticks, rollbackTicks: Math.max(0, Math.round(pingMs / TICK_MS) - delay.ticks) };
}

/** The picture of one unbroken run of takes. */
export class LaggedView {
  previous: Frame;
  current: Frame;
  settled: Frame;
  private readonly events = new EventQueue();

  constructor(
    private readonly tools: Tools,
    first: Frame,
  ) {
    this.previous = this.current = this.settled = first;
  }

  /** Call it after each tick. The last of `takes` is the newest. */
  follow(takes: readonly Take[], { rollbackTicks }: Lag, refills: number): void {
    const [known, ...unheard] = takes.slice(-1 - rollbackTicks);
    if (!known) return;
    this.events.rollBack();
    if (known.frame.tick > this.settled.tick) this.events.addConfirmed(known.frame.events, known.frame.tick);
    this.settled = known.frame;
    this.previous = this.current;
    this.current = known.frame;
    const guess = known.inputs[DUMMY];
    let isRight = true;
    for (const { inputs, frame } of unheard) {
      isRight &&= inputs[DUMMY] === guess;
      this.previous = this.current;
      this.current = isRight ? frame : this.tools.step(this.current, [inputs[PLAYER], guess], refills).frame;
      this.events.addPredicted(this.current.events);
    }
  }

  takeEvents(): GameEvent[] {
    return this.events.take();
  }
}
