/** One seat of a private room. */
import type { VNode } from "preact";
import type { Roster } from "../api";
import type { RoomMessage } from "../generated/protocol";
import { fighterName } from "../site/service";
import { strings } from "../strings";
import { Busy } from "./notice";
import { PlayerName } from "./player-name";
import { Portrait } from "./poster";

const FAIR_PING_MS = 80;
const POOR_PING_MS = 160;
const text = strings.room;

function Ping({ ms }: { ms: number }): VNode {
  const slow = ms < POOR_PING_MS ? "fair" : "poor";
  return (
    <li class="ping" data-quality={ms < FAIR_PING_MS ? "good" : slow} title={strings.overlay.ping}>
      {text.ping(ms)}
    </li>
  );
}

function mark({ away, ready }: RoomMessage["seats"][number]): string {
  if (away) return text.away;
  return ready ? text.ready : text.choosing;
}

export function RoomSeat({ roster, room, seat }: { roster: Roster; room: RoomMessage; seat: number }): VNode {
  const holder = room.seats[seat];
  if (!holder?.taken) {
    return (
      <section class="corner search" aria-label={text.seat(seat)}>
        <Busy text={text.open} />
      </section>
    );
  }
  return (
    <section class="corner" aria-label={text.seat(seat)}>
      <Portrait roster={roster} fighter={holder.fighter} />
      <b class="ready-mark" data-ready={room.playing || (holder.ready && !holder.away)}>
        {room.playing ? text.fighting : mark(holder)}
      </b>
      <h2>
        <PlayerName label={holder} seat={seat} linked />
        {!holder.brain && <span class="rating">{holder.rating}</span>}
      </h2>
      <ul class="facts">
        {seat === room.seat && <li class="tag">{text.you}</li>}
        {!holder.brain && holder.player === room.host && <li class="tag">{text.host}</li>}
        <li>{fighterName(roster, holder.fighter) || text.anyFighter}</li>
        <li>{text.wins(holder.wins)}</li>
        {holder.ping_ms > 0 && <Ping ms={holder.ping_ms} />}
      </ul>
    </section>
  );
}
