/** A WebSocket that carries the protocol's messages. */
import {
  type ClientMessage,
  decodeServerMessage,
  encodeClientMessage,
  type ServerMessage,
} from "../generated/protocol";

export interface Wire {
  /** Does nothing once the socket is closed. */
  send(message: ClientMessage): void;
  /** The listener hears nothing more. */
  close(): void;
}

export interface WireListener {
  opened(): void;
  received(message: ServerMessage): void;
  closed(): void;
  /** A message was malformed, or another of these functions threw. */
  failed(cause: unknown): void;
}

/** Opens a socket, given its URL relative to the service. */
export type Dial = (path: string, listener: WireListener) => Wire;

export function wireOver(socket: WebSocket, listener: WireListener): Wire {
  function guarded(work: () => void): void {
    try {
      work();
    } catch (cause) {
      listener.failed(cause);
    }
  }

  socket.binaryType = "arraybuffer";
  socket.onopen = () => guarded(() => listener.opened());
  socket.onclose = () => guarded(() => listener.closed());
  // An error is always followed by a close, and says no more than that does.
  socket.onerror = () => {};
  socket.onmessage = ({ data }) =>
    guarded(() => {
      const message = decodeServerMessage(data);
      if (message) listener.received(message);
    });

  return {
    send(message) {
      if (socket.readyState === socket.OPEN) socket.send(encodeClientMessage(message));
    },
    close() {
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}
