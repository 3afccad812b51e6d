/** A training session that a page directs, and that leaves the player's own training options alone. */
import type { Roster } from "../api";
import { library } from "../site/service";
import { type OptionStore, type Options, parseOptions } from "./options";
import { Session } from "./session";
import { Tools } from "./tools";

const DEFAULTS = parseOptions(null);

export interface Rehearsal {
  session: Session;
  /** Sets the options to their defaults, but for these. */
  direct(changes?: Partial<Options>): void;
}

/** The fighter faces a dummy of its own kind, on the first stage. */
export async function loadRehearsal(roster: Roster, module: string): Promise<Rehearsal> {
  const tools = new Tools(await library.createEngine(roster.engine, [module]), roster.stages[0]?.data ?? "");
  const store = {
    value: DEFAULTS,
    change(changes: Partial<Options>): void {
      store.value = { ...store.value, ...changes };
    },
  } satisfies OptionStore;
  return {
    session: new Session(tools, store),
    direct: (changes) => store.change({ ...DEFAULTS, ...changes }),
  };
}
