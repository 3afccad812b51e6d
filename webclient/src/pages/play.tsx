/** Starting a match that needs nobody else: against a bot, or at one browser. */
import type { VNode } from "preact";
import type { Roster } from "../api";
import type { LobbyRequest } from "../net/lobby";
import { Failure, Loading } from "../parts/notice";
import { useLoaded } from "../site/hooks";
import { lobby } from "../site/lobby";
import { chosenFighter, preferred } from "../site/memory";
import { requestedSettings } from "../site/routes";
import { strings } from "../strings";

/** Makes its request once. The seat that answers it leads to the fight. */
export function Request({ make }: { make: () => LobbyRequest }): VNode {
  const { failure } = useLoaded(async () => lobby.ask(make()), []);
  return failure ? <Failure cause={failure} /> : <Loading text={strings.starting} />;
}

export function PlayPage({ roster }: { roster: Roster }): VNode {
  const brain = preferred("brain", roster.brains);
  if (!brain) return <Failure cause={strings.errors.noBrains} />;
  const seats = [
    { fighter: chosenFighter(roster), brain: "" },
    { fighter: "", brain: brain.id },
  ];
  return <Request make={() => ({ type: "play", settings: requestedSettings(), seats, listed: true })} />;
}
