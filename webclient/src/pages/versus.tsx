/** Two friends at one browser, in a duel or a level: each takes a pad or a half of the keyboard, and picks a fighter. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Roster } from "../api";
import { rememberControllers } from "../input/controllers";
import { ControllerPicker, type Sharing, useSharing } from "../parts/controls/controller-picker";
import { MatchRequest } from "../parts/lobby/match-request";
import { Page } from "../parts/page";
import { Picker, useChoice } from "../parts/picker";
import { PlayerName } from "../parts/players/player-name";
import { redirect, requestedSettings, routes } from "../routes";
import { FIGHTER_CHOICES, localSeats } from "../site/choices";
import { useWatched } from "../site/hooks";
import { identity } from "../site/identity";
import { strings } from "../strings";

/** The first seat is the account's, and goes by its name in the match. */
export function LocalName({ seat }: { seat: number }): VNode {
  const name = useWatched(identity)?.name;
  return <PlayerName label={seat === 0 ? { name } : undefined} seat={seat} />;
}

function Seat({ roster, seat, sharing }: { roster: Roster; seat: 0 | 1; sharing: Sharing }): VNode {
  const fighters = useChoice(FIGHTER_CHOICES[seat], roster.fighters);
  return (
    <section aria-label={strings.fight.player(seat)}>
      <h2>
        <LocalName seat={seat} />
      </h2>
      <Picker legend={strings.shared.fighter} choice={fighters} />
      <ControllerPicker sharing={sharing} person={seat} />
    </section>
  );
}

/** With a `level`, they play that together. */
export function VersusPage({ roster, level }: { roster: Roster; level: number | null }): VNode {
  const { shared, gauntlet } = strings;
  const sharing = useSharing(FIGHTER_CHOICES.length);
  const [ready, setReady] = useState(false);
  if (ready)
    return (
      <MatchRequest
        make={() => ({
          type: "play",
          settings: requestedSettings(),
          seats: localSeats(roster, 2),
          listed: false,
        })}
      />
    );

  function start(): void {
    rememberControllers(sharing.controllers);
    if (level === null) setReady(true);
    else redirect(routes.level(level, true));
  }

  return (
    <Page title={level ? gauntlet.level(level) : shared.title}>
      <p>{level === null ? shared.help : gauntlet.together}</p>
      <div class="seats">
        {([0, 1] as const).map((seat) => (
          <Seat key={seat} roster={roster} seat={seat} sharing={sharing} />
        ))}
      </div>
      <div class="actions">
        <button class="button primary large" type="button" onClick={start}>
          {level === null ? shared.start : gauntlet.start}
        </button>
        <a class="button large" href={routes.sharedControls}>
          {strings.home.controls}
        </a>
      </div>
    </Page>
  );
}
