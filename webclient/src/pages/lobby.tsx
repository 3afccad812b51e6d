/** The ways into a match: against a bot, by inviting a friend, and by accepting. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Roster } from "../api";
import type { RoomMessage } from "../generated/protocol";
import { askLobby, type LobbyRequest } from "../net/lobby";
import { CopyButton } from "../parts/copy-button";
import { KeyGuide } from "../parts/key-guide";
import { Busy, Failure, Loading, Notice } from "../parts/notice";
import { Picker, useChoice } from "../parts/picker";
import { preferred, rememberSeats } from "../site/memory";
import { redirect, requestedSettings, routes, shareable } from "../site/routes";
import { network } from "../site/service";
import { causeText, strings } from "../strings";

const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function Invitation({ code }: { code: string }): VNode {
  const { lobby } = strings;
  const link = shareable(routes.join(code));
  return (
    <Notice title={lobby.inviteTitle}>
      <p>{lobby.inviteHelp}</p>
      <input
        class="link"
        readOnly
        value={link}
        aria-label={lobby.inviteLink}
        onFocus={(event) => event.currentTarget.select()}
      />
      {LOOPBACK_HOST.test(location.hostname) && <small>{lobby.loopback}</small>}
      <div class="actions">
        <CopyButton primary link={link} label={strings.link.copy} />
        <a class="button" href={routes.home}>
          {lobby.cancel}
        </a>
      </div>
      <Busy text={lobby.waiting} />
      <KeyGuide />
    </Notice>
  );
}

/** Makes its request once, shows what comes of it, and gives way to the fight. */
export function Request({ make }: { make: () => LobbyRequest }): VNode {
  const [room, setRoom] = useState<RoomMessage | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => {
    const failed = (cause: unknown): void => setFailure(causeText(cause));
    try {
      return askLobby(network.dial, make(), {
        room: setRoom,
        failed,
        seated(seated) {
          rememberSeats(seated);
          redirect(routes.fight(seated.match));
        },
      });
    } catch (cause) {
      return failed(cause);
    }
  }, []);

  if (failure) return <Failure cause={failure} />;
  if (room?.seats.some(({ taken }) => !taken)) return <Invitation code={room.code} />;
  return <Loading text={strings.lobby.starting} />;
}

function chosenFighter(roster: Roster): string {
  return preferred("fighter", roster.fighters)?.id ?? "";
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

export function InvitePage({ roster }: { roster: Roster }): VNode {
  return (
    <Request
      make={() => ({ type: "open_room", settings: requestedSettings(), fighter: chosenFighter(roster) })}
    />
  );
}

export function JoinPage({ roster, code }: { roster: Roster; code: string }): VNode {
  const fighters = useChoice("fighter", roster.fighters);
  const [ready, setReady] = useState(roster.fighters.length === 1);
  if (ready)
    return (
      <Request make={() => ({ type: "join_room", code, fighter: chosenFighter(roster), spectate: false })} />
    );
  return (
    <Notice title={strings.lobby.challenged}>
      <Picker legend={strings.home.fighter} choice={fighters} />
      <div class="actions">
        <button class="button primary large" type="button" onClick={() => setReady(true)}>
          {strings.lobby.join}
        </button>
      </div>
      <KeyGuide />
    </Notice>
  );
}
