/** Starting a duel against a bot. */
import type { VNode } from "preact";
import type { Roster } from "../api";
import { MatchRequest } from "../parts/lobby/match-request";
import { Failure } from "../parts/notice";
import { requestedSettings } from "../routes";
import { chosenFighter, preferred } from "../site/choices";
import { strings } from "../strings";

export function PlayPage({ roster }: { roster: Roster }): VNode {
  const brain = preferred("brain", roster.brains);
  if (!brain) return <Failure cause={strings.errors.noBrains} />;
  const seats = [
    { fighter: chosenFighter(roster), brain: "" },
    { fighter: "", brain: brain.id },
  ];
  return <MatchRequest make={() => ({ type: "play", settings: requestedSettings(), seats, listed: true })} />;
}
