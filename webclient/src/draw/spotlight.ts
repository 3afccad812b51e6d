/** The moments of a super and of a knock-out: the stage drops away, and ink takes its place behind the fighters. */

import { between, clamp, scatter, TURN, toward } from "../base/geometry";
import type { GameEvent, Point, Scene } from "../engine/scene";
import { addArc, addBand, addBlot, addFlick } from "./brush";
import { type View, visibleBox } from "./camera";
import {
  type Context,
  css,
  fillWith,
  GOLD,
  INK,
  letter,
  mix,
  PAPER,
  textWidth,
  VERMILION,
  WHITE,
} from "./paint";

/** A super's lasts a little past its freeze. */
const LIFE_MS = { super: 680, ko: 1350 };
const FADE_MS = { super: 200, ko: 450 };
const ENTRANCE_MS = 90;
/** With reduced motion it comes on this slowly, and this faintly. */
const CALM_ENTRANCE_MS = 300;
const CALM_STRENGTH = 0.5;
const RAYS = 26;
const TITLE_SIZE = 58;

interface Occasion {
  kind: keyof typeof LIFE_MS;
  at: Point;
  color: number;
  /** A super's name, and the side of the picture that it comes from. */
  title: string;
  side: number;
  seed: number;
  ageMs: number;
}

export class Spotlight {
  private occasion: Occasion | null = null;

  /** `colors` is by seat. */
  constructor(private readonly colors: readonly number[]) {}

  get isOn(): boolean {
    return this.occasion !== null;
  }

  notice({ type, from, tick }: GameEvent, { fighters }: Scene): void {
    if (type !== "super" && type !== "ko") return;
    const body = fighters.find(({ slot, health }) => (type === "super" ? slot === from : health <= 0));
    if (!body) return;
    this.occasion = {
      kind: type,
      at: between(body.joints.hips, body.joints.neck, 0.5),
      color: (body.enemy ? undefined : this.colors[body.slot]) ?? VERMILION,
      title: type === "super" ? body.move : "",
      side: -body.facing,
      seed: tick,
      ageMs: 0,
    };
  }

  age(elapsedMs: number): void {
    if (!this.occasion) return;
    this.occasion.ageMs += elapsedMs;
    if (this.occasion.ageMs >= LIFE_MS[this.occasion.kind]) this.occasion = null;
  }

  /** In the world, over the backdrop and under everything that matters to the fight. */
  drawBehind(context: Context, view: View, calm: boolean): void {
    const { occasion } = this;
    if (!occasion) return;
    const { left, right, bottom, top } = visibleBox(view);
    const opened = calm ? 1 : 1 - 0.5 ** (occasion.ageMs / 45);
    context.globalAlpha = this.strength(occasion, calm) * (calm ? CALM_STRENGTH : 1);
    context.fillStyle =
      occasion.kind === "super" ? css(mix(INK, occasion.color, 0.12), 0.9) : css(PAPER, 0.94);
    context.fillRect(left, bottom, right - left, top - bottom);
    this.drawRays(context, occasion, right - left, calm ? 0 : occasion.ageMs);
    if (occasion.kind === "super") this.drawHalo(context, occasion, opened);
    else this.drawBlot(context, occasion, opened);
    context.globalAlpha = 1;
  }

  /** In the HUD's units, about the context's origin. */
  drawTitle(context: Context, half: number, calm: boolean): void {
    const { occasion } = this;
    if (!occasion?.title) return;
    const { title, side, color, ageMs } = occasion;
    const width = Math.min(textWidth(context, title, TITLE_SIZE), 2 * half - 140);
    const slide = calm ? 0 : width * 0.5 ** (ageMs / 30) - ageMs * 0.03;
    context.save();
    context.globalAlpha = this.strength(occasion, calm);
    context.translate(side * (half - 70 - width / 2 + slide), 0);
    context.rotate(-0.04);
    context.beginPath();
    addBand(context, [-width / 2 - 40, -36, width + 80, 72], 110, 5);
    fillWith(context, css(color));
    letter(context, title, 0, 2, { size: TITLE_SIZE, color: WHITE, outline: INK, maxWidth: width });
    context.restore();
  }

  private strength({ kind, ageMs }: Occasion, calm: boolean): number {
    const entrance = calm ? ageMs / CALM_ENTRANCE_MS : 0.4 + ageMs / ENTRANCE_MS;
    return clamp(Math.min(entrance, (LIFE_MS[kind] - ageMs) / FADE_MS[kind]), 0, 1);
  }

  private drawRays(
    context: Context,
    { kind, at, seed, color }: Occasion,
    spanMm: number,
    ageMs: number,
  ): void {
    context.beginPath();
    for (let ray = 0; ray < RAYS; ray++) {
      const angle = ((ray + scatter(seed + ray)) * TURN) / RAYS;
      const near = 1500 + 1300 * scatter(seed - ray) + (kind === "super" ? -0.6 : 0.5) * ageMs;
      const radius = 8 + 45 * scatter(ray) ** 3;
      addFlick(context, toward(at, angle, near), toward(at, angle, near + spanMm * 0.8), radius, 0, 0.7);
    }
    fillWith(context, kind === "super" ? css(mix(color, PAPER, 0.45), 0.6) : css(INK, 0.8));
  }

  /** A moon to stand against, since a figure is mostly ink. */
  private drawHalo(context: Context, { at, color, ageMs }: Occasion, opened: number): void {
    const radius = 1250 * (0.6 + 0.4 * opened);
    const glow = context.createRadialGradient(...at, 0, ...at, radius * 1.5);
    glow.addColorStop(0.3, css(PAPER));
    glow.addColorStop(0.62, css(mix(color, PAPER, 0.5), 0.85));
    glow.addColorStop(1, css(color, 0));
    context.fillStyle = glow;
    context.fillRect(at[0] - radius * 1.5, at[1] - radius * 1.5, radius * 3, radius * 3);
    const turn = opened < 1 ? ageMs / 900 : 0;
    context.beginPath();
    addArc(context, at, radius, 190, 2 + turn, TURN * 0.94 * opened + 0.01);
    fillWith(context, css(color));
    context.beginPath();
    addArc(context, at, radius * 1.13, 45, 4.5 + turn, TURN * 0.8 * opened + 0.01);
    fillWith(context, css(GOLD));
  }

  private drawBlot(context: Context, { at, seed }: Occasion, opened: number): void {
    context.beginPath();
    addBlot(context, at, 2700 * (0.5 + 0.5 * opened), 23, seed);
    fillWith(context, css(mix(VERMILION, PAPER, 0.12)));
    // A heart of bare paper, against which a fighter of any colour shows.
    context.beginPath();
    addBlot(context, at, 1750 * (0.5 + 0.5 * opened), 31, seed + 5);
    fillWith(context, css(mix(PAPER, GOLD, 0.15)));
  }
}
