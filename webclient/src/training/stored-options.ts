/** Training's settings, kept in the browser's storage. */
import { recall, remember } from "../site/storage";
import { Watched } from "../site/watched";
import { type OptionStore, type Options, parseOptions } from "./options";

const KEY = "training";

class StoredOptions extends Watched<Options> implements OptionStore {
  change(changes: Partial<Options>): void {
    this.set({ ...this.value, ...changes });
    remember("localStorage", KEY, this.value);
  }
}

export const options = new StoredOptions(parseOptions(recall("localStorage", KEY)));
