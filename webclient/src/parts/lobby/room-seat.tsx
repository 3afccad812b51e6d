/** One seat of a private room. */
import type { VNode } from "preact";
import type { Roster } from "../../api";
import type { RoomMessage } from "../../generated/protocol";
import { isolated } from "../../labels";
import { preferred } from "../../site/choices";
import { amendRoom, tell } from "../../site/lobby";
import { fighterName } from "../../site/roster";
import { strings } from "../../strings";
import { ConfirmButton } from "../confirm-button";
import { Busy } from "../notice";
import { choiceOf, Picker } from "../picker";
import { PlayerName } from "../players/player-name";
import { Portrait } from "../poster";
import { isHostOf, seatRequests } from "./room-settings";

const FAIR_PING_MS = 80;
const POOR_PING_MS = 160;
const text = strings.room;

type Member = RoomMessage["spectators"][number];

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

/** Only the host has it, and only for other people. */
export function RemoveButton({ room, member }: { room: RoomMessage; member: Member }): VNode | null {
  if (!isHostOf(room) || !member.player || member.player === room.host) return null;
  return (
    <ConfirmButton
      key={member.player}
      label={text.remove}
      title={text.removeMember(isolated(member.name))}
      act={() => tell({ type: "remove_member", member: member.player })}
    />
  );
}

export function RoomSeat({ roster, room, seat }: { roster: Roster; room: RoomMessage; seat: number }): VNode {
  const holder = room.seats[seat];
  const team = room.settings.mode === "teams" ? seat % 2 : undefined;
  const arranges = isHostOf(room) && !room.playing;
  function seatBot(brain: string): void {
    amendRoom((present) => ({
      type: "set_room",
      settings: present.settings,
      seats: seatRequests(present).map((request, index) =>
        index === seat ? { fighter: "", brain } : request,
      ),
    }));
  }

  if (!holder?.taken) {
    return (
      <section class="corner search" aria-label={text.seat(seat)} data-team={team}>
        <Busy text={text.open} />
        {arranges && roster.brains.length > 0 && (
          <button
            class="button"
            type="button"
            onClick={() => seatBot(preferred("brain", roster.brains)?.id ?? "")}
          >
            {text.addBot}
          </button>
        )}
      </section>
    );
  }
  return (
    <section class="corner" aria-label={text.seat(seat)} data-team={team}>
      <Portrait roster={roster} fighter={holder.fighter} />
      <b class="ready-mark" data-ready={room.playing || (holder.ready && !holder.away)}>
        {room.playing ? text.fighting : mark(holder)}
      </b>
      <h2>
        <PlayerName label={holder} seat={seat} linked />
        {!holder.brain && <span class="rating">{holder.rating}</span>}
      </h2>
      <ul class="facts">
        {team !== undefined && <li class="team">{strings.brawl.team(team)}</li>}
        {seat === room.seat && <li class="tag">{text.you}</li>}
        {!holder.brain && holder.player === room.host && <li class="tag">{text.host}</li>}
        <li>{fighterName(roster, holder.fighter) || text.anyFighter}</li>
        {room.settings.mode !== "gauntlet" && <li>{text.wins(holder.wins)}</li>}
        {holder.ping_ms > 0 && <Ping ms={holder.ping_ms} />}
      </ul>
      <RemoveButton room={room} member={holder} />
      {arranges && holder.brain && (
        <div class="bot-choices">
          <Picker
            legend={strings.home.level}
            choice={choiceOf(`brain${seat}`, roster.brains, holder.brain, seatBot)}
          />
          <button class="button" type="button" onClick={() => seatBot("")}>
            {text.removeBot}
          </button>
        </div>
      )}
    </section>
  );
}
