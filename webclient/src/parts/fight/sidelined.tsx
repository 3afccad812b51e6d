/** What a player can do who is down or out while the match goes on: buy a continue, retry, or leave. */
import type { VNode } from "preact";
import type { Scene } from "../../engine/scene";
import type { Billing } from "../../engine/show";
import { TICKS_PER_SECOND } from "../../generated/protocol";
import { actionLabels } from "../../input/prompts";
import { isSelfContained, isShared, seatName } from "../../labels";
import { routes } from "../../routes";
import type { Player } from "../../site/live";
import { strings } from "../../strings";
import { usePrompts } from "../controls/key-guide";
import { AgainLink } from "./next-links";

const text = strings.gauntlet;

/** A seat that is down in a level. */
export interface Fallen {
  seat: number;
  purse: number;
  price: number;
  canContinue: boolean;
  /** Null while a partner stands, when the offer does not run out. */
  secondsLeft: number | null;
}

export function fallenIn({ seats, level, phase }: Scene): Fallen[] {
  if (!level || (phase !== "fight" && level.stars > 0)) return [];
  const anyoneStands = seats.some(({ lives, down_ticks }) => lives > 0 && down_ticks === 0);
  return seats.flatMap((standing, seat) => {
    const { down_ticks, purse = 0, continue_price = 0, can_continue = false, continue_ticks = 0 } = standing;
    const secondsLeft = anyoneStands ? null : Math.ceil(continue_ticks / TICKS_PER_SECOND);
    const canContinue = can_continue && phase === "fight";
    return down_ticks > 0 ? [{ seat, purse, price: continue_price, canContinue, secondsLeft }] : [];
  });
}

function Offer({ billing, player, fallen }: { billing: Billing; player: Player; fallen: Fallen }): VNode {
  const source = usePrompts(player.controller);
  const { purse, price, canContinue, secondsLeft } = fallen;
  return (
    <div class="offer" data-open={canContinue}>
      <h2>{isShared(billing) ? text.down(seatName(billing, player.seat)) : text.youAreDown}</h2>
      {purse < price ? (
        <p>{text.tooPoor(price, purse)}</p>
      ) : (
        <p class="continue">
          <kbd>{source && actionLabels(source, "jump")[0]}</kbd> {text.offer(price, purse)}{" "}
          {secondsLeft !== null && <time class="waited">{secondsLeft}</time>}
        </p>
      )}
    </div>
  );
}

interface Props {
  billing: Billing;
  players: readonly Player[];
  fallen: readonly Fallen[];
}

export function Downed({ billing, players, fallen }: Props): VNode | null {
  const offers = players.flatMap((player) => {
    const own = fallen.find(({ seat }) => seat === player.seat);
    return own ? [<Offer key={player.seat} billing={billing} player={player} fallen={own} />] : [];
  });
  if (offers.length === 0) return null;
  return (
    <div class="sidelined" role="status">
      {offers}
      {offers.length === players.length && isSelfContained(billing) && <AgainLink billing={billing} />}
    </div>
  );
}

/** For the bar under the picture, when all of this page's seats have left the match or have no lives. */
export function Out({ billing }: { billing: Billing }): VNode {
  return (
    <div class="out actions" role="status">
      <b>{strings.brawl.youAreOut}</b>
      <span>{strings.brawl.playsOn}</span>
      {isSelfContained(billing) && <AgainLink billing={billing} />}
      <a class="button" href={routes.home}>
        {strings.goHome}
      </a>
    </div>
  );
}
