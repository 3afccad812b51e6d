/** The service that served this page, as the browser reaches it. */
import { Api } from "../api";
import { Library } from "../engine/library";
import type { Network } from "../net/link";
import { wireOver } from "../net/wire";

export const api = new Api(document.baseURI);
export const library = new Library((hash) => api.module(hash));
export const network: Network = {
  nowMs: () => performance.now(),
  dial: (path, listener) => wireOver(new WebSocket(api.socketUrl(path)), listener),
  locate: (match, timeoutMs) => api.match(match, timeoutMs),
};
