/** Who holds a seat. A bot wears a badge, which no name can draw. */
import type { VNode } from "preact";
import type { SeatLabel } from "../../engine/show";
import { playerName } from "../../labels";
import { routes } from "../../routes";

interface Props {
  label: Partial<SeatLabel> | undefined;
  seat?: number;
  /** Whether a person's name leads to their profile. */
  linked?: boolean;
}

export function PlayerName({ label, seat = 0, linked }: Props): VNode {
  if (label?.brain) return <span class="bot-badge">{playerName(label, seat)}</span>;
  const name = <bdi class="name">{label?.name || playerName(label, seat)}</bdi>;
  if (!linked || !label?.player) return name;
  return (
    <a class="profile-link" href={routes.player(label.player)}>
      {name}
    </a>
  );
}
