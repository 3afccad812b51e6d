/** How a match ended, over its last frame. */
import type { ComponentChildren, VNode } from "preact";
import type { Billing, Outcome } from "../engine/show";
import { seatName, seatTitle } from "../labels";
import { routes } from "../site/routes";
import { strings } from "../strings";

function headline({ winner, ending }: Outcome, billing: Billing): string {
  const { result } = strings;
  if (ending === "stopped") return result.stopped;
  if (winner < 0) return result.draw;
  if (billing.ownSeats.length !== 1) return result.winner(seatName(billing, winner));
  return billing.ownSeats.includes(winner) ? result.won : result.lost;
}

interface Props {
  outcome: Outcome;
  billing: Billing;
  hashLabel: string;
  /** What to do next, besides going home. */
  children: ComponentChildren;
  /** Shown above the buttons, and `figures` below or beside them. */
  news?: ComponentChildren;
  figures?: ComponentChildren;
}

export function Result({ outcome, billing, hashLabel, children, news, figures }: Props): VNode {
  return (
    <section class="result card" data-winner={outcome.winner} data-ending={outcome.ending}>
      <h1 aria-live="polite">{headline(outcome, billing)}</h1>
      <p>{billing.seats.map((_, seat) => seatTitle(billing, seat)).join(strings.versus)}</p>
      {outcome.ending === "forfeit" && <p>{strings.result.forfeit}</p>}
      {outcome.ending === "stopped" && <p>{outcome.reason || strings.result.stoppedDetail}</p>}
      {news}
      <div class="actions">
        {children}
        <a class="button" href={routes.home}>
          {strings.goHome}
        </a>
      </div>
      {figures && <div class="result-figures">{figures}</div>}
      <small>
        {hashLabel} <code>{outcome.hash}</code>
      </small>
    </section>
  );
}
