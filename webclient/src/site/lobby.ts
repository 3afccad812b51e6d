/** This tab's one connection to the lobby, which outlasts its pages and calls the player to their matches. */

import { Watched } from "../base/watched";
import type { AccountMessage, SeatedMessage } from "../generated/protocol";
import { Lobby, type LobbyRequest, type RoomChange } from "../net/lobby";
import { currentPattern, redirect, routes } from "../routes";
import { speaker } from "../sound/speaker";
import { causeText, strings } from "../strings";
import { identity, keepIdentity } from "./identity";
import { holdsSeatIn, rememberSeats } from "./seating";
import { network } from "./service";

/** Pages that a match takes the place of, so that the back button does not start another. */
const WAYS_IN = [
  "play",
  "versus",
  "ranked",
  "casual",
  "invite",
  "join/ID",
  "fight/ID",
  "brawl",
  "brawl-queue",
  "level",
  "level/ID",
];
const BETWEEN_PEOPLE = ["ranked", "casual", "room"];

/** Shown above every page until it is dismissed. */
export const warning = new Watched("");
/** The last match in which this tab was given a seat, until it is known to be over. */
export const seatedIn = new Watched("");

function keepAccount({ player, name, token }: AccountMessage): void {
  const kept = token || identity.value?.token;
  keepIdentity(player && kept ? { player, name, token: kept } : null);
}

function callToHiddenTab(): void {
  if (!document.hidden) return;
  document.title = strings.queue.foundTitle;
  const restore = (): void => {
    document.title = strings.title;
  };
  document.addEventListener("visibilitychange", restore, { once: true });
}

/** Signing in repeats a seat that still holds. The player may have walked away from it, and is then only reminded. */
function takeSeat(seated: SeatedMessage, asked: boolean): void {
  const called = !holdsSeatIn(seated.match) && (asked || BETWEEN_PEOPLE.includes(seated.kind));
  rememberSeats(seated);
  seatedIn.set(seated.match);
  if (!called) return;
  warning.set("");
  callToHiddenTab();
  if (BETWEEN_PEOPLE.includes(seated.kind)) speaker.play({ sample: "found" });
  if (WAYS_IN.includes(currentPattern())) redirect(routes.fight(seated.match));
  else location.hash = routes.fight(seated.match);
}

export const lobby = new Lobby(network, {
  token: () => identity.value?.token,
  account: keepAccount,
  seated: takeSeat,
  warned: (text) => warning.set(text),
});

/** For a page that may need the lobby. It never takes the account back from a newer tab. */
export function enterLobby(): void {
  const { link } = lobby.state.value;
  // Whatever went wrong is said again, when the player asks for something.
  if (link !== "replaced" && link !== "refused") lobby.connect().catch(() => {});
}

export function warn(cause: unknown): void {
  warning.set(causeText(cause));
}

/** For a request whose page has no place of its own for a refusal. */
export function tell(request: LobbyRequest): void {
  lobby.ask(request).catch(warn);
}

export function amendRoom(make: RoomChange): void {
  lobby.amend(make).catch(warn);
}

/** Leaving a queue match's result declines the rematch, so that the opponent does not wait for it. */
function declineRematch(): void {
  const { room } = lobby.state.value;
  if (!room || room.kind === "room" || !room.match || room.playing) return;
  if (currentPattern() === "fight/ID" || declined === room.match) return;
  declined = room.match;
  lobby.ask({ type: "leave_room" }).catch(() => {});
}

let declined = "";
lobby.state.watch(declineRematch);
window.addEventListener("hashchange", declineRematch);
