/** Coins, pickups and the exit. The world's y is up; a coin and a heart are also the HUD's icons. */

import { TURN } from "../base/geometry";
import type { Level, Point, Scene } from "../engine/scene";
import { AZURE, type Context, css, GOLD, INK, JADE, mix, PAPER, WHITE } from "./paint";
import { addDisc, polygon } from "./shapes";

const COIN_MM = 170;
const PICKUP_MM = 270;
const BOB_MM = 50;
const GATE_HALF_MM = 650;
const GATE_HEIGHT_MM = 2300;

/** `turn` is how much of its face is seen, from 0 to 1. */
export function drawCoin(context: Context, [x, y]: Point, radius: number, turn = 1): void {
  context.beginPath();
  context.ellipse(x, y, radius * turn, radius, 0, 0, TURN);
  context.fillStyle = css(GOLD);
  context.fill();
  context.lineWidth = radius * 0.2;
  context.strokeStyle = css(mix(GOLD, INK, 0.7));
  context.stroke();
  const hole = radius * 0.28;
  context.fillStyle = context.strokeStyle;
  context.fillRect(x - hole * turn, y - hole, 2 * hole * turn, 2 * hole);
}

const BOLT: Point[] = [
  [0.25, 0.75],
  [-0.45, -0.12],
  [-0.05, -0.12],
  [-0.25, -0.75],
  [0.45, 0.15],
  [0.05, 0.15],
];

function drawPickup(context: Context, { kind, x, y }: Scene["pickups"][number], tick: number): void {
  const color = kind === "health" ? JADE : AZURE;
  context.save();
  context.translate(x, y + BOB_MM * Math.sin(tick / 14));
  context.scale(PICKUP_MM, PICKUP_MM);
  context.beginPath();
  addDisc(context, [0, 0], 1);
  context.lineWidth = 0.6;
  context.strokeStyle = css(color, 0.3);
  context.stroke();
  context.fillStyle = css(color);
  context.fill();
  context.lineWidth = 0.1;
  context.strokeStyle = css(INK);
  context.stroke();
  context.fillStyle = css(WHITE);
  if (kind === "health") {
    context.fillRect(-0.6, -0.2, 1.2, 0.4);
    context.fillRect(-0.2, -0.6, 0.4, 1.2);
  } else {
    context.fill(polygon(BOLT));
  }
  context.restore();
}

function drawBars(context: Context): void {
  context.fillStyle = css(INK, 0.55);
  context.fillRect(-GATE_HALF_MM, 0, 2 * GATE_HALF_MM, GATE_HEIGHT_MM);
  context.fillStyle = css(mix(INK, PAPER, 0.45));
  for (let bar = -2; bar <= 2; bar++) context.fillRect(bar * 220 - 25, 0, 50, GATE_HEIGHT_MM);
  context.fillRect(-GATE_HALF_MM, 1050, 2 * GATE_HALF_MM, 60);
  context.beginPath();
  addDisc(context, [0, 1230], 120);
  context.lineWidth = 55;
  context.strokeStyle = context.fillStyle = css(GOLD);
  context.stroke();
  context.fillRect(-190, 900, 380, 320);
}

function drawLight(context: Context, tick: number): void {
  const glow = context.createLinearGradient(0, 0, 0, GATE_HEIGHT_MM);
  glow.addColorStop(0, css(WHITE));
  glow.addColorStop(1, css(GOLD, 0.75 + 0.2 * Math.sin(tick / 10)));
  context.fillStyle = glow;
  context.fillRect(-GATE_HALF_MM, 0, 2 * GATE_HALF_MM, GATE_HEIGHT_MM);
}

/** A gate, barred and locked until the level's tasks are done. */
function drawExit(context: Context, sill: Point, open: boolean, tick: number): void {
  context.save();
  context.translate(...sill);
  if (open) drawLight(context, tick);
  else drawBars(context);
  const frame = new Path2D();
  for (const side of [-1, 1]) frame.rect(side * GATE_HALF_MM - 80, 0, 160, GATE_HEIGHT_MM + 300);
  frame.rect(-GATE_HALF_MM - 220, GATE_HEIGHT_MM - 60, 2 * GATE_HALF_MM + 440, 130);
  frame.rect(-GATE_HALF_MM - 380, GATE_HEIGHT_MM + 280, 2 * GATE_HALF_MM + 760, 160);
  context.lineWidth = 50;
  context.strokeStyle = css(INK);
  context.stroke(frame);
  context.fillStyle = css(open ? JADE : mix(INK, PAPER, 0.35));
  context.fill(frame);
  context.restore();
}

export function drawItems(context: Context, scene: Scene, level: Level | null): void {
  const { tick } = scene;
  if (level?.exit) drawExit(context, level.exit, scene.level?.exit_open ?? false, tick);
  for (const coin of scene.level?.coins ?? [])
    drawCoin(context, coin, COIN_MM, 0.35 + 0.65 * Math.abs(Math.cos(tick / 18 + coin[0] / 1500)));
  for (const pickup of scene.pickups) drawPickup(context, pickup, tick);
}
