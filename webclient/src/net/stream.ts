/** The server's account of a match: its states, and the ticks between them filled in from its inputs. */
import { sameBytes } from "../base/bytes";
import type { Engine, Frame, Inputs } from "../engine/engine";
import type { SnapshotMessage, UpdateMessage } from "../generated/protocol";
import { strings } from "../strings";

const NUMBERS_PER_INPUT = 3;
/** Far more than a server batches. It bounds the work that one message can ask for. */
const MAX_UPDATE_TICKS = 3600;

export interface Confirmation {
  /** One for each tick, in order. The last holds the server's own state. */
  frames: Frame[];
  /** What the seats held on the way to each of `frames`. */
  inputs: Inputs[];
  /** Whether our engine reached that same state from the same inputs. */
  agrees: boolean;
}

function inputsOn(tick: number, before: Inputs, update: UpdateMessage): Inputs {
  const held = [...before];
  for (let index = 0; index < update.inputs.length; index += NUMBERS_PER_INPUT) {
    const [ticksAgo = 0, seat = 0, buttons = 0] = update.inputs.slice(index, index + NUMBERS_PER_INPUT);
    if (update.tick - ticksAgo === tick && seat in held) held[seat] = buttons;
  }
  return held;
}

export class ConfirmedStream {
  frame: Frame;
  /** What each seat held on the tick before `frame`. */
  held: Inputs;

  constructor(
    private readonly engine: Engine,
    snapshot: SnapshotMessage,
  ) {
    this.frame = engine.apply(null, snapshot.changes);
    this.held = snapshot.held;
  }

  update(update: UpdateMessage): Confirmation {
    const from = this.frame;
    if (update.tick < from.tick || update.tick > from.tick + MAX_UPDATE_TICKS) {
      throw new Error(strings.errors.streamJumps(from.tick, update.tick));
    }
    const frames: Frame[] = [];
    const inputs: Inputs[] = [];
    for (let tick = from.tick; tick < update.tick; tick++) {
      this.held = inputsOn(tick, this.held, update);
      inputs.push(this.held);
      frames.push(this.engine.step(frames.at(-1) ?? from, this.held));
    }
    const ours = frames.pop() ?? { ...from, events: [] };
    this.frame = { ...this.engine.apply(from, update.changes), events: ours.events };
    if (update.tick > from.tick) frames.push(this.frame);
    return { frames, inputs, agrees: sameBytes(ours.state, this.frame.state) };
  }
}
