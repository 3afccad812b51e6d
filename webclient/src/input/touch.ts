/** Follows the fingers on the touch controls: one on a stick that anchors where it lands, and any on the buttons. */
import { hold, lastDevice, onFocusLost, release, TOUCH } from "./devices";
import { DEFAULT_DEAD_ZONE, Stick } from "./stick";

const STICK_RADIUS_PX = 50;
/** A thumb this near a button's edge is on it. */
const REACH_PX = 14;

export interface StickView {
  /** The anchor, within the surface. */
  x: number;
  y: number;
  /** The knob, from the anchor. */
  knobX: number;
  knobY: number;
}

export interface TouchView {
  stick: StickView | null;
  held: readonly string[];
}

function buttonAt(surface: HTMLElement, { clientX, clientY }: PointerEvent): string[] {
  let nearest: { control?: string; distance: number } = { distance: REACH_PX };
  for (const button of surface.querySelectorAll<HTMLElement>("[data-control]")) {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const distance = Math.hypot(
      Math.max(left - clientX, 0, clientX - right),
      Math.max(top - clientY, 0, clientY - bottom),
    );
    if (distance < nearest.distance) nearest = { control: button.dataset.control, distance };
  }
  return nearest.control ? [nearest.control] : [];
}

/** The surface's buttons have a `data-control`. Returns a function that stops, and releases everything. */
export function followFingers(surface: HTMLElement, show: (view: TouchView) => void): () => void {
  const fingers = new Map<number, string[]>();
  let thumb: { id: number; stick: Stick; view: StickView } | null = null;

  function report(): void {
    const held = [...new Set([...fingers.values()].flat())];
    hold(TOUCH, held);
    show({ stick: thumb?.view ?? null, held });
  }

  function land(event: PointerEvent): void {
    const { left, top, width } = surface.getBoundingClientRect();
    const view = { x: event.clientX - left, y: event.clientY - top, knobX: 0, knobY: 0 };
    if (!thumb && view.x < width / 2 && buttonAt(surface, event).length === 0)
      thumb = { id: event.pointerId, stick: new Stick(), view };
    surface.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, []);
    move(event);
  }

  function move(event: PointerEvent): void {
    if (!fingers.has(event.pointerId)) return;
    if (thumb?.id === event.pointerId) {
      const { left, top } = surface.getBoundingClientRect();
      const x = (event.clientX - left - thumb.view.x) / STICK_RADIUS_PX;
      const y = (event.clientY - top - thumb.view.y) / STICK_RADIUS_PX;
      const scale = STICK_RADIUS_PX / Math.max(1, Math.hypot(x, y));
      thumb.view = { ...thumb.view, knobX: x * scale, knobY: y * scale };
      const controls = thumb.stick.read(x, y, DEFAULT_DEAD_ZONE).map((way) => `stick:${way}`);
      fingers.set(event.pointerId, controls);
    } else {
      fingers.set(event.pointerId, buttonAt(surface, event));
    }
    report();
  }

  function lift({ pointerId }: PointerEvent): void {
    fingers.delete(pointerId);
    if (thumb?.id === pointerId) thumb = null;
    report();
  }

  function liftAll(): void {
    fingers.clear();
    thumb = null;
    release(TOUCH);
    report();
  }

  const listening = new AbortController();
  const { signal } = listening;
  surface.addEventListener("pointerdown", land, { signal });
  surface.addEventListener("pointermove", move, { signal });
  surface.addEventListener("pointerup", lift, { signal });
  surface.addEventListener("pointercancel", lift, { signal });
  // Safari zooms on a double tap and magnifies on a long press, whatever `touch-action` says.
  for (const type of ["touchstart", "contextmenu"])
    surface.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      signal,
      passive: false,
    });
  onFocusLost(liftAll, signal);
  return () => {
    listening.abort();
    release(TOUCH);
  };
}

/** A touch anywhere brings the touch controls back. */
export function startTouch(): void {
  window.addEventListener(
    "pointerdown",
    ({ pointerType }) => pointerType === "touch" && lastDevice.set(TOUCH),
  );
}
