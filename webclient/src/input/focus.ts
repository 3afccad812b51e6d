/** Moves the focus across a page by direction, as a pad needs. */
import type { Direction } from "./actions";

const FOCUSABLE = "a[href], button:enabled, input:enabled, summary";
/** Something in line with the focus wins over something nearer that is off to one side. */
const OFF_ROW_COST = 3;
const OFF_COLUMN_COST = 0.5;
const CENTRING_COST = 0.05;
const SCROLL_PX = 120;

/** A radio button is hidden, and its label stands for it. */
function shown(element: Element): Element {
  return element.closest("label") ?? element;
}

function scope(): Element {
  return document.querySelector("dialog[open]") ?? document.documentElement;
}

function candidates(): HTMLElement[] {
  const all = [...scope().querySelectorAll<HTMLElement>(FOCUSABLE)];
  return all.filter((element) => shown(element).getBoundingClientRect().width > 0);
}

export function focusedItem(): HTMLElement | undefined {
  return candidates().find((element) => element === document.activeElement);
}

function focus(element: HTMLElement | undefined): void {
  element?.focus({ preventScroll: true });
  if (element) shown(element).scrollIntoView({ block: "nearest" });
}

export function focusMainItem(): void {
  const all = candidates();
  focus(all.find((element) => element.matches(".primary")) ?? all[0]);
}

/** Infinite for a box that does not lie that way. */
function cost(from: DOMRect, to: DOMRect, direction: Direction): number {
  const vertical = direction === "up" || direction === "down";
  const [near, far] = direction === "down" || direction === "right" ? [from, to] : [to, from];
  const gap = vertical ? far.top - near.bottom : far.left - near.right;
  const [start, end] = vertical ? (["left", "right"] as const) : (["top", "bottom"] as const);
  const aside = Math.max(0, to[start] - from[end], from[start] - to[end]);
  if (gap < -1) return Infinity;
  const sideways = aside * (vertical ? OFF_COLUMN_COST : OFF_ROW_COST);
  return gap + sideways + Math.abs(to[start] - from[start]) * CENTRING_COST;
}

function canSlide(item: HTMLElement, direction: Direction): item is HTMLInputElement {
  if (!(item instanceof HTMLInputElement) || item.type !== "range") return false;
  return direction === "left" ? item.value !== item.min : direction === "right" && item.value !== item.max;
}

function slide(slider: HTMLInputElement, direction: Direction): void {
  const steps = Number(slider.dataset.padSteps ?? 1);
  slider.stepUp(direction === "right" ? steps : -steps);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Left and right move a slider, as far as its end. Past the last item, up and down scroll. */
export function moveFocus(direction: Direction): void {
  const current = focusedItem();
  const vertical = direction === "up" || direction === "down";
  if (!current) {
    focusMainItem();
  } else if (canSlide(current, direction)) {
    slide(current, direction);
  } else {
    const from = shown(current).getBoundingClientRect();
    const [nearest] = candidates()
      .map((element) => ({ element, cost: cost(from, shown(element).getBoundingClientRect(), direction) }))
      .filter((choice) => choice.cost < Infinity)
      .sort((first, second) => first.cost - second.cost);
    if (nearest) focus(nearest.element);
    else if (vertical) scope().scrollBy(0, direction === "down" ? SCROLL_PX : -SCROLL_PX);
  }
}
