/** One instance of engine.port.wasm, seen as pure functions from frame to frame. States are opaque bytes. */
import { strings } from "../strings";
import { type Exports, type Frame, Port } from "./port";
import type { Fighter, MatchSetup, Places, Scene } from "./scene";
import { linkSideModule } from "./side-module";

const INTERFACE_VERSION = 1;

export type { Frame };

/** What each seat holds. */
export type Inputs = readonly number[];

export class Engine {
  readonly cast: Fighter[] = [];
  private readonly scenes = new WeakMap<Frame, Scene>();

  private constructor(readonly port: Port) {}

  /** A fresh instance, with the fighters linked in cast order. */
  static async create(rules: WebAssembly.Module, fighters: WebAssembly.Module[]): Promise<Engine> {
    // A file may name any module as its engine.
    if (!WebAssembly.Module.exports(rules).some(({ name }) => name === "arena_interface")) {
      throw new Error(strings.replay.notAnEngine);
    }
    const wasm = (await WebAssembly.instantiate(rules)).exports as unknown as Exports;
    const version = wasm.arena_interface();
    if (version !== INTERFACE_VERSION) throw new Error(strings.errors.engineVersion(version));
    const engine = new Engine(new Port(wasm));
    for (const [cast, fighter] of fighters.entries()) {
      engine.port.check(wasm.arena_link(cast, await linkSideModule(wasm, fighter)));
      engine.cast.push(engine.port.json(wasm.arena_fighter(cast)));
    }
    return engine;
  }

  start(descriptor: Uint8Array): { setup: MatchSetup; first: Frame } {
    this.port.write(descriptor);
    this.port.check(this.port.wasm.arena_start(descriptor.length));
    return { setup: this.port.json(this.port.wasm.arena_match()), first: this.port.save([]) };
  }

  /** Once the match is finished, the frame that comes back has the same tick. */
  step(from: Frame, inputs: Inputs): Frame {
    this.port.load(from);
    const count = this.port.wasm.arena_step(inputs[0] ?? 0, inputs[1] ?? 0, inputs[2] ?? 0, inputs[3] ?? 0);
    return this.port.save(count > 0 ? this.port.json(this.port.wasm.arena_events()) : []);
  }

  /** Applies the stream's changes to a frame, or to a state of all zeros. */
  apply(from: Frame | null, changes: readonly number[]): Frame {
    if (from) this.port.load(from);
    else this.port.wasm.arena_clear();
    this.port.write(new Uint8Array(BigInt64Array.from(changes, (change) => BigInt(change)).buffer));
    this.port.check(this.port.wasm.arena_apply(changes.length));
    return this.port.save([]);
  }

  scene(frame: Frame): Scene {
    let scene = this.scenes.get(frame);
    if (!scene) {
      this.port.load(frame);
      scene = this.port.json<Scene>(this.port.wasm.arena_scene());
      this.scenes.set(frame, scene);
    }
    return scene;
  }

  /** Far cheaper than a scene, for a frame that will not be drawn. */
  places(frame: Frame): Places {
    const { wasm } = this.port;
    if (this.scenes.has(frame) || !wasm.arena_places) return this.scene(frame);
    this.port.load(frame);
    return this.port.json(wasm.arena_places());
  }

  hash(frame: Frame): string {
    this.port.load(frame);
    return this.port.text(this.port.wasm.arena_hash());
  }
}
