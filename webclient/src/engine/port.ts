/** The way in and out of an engine.wasm instance: its exports, and the one buffer that they share. */
import { strings } from "../strings";
import type { GameEvent } from "./scene";
import type { LinkTarget } from "./side-module";

const BUFFER_BYTES = 64 * 1024;

export interface Exports extends LinkTarget {
  arena_interface(): number;
  arena_buffer(): number;
  arena_link(cast: number, address: number): number;
  arena_fighter(cast: number): number;
  arena_start(size: number): number;
  arena_match(): number;
  arena_step(input0: number, input1: number, input2: number, input3: number): number;
  arena_events(): number;
  arena_scene(): number;
  /** Older engines lack it. */
  arena_places?(): number;
  arena_tick(): number;
  arena_save(): number;
  arena_load(): void;
  arena_clear(): void;
  arena_apply(count: number): number;
  arena_hash(): number;
}

/** A state of the match, and what happened on the tick that led to it. */
export interface Frame {
  /** The next tick to run. */
  readonly tick: number;
  readonly state: Uint8Array;
  readonly events: readonly GameEvent[];
}

export class Port {
  private readonly decoder = new TextDecoder();

  constructor(readonly wasm: Exports) {}

  load(frame: Frame): void {
    this.write(frame.state);
    this.wasm.arena_load();
  }

  save(events: GameEvent[]): Frame {
    const state = this.buffer(this.wasm.arena_save()).slice();
    return { tick: this.wasm.arena_tick(), state, events };
  }

  /** Made anew each time, because a view dies when the memory grows. */
  private buffer(size: number): Uint8Array {
    return new Uint8Array(this.wasm.memory.buffer, this.wasm.arena_buffer(), size);
  }

  write(bytes: Uint8Array): void {
    if (bytes.length > BUFFER_BYTES) throw new Error(strings.errors.engineInput(bytes.length, BUFFER_BYTES));
    this.buffer(bytes.length).set(bytes);
  }

  text(size: number): string {
    return this.decoder.decode(this.buffer(size));
  }

  json<Value>(size: number): Value {
    return JSON.parse(this.text(size));
  }

  check(causeSize: number): void {
    if (causeSize !== 0) throw new Error(strings.errors.engineRefused(this.text(causeSize)));
  }
}
