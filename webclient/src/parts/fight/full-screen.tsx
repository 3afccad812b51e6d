/** Full screen. An iPhone has none for a page, so there the button says how to install the game, which has. */
import type { VNode } from "preact";
import { strings } from "../../strings";

const text = strings.fullScreen;
const CORNERS = "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4";

async function toggle(): Promise<void> {
  if (document.fullscreenElement) await document.exitFullscreen();
  else await document.documentElement.requestFullscreen({ navigationUI: "hide" });
}

export function FullScreenButton(): VNode | null {
  const isInstalled = matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
  if (isInstalled && !document.fullscreenEnabled) return null;
  // A refusal, as when a pad's press does not count as a gesture, leaves the page as it was.
  const press = (): unknown => (document.fullscreenEnabled ? toggle().catch(() => {}) : alert(text.byHand));
  return (
    <button
      class="button full-screen"
      type="button"
      aria-label={text.title}
      title={text.title}
      onClick={press}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={CORNERS} />
      </svg>
    </button>
  );
}
