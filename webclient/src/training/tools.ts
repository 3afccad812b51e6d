/** engine.wasm's exports for training (docs/engine.md), as pure functions of frames. */
import type { Engine, Frame, Inputs } from "../engine/engine";
import type { Exports, Port } from "../engine/port";
import type { MatchSetup } from "../engine/scene";
import { strings } from "../strings";

export const PLAYER = 0;
export const DUMMY = 1;
export const SLOTS = [PLAYER, DUMMY] as const;
export type Slot = (typeof SLOTS)[number];
export type Pair<Value> = readonly [player: Value, dummy: Value];

/** What a step may change besides following the rules. */
export const CHANGES = { health: 1, meter: 2, clock: 4 };
export const OCCASIONS = { block: 1, hit: 2, waking: 4 };

export type Activity =
  "free" | "startup" | "active" | "recovery" | "hit_stun" | "block_stun" | "down" | "moving";

export interface StateInfo {
  name: string;
  /** An index, or -1 for the root. */
  parent: number;
  forcible: boolean;
  transitions: { to: number; label: string }[];
}

export interface MoveInfo {
  name: string;
  command: string;
  forcible: boolean;
  reversal: boolean;
  startup: number;
  active: number;
  recovery: number;
  total: number;
}

export interface Tables {
  states: StateInfo[];
  moves: Pair<MoveInfo[]>;
}

export interface Transition {
  slot: Slot;
  from: number;
  to: number;
  move: number;
  label: string;
}

export interface HookLog {
  slot: Slot;
  hook: string;
  text: string;
  number: number;
}

export interface Report {
  /** `began` is the move that a command has just started, or -1. */
  fighters: Pair<{ state: number; activity: Activity; began: number }>;
  transitions: Transition[];
  logs: HookLog[];
  lost_logs: number;
}

export interface Result {
  frame: Frame;
  report: Report;
}

interface TrainingExports extends Exports {
  __stack_pointer: WebAssembly.Global;
  arena_training_start(size: number): number;
  arena_training_tables(): number;
  arena_training_reset(corner: number, swapped: number): void;
  arena_training_carry_over(): void;
  arena_training_step(player: number, dummy: number, refills: number): number;
  arena_training_report(): number;
  arena_training_force_state(slot: number, state: number): number;
  arena_training_force_move(slot: number, move: number): number;
  arena_training_guard(player: number, dummy: number): number;
  arena_training_reversal(player: number, move: number, occasions: number): number;
  arena_training_ticks_to_act(slot: number): number;
  arena_training_culprit(): number;
}

/** Any method that steps throws if a hook traps, and the tools can still be used afterwards. */
export class Tools {
  readonly setup: MatchSetup;
  readonly tables: Tables;
  private readonly port: Port;
  private readonly wasm: TrainingExports;

  /** The engine has the player's fighter linked, and then the dummy's if that is another. */
  constructor(
    readonly engine: Engine,
    stageData: string,
  ) {
    this.port = engine.port;
    this.wasm = engine.port.wasm as TrainingExports;
    if (!("arena_training_start" in engine.port.wasm)) throw new Error(strings.training.oldEngine);
    const bytes = Uint8Array.from(atob(stageData), (byte) => byte.charCodeAt(0));
    this.port.write(bytes);
    this.port.check(this.wasm.arena_training_start(bytes.length));
    this.setup = this.port.json(this.wasm.arena_match());
    this.tables = this.port.json(this.wasm.arena_training_tables());
  }

  fighter(slot: Slot): { id: string; name: string } {
    return this.engine.cast[this.setup.seats[slot]?.cast ?? 0] ?? { id: "", name: "" };
  }

  reset(corner: number, swapped: boolean): Result {
    this.wasm.arena_training_reset(corner, Number(swapped));
    return this.result(false);
  }

  /** `old` may be from another instance of the same engine. */
  carryOver(old: Frame): Result {
    this.on(old, () => this.wasm.arena_training_carry_over());
    return this.result(false);
  }

  step(from: Frame, [player = 0, dummy = 0]: Inputs, refills: number): Result & { changes: number } {
    const changes = this.on(from, () => this.wasm.arena_training_step(player, dummy, refills));
    return { ...this.result(true), changes };
  }

  /** Gives the cause if the engine refuses. */
  force(from: Frame, slot: Slot, kind: "state" | "move", index: number): Result | string {
    const causeSize = this.on(from, () => this.wasm[`arena_training_force_${kind}`](slot, index));
    return causeSize === 0 ? this.result(false) : this.port.text(causeSize);
  }

  /** The dummy's input, with a guard if a blow is about to land. */
  guard(from: Frame, player: number, dummy: number): number {
    return this.on(from, () => this.wasm.arena_training_guard(player, dummy));
  }

  /** What the dummy must hold now to reverse with that move, if anything. */
  reversal(from: Frame, player: number, move: number, occasions: number): number | null {
    const input = this.on(from, () => this.wasm.arena_training_reversal(player, move, occasions));
    return input < 0 ? null : input;
  }

  /** How many ticks sooner than the dummy the player can act, if both can. */
  advantage(from: Frame): number | null {
    const ticksToAct = (slot: Slot): number =>
      this.on(from, () => this.wasm.arena_training_ticks_to_act(slot));
    const [player, dummy] = [ticksToAct(PLAYER), ticksToAct(DUMMY)];
    return player < 0 || dummy < 0 ? null : dummy - player;
  }

  private result(stepped: boolean): Result {
    const { port, wasm } = this;
    return {
      frame: port.save(stepped ? port.json(wasm.arena_events()) : []),
      report: port.json(wasm.arena_training_report()),
    };
  }

  private on<Value>(frame: Frame, call: () => Value): Value {
    const stack = this.wasm.__stack_pointer.value;
    this.port.load(frame);
    try {
      return call();
    } catch (cause) {
      // A trap unwinds wasm's calls, but not the stack that C keeps in memory.
      this.wasm.__stack_pointer.value = stack;
      const culprit = this.port.json<{ slot: Slot; hook: string } | null>(this.wasm.arena_training_culprit());
      if (!culprit) throw cause;
      const what = cause instanceof Error ? cause.message : String(cause);
      throw new Error(strings.training.trapped(this.fighter(culprit.slot).name, culprit.hook, what));
    }
  }
}
