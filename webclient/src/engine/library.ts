/** Makes engines from module hashes, and keeps the compiled modules for the next match. */
import { strings } from "../strings";
import { Engine } from "./engine";

const MAX_KEPT_MODULES = 32;

export class Library {
  private readonly compiled = new Map<string, Promise<WebAssembly.Module>>();

  constructor(private readonly fetchModule: (hash: string) => Promise<BufferSource>) {}

  async createEngine(engineHash: string, fighterHashes: readonly string[]): Promise<Engine> {
    const [rules, fighters] = await Promise.all([
      this.module(engineHash),
      Promise.all(fighterHashes.map((hash) => this.module(hash))),
    ]);
    return Engine.create(rules, fighters);
  }

  private module(hash: string): Promise<WebAssembly.Module> {
    let module = this.compiled.get(hash);
    if (!module) {
      if (this.compiled.size >= MAX_KEPT_MODULES) this.compiled.clear();
      module = this.compile(hash);
      this.compiled.set(hash, module);
      module.catch(() => this.compiled.delete(hash));
    }
    return module;
  }

  private async compile(hash: string): Promise<WebAssembly.Module> {
    const bytes = await this.fetchModule(hash);
    try {
      return await WebAssembly.compile(bytes);
    } catch (cause) {
      throw new Error(strings.errors.badModule(hash, String(cause)));
    }
  }
}
