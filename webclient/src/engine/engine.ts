/** One instance of engine.wasm, seen as pure functions from frame to frame. States are opaque bytes. */
import { strings } from "../strings";
import type { Fighter, GameEvent, MatchSetup, Scene } from "./scene";
import { type LinkTarget, linkSideModule } from "./side-module";

const INTERFACE_VERSION = 1;
const BUFFER_BYTES = 64 * 1024;

interface Exports extends LinkTarget {
  arena_interface(): number;
  arena_buffer(): number;
  arena_link(cast: number, address: number): number;
  arena_fighter(cast: number): number;
  arena_start(size: number): number;
  arena_match(): number;
  arena_step(input0: number, input1: number, input2: number, input3: number): number;
  arena_events(): number;
  arena_scene(): number;
  arena_tick(): number;
  arena_save(): number;
  arena_load(): void;
  arena_clear(): void;
  arena_apply(count: number): number;
  arena_hash(): number;
}

/** What each seat holds. */
export type Inputs = readonly number[];

/** A state of the match, and what happened on the tick that led to it. */
export interface Frame {
  /** The next tick to run. */
  readonly tick: number;
  readonly state: Uint8Array;
  readonly events: readonly GameEvent[];
}

export class Engine {
  readonly cast: Fighter[] = [];
  private readonly scenes = new WeakMap<Frame, Scene>();
  private readonly decoder = new TextDecoder();

  private constructor(private readonly wasm: Exports) {}

  /** A fresh instance, with the fighters linked in cast order. */
  static async create(rules: WebAssembly.Module, fighters: WebAssembly.Module[]): Promise<Engine> {
    // A file may name any module as its engine.
    if (!WebAssembly.Module.exports(rules).some(({ name }) => name === "arena_interface")) {
      throw new Error(strings.replay.notAnEngine);
    }
    const wasm = (await WebAssembly.instantiate(rules)).exports as unknown as Exports;
    const version = wasm.arena_interface();
    if (version !== INTERFACE_VERSION) throw new Error(strings.errors.engineVersion(version));
    const engine = new Engine(wasm);
    for (const [cast, fighter] of fighters.entries()) {
      engine.check(wasm.arena_link(cast, await linkSideModule(wasm, fighter)));
      engine.cast.push(engine.json(wasm.arena_fighter(cast)));
    }
    return engine;
  }

  start(descriptor: Uint8Array): { setup: MatchSetup; first: Frame } {
    this.write(descriptor);
    this.check(this.wasm.arena_start(descriptor.length));
    return { setup: this.json(this.wasm.arena_match()), first: this.save([]) };
  }

  /** Once the match is finished, the frame that comes back has the same tick. */
  step(from: Frame, inputs: Inputs): Frame {
    this.load(from);
    const count = this.wasm.arena_step(inputs[0] ?? 0, inputs[1] ?? 0, inputs[2] ?? 0, inputs[3] ?? 0);
    return this.save(count > 0 ? this.json(this.wasm.arena_events()) : []);
  }

  /** Applies the stream's changes to a frame, or to a state of all zeros. */
  apply(from: Frame | null, changes: readonly number[]): Frame {
    if (from) this.load(from);
    else this.wasm.arena_clear();
    this.write(new Uint8Array(BigInt64Array.from(changes, (change) => BigInt(change)).buffer));
    this.check(this.wasm.arena_apply(changes.length));
    return this.save([]);
  }

  scene(frame: Frame): Scene {
    let scene = this.scenes.get(frame);
    if (!scene) {
      this.load(frame);
      scene = this.json<Scene>(this.wasm.arena_scene());
      this.scenes.set(frame, scene);
    }
    return scene;
  }

  hash(frame: Frame): string {
    this.load(frame);
    return this.text(this.wasm.arena_hash());
  }

  private load(frame: Frame): void {
    this.write(frame.state);
    this.wasm.arena_load();
  }

  private save(events: GameEvent[]): Frame {
    const state = this.buffer(this.wasm.arena_save()).slice();
    return { tick: this.wasm.arena_tick(), state, events };
  }

  /** Made anew each time, because a view dies when the memory grows. */
  private buffer(size: number): Uint8Array {
    return new Uint8Array(this.wasm.memory.buffer, this.wasm.arena_buffer(), size);
  }

  private write(bytes: Uint8Array): void {
    if (bytes.length > BUFFER_BYTES) throw new Error(strings.errors.engineInput(bytes.length, BUFFER_BYTES));
    this.buffer(bytes.length).set(bytes);
  }

  private text(size: number): string {
    return this.decoder.decode(this.buffer(size));
  }

  private json<Value>(size: number): Value {
    return JSON.parse(this.text(size));
  }

  private check(causeSize: number): void {
    if (causeSize !== 0) throw new Error(strings.errors.engineRefused(this.text(causeSize)));
  }
}
