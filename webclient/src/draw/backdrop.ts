/** A theme's landscape, in layers that slide and shrink less the farther away they are. */

import { lerp } from "../base/geometry";
import { CLOSE_UP, FLOOR_SHARE, type Size, type View } from "./camera";
import { FULL_DETAIL } from "./detail";
import type { Context } from "./paint";
import { ROOT_MM, TILE_REACH_MM } from "./scenery";
import type { Layer, Theme } from "./themes";
import { layerTop, paintLayer, paintSky } from "./wash";

/** Chromium paints in the middle of a frame once the frame has drawn from about 32 MB of pictures. */
const MAX_TILE_PIXELS = 3000;
/** A layer is painted again only for a canvas this much larger. */
const REPAINT_GROWTH = 1.4;

function restingView({ width, height }: Size): View {
  // A tall canvas sees more sky, but not a landscape in miniature.
  const scale = Math.min(height / CLOSE_UP.height, (1.3 * width) / CLOSE_UP.width);
  return { width, height, scale, centre: 0, floor: height * (1 - FLOOR_SHARE) };
}

/** The view of something that follows the camera by only this share. */
function distant(view: View, parallax: number): View {
  const resting = restingView(view);
  const scale = lerp(resting.scale, view.scale, parallax);
  return {
    ...view,
    scale,
    centre: (view.centre * parallax * view.scale) / scale,
    floor: lerp(Math.min(view.floor, resting.floor), view.floor, parallax),
  };
}

export class Backdrop {
  private sky: (Size & { picture: HTMLCanvasElement }) | null = null;
  private readonly tiles = new Map<Layer, { picture: HTMLCanvasElement; scale: number }>();

  constructor(private readonly theme: Theme) {}

  /** Nothing is painted below the canvas's y of `bottom`, which ground will cover. */
  draw(context: Context, view: View, { layers } = FULL_DETAIL, bottom = view.height): void {
    const { width, height } = view;
    if (this.sky?.width !== width || this.sky.height !== height)
      this.sky = { picture: paintSky(this.theme, restingView(view)), width, height };
    context.save();
    context.beginPath();
    context.rect(0, 0, Math.ceil(view.width), Math.ceil(bottom));
    context.clip();
    context.drawImage(this.sky.picture, 0, 0);
    // With fewer layers allowed, those in the middle distance go first.
    const all = this.theme.layers;
    all.forEach((layer, index) => {
      if (index === 0 || index > all.length - layers)
        this.drawLayer(context, distant(view, layer.parallax), layer, this.tile(layer, view));
    });
    context.restore();
  }

  /** Far layers are painted coarser, and so are softer. */
  private tile(layer: Layer, size: Size): HTMLCanvasElement {
    const finest = Math.min(restingView(size).scale, MAX_TILE_PIXELS / (2 * TILE_REACH_MM));
    const scale = finest * Math.min(1, 0.65 + layer.parallax);
    let tile = this.tiles.get(layer);
    if (!tile || tile.scale * REPAINT_GROWTH < scale) {
      tile = { picture: paintLayer(this.theme, layer, scale), scale };
      this.tiles.set(layer, tile);
    }
    return tile.picture;
  }

  /** Every other tile is mirrored, so that any shape meets its neighbour. */
  private drawLayer(context: Context, view: View, layer: Layer, picture: HTMLCanvasElement): void {
    const { scale, centre } = view;
    const top = layerTop(layer);
    const tileAt = (x: number): number => Math.round(x / (2 * TILE_REACH_MM));
    const edge = (index: number): number =>
      Math.round(view.width / 2 + ((2 * index - 1) * TILE_REACH_MM - centre) * scale);
    const half = view.width / scale / 2;
    for (let index = tileAt(centre - half); index <= tileAt(centre + half); index++) {
      const left = edge(index);
      const width = edge(index + 1) - left;
      const mirrored = index % 2 !== 0;
      if (mirrored) context.scale(-1, 1);
      const x = mirrored ? -left - width : left;
      context.drawImage(picture, x, view.floor - top * scale, width, (top + ROOT_MM) * scale);
      if (mirrored) context.scale(-1, 1);
    }
  }
}
