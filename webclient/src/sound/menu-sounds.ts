/** The sounds of moving about the site. They follow the page's own events, so no control has to ask for them. */
import { routes } from "../routes";
import type { SampleName } from "./samples";
import { speaker } from "./speaker";

/** One action raises several events, such as a click and then a change of page, and gets one sound. */
const MIN_GAP_MS = 70;
const CONTROLS = "a[href], button, summary, input";
/** Around a fight, only these are menus. Its bar and the touch buttons must not be heard over it. */
const MENUS_IN_THEATRE = "dialog, .result, .sound-control";

let lastMs = -Infinity;

export function menuSound(sample: SampleName): void {
  if (performance.now() - lastMs < MIN_GAP_MS) return;
  lastMs = performance.now();
  speaker.play({ sample });
}

function controlOf({ target }: Event): Element | null {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return control?.closest(".theatre") && !control.closest(MENUS_IN_THEATRE) ? null : control;
}

export function startMenuSounds(): void {
  const on = (type: string, choose: (control: Element) => SampleName | false): void => {
    const listener = (event: Event): void => {
      const control = controlOf(event);
      const sample = control && choose(control);
      if (sample) menuSound(sample);
    };
    window.addEventListener(type, listener, { capture: true });
  };
  on("input", (control) => control.matches("[type=range], [type=radio], [type=checkbox]") && "menu_move");
  on("click", (control) => {
    if (control.matches("input")) return false;
    return control.getAttribute("href") === routes.home ? "menu_back" : "menu_confirm";
  });
  window.addEventListener("keydown", ({ key }) => key === "Tab" && menuSound("menu_move"));
  window.addEventListener("close", () => menuSound("menu_back"), { capture: true });
}
