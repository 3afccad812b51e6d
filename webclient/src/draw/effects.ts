/** Sparks, ink, dust and shakes: what the match's events look like. */

import { toward } from "../base/geometry";
import type { GameEvent, Scene } from "../engine/scene";
import type { View } from "./camera";
import { type Mark, SHAPES, type Shape } from "./marks";
import { AZURE, type Context, GOLD, INK, JADE, PAPER, VERMILION, WHITE } from "./paint";

/** Past this, the oldest goes. */
const MAX_MARKS = 48;
const SHAKE_MS = 120;
const SHAKE_MM = 22;
const WEIGHT_SCALES = { light: 0.7, medium: 1, heavy: 1.35 };
const DUST = 0x8d7b68;
/** Of those events whose place is somebody's feet, these are drawn at their chest. */
const AT_CHEST = new Set<GameEvent["type"]>(["down", "teleport", "heal"]);
const CHEST_MM = 900;
const SHAKING = new Set<GameEvent["type"]>(["hit", "ko", "bounce", "down", "knockdown"]);

type Recipe = [shape: keyof typeof SHAPES, color: number, radiusMm: number];

// biome-ignore format: one event a line
const RECIPES: Partial<Record<GameEvent["type"], Recipe[]>> = {
  hit: [["splash", GOLD, 520], ["spark", VERMILION, 380]],
  armor: [["ward", GOLD, 420], ["spark", DUST, 280]],
  clash: [["splash", INK, 520], ["spark", AZURE, 550]],
  bounce: [["splash", DUST, 520], ["ring", INK, 520]],
  block: [["ward", AZURE, 380]],
  parry: [["ring", JADE, 600], ["spark", JADE, 420]],
  grab: [["ring", VERMILION, 420]],
  throw_break: [["ring", GOLD, 750], ["spark", AZURE, 520]],
  projectile: [["ring", PAPER, 340]],
  teleport: [["splash", INK, 900]],
  heal: [["ring", JADE, 600]],
  down: [["splash", VERMILION, 1400], ["ring", INK, 1200]],
  spawn: [["beam", WHITE, 520]],
  vanish: [["beam", INK, 520]],
  coin: [["spark", GOLD, 300]],
  health: [["ring", JADE, 800]],
  meter: [["ring", AZURE, 800]],
  jump: [["dust", DUST, 380]],
  land: [["dust", DUST, 520]],
  dash: [["scuff", DUST, 650]],
  knockdown: [["dust", DUST, 1150]],
};
const COUNTER_HIT: Recipe[] = [
  ["splash", VERMILION, 680],
  ["spark", INK, 500],
];

function headingOf({ type, from, to }: GameEvent, { fighters }: Scene): number {
  const [doer, victim] = [from, to].map((wanted) => fighters.find(({ slot }) => slot === wanted));
  if (type === "dash") return Math.sign(doer?.vx ?? 0) || (doer?.facing ?? 1);
  return (doer && victim && Math.sign(victim.x - doer.x)) || (doer?.facing ?? 1);
}

export class Effects {
  private marks: (Mark & { shape: Shape; ageMs: number })[] = [];
  private shakeMs = 0;
  private shakeMm = 0;

  add(event: GameEvent, scene: Scene): void {
    const { type, x, y, tick } = event;
    const weight = type === "hit" || type === "block" ? WEIGHT_SCALES[event.weight] : 1;
    for (const [shape, color, radiusMm] of (type === "hit" && event.counter ? COUNTER_HIT : RECIPES[type]) ??
      []) {
      this.marks.push({
        shape: SHAPES[shape],
        at: [x, y + (AT_CHEST.has(type) ? CHEST_MM : 0)],
        color,
        radiusMm: radiusMm * weight,
        heading: headingOf(event, scene),
        seed: tick,
        ageMs: 0,
      });
    }
    this.marks = this.marks.slice(-MAX_MARKS);
    if (!SHAKING.has(type)) return;
    this.shakeMs = SHAKE_MS;
    this.shakeMm = type === "ko" ? 3 * SHAKE_MM : (SHAKE_MM * weight ** 2) / (event.combo > 1 ? 2 : 1);
  }

  age(elapsedMs: number): void {
    for (const mark of this.marks) mark.ageMs += elapsedMs;
    this.marks = this.marks.filter(({ ageMs, shape }) => ageMs < shape.lifeMs);
    this.shakeMs = Math.max(0, this.shakeMs - elapsedMs);
  }

  shake(view: View): View {
    const sizeMm = (this.shakeMm * this.shakeMs) / SHAKE_MS;
    const [across, down] = toward([0, 0], this.shakeMs / 7, sizeMm);
    return { ...view, centre: view.centre + across, floor: view.floor + down * view.scale };
  }

  /** Those that go under the fighters, or those that go over them. */
  draw(context: Context, behind: boolean, particles: number): void {
    for (const mark of this.marks) {
      const { shape, ageMs } = mark;
      if (Boolean(shape.behind) === behind) shape.draw(context, mark, ageMs / shape.lifeMs, particles);
    }
  }
}
