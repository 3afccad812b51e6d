/** What to call a seat. A bot is always called one, whatever name it was given. */
import type { Billing, SeatLabel } from "./engine/show";
import { strings } from "./strings";

export function playerName(label: SeatLabel | undefined, seat: number): string {
  if (label?.brain) return strings.fight.bot(label.brain);
  return label?.name || strings.fight.player(seat);
}

export function seatName(billing: Billing, seat: number): string {
  return playerName(billing.seats[seat], seat);
}

/** Whether friends play this match at one browser. */
export function isShared(billing: Billing): boolean {
  return billing.ownSeats.length > 1;
}

/** The fighter, and who plays it. */
export function seatTitle(billing: Billing, seat: number): string {
  const fighter = billing.cast[billing.setup.seats[seat]?.cast ?? -1]?.name ?? "";
  const isSelf = billing.ownSeats.includes(seat) && !isShared(billing);
  const player = isSelf ? strings.fight.self : seatName(billing, seat);
  return strings.fight.seatTitle(fighter, player);
}
