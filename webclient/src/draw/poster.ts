/** The pages' pictures: a fighter on guard in the landscape, and a theme's landscape alone. */
import type { Body, Look, Platform, Stage } from "../engine/scene";
import { Costume } from "./accessory";
import { Backdrop } from "./backdrop";
import { enterWorld, type View } from "./camera";
import { INK } from "./paint";
import { drawShadow, drawTerrain } from "./stage";
import { fit, type Painter } from "./surface";
import { themeNamed } from "./themes";

const STAGE: Stage = { id: "", theme: "", left: -9000, right: 9000, pit: 0 };
const FLOOR: Platform = {
  left: -9000,
  right: 9000,
  top: 0,
  bottom: -1000,
  one_way: false,
  surface: "plain",
  track: null,
};
const VIEW_HEIGHT_MM = 4000;
/** How far across the canvas the fighter stands. */
const PLACE = 0.76;
const MAGNIFICATION = 1.5;

export interface Model {
  look: Look;
  /** As it stands this much later than when it was last asked. */
  bodyAfter(elapsedMs: number): Body | undefined;
}

/** With no model yet, it paints only the landscape. */
export function posterPainter(model: Model | undefined): Painter {
  const theme = themeNamed(STAGE.theme);
  const backdrop = new Backdrop(theme);
  const costume = model && new Costume(model.look);
  return (context, size, _nowMs, elapsedMs) => {
    const scale = size.height / VIEW_HEIGHT_MM;
    const view: View = {
      ...size,
      scale,
      centre: ((0.5 - PLACE) * size.width) / scale,
      floor: size.height * 0.93,
    };
    backdrop.draw(context, view);
    context.save();
    enterWorld(context, view);
    drawTerrain(context, view, { stage: STAGE, theme, platforms: [FLOOR], tick: 0 });
    const body = model?.bodyAfter(elapsedMs);
    if (model && costume && body) {
      const { look } = model;
      const { joints, facing } = body;
      context.scale(MAGNIFICATION, MAGNIFICATION);
      context.translate(-body.x, -body.y);
      drawShadow(context, body, [{ ...FLOOR, top: body.y }]);
      costume.draw(
        context,
        { joints, facing, look, color: look.color, outline: INK, unconscious: false },
        elapsedMs,
      );
    }
    context.restore();
  };
}

export function paintLandscape(canvas: HTMLCanvasElement, theme: string): void {
  const size = fit(canvas);
  const context = canvas.getContext("2d");
  const view = { ...size, scale: size.height / VIEW_HEIGHT_MM, centre: 0, floor: size.height };
  if (context) new Backdrop(themeNamed(theme)).draw(context, view);
}
