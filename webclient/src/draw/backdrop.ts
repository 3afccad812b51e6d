/** An ink-wash landscape, in layers that slide less the farther away they are. Figures here are millimetres. */
import type { Point } from "../engine/scene";
import { enterWorld, type View } from "./camera";
import { addDisc, addStroke, polygon, scatter } from "./geometry";
import { type Context, css, INK, mix, PAPER, VERMILION } from "./paint";

const REACH_MM = 30_000;
const RIDGE_STEP_MM = 110;
const SLATE = 0x4d5a66;

interface Layer {
  shape: Path2D;
  /** How far it slides for each step of the camera. */
  parallax: number;
  /** Its colour fades into the mist from the top down. */
  top: number;
  color: number;
  foot: number;
}

function ridgeHeight(x: number, height: number, wavelength: number, seed: number): number {
  let sum = 0;
  for (let octave = 0; octave < 4; octave++) {
    const phase = (x / wavelength) * 2.13 ** octave + scatter(seed + octave) * Math.PI;
    sum += (1 - Math.abs(Math.sin(phase))) * 0.42 ** octave;
  }
  return height * (0.3 + sum * 0.48);
}

function ridge(height: number, wavelength: number, seed: number): Path2D {
  const points: Point[] = [[-REACH_MM, 0]];
  for (let x = -REACH_MM; x <= REACH_MM; x += RIDGE_STEP_MM) {
    points.push([x, ridgeHeight(x, height, wavelength, seed)]);
  }
  return polygon([...points, [REACH_MM, 0]]);
}

function sun(): Path2D {
  const path = new Path2D();
  addDisc(path, [1750, 2750], 760);
  return path;
}

function addBamboo(path: Path2D, x: number, seed: number): void {
  const lean = (scatter(seed) - 0.5) * 0.14;
  const radius = 20 + scatter(seed + 1) * 14;
  const sections = 5 + Math.floor(scatter(seed + 2) * 3);
  const at = (y: number): Point => [x + y * lean + (y * y * lean) / 6000, y];
  for (let section = 0; section < sections; section++) {
    const top = (section + 1) * 480;
    const width = radius * (1 - section * 0.09);
    addStroke(path, [
      [at(top - 420), width],
      [at(top - 210), width * 0.8],
      [at(top), width],
    ]);
    for (let leaf = 0; section >= 3 && leaf < 3; leaf++) {
      const [stemX, stemY] = at(top);
      const across = (scatter(seed + section * 7 + leaf) - 0.5) * 900;
      const drop = scatter(seed + section * 11 + leaf) * 300 - 60;
      const middle: Point = [stemX + across * 0.5, stemY - drop * 0.3];
      addStroke(path, [
        [[stemX, stemY], 3],
        [middle, 22],
        [[stemX + across, stemY - drop], 1],
      ]);
    }
  }
}

function groves(): Path2D {
  const path = new Path2D();
  for (const [grove, x] of [-9000, -4300, 4500, 8800].entries()) {
    for (let stalk = 0; stalk < 4; stalk++) addBamboo(path, x + (stalk - 1.5) * 270, grove * 31 + stalk * 5);
  }
  return path;
}

function fence(): Path2D {
  const path = new Path2D();
  for (let x = -REACH_MM; x <= REACH_MM; x += 1500) path.rect(x - 30, 0, 60, 620);
  path.rect(-REACH_MM, 490, 2 * REACH_MM, 42);
  path.rect(-REACH_MM, 320, 2 * REACH_MM, 26);
  return path;
}

function wash(strength: number): number {
  return mix(PAPER, SLATE, strength);
}

export class Backdrop {
  private readonly layers: Layer[] = [
    { shape: sun(), parallax: 0.03, top: 3500, color: mix(PAPER, VERMILION, 0.8), foot: PAPER },
    { shape: ridge(3000, 1250, 4), parallax: 0.1, top: 2800, color: wash(0.3), foot: PAPER },
    { shape: ridge(1900, 950, 17), parallax: 0.22, top: 1800, color: wash(0.45), foot: PAPER },
    { shape: ridge(1050, 800, 40), parallax: 0.38, top: 1000, color: wash(0.5), foot: wash(0.08) },
    { shape: groves(), parallax: 0.62, top: 3200, color: mix(0x56705f, INK, 0.1), foot: wash(0.25) },
    { shape: fence(), parallax: 0.88, top: 620, color: 0xa08d7c, foot: 0xc0af98 },
  ];

  draw(context: Context, view: View): void {
    context.fillStyle = css(PAPER);
    context.fillRect(0, 0, view.width, view.height);
    for (const layer of this.layers) {
      context.save();
      enterWorld(context, { ...view, centre: view.centre * layer.parallax });
      const fade = context.createLinearGradient(0, layer.top, 0, 0);
      fade.addColorStop(0, css(layer.color));
      fade.addColorStop(1, css(layer.foot));
      context.fillStyle = fade;
      context.fill(layer.shape);
      context.restore();
    }
  }
}
