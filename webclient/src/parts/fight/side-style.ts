/** Gives an element `--side`, the colour that a seat wears in the picture. */
import { seatColors } from "../../draw/liveries";
import { css, mix, PAPER } from "../../draw/paint";
import type { Billing } from "../../engine/show";

/** So that a dark colour shows on the viewer's dark bar. */
const PALING = 0.2;

export function sideStyle(billing: Billing, seat: number): { "--side": string } {
  return { "--side": css(mix(seatColors(billing)[seat] ?? PAPER, PAPER, PALING)) };
}
