/** The damage numbers and words that rise from the fight. They keep to the HUD's size, however far off the camera is. */

import { clamp } from "../base/geometry";
import type { GameEvent, Point, Scene } from "../engine/scene";
import { strings } from "../strings";
import { addBand } from "./brush";
import { toCanvas, type View } from "./camera";
import { type Context, css, fillWith, GOLD, INK, letter, PAPER, textWidth, VERMILION, WHITE } from "./paint";

/** Past this, the oldest goes. */
const MAX_CALL_OUTS = 12;
const LIFE_MS = 800;
const POP_MS = 90;
const WORD_SIZE = 28;
const NUMBER_SIZES = { light: 28, medium: 34, heavy: 42 };
const BESIDE_MM = 620;
const OVERHEAD_MM = 420;
/** These two are in the HUD's pixels. */
const TAGS_HEIGHT = 84;
const RISE = 34;
/** Among tags a number is smaller, since the fighters are. */
const TAGGED_NUMBERS = 0.75;

interface CallOut {
  text: string;
  at: Point;
  size: number;
  color: number;
  /** A word has a stroke of this colour behind it. A number has none. */
  band?: number;
  /** Whom it is about. A new one takes the place of the last of its kind. */
  slot: number;
  ageMs: number;
  /** Measured when it is first drawn. */
  width?: number;
}

export class CallOuts {
  private shown: CallOut[] = [];

  /** `tagged` says that tags and combo counts hang over the fighters' heads, and words must go above those. */
  constructor(private readonly tagged: boolean) {}

  add(event: GameEvent, { fighters }: Scene): void {
    const { type, x, y, damage } = event;
    const slot = event.to < 0 ? event.from : event.to;
    const [doer, subject] = [event.from, slot].map((wanted) => fighters.find((body) => body.slot === wanted));
    const head = subject?.joints.head ?? [x, y];
    const counter = type === "hit" && event.counter;
    const word = counter ? strings.fight.counter : strings.fight.callOuts[type];
    if (word) {
      const at: Point = [head[0], Math.max(head[1], y) + OVERHEAD_MM];
      this.show({
        text: word,
        at,
        size: WORD_SIZE,
        color: PAPER,
        band: counter ? VERMILION : INK,
        slot,
        ageMs: 0,
      });
    }
    if (damage > 0 && (type === "hit" || type === "block" || type === "armor")) {
      const away = Math.sign((subject?.x ?? x) - (doer?.x ?? x)) || 1;
      const at: Point = [(subject?.x ?? x) + away * BESIDE_MM, Math.min(y, head[1] - 200)];
      const size = NUMBER_SIZES[type === "hit" ? event.weight : "light"] * (this.tagged ? TAGGED_NUMBERS : 1);
      this.show({ text: String(damage), at, size, color: counter ? GOLD : WHITE, slot, ageMs: 0 });
    }
  }

  age(elapsedMs: number): void {
    for (const callOut of this.shown) callOut.ageMs += elapsedMs;
    this.shown = this.shown.filter(({ ageMs }) => ageMs < LIFE_MS);
  }

  /** `scale` is the HUD's. */
  draw(context: Context, view: View, scale: number, calm: boolean): void {
    for (const callOut of this.shown) {
      const { text, at, size, color, band, ageMs } = callOut;
      callOut.width ??= textWidth(context, text, size);
      const [x, y] = toCanvas(view, at);
      const half = callOut.width / 2 + 8;
      const margin = (half + 10) * scale;
      if (x < -margin || x > view.width + margin) continue;
      const progress = ageMs / LIFE_MS;
      const zoom = scale * (calm ? 1 : 1 + 0.5 * Math.max(0, 1 - ageMs / POP_MS));
      const lift = this.tagged && band !== undefined ? TAGS_HEIGHT : 0;
      const rise = scale * (lift + (calm ? 0 : RISE * Math.sqrt(progress)));
      context.save();
      context.transform(zoom, 0, 0, zoom, clamp(x, margin, view.width - margin), y - rise);
      context.globalAlpha = 1 - progress ** 5;
      if (band !== undefined) {
        context.beginPath();
        addBand(context, [-half, -size * 0.62, 2 * half, size * 1.2], 26, text.length);
        fillWith(context, css(band));
      }
      letter(context, text, 0, 0, { size, color, outline: band === undefined ? INK : undefined });
      context.restore();
    }
  }

  private show(fresh: CallOut): void {
    const isWord = ({ band }: CallOut): boolean => band !== undefined;
    const others = this.shown.filter((old) => old.slot !== fresh.slot || isWord(old) !== isWord(fresh));
    this.shown = [...others.slice(1 - MAX_CALL_OUTS), fresh];
  }
}
