/** Paints the parts of a backdrop as ink washes on paper. Each is painted once, and copied from then on. */

import { scatter, toward } from "../base/geometry";
import type { Point } from "../engine/scene";
import { addFlick } from "./brush";
import type { View } from "./camera";
import { type Context, css, fillWith, INK, mix, WHITE } from "./paint";
import { ROOT_MM, TILE_REACH_MM } from "./scenery";
import { addDisc, polygon } from "./shapes";
import { offscreen } from "./surface";
import type { Layer, Theme } from "./themes";

const ZENITH_MM = 4600;
const GRAIN_SIZE = 160;
/** The dark edge that a wash leaves as it dries, on the side away from the light. */
const RIM_MM = 26;

let grainTile: HTMLCanvasElement | undefined;

/** The fibres of the paper, over the whole of a context whose transform is the identity. */
function addGrain(context: Context): void {
  if (!grainTile) {
    const tile = offscreen(GRAIN_SIZE, GRAIN_SIZE);
    for (let fibre = 0; fibre < 1500; fibre++) {
      tile.fillStyle = fibre % 2 ? css(WHITE, 0.13) : css(0x5a4630, 0.05);
      const length = 1 + 7 * scatter(fibre + 0.5) ** 4;
      const [width, height] = fibre % 3 ? [length, 1] : [1, length];
      tile.fillRect(scatter(fibre) * GRAIN_SIZE, scatter(-fibre * 1.3) * GRAIN_SIZE, width, height);
    }
    grainTile = tile.canvas;
  }
  context.fillStyle = context.createPattern(grainTile, "repeat") ?? "transparent";
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

/** A soft oval of colour, as a wet brush leaves. */
function bloom(
  context: Context,
  [x, y]: Point,
  width: number,
  height: number,
  color: number,
  alpha: number,
): void {
  const fade = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  fade.addColorStop(0, css(color, alpha));
  fade.addColorStop(0.5, css(color, alpha * 0.45));
  fade.addColorStop(1, css(color, 0));
  context.save();
  context.transform(width, 0, 0, height, x, y);
  context.fillStyle = fade;
  context.fillRect(-1, -1, 2, 2);
  context.restore();
}

function paintLight(context: Context, { sun, haze }: Theme): void {
  const source = sun?.at ?? [-3500, 7500];
  const light = context.createRadialGradient(...source, 0, ...source, sun ? 6500 : 9500);
  light.addColorStop(0, css(WHITE, sun ? 0.22 : 0.5));
  light.addColorStop(1, css(WHITE, 0));
  for (let shaft = 0; shaft < 6; shaft++) {
    const angle = (source[0] > 0 ? -2.9 : -1.5) + shaft * 0.22 + 0.1 * scatter(shaft);
    const edges = [angle, angle + 0.04 + 0.08 * scatter(-shaft)].map((edge) => toward(source, edge, 9500));
    fillWith(context, light, polygon([source, ...edges]));
  }
  if (!sun) return;
  const { at, radius, color } = sun;
  bloom(context, at, radius * 3.2, radius * 3.2, color, 0.4);
  const face = context.createLinearGradient(0, at[1] + radius, 0, at[1] - radius * 2.5);
  face.addColorStop(0, css(color));
  face.addColorStop(1, css(haze));
  context.beginPath();
  addDisc(context, at, radius);
  fillWith(context, face);
  context.beginPath();
  for (let wisp = 0; wisp < 4; wisp++) {
    const [x, y] = [at[0] + radius * (scatter(wisp + 7) - 0.5) * 2, at[1] - radius * (0.2 + wisp * 0.19)];
    addFlick(context, [x - radius * 1.3, y], [x + radius * 1.3, y + 20], radius * (0.02 + 0.012 * wisp));
  }
  fillWith(context, css(mix(haze, WHITE, 0.2), 0.75));
}

/** The whole of a view, with its sun and clouds. */
export function paintSky(theme: Theme, { width, height, floor, scale }: View): HTMLCanvasElement {
  const context = offscreen(width, height);
  const fade = context.createLinearGradient(0, floor - ZENITH_MM * scale, 0, floor);
  fade.addColorStop(0, css(theme.zenith));
  fade.addColorStop(1, css(theme.haze));
  context.fillStyle = fade;
  context.fillRect(0, 0, width, height);
  context.setTransform(scale, 0, 0, -scale, width / 2, floor);
  for (let cloud = 0; cloud < 12; cloud++) {
    const at: Point = [(scatter(cloud) - 0.5) * 11_000, 2200 + cloud * 380];
    const color = cloud % 3 ? WHITE : mix(theme.zenith, INK, 0.4);
    bloom(context, at, 1500 + 1800 * scatter(-cloud), 260, color, cloud % 3 ? 0.3 : 0.14);
  }
  paintLight(context, theme);
  context.resetTransform();
  addGrain(context);
  return context.canvas;
}

/** The height in the world of a layer's picture, above its ground. */
export function layerTop({ height }: Layer): number {
  return height * 1.3 + 200;
}

/** Texture strokes, and pools of darker and paler wash. */
function paintTexture(context: Context, { height, color }: Layer, haze: number): void {
  const place = (seed: number): Point => [
    (scatter(seed) * 2 - 1) * TILE_REACH_MM,
    scatter(seed * 1.7 + 3) * height,
  ];
  for (let pool = 0; pool < 44; pool++) {
    const tone = pool % 2 ? mix(color, INK, 0.45) : haze;
    bloom(
      context,
      place(pool + height),
      pool % 2 ? 600 : 1700,
      pool % 2 ? 520 : 240,
      tone,
      pool % 2 ? 0.26 : 0.5,
    );
  }
  for (const [salt, tone] of [css(mix(color, INK, 0.6), 0.16), css(haze, 0.24)].entries()) {
    context.beginPath();
    for (let stroke = 0; stroke < 380; stroke++) {
      const seed = stroke + salt * 500;
      const from = place(seed);
      const slope = -1.57 + 0.6 * Math.sin(from[0] / 700);
      addFlick(
        context,
        from,
        toward(from, slope, 150 + 480 * scatter(-seed)),
        4 + 14 * scatter(seed + 0.3) ** 2,
        25,
      );
    }
    fillWith(context, tone);
  }
}

/** One tile of a layer, at `scale` pixels a millimetre. It thins into mist at its foot. */
export function paintLayer(theme: Theme, layer: Layer, scale: number): HTMLCanvasElement {
  const top = layerTop(layer);
  const context = offscreen(2 * TILE_REACH_MM * scale, (top + ROOT_MM) * scale);
  const { width, height } = context.canvas;
  /** Covers the heights from `clear` to `end` in a colour, which is at its strongest from `full` on. */
  const fade = (clear: number, full: number, color: number, alpha: number, end = full): void => {
    const gradient = context.createLinearGradient(0, clear, 0, full);
    gradient.addColorStop(0, css(color, 0));
    gradient.addColorStop(1, css(color, alpha));
    context.fillStyle = gradient;
    context.fillRect(-TILE_REACH_MM, clear, 2 * TILE_REACH_MM, end - clear);
  };
  const upright = height / (top + ROOT_MM);
  context.setTransform(width / (2 * TILE_REACH_MM), 0, 0, -upright, width / 2, top * upright);
  const shape = layer.shape(layer.height);
  fillWith(context, css(mix(layer.color, INK, layer.rim ?? 0.3)), shape);

  context.globalCompositeOperation = "source-atop";
  context.save();
  context.translate((theme.sun?.at[0] ?? -1) > 0 ? RIM_MM / 2 : -RIM_MM / 2, -RIM_MM);
  fillWith(context, css(layer.color), shape);
  context.restore();
  paintTexture(context, layer, theme.haze);
  fade(layer.height * 0.85, 0, theme.haze, 1 - layer.foot, -ROOT_MM);

  context.globalCompositeOperation = "destination-out";
  fade(top * 0.9, top, INK, 1);
  fade(0, -ROOT_MM, INK, 1);
  return context.canvas;
}
