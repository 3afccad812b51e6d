/** The palette, and lettering. */

export type Context = CanvasRenderingContext2D;

export const INK = 0x1c1718;
export const PAPER = 0xf5ecd9;
export const WHITE = 0xffffff;
export const VERMILION = 0xc8372d;
export const GOLD = 0xf2b632;
export const AZURE = 0x3d8fd6;
export const JADE = 0x3fa66b;

/** All lettering is this one font, scaled: the browser resolves and keeps a font for every size that it is given. */
const FONT_SIZE = 64;
export const FONT = `italic 800 ${FONT_SIZE}px "Barlow Condensed", "PingFang SC", "Microsoft YaHei", sans-serif`;

/** A canvas knows a string that it has seen, and need not parse it again. Past this many, all are forgotten. */
const MAX_KEPT_STYLES = 512;
/** By opacity, and then by colour: one key of 32 bits would be made anew on the heap for each look-up. */
const styles: Map<number, string>[] = [];
let keptStyles = 0;

function channels(color: number): [number, number, number] {
  return [(color >> 16) & 0xff, (color >> 8) & 0xff, color & 0xff];
}

function keepStyle(color: number, opacity: number): string {
  if (keptStyles++ % MAX_KEPT_STYLES === 0) styles.length = 0;
  const style = `#${(color * 256 + opacity).toString(16).padStart(8, "0")}`;
  styles[opacity] = (styles[opacity] ?? new Map()).set(color, style);
  return style;
}

export function css(color: number, alpha = 1): string {
  const opacity = Math.round(Math.max(0, Math.min(alpha, 1)) * 255);
  return styles[opacity]?.get(color) ?? keepStyle(color, opacity);
}

function mixChannel(from: number, to: number, share: number, shift: number): number {
  const start = (from >> shift) & 0xff;
  return Math.round(start + (((to >> shift) & 0xff) - start) * share) << shift;
}

export function mix(from: number, to: number, share: number): number {
  return mixChannel(from, to, share, 16) | mixChannel(from, to, share, 8) | mixChannel(from, to, share, 0);
}

/** Fills a shape, or else the context's own path. */
export function fillWith(context: Context, style: string | CanvasGradient, shape?: Path2D): void {
  context.fillStyle = style;
  if (shape) context.fill(shape);
  else context.fill();
}

export function colorDistance(first: number, second: number): number {
  const others = channels(second);
  return Math.hypot(...channels(first).map((channel, index) => channel - (others[index] ?? 0)));
}

export interface Lettering {
  size: number;
  color: number;
  outline?: number;
  align?: CanvasTextAlign;
  /** Longer text is squeezed. */
  maxWidth?: number;
}

export function textWidth(context: Context, text: string, size: number): number {
  context.font = FONT;
  return (context.measureText(text).width * size) / FONT_SIZE;
}

export function letter(context: Context, text: string, x: number, y: number, style: Lettering): void {
  if (text === "") return;
  const scale = style.size / FONT_SIZE;
  const maxWidth = style.maxWidth === undefined ? undefined : style.maxWidth / scale;
  context.font = FONT;
  context.save();
  context.transform(scale, 0, 0, scale, x, y);
  context.textAlign = style.align ?? "center";
  context.textBaseline = "middle";
  if (style.outline !== undefined) {
    context.lineJoin = "round";
    context.lineWidth = FONT_SIZE * 0.16;
    context.strokeStyle = css(style.outline);
    context.strokeText(text, 0, 0, maxWidth);
  }
  context.fillStyle = css(style.color);
  context.fillText(text, 0, 0, maxWidth);
  context.restore();
}
