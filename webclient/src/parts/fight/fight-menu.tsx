/** What a player can open without leaving their seat: the moves, the settings, and giving up. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Billing } from "../../engine/show";
import { isSelfContained, isShared, pauseText, seatTitle } from "../../labels";
import type { Player } from "../../site/live";
import { strings } from "../../strings";
import { ConfirmButton } from "../confirm-button";
import { MoveList } from "../controls/move-list";
import { PadHint } from "../controls/pad-hint";
import { SettingsPanel } from "../controls/settings";
import { FullScreenButton } from "./full-screen";
import { againRoute } from "./next-links";

export type MenuTab = "moves" | "controls";

/** Friends who hold both seats can only end the match, with no result. */
export function ForfeitButton({ billing, forfeit }: { billing: Billing; forfeit(): void }): VNode {
  return <ConfirmButton label={strings[isShared(billing) ? "shared" : "fight"].forfeit} act={forfeit} />;
}

export function PlayersMoves({ billing, players }: { billing: Billing; players: readonly Player[] }): VNode {
  return (
    <div class="players-moves">
      {players.map(({ seat, controller }) => (
        <section key={seat}>
          {players.length > 1 && <h2>{seatTitle(billing, seat)}</h2>}
          <MoveList
            moves={billing.cast[billing.setup.seats[seat]?.cast ?? -1]?.moves ?? []}
            controller={controller}
          />
        </section>
      ))}
    </div>
  );
}

interface Props {
  billing: Billing;
  players: readonly Player[];
  tab: MenuTab;
  /** Null closes the menu. */
  show(tab: MenuTab | null): void;
  forfeit(): void;
  /** Null when the match goes on behind the menu. */
  pauseLeftSeconds: number | null;
}

export function FightMenu({ billing, players, tab, show, forfeit, pauseLeftSeconds }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const tabButton = (name: MenuTab, title: string): VNode => (
    <button class="button" type="button" aria-pressed={tab === name} onClick={() => show(name)}>
      {title}
    </button>
  );
  return (
    <dialog
      ref={dialog}
      class="fight-menu card wide"
      aria-label={strings.controls.actions.menu}
      onClose={() => show(null)}
    >
      <div class="actions">
        <button class="button primary" type="button" onClick={() => show(null)}>
          {strings.fight.resume}
        </button>
        {tabButton("moves", strings.moves.title)}
        {tabButton("controls", strings.home.controls)}
        {billing.setup.mode !== "duel" && isSelfContained(billing) && (
          <a class="button" href={againRoute(billing)}>
            {billing.setup.level ? strings.gauntlet.retry : strings.result.again}
          </a>
        )}
        <FullScreenButton />
        <ForfeitButton billing={billing} forfeit={forfeit} />
      </div>
      <p role="timer">{pauseLeftSeconds === null ? strings.fight.notPaused : pauseText(pauseLeftSeconds)}</p>
      {tab === "moves" ? (
        <PlayersMoves billing={billing} players={players} />
      ) : (
        <SettingsPanel shared={isShared(billing)} />
      )}
      <PadHint />
    </dialog>
  );
}
