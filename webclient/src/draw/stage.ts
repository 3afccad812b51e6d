/** What fighters stand on and bump into, drawn in the world's millimetres. */
import type { Body, Platform, Stage } from "../engine/scene";
import type { View } from "./camera";
import { clamp, TURN } from "./geometry";
import { type Context, css, GOLD, INK, JADE, mix, VERMILION } from "./paint";

const SURFACE_COLORS: Record<Platform["surface"], number> = {
  plain: 0xc9a878,
  ice: 0xbfe3ee,
  mud: 0x6f5236,
  spring: JADE,
  hazard: VERMILION,
};
const STONE = 0x2e2628;
/** A top is seen a little from above, so feet and shadows have something to lie on. */
const DECK_DEPTH_MM = 150;
const LEDGE_DEPTH_MM = 45;
const PLANK_MM = 600;
const PILLAR_MM = 260;

function drawPlanks(context: Context, platform: Platform, view: View, depth: number): void {
  const half = view.width / view.scale / 2;
  const last = Math.min(platform.right, view.centre + half + PLANK_MM);
  context.beginPath();
  const first = Math.floor(Math.max(platform.left, view.centre - half) / PLANK_MM + 1) * PLANK_MM;
  for (let x = first; x < last; x += PLANK_MM) {
    const slant = ((x - view.centre) * depth) / 2500;
    context.moveTo(x - slant, platform.top + depth);
    context.lineTo(x + slant, platform.top - depth);
  }
  context.lineWidth = 9;
  context.strokeStyle = css(INK, 0.22);
  context.stroke();
}

/** A floor that runs from wall to wall goes on past them, and down to the edge of the canvas. */
function extent(platform: Platform, stage: Stage, view: View): Platform {
  if (platform.one_way || platform.left > stage.left || platform.right < stage.right) return platform;
  const reach = view.width / view.scale;
  const bottom = (view.floor - view.height) / view.scale - DECK_DEPTH_MM;
  return { ...platform, left: view.centre - reach, right: view.centre + reach, bottom };
}

export function drawPlatform(context: Context, given: Platform, stage: Stage, view: View): void {
  const platform = extent(given, stage, view);
  const { left, top, bottom } = platform;
  const width = platform.right - left;
  const depth = platform.one_way ? LEDGE_DEPTH_MM : DECK_DEPTH_MM;
  const surface = SURFACE_COLORS[platform.surface] ?? SURFACE_COLORS.plain;
  context.fillStyle = css(STONE);
  context.fillRect(left, bottom, width, top - bottom);
  context.fillStyle = css(surface);
  context.fillRect(left, top - depth, width, 2 * depth);
  context.fillStyle = css(mix(surface, INK, 0.55));
  context.fillRect(left, top - depth - 50, width, 50);
  context.fillRect(left, top + depth - 10, width, 14);
  drawPlanks(context, platform, view, depth);
}

/** A lacquered pillar at each end of the stage, with everything beyond it in shade. */
export function drawWalls(context: Context, stage: Stage, view: View): void {
  const reach = view.width / view.scale;
  const top = view.floor / view.scale + DECK_DEPTH_MM;
  const bottom = -DECK_DEPTH_MM;
  for (const [x, outward] of [
    [stage.left, -1],
    [stage.right, 1],
  ] as const) {
    context.fillStyle = css(INK, 0.5);
    context.fillRect(x, bottom, outward * reach, top - bottom);
    context.fillStyle = css(mix(VERMILION, INK, 0.25));
    context.fillRect(x, bottom, outward * PILLAR_MM, top - bottom);
    context.fillStyle = css(mix(VERMILION, INK, 0.55));
    context.fillRect(x + outward * PILLAR_MM * 0.7, bottom, outward * PILLAR_MM * 0.3, top - bottom);
    context.fillStyle = css(INK);
    context.fillRect(x - outward * 15, bottom, outward * (PILLAR_MM + 30), 480);
    context.fillStyle = css(GOLD);
    context.fillRect(x - outward * 15, bottom + 480, outward * (PILLAR_MM + 30), 35);
  }
}

export function drawShadow(
  context: Context,
  body: Pick<Body, "y" | "joints">,
  platforms: readonly Platform[],
): void {
  const { hips, head, front_foot, back_foot } = body.joints;
  const below = platforms.filter(
    ({ left, right, top }) => left <= hips[0] && hips[0] <= right && top <= body.y,
  );
  if (below.length === 0) return;
  const ground = Math.max(...below.map(({ top }) => top));
  const nearness = clamp(1 - (body.y - ground) / 4500, 0.2, 1);
  const places = [hips[0], head[0], front_foot[0], back_foot[0]];
  const [left, right] = [Math.min(...places), Math.max(...places)];
  context.beginPath();
  context.ellipse(
    (left + right) / 2,
    ground,
    ((right - left) / 2 + 230) * nearness,
    70 * nearness,
    0,
    0,
    TURN,
  );
  context.fillStyle = css(INK, 0.3 * nearness);
  context.fill();
}
