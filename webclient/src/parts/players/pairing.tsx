/** Who meets whom in a match, with their ratings. */
import { Fragment, type VNode } from "preact";
import type { SeatLabel } from "../../engine/show";
import { sidesOf } from "../../labels";
import { strings } from "../../strings";
import { PlayerName } from "./player-name";

interface Props {
  seats: readonly (SeatLabel & { team?: number })[];
  /** Whether names lead to profiles. */
  linked?: boolean;
  /** Adds each seat's fighter, by this name. */
  fighterName?(id: string): string;
}

export function Pairing({ seats, linked, fighterName }: Props): VNode {
  return (
    <span class="pairing">
      {sidesOf(seats).flatMap((side, sideIndex) =>
        side.map((seat, index) => (
          <Fragment key={seat}>
            {sideIndex + index > 0 && <i>{index > 0 ? strings.allied : strings.versus}</i>}
            <span class="contender">
              <PlayerName label={seats[seat]} seat={seat} linked={linked} />{" "}
              {Boolean(seats[seat]?.rating) && <span class="contender-rating">{seats[seat]?.rating}</span>}{" "}
              {fighterName && <small>{fighterName(seats[seat]?.fighter ?? "")}</small>}
            </span>
          </Fragment>
        )),
      )}
    </span>
  );
}
