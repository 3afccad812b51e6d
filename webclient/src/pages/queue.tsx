/** Waiting for an opponent. The place is kept when the page is left. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Roster } from "../api";
import { QUEUE_FILL_MS } from "../generated/protocol";
import type { Ticket } from "../net/lobby";
import { Waited } from "../parts/lobby/lobby-bar";
import { Busy } from "../parts/notice";
import { Page } from "../parts/page";
import { Picker, useChoice } from "../parts/picker";
import { PlayerName } from "../parts/players/player-name";
import { Rating } from "../parts/players/standings";
import { Portrait } from "../parts/poster";
import { redirect, routes } from "../routes";
import { chosenFighter } from "../site/choices";
import { useWatched } from "../site/hooks";
import { identity } from "../site/identity";
import { lobby, tell } from "../site/lobby";
import { useOwnProfile } from "../site/own-profile";
import { causeText, strings } from "../strings";

/** A window this wide shuts nobody out. */
const ANY_RATING = 3000;
const text = strings.queue;

function Penalty({ ticket }: { ticket: Ticket }): VNode {
  return (
    <>
      <p>{text.startsIn}</p>
      <Waited ticket={ticket} />
      <small>{text.penalty}</small>
    </>
  );
}

function Search({ ticket }: { ticket: Ticket }): VNode {
  if (ticket.penalty_ms > 0) return <Penalty ticket={ticket} />;
  const isDuel = ticket.mode === "duel";
  const limited = isDuel && ticket.window < ANY_RATING;
  const range = limited ? text.window(ticket.window) : text.anyRating;
  return (
    <>
      <Waited ticket={ticket} />
      <Busy text={isDuel ? text.searching : strings.brawl.searching} />
      <p data-window={ticket.window}>{isDuel ? range : strings.brawl.botsFill(QUEUE_FILL_MS / 1000)}</p>
      {ticket.server_full && <p>{text.serverFull}</p>}
      <small>
        {limited && text.widens} {text.players(ticket.players)}
      </small>
    </>
  );
}

export function QueuePage({
  roster,
  ranked,
  mode,
}: {
  roster: Roster;
  ranked: boolean;
  mode: string;
}): VNode {
  const { ticket, room } = useWatched(lobby.state);
  const name = useWatched(identity)?.name;
  const profile = useOwnProfile();
  const fighters = useChoice("fighter", roster.fighters);
  const brains = useChoice("brain", roster.brains);
  const [asking, setAsking] = useState(true);
  const [failure, setFailure] = useState("");
  const fighter = chosenFighter(roster);
  const isDuel = mode === "duel";
  // A ticket goes a moment before its seat comes.
  const busy = asking || (room?.playing && !failure);

  function enqueue(): void {
    setAsking(true);
    setFailure("");
    lobby
      .ask({ type: "enqueue", ranked, mode, fighter })
      .catch((cause) => setFailure(causeText(cause)))
      .finally(() => setAsking(false));
  }

  function leave(): void {
    if (ticket || asking) tell({ type: "dequeue" });
    redirect(routes.home);
  }

  useEffect(enqueue, [fighter]);
  return (
    <Page>
      <header class="page-head">
        <div>
          <h1>{isDuel ? text.title(ranked) : strings.brawl.online}</h1>
          <p>{isDuel ? text.stakes(ranked) : strings.brawl.queueStakes}</p>
        </div>
        <button class="button" type="button" onClick={leave}>
          {text.leave}
        </button>
      </header>
      <div class="corners">
        <section class="corner">
          <Portrait roster={roster} fighter={fighter} />
          <h2>
            <PlayerName label={{ name }} /> {profile && <Rating standing={profile} />}
          </h2>
          <Picker legend={strings.home.fighter} choice={fighters} />
        </section>
        <section class="corner search" aria-label={text.opponent}>
          {ticket && !failure && <Search ticket={ticket} />}
          {!ticket && busy && <Busy text={strings.fight.connecting} />}
          {!busy && (failure || !ticket) && (
            <>
              <p class="cause" role={failure ? "alert" : "status"}>
                {failure || text.left}
              </p>
              <button class="button primary" type="button" onClick={enqueue}>
                {text.join}
              </button>
            </>
          )}
        </section>
      </div>
      {ticket && isDuel && roster.brains.length > 0 && (
        <section class="tile meanwhile">
          <a class="button primary large" href={routes.play}>
            {text.fightBot}
          </a>
          <Picker legend={strings.home.level} choice={brains} />
          <small>{text.keepsPlace}</small>
        </section>
      )}
    </Page>
  );
}
