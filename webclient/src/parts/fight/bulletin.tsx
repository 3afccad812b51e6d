/** The line over a live match that says why it stands still, or who is missing. */
import type { VNode } from "preact";
import type { Billing } from "../../engine/show";
import { pauseText, seatName } from "../../labels";
import type { SessionStatus } from "../../net/session";
import { strings } from "../../strings";

const text = strings.fight;

/** Empty when all is well. */
export function sessionNews(status: SessionStatus, billing: Billing): string {
  if (!status.connected) return text.reconnecting;
  if (status.pauseLeftSeconds !== null) return pauseText(status.pauseLeftSeconds);
  if (status.resuming) return status.running ? text.resuming : text.regrouping;
  if (status.holding) return text.holding;
  const absence = status.absences.find(({ seat }) => !billing.seats[seat]?.brain);
  if (!absence) return "";
  if (status.running) return text.away(seatName(billing, absence.seat), absence.forfeitInSeconds);
  if (status.leaving) return text.leaving;
  return billing.ownSeats.length > 0 ? text.waiting : text.waitingForAll;
}

export function Bulletin({ status, news }: { status: SessionStatus; news: string }): VNode {
  return (
    <p class={status.resuming ? "bulletin low" : "bulletin"} role="status">
      {news || null}
    </p>
  );
}
