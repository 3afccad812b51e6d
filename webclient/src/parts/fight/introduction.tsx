/** Says whom the queue has found, over the first seconds of the match. */
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Billing } from "../../engine/show";
import { COUNTDOWN_MS } from "../../generated/protocol";
import { useBriefFlag, useWatched } from "../../site/hooks";
import { lobby } from "../../site/lobby";
import { strings } from "../../strings";
import { PlayerName } from "../players/player-name";

const LINGER_MS = COUNTDOWN_MS + 1000;

/** `running` is false until every player has joined. A player who reloads is told again. */
export function Introduction({ billing, running }: { billing: Billing; running: boolean }): VNode | null {
  const [lingering, linger] = useBriefFlag(LINGER_MS);
  // It stops running for a takeover too.
  const begun = useRef(false);
  begun.current ||= running;
  useEffect(linger, [begun.current]);
  const again = useWatched(lobby.state).room?.seats.some(({ wins }) => wins > 0);
  const { queue } = strings;
  const { kind, seats, ownSeats } = billing;
  if ((kind !== "ranked" && kind !== "casual") || (begun.current && !lingering)) return null;
  if (billing.setup.mode !== "duel") return null;
  return (
    <aside class="introduction" aria-label={queue.opponent}>
      <b>{queue.introduction(again ? strings.rematch.offer : queue.found, queue.title(kind === "ranked"))}</b>
      {seats.map(
        (label, seat) =>
          !ownSeats.includes(seat) && (
            <p key={seat}>
              {strings.profile.opponents}
              <PlayerName label={label} seat={seat} /> <span class="rating">{label.rating}</span>
            </p>
          ),
      )}
    </aside>
  );
}
