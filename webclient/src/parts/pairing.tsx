/** Who meets whom in a match, with their ratings. */
import { Fragment, type VNode } from "preact";
import type { SeatLabel } from "../engine/show";
import { strings } from "../strings";
import { PlayerName } from "./player-name";

interface Props {
  seats: readonly SeatLabel[];
  /** Whether names lead to profiles. */
  linked?: boolean;
  /** Adds each seat's fighter, by this name. */
  fighterName?(id: string): string;
}

export function Pairing({ seats, linked, fighterName }: Props): VNode {
  return (
    <span class="pairing">
      {seats.map((label, seat) => (
        <Fragment key={seat}>
          {seat > 0 && <i>{strings.versus}</i>}
          <span class="contender">
            <PlayerName label={label} seat={seat} linked={linked} />{" "}
            {Boolean(label.rating) && <span class="contender-rating">{label.rating}</span>}{" "}
            {fighterName && <small>{fighterName(label.fighter)}</small>}
          </span>
        </Fragment>
      ))}
    </span>
  );
}
