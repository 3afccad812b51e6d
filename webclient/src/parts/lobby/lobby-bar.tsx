/** Above every page: the queue, room or match that waits elsewhere, and news of the lobby's connection. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { NotFound } from "../../api";
import { secondsText } from "../../labels";
import type { Ticket } from "../../net/lobby";
import { type Route, routes } from "../../routes";
import { useTicker, useWatched } from "../../site/hooks";
import { lobby, seatedIn, tell, warn, warning } from "../../site/lobby";
import { api, network } from "../../site/service";
import { strings } from "../../strings";

const CLOCK_MS = 250;
const SEAT_POLL_MS = 3000;

/** It counts a penalty down, and then the wait up. */
export function Waited({ ticket }: { ticket: Ticket }): VNode {
  useTicker(CLOCK_MS);
  const seconds = Math.abs(Math.floor((network.nowMs() - ticket.sinceMs) / 1000));
  return <time class="waited">{secondsText(seconds)}</time>;
}

function searchText({ mode, ranked, penalty_ms }: Ticket): string {
  if (penalty_ms > 0) return strings.queue.startsIn;
  return mode === "duel" ? strings.queue.searchingFor(ranked) : strings.brawl.searching;
}

function Bar({ urgent, children }: { urgent?: boolean; children: ComponentChildren }): VNode {
  return <aside class={urgent ? "lobby-bar urgent" : "lobby-bar"}>{children}</aside>;
}

function Action({ label, act }: { label: string; act(): void }): VNode {
  return (
    <button class="button" type="button" onClick={act}>
      {label}
    </button>
  );
}

function SeatBar({ match }: { match: string }): VNode {
  const polls = useTicker(SEAT_POLL_MS);
  useEffect(() => {
    const forget = (): unknown => seatedIn.value === match && seatedIn.set("");
    api.match(match).then(
      ({ status }) => status !== "live" && forget(),
      (cause) => cause instanceof NotFound && forget(),
    );
  }, [match, polls]);
  return (
    <Bar urgent>
      <p>{strings.bar.seated}</p>
      <a class="button" href={routes.fight(match)}>
        {strings.bar.rejoin}
      </a>
    </Bar>
  );
}

export function LobbyBar({ route }: { route: Route | null }): VNode | null {
  const { bar, queue } = strings;
  const { link, ticket, room } = useWatched(lobby.state);
  const warned = useWatched(warning);
  const match = useWatched(seatedIn);
  if (route?.query.has("bare")) return null;
  const isOn = (...patterns: string[]): boolean => patterns.includes(route?.pattern ?? "");
  // A room's fight needs no lobby, and a bar would move its picture.
  const isFighting = match && isOn("fight/ID");
  return (
    <>
      {link === "replaced" && (
        <Bar urgent>
          <p role="status">{bar.replaced}</p>
          <Action label={bar.takeOver} act={() => lobby.connect().catch(warn)} />
        </Bar>
      )}
      {link === "lost" && (ticket || (room && !isFighting)) && (
        <Bar urgent>
          <p role="status">{bar.lost}</p>
        </Bar>
      )}
      {warned && (
        <Bar urgent>
          <p class="cause" role="status">
            {warned}
          </p>
          <Action label={bar.dismiss} act={() => warning.set("")} />
        </Bar>
      )}
      {match && !isOn("fight/ID") && <SeatBar match={match} />}
      {ticket && !isOn("ranked", "casual", "brawl-queue") && (
        <Bar>
          <p class="busy">
            {searchText(ticket)} <Waited ticket={ticket} />
          </p>
          <Action label={queue.leave} act={() => tell({ type: "dequeue" })} />
        </Bar>
      )}
      {room?.code && !isOn("join/ID", "invite", "fight/ID") && (
        <Bar>
          <p>{bar.inRoom(room.code)}</p>
          <a class="button" href={routes.join(room.code)}>
            {strings.room.back}
          </a>
          <Action label={strings.room.leave} act={() => tell({ type: "leave_room" })} />
        </Bar>
      )}
    </>
  );
}
