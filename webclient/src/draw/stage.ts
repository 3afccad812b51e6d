/** What fighters stand on, bump into and fall into, drawn in the world's millimetres. */

import { clamp, scatter } from "../base/geometry";
import type { Body, Platform, Stage } from "../engine/scene";
import { addFlick } from "./brush";
import { type Box, type View, visibleBox } from "./camera";
import { keptPaths } from "./kept-paths";
import { type Context, css, fillWith, GOLD, INK, mix, PAPER, WHITE } from "./paint";
import { addDisc } from "./shapes";
import { groundBelow, lowestTop, spansStage } from "./shots";
import type { Theme } from "./themes";
import { SURFACES } from "./trimmings";

/** A top is seen a little from above, so feet and shadows have something to lie on. */
const DECK_DEPTH_MM = 150;
const LEDGE_DEPTH_MM = 55;
const PLANK_MM = 600;
const SLAT_MM = 300;
const PILLAR_MM = 260;
const EDGE_MM = 24;
const STRATUM_MM = 1100;
const STRATA = 5;
/** Rock runs into ink over this depth. */
const ROCK_WASH_MM = 3000;
/** A pit darkens over this depth. */
const GLOOM_MM = 1400;
/** Between ticks, a rider and its platform are rounded apart. */
const FOOTING_SLACK_MM = 20;

/** A platform's ends, and the first and the one after the last of its equal parts that are in view. */
type Run = [left: number, right: number, first: number, end: number];

function partCount(left: number, right: number, pitch: number): number {
  return Math.max(1, Math.round((right - left) / pitch));
}

/** Each part is about `pitch` wide. */
function runInView({ left, right }: Platform, seen: Box, pitch: number): Run {
  const count = partCount(left, right, pitch);
  const step = (right - left) / count;
  const first = Math.max(0, Math.floor((seen.left - left) / step) - 1);
  return [left, right, first, Math.min(count, Math.ceil((seen.right - left) / step) + 1)];
}

function middles([left, right, first, end]: Run, pitch: number): { x: number; index: number }[] {
  const step = (right - left) / partCount(left, right, pitch);
  const found = [];
  for (let index = first; index < end; index++) found.push({ x: left + (index + 0.5) * step, index });
  return found;
}

/** It moves in steps, so that a kept shape lasts while the camera drifts. */
function belowView({ bottom }: Box): number {
  return Math.floor((bottom - DECK_DEPTH_MM) / PLANK_MM) * PLANK_MM;
}

function drawPit(context: Context, platforms: readonly Platform[], theme: Theme, seen: Box): void {
  const brink = lowestTop(platforms);
  const gloom = context.createLinearGradient(0, brink + DECK_DEPTH_MM, 0, brink - GLOOM_MM);
  gloom.addColorStop(0, css(theme.abyss, 0));
  gloom.addColorStop(0.45, css(theme.abyss, 0.75));
  gloom.addColorStop(1, css(theme.abyss));
  context.fillStyle = gloom;
  context.fillRect(seen.left, seen.bottom, seen.right - seen.left, brink + DECK_DEPTH_MM - seen.bottom);
}

/** The rail that a moving platform runs on. */
function drawTrack(context: Context, [x1, y1, x2, y2]: NonNullable<Platform["track"]>): void {
  context.beginPath();
  context.moveTo(x1, y1);
  context.lineTo(x2, y2);
  context.setLineDash([110, 110]);
  context.lineWidth = 36;
  context.strokeStyle = context.fillStyle = css(INK, 0.5);
  context.stroke();
  context.setLineDash([]);
  context.beginPath();
  addDisc(context, [x1, y1], 80);
  addDisc(context, [x2, y2], 80);
  context.fill();
}

function drawHub(context: Context, { left, right, top }: Platform): void {
  context.beginPath();
  addDisc(context, [(left + right) / 2, top - 110], 130);
  context.fillStyle = css(GOLD);
  context.fill();
  context.lineWidth = 50;
  context.strokeStyle = css(INK);
  context.stroke();
}

type Face = [left: number, right: number, top: number, bottom: number, first: number, end: number];

/** Dry strokes across the face of a solid platform, which thin out as it goes down. */
const strata = keptPaths((path, layer: number, ...[left, right, top, bottom, first, end]: Face) => {
  for (let column = first; column < end; column++) {
    for (let row = 0; row < STRATA; row++) {
      const seed = column * 7 + row * 1.3 + layer * 50;
      const x = (column + scatter(seed)) * STRATUM_MM;
      const y = top - DECK_DEPTH_MM - 90 - (row + scatter(-seed)) ** 1.6 * 130;
      const [from, to] = [Math.max(x, left), Math.min(x + STRATUM_MM * (0.5 + scatter(seed + 2)), right)];
      if (y > bottom + 40 && to - from > 150) addFlick(path, [from, y], [to, y + 15], 22 - layer * 10);
    }
  }
});

const slats = keptPaths((path, top: number, ...run: Run) => {
  for (const { x } of middles(run, SLAT_MM)) path.rect(x - 30, top - 240, 60, 130);
});

/** The brush swells and thins along a deck's far edge. */
const farEdge = keptPaths((path, y: number, ...run: Run) => {
  for (const { x, index } of middles(run, 2 * PLANK_MM)) {
    const [from, to] = [Math.max(x - 800, run[0]), Math.min(x + 800, run[1])];
    addFlick(path, [from, y], [to, y], 9 + 11 * scatter(-index), 0, scatter(index));
  }
});

const woodGrain = keptPaths((path, top: number, depth: number, ...run: Run) => {
  for (const { x, index } of middles(run, 2 * PLANK_MM)) {
    const y = top + depth * (1.4 * scatter(index) - 0.7);
    addFlick(path, [Math.max(x - 800, run[0]), y], [Math.min(x + 800, run[1]), y], 8);
  }
});

function drawStrata(context: Context, { left, right, top }: Platform, bottom: number, seen: Box): void {
  const first = Math.floor(Math.max(left, seen.left) / STRATUM_MM) - 2;
  const end = Math.ceil(Math.min(right, seen.right) / STRATUM_MM);
  const face: Face = [left, right, top, bottom, first, end];
  fillWith(context, css(INK, 0.35), strata(0, ...face));
  fillWith(context, css(PAPER, 0.12), strata(1, ...face));
}

/** A solid platform has a body. A one-way one is only a plank, with a fringe that can be seen through. */
function drawUnderside(context: Context, platform: Platform, color: number, seen: Box): void {
  const { left, right, top } = platform;
  if (platform.one_way) {
    context.beginPath();
    addFlick(context, [left - 40, top - 110], [right + 40, top - 110], 55);
    fillWith(context, css(INK, 0.85));
    fillWith(context, css(INK, 0.3), slats(top, ...runInView(platform, seen, SLAT_MM)));
    return;
  }
  const bottom = Math.max(platform.bottom, belowView(seen));
  const wash = context.createLinearGradient(0, top, 0, top - ROCK_WASH_MM);
  wash.addColorStop(0, css(color));
  wash.addColorStop(1, css(mix(color, INK, 0.75)));
  context.fillStyle = wash;
  context.fillRect(left, bottom, right - left, top - bottom);
  drawStrata(context, platform, bottom, seen);
  context.lineWidth = EDGE_MM;
  context.strokeStyle = css(mix(color, INK, 0.7));
  context.strokeRect(left, bottom, right - left, top - bottom);
}

function deckDepth({ one_way }: Platform): number {
  return one_way ? LEDGE_DEPTH_MM : DECK_DEPTH_MM;
}

function drawDeck(context: Context, platform: Platform, theme: Theme): void {
  const { left, right, top } = platform;
  const depth = deckDepth(platform);
  const color = SURFACES[platform.surface]?.color ?? theme.deck;
  context.fillStyle = css(mix(color, INK, 0.85));
  context.fillRect(left - EDGE_MM / 2, top - depth - 50, right - left + EDGE_MM, 2 * depth + 66);
  context.fillStyle = css(color);
  context.fillRect(left, top - depth, right - left, 2 * depth);
  context.fillStyle = css(WHITE, 0.22);
  context.fillRect(left, top - depth, right - left, depth * 0.22);
  context.fillStyle = css(INK, 0.1);
  context.fillRect(left, top + depth * 0.55, right - left, depth * 0.45);
}

function drawTrimming(context: Context, platform: Platform, seen: Box, tick: number): void {
  const { top } = platform;
  const depth = deckDepth(platform);
  const surface = SURFACES[platform.surface];
  if (surface) {
    for (const { x, index } of middles(runInView(platform, seen, surface.pitchMm), surface.pitchMm))
      surface.stamp(context, { x, top, depth, chance: scatter(index), tick });
    return;
  }
  context.beginPath();
  for (const { x } of middles(runInView(platform, seen, PLANK_MM), PLANK_MM)) {
    const slant = ((x - (seen.left + seen.right) / 2) * depth) / Math.max(2500, (seen.right - seen.left) / 3);
    context.moveTo(x - slant, top + depth);
    context.lineTo(x + slant, top - depth);
  }
  context.lineWidth = 9;
  context.strokeStyle = css(INK, 0.22);
  context.stroke();
  const run = runInView(platform, seen, 2 * PLANK_MM);
  fillWith(context, css(INK), farEdge(top + depth + 6, ...run));
  fillWith(context, css(INK, 0.13), woodGrain(top, depth, ...run));
}

/** A pillar's inked edge, and the dry streaks down it, from one row up to another. */
const pillarEdge = keptPaths((path, x: number, first: number, end: number) => {
  for (let row = first; row < end; row++)
    addFlick(path, [x, row * PLANK_MM], [x, (row + 3) * PLANK_MM], 8 + 14 * scatter(-row));
});

const pillarStreaks = keptPaths((path, x: number, outward: number, first: number, end: number) => {
  for (let row = first; row < end; row++) {
    const across = x + outward * PILLAR_MM * (0.15 + 0.45 * scatter(row));
    addFlick(path, [across, row * PLANK_MM], [across, (row + 2.5) * PLANK_MM], 9);
  }
});

function drawLacquer(context: Context, x: number, outward: number, seen: Box): void {
  const first = Math.max(0, Math.floor(seen.bottom / PLANK_MM) - 3);
  const end = Math.ceil(seen.top / PLANK_MM);
  fillWith(context, css(PAPER, 0.3), pillarStreaks(x, outward, first, end));
  fillWith(context, css(INK), pillarEdge(x, first, end));
}

/** A pillar at one end of the stage, with everything beyond it in shade. */
function drawWall(
  context: Context,
  x: number,
  outward: number,
  theme: Theme,
  seen: Box,
  bottom: number,
): void {
  const height = seen.top - bottom;
  const beyond = outward * ((outward < 0 ? seen.left : seen.right) - x);
  if (beyond < -PILLAR_MM) return;
  context.fillStyle = css(INK, 0.5);
  context.fillRect(x, bottom, outward * Math.max(beyond, 0), height);
  context.fillStyle = css(theme.pillar);
  context.fillRect(x, bottom, outward * PILLAR_MM, height);
  context.fillStyle = css(mix(theme.pillar, INK, 0.4));
  context.fillRect(x + outward * PILLAR_MM * 0.7, bottom, outward * PILLAR_MM * 0.3, height);
  drawLacquer(context, x, outward, seen);
  context.fillStyle = css(INK);
  context.fillRect(x - outward * 15, -DECK_DEPTH_MM, outward * (PILLAR_MM + 30), 480);
  context.fillStyle = css(GOLD);
  context.fillRect(x - outward * 15, 480 - DECK_DEPTH_MM, outward * (PILLAR_MM + 30), 35);
}

/** Ground that meets a wall goes on past it. A floor from wall to wall also goes down to the edge of the canvas. */
function extended(platform: Platform, stage: Stage, seen: Box): Platform {
  if (platform.one_way || platform.track) return platform;
  const beyond = (mm: number): number => Math.ceil(Math.max(0, mm) / PLANK_MM) * PLANK_MM;
  const { left, right, bottom } = platform;
  return {
    ...platform,
    left: left <= stage.left ? left - beyond(left - seen.left) : left,
    right: right >= stage.right ? right + beyond(seen.right - right) : right,
    bottom: spansStage(platform, stage) ? belowView(seen) : bottom,
  };
}

export interface Terrain {
  stage: Stage;
  theme: Theme;
  platforms: readonly Platform[];
  tick: number;
}

export function drawTerrain(context: Context, view: View, { stage, theme, platforms, tick }: Terrain): void {
  const seen = visibleBox(view);
  const floor = platforms.find((platform) => spansStage(platform, stage));
  if (!floor) drawPit(context, platforms, theme, seen);
  for (const { track } of platforms) if (track) drawTrack(context, track);
  // From the lowest up, so that a block stands on the deck below it.
  const shown = platforms.filter(({ left, right }) => right > seen.left && left < seen.right);
  for (const given of shown.sort((first, second) => first.top - second.top)) {
    const platform = extended(given, stage, seen);
    drawUnderside(context, platform, given === floor ? (theme.bedrock ?? theme.rock) : theme.rock, seen);
    drawDeck(context, platform, theme);
    drawTrimming(context, given, seen, tick);
    if (platform.track) drawHub(context, platform);
  }
  const footing = floor ? floor.top - DECK_DEPTH_MM : seen.bottom;
  drawWall(context, stage.left, -1, theme, seen, footing);
  drawWall(context, stage.right, 1, theme, seen, footing);
}

export function drawShadow(
  context: Context,
  body: Pick<Body, "y" | "joints">,
  platforms: readonly Platform[],
): void {
  const { hips, head, front_foot, back_foot } = body.joints;
  const ground = groundBelow(platforms, hips[0], body.y + FOOTING_SLACK_MM);
  if (ground === undefined) return;
  const nearness = clamp(1 - (body.y - ground) / 4500, 0.2, 1);
  const left = Math.min(hips[0], head[0], front_foot[0], back_foot[0]);
  const right = Math.max(hips[0], head[0], front_foot[0], back_foot[0]);
  const middle = (left + right) / 2;
  const reach = ((right - left) / 2 + 260) * nearness;
  context.beginPath();
  addFlick(context, [middle - reach, ground - 10], [middle + reach, ground - 10], 58 * nearness, 0, 0.5);
  addFlick(context, [middle - reach * 0.5, ground - 75], [middle + reach * 0.9, ground - 60], 9 * nearness);
  fillWith(context, css(INK, 0.42 * nearness));
}
