/**
 * Names what one pad holds, whatever its mapping: `button:N`, `stick:up`, `dpad:up`, and `axis:N+` or `axis:N-`.
 * A pad with no standard mapping does not say what its axes are, so that is learnt from how each behaves.
 */
import type { Direction } from "./actions";
import { SECTORS, Stick } from "./stick";

const MAX_BUTTONS = 64;
const MAX_AXES = 32;
const STICK_AXES = 2;
const STANDARD_DPAD: Record<number, Direction> = { 12: "up", 13: "down", 14: "left", 15: "right" };
/** A hat's eight directions span -1 to 1, and it rests beyond them. */
const HAT_REST = 1.1;
const PRESS_TRAVEL = 0.55;
const RELEASE_TRAVEL = 0.45;
/** This close to -1, 0 or 1 counts as being there. */
const TOLERANCE = 0.05;
/** No finger keeps a trigger exactly halfway for so long: the axis was only pushed when it was first seen. */
const CENTRED_MS = 400;

export type PadState = Pick<Gamepad, "mapping" | "axes" | "buttons">;

class Axis {
  value = 0;
  /** Which end is pressed: -1, 0 or 1. */
  pushed = 0;
  kind: "centred" | "trigger" | "hat";
  /** It has been between its stops, as a D-pad's axis never is. */
  analogue = false;
  private centredSinceMs: number | null = null;

  constructor(first: number) {
    this.kind = first < TOLERANCE - 1 ? "trigger" : "centred";
  }

  update(value: number, nowMs: number): void {
    this.value = value;
    this.analogue ||= Math.abs(value - Math.round(value)) > TOLERANCE;
    this.centredSinceMs = Math.abs(value) < TOLERANCE ? (this.centredSinceMs ?? nowMs) : null;
    if (Math.abs(value) > HAT_REST) this.kind = "hat";
    if (this.kind === "trigger" && nowMs - (this.centredSinceMs ?? nowMs) >= CENTRED_MS)
      this.kind = "centred";
    const travel = this.kind === "trigger" ? (value + 1) / 2 : value;
    const needed = Math.sign(travel) === this.pushed ? RELEASE_TRAVEL : PRESS_TRAVEL;
    this.pushed = Math.abs(travel) > needed ? Math.sign(travel) : 0;
  }
}

function hatDirections(value: number): readonly Direction[] {
  if (Math.abs(value) > HAT_REST) return [];
  return SECTORS[Math.round(((value + 1) / 2) * (SECTORS.length - 1))] ?? [];
}

export class PadReader {
  private readonly stick = new Stick();
  private readonly axes: Axis[] = [];

  read(pad: PadState, deadZone: number, nowMs: number): string[] {
    const standard = pad.mapping === "standard";
    const held = this.stick.read(pad.axes[0] ?? 0, pad.axes[1] ?? 0, deadZone).map((way) => `stick:${way}`);
    for (const [index, { pressed }] of pad.buttons.slice(0, MAX_BUTTONS).entries()) {
      const direction = standard && STANDARD_DPAD[index];
      if (pressed) held.push(direction ? `dpad:${direction}` : `button:${index}`);
    }
    for (const [index, value] of pad.axes.slice(0, MAX_AXES).entries()) {
      this.axes[index] ??= new Axis(value);
      this.axes[index].update(value, nowMs);
    }
    const dpadAt = standard ? null : this.dpadIndex();
    for (const [index, axis] of this.axes.entries()) {
      if (index < STICK_AXES) continue;
      if (axis.kind === "hat") held.push(...hatDirections(axis.value).map((way) => `dpad:${way}`));
      else if (axis.pushed === 0) continue;
      else if (index === dpadAt) held.push(axis.pushed < 0 ? "dpad:left" : "dpad:right");
      else if (index - 1 === dpadAt) held.push(axis.pushed < 0 ? "dpad:up" : "dpad:down");
      else held.push(`axis:${index}${axis.pushed < 0 ? "-" : "+"}`);
    }
    return held;
  }

  /** Drivers that report a D-pad as two axes put them last. */
  private dpadIndex(): number | null {
    const index = this.axes.length - 2;
    if (index < STICK_AXES || this.axes.some(({ kind }) => kind === "hat")) return null;
    return this.axes.slice(index).every(({ kind, analogue }) => kind === "centred" && !analogue)
      ? index
      : null;
  }
}
