/** Keeps a fight's menu and the server's pause in step. */
import { useEffect, useRef } from "preact/hooks";
import type { MatchSession } from "../../net/session";
import type { MenuTab } from "./fight-menu";

/** A page is also hidden as it is closed or reloaded. That must not hold its match for minutes, so this outwaits it. */
const UNLOADING_MS = 150;

/**
 * While the match is `pausable`, opening the menu or hiding the page pauses it, and closing the menu resumes it.
 * A pause that outlasts a reload opens the menu, and one that runs out closes it.
 */
export function usePause(
  session: MatchSession,
  pausable: boolean,
  paused: boolean,
  menu: MenuTab | null,
  showMenu: (tab: MenuTab | null) => void,
): void {
  const open = menu !== null;
  const before = useRef({ open: false, paused: false });
  useEffect(() => {
    if (pausable && open !== before.current.open) session.pause(open);
    else if (paused !== before.current.paused && paused !== open) showMenu(paused ? "moves" : null);
    before.current = { open, paused };
  }, [open, paused]);
  useEffect(() => {
    if (!pausable || open) return undefined;
    let timer: number | undefined;
    // The menu follows from the pause, since a hidden page may not render again for a long time.
    function pauseIfHidden(): void {
      clearTimeout(timer);
      if (document.hidden) timer = setTimeout(() => session.pause(true), UNLOADING_MS);
    }
    document.addEventListener("visibilitychange", pauseIfHidden);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", pauseIfHidden);
    };
  }, [pausable, open]);
}
