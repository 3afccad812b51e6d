/** The pages' pictures: a fighter on guard in the landscape, and a theme's landscape alone. */
import type { Joint, Joints, Look, Platform, Stage } from "../engine/scene";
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
const BREATH_MS = 420;

/** Each joint's place, and how far it sinks with a breath. */
const GUARD: Record<Joint, [x: number, y: number, sink: number]> = {
  hips: [20, 800, 14],
  neck: [-70, 1340, 20],
  head: [-105, 1530, 22],
  front_elbow: [-300, 1150, 24],
  front_hand: [-560, 1330, 30],
  back_elbow: [90, 1080, 22],
  back_hand: [-215, 1130, 26],
  front_knee: [-310, 490, 8],
  front_foot: [-370, 30, 0],
  back_knee: [190, 400, 8],
  back_foot: [470, 30, 0],
};

function jointsAt(nowMs: number): Joints {
  const breath = Math.sin(nowMs / BREATH_MS);
  const entries = Object.entries(GUARD).map(([joint, [x, y, sink]]) => [joint, [x, y - sink * breath]]);
  return Object.fromEntries(entries);
}

/** With no look yet, it paints only the landscape. */
export function posterPainter(look: Look | undefined): Painter {
  const theme = themeNamed(STAGE.theme);
  const backdrop = new Backdrop(theme);
  const costume = look && new Costume(look);
  return (context, size, nowMs, elapsedMs) => {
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
    if (costume) {
      const joints = jointsAt(nowMs);
      context.scale(1.35, 1.35);
      drawShadow(context, { y: 0, joints }, [FLOOR]);
      costume.draw(
        context,
        { joints, facing: -1, look, color: look.color, outline: INK, unconscious: false },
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
