/** A theme's landscape, in layers that slide and shrink less the farther away they are. */
import { CLOSE_UP, FLOOR_SHARE, type View } from "./camera";
import { addDisc, lerp } from "./geometry";
import { type Context, css } from "./paint";
import { ROOT_MM, TILE_REACH_MM } from "./scenery";
import type { Layer, Theme } from "./themes";

const SUN_PARALLAX = 0.03;
const ZENITH_MM = 4600;

/** The view of something that follows the camera by only this share. */
function distant(view: View, parallax: number): View {
  const restingScale = Math.min(view.height / CLOSE_UP.height, view.width / CLOSE_UP.width);
  const restingFloor = Math.min(view.floor, view.height * (1 - FLOOR_SHARE));
  const scale = lerp(Math.max(restingScale, view.scale), view.scale, parallax);
  return {
    ...view,
    scale,
    centre: (view.centre * parallax * view.scale) / scale,
    floor: lerp(restingFloor, view.floor, parallax),
  };
}

export class Backdrop {
  private readonly tiles: [Layer, Path2D][];

  constructor(private readonly theme: Theme) {
    this.tiles = theme.layers.map((layer) => [layer, layer.shape(layer.height)]);
  }

  /** Nothing is painted below the canvas's y of `bottom`, which ground will cover. */
  draw(context: Context, view: View, bottom = view.height): void {
    context.save();
    context.beginPath();
    context.rect(0, 0, Math.ceil(view.width), Math.ceil(bottom));
    context.clip();
    this.drawSky(context, distant(view, SUN_PARALLAX));
    for (const [layer, tile] of this.tiles)
      this.drawLayer(context, distant(view, layer.parallax), layer, tile);
    context.restore();
  }

  private drawSky(context: Context, { width, height, floor, scale, centre }: View): void {
    const { haze, zenith, sun } = this.theme;
    const fade = (top: number, color: number): CanvasGradient => {
      const gradient = context.createLinearGradient(0, floor - top * scale, 0, floor);
      gradient.addColorStop(0, css(color));
      gradient.addColorStop(1, css(haze));
      return gradient;
    };
    context.fillStyle = zenith === haze ? css(haze) : fade(ZENITH_MM, zenith);
    context.fillRect(0, 0, width, height);
    if (!sun) return;
    const [x, y] = sun.at;
    context.beginPath();
    addDisc(context, [width / 2 + (x - centre) * scale, floor - y * scale], sun.radius * scale);
    context.fillStyle = fade(y + sun.radius, sun.color);
    context.fill();
  }

  /** Every other tile is mirrored, so that any shape meets its neighbour. */
  private drawLayer(context: Context, view: View, layer: Layer, tile: Path2D): void {
    const { scale, centre } = view;
    // A gradient of two opaque stops is the cheapest to paint.
    const depth = Math.min(ROOT_MM, (layer.height * layer.foot) / (1 - layer.foot));
    const fade = context.createLinearGradient(0, layer.height, 0, -depth);
    fade.addColorStop(0, css(layer.color));
    fade.addColorStop(1, css(this.theme.haze));
    context.fillStyle = fade;
    const tileAt = (x: number): number => Math.round(x / (2 * TILE_REACH_MM));
    const half = view.width / scale / 2;
    for (let index = tileAt(centre - half); index <= tileAt(centre + half); index++) {
      const x = view.width / 2 + (index * 2 * TILE_REACH_MM - centre) * scale;
      context.save();
      context.transform(index % 2 ? -scale : scale, 0, 0, -scale, x, view.floor);
      context.fill(tile);
      context.restore();
    }
  }
}
