/** One request to the lobby, from its hello to a seat in a match. */
import {
  type JoinRoomMessage,
  type OpenRoomMessage,
  type PlayMessage,
  PROTOCOL_VERSION,
  type RoomMessage,
  type SeatedMessage,
} from "../generated/protocol";
import { strings } from "../strings";
import type { Dial } from "./wire";

const GREETING_TIMEOUT_MS = 15_000;

export type LobbyRequest = PlayMessage | OpenRoomMessage | JoinRoomMessage;

export interface LobbyListener {
  room(room: RoomMessage): void;
  seated(seated: SeatedMessage): void;
  failed(cause: unknown): void;
}

/** Returns a function that withdraws the request. A room lasts until then. */
export function askLobby(dial: Dial, request: LobbyRequest, listener: LobbyListener): () => void {
  let greeted = false;
  const timeout = setTimeout(() => failed(new Error(strings.errors.unreachable)), GREETING_TIMEOUT_MS);
  const wire = dial("ws", {
    opened: () => wire.send({ type: "hello", version: PROTOCOL_VERSION }),
    closed: () => failed(new Error(greeted ? strings.errors.lobbyClosed : strings.errors.unreachable)),
    failed,
    received(message) {
      if (message.type === "greeting") {
        greeted = true;
        clearTimeout(timeout);
        wire.send(request);
      } else if (message.type === "room") {
        listener.room(message);
      } else if (message.type === "seated") {
        withdraw();
        listener.seated(message);
      } else if (message.type === "error") {
        failed(new Error(message.text));
      }
    },
  });

  function withdraw(): void {
    clearTimeout(timeout);
    wire.close();
  }

  function failed(cause: unknown): void {
    withdraw();
    listener.failed(cause);
  }

  return withdraw;
}
