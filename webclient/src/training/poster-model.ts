/** A fighter who stands for a poster, in its own idle animation as the engine plays it. */
import type { Roster } from "../api";
import type { Model } from "../draw/poster";
import { type Fighter, TICK_MS } from "../engine/scene";
import { library } from "../site/service";
import { CHANGES, DUMMY, Tools } from "./tools";

/** Loading it also readies the modules for its first match. */
export async function loadModel(roster: Roster, module: string): Promise<(Fighter & Model) | undefined> {
  const engine = await library.createEngine(roster.engine, [module]);
  const [fighter] = engine.cast;
  if (!fighter) return undefined;
  const tools = new Tools(engine, roster.stages[0]?.data ?? "");
  let { frame } = tools.reset(0, false);
  let owedMs = 0;
  return {
    ...fighter,
    bodyAfter(elapsedMs) {
      for (owedMs += elapsedMs; owedMs >= TICK_MS; owedMs -= TICK_MS)
        frame = tools.step(frame, [0, 0], CHANGES.health).frame;
      return engine.scene(frame).fighters[DUMMY];
    },
  };
}
