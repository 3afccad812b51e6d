/** Training's settings, kept in the browser's storage. */
import { recall, remember } from "../base/storage";
import { Watched } from "../base/watched";
import { type OptionStore, type Options, parseOptions } from "./options";

const KEY = "training";

class StoredOptions extends Watched<Options> implements OptionStore {
  change(changes: Partial<Options>): void {
    this.set({ ...this.value, ...changes });
    remember("localStorage", KEY, this.value);
  }
}

export const options = new StoredOptions(parseOptions(recall("localStorage", KEY)));
