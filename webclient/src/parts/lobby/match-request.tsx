/** Asks the lobby for a match, once. The seat that answers it leads to the fight. */
import type { VNode } from "preact";
import type { LobbyRequest } from "../../net/lobby";
import { useLoaded } from "../../site/hooks";
import { lobby } from "../../site/lobby";
import { strings } from "../../strings";
import { Failure, Loading } from "../notice";

export function MatchRequest({ make }: { make: () => LobbyRequest }): VNode {
  const { failure } = useLoaded(async () => lobby.ask(make()), []);
  return failure ? <Failure cause={failure} /> : <Loading text={strings.starting} />;
}
