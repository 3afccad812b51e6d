/** How a match ended, over its last frame. */
import type { ComponentChildren, VNode } from "preact";
import type { Billing, Outcome } from "../../engine/show";
import { isShared, seatTitle, sideName, sidesOf } from "../../labels";
import { routes } from "../../routes";
import { strings } from "../../strings";
import { LevelResult, levelHeadline } from "./level-result";

/** Whether this page's one player gave up a match that others may have played on. */
function hasLeft({ left }: Outcome, billing: Billing): boolean {
  return !isShared(billing) && billing.ownSeats.some((seat) => left?.includes(seat));
}

function headline(outcome: Outcome, billing: Billing): string {
  const { winner, ending, level } = outcome;
  const { result } = strings;
  const { seats } = billing.setup;
  const [own] = billing.ownSeats;
  if (ending === "stopped") return result.stopped;
  if (level) return hasLeft(outcome, billing) ? strings.gauntlet.abandoned : levelHeadline(level);
  if (billing.setup.mode !== "duel" && hasLeft(outcome, billing)) return result.lost;
  if (winner < 0) return result.draw;
  if (own === undefined || isShared(billing)) return result.winner(sideName(billing, winner));
  return seats[own]?.team === seats[winner]?.team ? result.won : result.lost;
}

function Contenders({ outcome, billing }: { outcome: Outcome; billing: Billing }): VNode {
  const { seats, mode } = billing.setup;
  const sides = sidesOf(seats).map((side) =>
    side.map((seat) => seatTitle(billing, seat)).join(strings.allied),
  );
  const namesWinner = mode !== "duel" && outcome.winner >= 0 && billing.ownSeats.length === 1;
  return (
    <>
      <p>
        {namesWinner ? strings.result.winner(sideName(billing, outcome.winner)) : sides.join(strings.versus)}
      </p>
      {outcome.ending === "forfeit" && <p>{strings.result.forfeit}</p>}
    </>
  );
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
  const { level } = billing.setup;
  return (
    <section class="result card" data-winner={outcome.winner} data-ending={outcome.ending}>
      <h1 aria-live="polite">{headline(outcome, billing)}</h1>
      {level && outcome.level ? (
        <LevelResult level={level} outcome={outcome.level} left={hasLeft(outcome, billing)} />
      ) : (
        <Contenders outcome={outcome} billing={billing} />
      )}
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
