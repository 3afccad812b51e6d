/** This browser's account as it was last seen, which a page may show without connecting. */
import { recall, remember, watchOtherTabs } from "../base/storage";
import { Watched } from "../base/watched";

const KEY = "account";

export interface Identity {
  player: string;
  name: string;
  token: string;
}

function load(): Identity | null {
  const { player, name, token }: Record<string, unknown> = Object(recall("localStorage", KEY));
  const sound = typeof player === "string" && typeof name === "string" && typeof token === "string";
  return sound ? { player, name, token } : null;
}

export const identity = new Watched(load());
/** Whether the browser refused to store the account, which then lasts only for this visit. */
export const identityUnsaved = new Watched(false);
watchOtherTabs(KEY, () => identity.set(load()));

export function keepIdentity(kept: Identity | null): void {
  identityUnsaved.set(!remember("localStorage", KEY, kept));
  identity.set(kept);
}
