/** Places a fighter's position-independent wasm module in an engine's memory and function table. */
import { Leb128Reader } from "../base/bytes";
import { strings } from "../strings";

const MEMORY_INFO_SUBSECTION = 1;

export interface LinkTarget {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  arena_reserve(size: number, alignment: number): number;
}

interface Needs {
  memoryBytes: number;
  memoryAlignment: number;
  tableSlots: number;
}

function needsOf(module: WebAssembly.Module): Needs {
  const [section] = WebAssembly.Module.customSections(module, "dylink.0");
  const reader = new Leb128Reader(new Uint8Array(section ?? new ArrayBuffer(0)), strings.errors.notAFighter);
  while (reader.next() !== MEMORY_INFO_SUBSECTION) reader.skip(reader.next());
  reader.next(); // the subsection's size
  return { memoryBytes: reader.next(), memoryAlignment: 2 ** reader.next(), tableSlots: reader.next() };
}

/** Returns the address of the module's `arena_plugin_entry`. */
export async function linkSideModule(engine: LinkTarget, module: WebAssembly.Module): Promise<number> {
  const needs = needsOf(module);
  const memoryBase = engine.arena_reserve(needs.memoryBytes, needs.memoryAlignment);
  if (memoryBase === 0) throw new Error(strings.errors.engineMemory);
  const tableBase = engine.__indirect_function_table.grow(needs.tableSlots);
  const { exports } = await WebAssembly.instantiate(module, {
    env: {
      ...engine,
      __memory_base: new WebAssembly.Global({ value: "i32" }, memoryBase),
      __table_base: new WebAssembly.Global({ value: "i32" }, tableBase),
    },
  });
  // Which of these a module has depends on the version of its linker.
  for (const initialiser of [exports.__wasm_apply_data_relocs, exports.__wasm_call_ctors]) {
    if (typeof initialiser === "function") initialiser();
  }
  const entry = exports.arena_plugin_entry;
  if (!(entry instanceof WebAssembly.Global)) throw new Error(strings.errors.notAFighter);
  return memoryBase + entry.value;
}
