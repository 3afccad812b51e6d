// Reads the inputs that a page sends to the server, and holds up some of its messages.
import { decode } from "@msgpack/msgpack";
import { waitFor } from "./arena.mjs";

const INPUT_MESSAGE = 17;
const UPDATE_MESSAGE = 35;
const INPUT_NAMES = "up down left right light medium heavy special jump block throw".split(" ");

/** Call it before the fight opens. An input reads as "down right light", or "" for none. */
export function inputsOf(page) {
  const changes = [[], []];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const [type, seat, , , buttons] = decode(payload);
      if (type !== INPUT_MESSAGE) return;
      const input = INPUT_NAMES.filter((_, bit) => buttons & (1 << bit)).join(" ");
      if (input !== changes[seat].at(-1)) changes[seat].push(input);
    }),
  );
  const sent = (input, seat = 0) =>
    waitFor(() => changes[seat].at(-1) === input, `seat ${seat} to send "${input}"`).catch((error) => {
      throw new Error(`${error.message}; it sent ${JSON.stringify(changes[seat])}`);
    });
  return { changes, sent };
}

/** Runs in the page. A message's number is its second byte. */
function scriptSocket([inputMessage, updateMessage]) {
  const script = { inputLagMs: 0, stalled: false };
  window.socketScript = script;
  window.WebSocket = class extends WebSocket {
    send(bytes) {
      if (bytes[1] === inputMessage && script.inputLagMs)
        setTimeout(() => this.readyState === this.OPEN && super.send(bytes), script.inputLagMs);
      else super.send(bytes);
    }
    set onmessage(receive) {
      const updates = [];
      super.onmessage = (event) => {
        if (new Uint8Array(event.data)[1] === updateMessage) updates.push(event);
        else receive?.(event);
        if (!script.stalled) for (const update of updates.splice(0)) receive?.(update);
      };
    }
  };
}

/** Call it before the page is opened. Pings pass untouched, so the page neither adapts nor reconnects. */
export async function faultsOf(page) {
  await page.addInitScript(scriptSocket, [INPUT_MESSAGE, UPDATE_MESSAGE]);
  const set = (fault) => page.evaluate((fault) => Object.assign(window.socketScript, fault), fault);
  return { lagInputs: (inputLagMs) => set({ inputLagMs }), stallUpdates: (stalled) => set({ stalled }) };
}
