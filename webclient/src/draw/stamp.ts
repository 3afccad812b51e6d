/** A small picture that seldom changes. It is painted once, and each frame copies it pixel for pixel. */
import { sameItems } from "../base/bytes";
import type { Box } from "./camera";
import { type Context, FONT } from "./paint";
import { offscreen } from "./surface";

export interface Design {
  /** All that is painted lies within it. Its `top` is the lesser y. */
  box: Box;
  /** The lettering in it, for which a font may still be on its way. */
  text: string;
  paint(context: Context): void;
}

interface Print {
  key: readonly number[];
  picture: HTMLCanvasElement;
  /** In the units of the context that it was made for. */
  x: number;
  y: number;
  width: number;
  height: number;
}

export class Stamp {
  private print: Print | null = null;

  /**
   * `key` holds all that the design and the context's transform depend on. The transform may only scale and move.
   * `x` and `y` move the picture, which stays sharp if they are whole pixels.
   */
  draw(context: Context, key: readonly number[], design: () => Design, x = 0, y = 0): void {
    if (!this.print || !sameItems(this.print.key, key)) this.print = this.make(context, key, design());
    const { print } = this;
    context.drawImage(print.picture, x + print.x, y + print.y, print.width, print.height);
  }

  private make(context: Context, key: readonly number[], { box, text, paint }: Design): Print {
    const { a: scale, e: across, f: down } = context.getTransform();
    const left = Math.floor(box.left * scale + across);
    const top = Math.floor(box.top * scale + down);
    const sheet = offscreen(box.right * scale + across - left, box.bottom * scale + down - top);
    sheet.setTransform(scale, 0, 0, scale, across - left, down - top);
    paint(sheet);

    const forget = (): void => {
      this.print = null;
    };
    // A font that cannot be had leaves the lettering in the one that stood in for it.
    if (!document.fonts.check(FONT, text)) document.fonts.load(FONT, text).then(forget, () => {});
    const picture = sheet.canvas;
    picture.addEventListener("contextrestored", forget);
    const [width, height] = [picture.width / scale, picture.height / scale];
    return { key, picture, x: (left - across) / scale, y: (top - down) / scale, width, height };
  }
}
