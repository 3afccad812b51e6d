/** The palette, and lettering. */

export type Context = CanvasRenderingContext2D;

export const INK = 0x1c1718;
export const PAPER = 0xf5ecd9;
export const WHITE = 0xffffff;
export const VERMILION = 0xc8372d;
export const GOLD = 0xf2b632;
export const AZURE = 0x3d8fd6;
export const JADE = 0x3fa66b;

const TYPEFACE = '"Barlow Condensed", sans-serif';

function channels(color: number): [number, number, number] {
  return [(color >> 16) & 0xff, (color >> 8) & 0xff, color & 0xff];
}

export function css(color: number, alpha = 1): string {
  return `rgba(${channels(color).join(",")},${alpha})`;
}

export function mix(from: number, to: number, share: number): number {
  const target = channels(to);
  return channels(from).reduce((color, channel, index) => {
    return (color << 8) | Math.round(channel + ((target[index] ?? 0) - channel) * share);
  }, 0);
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

export function letter(context: Context, text: string, x: number, y: number, style: Lettering): void {
  context.font = `italic 800 ${style.size}px ${TYPEFACE}`;
  context.textAlign = style.align ?? "center";
  context.textBaseline = "middle";
  if (style.outline !== undefined) {
    context.lineJoin = "round";
    context.lineWidth = style.size * 0.16;
    context.strokeStyle = css(style.outline);
    context.strokeText(text, x, y, style.maxWidth);
  }
  context.fillStyle = css(style.color);
  context.fillText(text, x, y, style.maxWidth);
}
