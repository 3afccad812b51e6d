/** What to call a seat. A bot is always called one, whatever name it was given. */
import type { Billing, SeatLabel } from "./engine/show";
import { strings } from "./strings";

const PLAIN_ASCII = /^[ -~]*$/;
const LIKE_A_BOT = /^bot\b|\(.*\)/iu;

/** Keeps a right-to-left name from reordering the sentence that it is put in. */
export function isolated(name: string): string {
  return PLAIN_ASCII.test(name) ? name : `\u2068${name}\u2069`;
}

/** For a sentence, where there is no badge: a person's name that could pass for a bot's is quoted. */
export function playerName(label: Partial<SeatLabel> | undefined, seat: number): string {
  if (label?.brain) return strings.fight.bot(label.brain);
  if (!label?.name) return strings.fight.player(seat);
  const name = isolated(label.name);
  return LIKE_A_BOT.test(label.name.normalize("NFKC")) ? strings.fight.quoted(name) : name;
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
