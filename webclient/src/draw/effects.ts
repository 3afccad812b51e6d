/** Sparks, dust, flashes, shakes and call-outs: what the match's events look like. */
import type { GameEvent, Point } from "../engine/scene";
import { strings } from "../strings";
import { toCanvas, type View } from "./camera";
import { addDisc, addStroke, scatter, TURN, toward } from "./geometry";
import { AZURE, type Context, css, GOLD, INK, JADE, letter, PAPER, VERMILION, WHITE } from "./paint";

/** Past this, the oldest goes. */
const MAX_MARKS = 48;
const FLASH_MS = 110;
const SHAKE_MS = 120;
const SHAKE_MM = 22;
const WEIGHT_SCALES = { light: 0.75, medium: 1, heavy: 1.35 };
const LIFE_MS = { spark: 240, ring: 280, dust: 380, beam: 520, words: 750 };

interface Recipe {
  shape: "spark" | "ring" | "dust" | "beam";
  color: number;
  radiusMm: number;
  shakes?: boolean;
}

const DUST = 0x8d7b68;
const RECIPES: Partial<Record<GameEvent["type"], Recipe>> = {
  hit: { shape: "spark", color: GOLD, radiusMm: 480, shakes: true },
  ko: { shape: "spark", color: VERMILION, radiusMm: 1300, shakes: true },
  armor: { shape: "spark", color: DUST, radiusMm: 400 },
  clash: { shape: "spark", color: WHITE, radiusMm: 550 },
  bounce: { shape: "spark", color: PAPER, radiusMm: 450, shakes: true },
  block: { shape: "ring", color: AZURE, radiusMm: 330 },
  parry: { shape: "ring", color: JADE, radiusMm: 600 },
  grab: { shape: "ring", color: VERMILION, radiusMm: 380 },
  throw_break: { shape: "ring", color: GOLD, radiusMm: 650 },
  super: { shape: "ring", color: GOLD, radiusMm: 2200 },
  projectile: { shape: "ring", color: PAPER, radiusMm: 260 },
  teleport: { shape: "ring", color: INK, radiusMm: 800 },
  heal: { shape: "ring", color: JADE, radiusMm: 600 },
  down: { shape: "spark", color: VERMILION, radiusMm: 900, shakes: true },
  spawn: { shape: "beam", color: WHITE, radiusMm: 520 },
  vanish: { shape: "beam", color: INK, radiusMm: 520 },
  coin: { shape: "spark", color: GOLD, radiusMm: 300 },
  health: { shape: "ring", color: JADE, radiusMm: 800 },
  meter: { shape: "ring", color: AZURE, radiusMm: 800 },
  jump: { shape: "dust", color: DUST, radiusMm: 380 },
  land: { shape: "dust", color: DUST, radiusMm: 480 },
  dash: { shape: "dust", color: DUST, radiusMm: 520 },
  knockdown: { shape: "dust", color: DUST, radiusMm: 950, shakes: true },
};

interface Mark {
  shape: keyof typeof LIFE_MS;
  at: Point;
  color: number;
  radiusMm: number;
  text: string;
  seed: number;
  ageMs: number;
}

function progressOf(mark: Mark): number {
  return mark.ageMs / LIFE_MS[mark.shape];
}

function drawSpark(context: Context, { at, radiusMm, seed, color }: Mark, progress: number): void {
  const rays = 9;
  const spread = 1 - (1 - progress) ** 3;
  const spark = new Path2D();
  const splatter = new Path2D();
  for (let ray = 0; ray < rays; ray++) {
    const angle = ((ray + scatter(seed + ray)) * TURN) / rays;
    const reach = radiusMm * (0.55 + 0.6 * scatter(seed - ray)) * (0.55 + 0.45 * spread);
    const root = toward(at, angle, reach * progress * 0.9);
    addStroke(spark, [
      [root, radiusMm * 0.1 * (1 - progress)],
      [toward(at, angle, reach), 1],
    ]);
    addDisc(splatter, toward(at, angle + 0.3, reach * 1.25 * spread), radiusMm * 0.04 * (1 - progress));
  }
  context.lineWidth = 16 * (1 - progress);
  context.strokeStyle = context.fillStyle = css(INK);
  context.fill(splatter);
  context.stroke(spark);
  context.fillStyle = css(color);
  context.fill(spark);
  context.beginPath();
  addDisc(context, at, radiusMm * 0.24 * (1 - spread));
  context.fillStyle = css(WHITE);
  context.fill();
}

function drawRing(context: Context, { at, radiusMm, color }: Mark, progress: number): void {
  context.beginPath();
  addDisc(context, at, radiusMm * (1 - 0.7 * (1 - progress) ** 2));
  context.lineWidth = radiusMm * 0.2 * (1 - progress) + 1;
  context.strokeStyle = css(color, 1 - progress ** 2);
  context.stroke();
}

function drawDust(context: Context, { at, radiusMm, seed, color }: Mark, progress: number): void {
  const puffs = 6;
  context.beginPath();
  for (let puff = 0; puff < puffs; puff++) {
    const across = (puff / (puffs - 1) - 0.5) * 2 * radiusMm * (0.35 + 0.65 * Math.sqrt(progress));
    const size = scatter(seed + puff);
    addDisc(context, [at[0] + across, at[1] + 30 + 150 * size * progress], 35 + 65 * size * (0.5 + progress));
  }
  context.fillStyle = css(color, 0.45 * (1 - progress));
  context.fill();
}

/** Streaks that rise from where somebody has come or gone. */
function drawBeam(context: Context, { at, radiusMm, seed, color }: Mark, progress: number): void {
  const streaks = 7;
  context.beginPath();
  for (let streak = 0; streak < streaks; streak++) {
    const x = at[0] + (streak / (streaks - 1) - 0.5) * 2 * radiusMm;
    const top = at[1] + (1200 + 1300 * scatter(seed + streak)) * (0.6 + 0.6 * progress);
    addStroke(context, [
      [[x, at[1] + 1100 * progress], 75 * (1 - progress)],
      [[x, top], 2],
    ]);
  }
  context.lineWidth = 24;
  context.strokeStyle = css(INK, 0.5 * (1 - progress));
  context.stroke();
  context.fillStyle = css(color, 1 - progress ** 2);
  context.fill();
}

const PAINTERS = { spark: drawSpark, ring: drawRing, dust: drawDust, beam: drawBeam };

function callOut(event: GameEvent): string | undefined {
  if (event.type === "hit" && event.counter) return strings.fight.counter;
  return strings.fight.callOuts[event.type];
}

export class Effects {
  private marks: Mark[] = [];
  private readonly flashesMs = new Map<number, number>();
  private shakeMs = 0;
  private shakeMm = 0;

  add(event: GameEvent): void {
    const recipe = RECIPES[event.type];
    if (!recipe) return;
    const weight = event.type === "hit" || event.type === "block" ? WEIGHT_SCALES[event.weight] : 1;
    const mark = { ...recipe, at: [event.x, event.y] as Point, text: "", seed: event.tick, ageMs: 0 };
    this.marks.push({ ...mark, radiusMm: recipe.radiusMm * weight });
    const text = callOut(event);
    if (text) this.marks.push({ ...mark, shape: "words", text });
    this.marks = this.marks.slice(-MAX_MARKS);
    if (event.type === "hit" || event.type === "armor") this.flashesMs.set(event.to, FLASH_MS);
    if (recipe.shakes) {
      this.shakeMs = SHAKE_MS;
      this.shakeMm = (SHAKE_MM * weight ** 2) / (event.combo > 1 ? 2 : 1);
    }
  }

  age(elapsedMs: number): void {
    for (const mark of this.marks) mark.ageMs += elapsedMs;
    this.marks = this.marks.filter((mark) => progressOf(mark) < 1);
    for (const [slot, leftMs] of this.flashesMs) this.flashesMs.set(slot, Math.max(0, leftMs - elapsedMs));
    this.shakeMs = Math.max(0, this.shakeMs - elapsedMs);
  }

  /** How white a fighter is, from 0 to 1. */
  flash(slot: number): number {
    return (this.flashesMs.get(slot) ?? 0) / FLASH_MS;
  }

  shake(view: View): View {
    const sizeMm = (this.shakeMm * this.shakeMs) / SHAKE_MS;
    const [across, down] = toward([0, 0], this.shakeMs / 7, sizeMm);
    return { ...view, centre: view.centre + across, floor: view.floor + down * view.scale };
  }

  drawInWorld(context: Context): void {
    for (const mark of this.marks) {
      if (mark.shape !== "words") PAINTERS[mark.shape](context, mark, progressOf(mark));
    }
  }

  drawWords(context: Context, view: View): void {
    for (const mark of this.marks.filter(({ shape }) => shape === "words")) {
      const progress = progressOf(mark);
      const [x, y] = toCanvas(view, [mark.at[0], mark.at[1] + 600 + 250 * Math.sqrt(progress)]);
      context.globalAlpha = 1 - progress ** 4;
      letter(context, mark.text, x, y, { size: 230 * view.scale, color: mark.color, outline: INK });
    }
    context.globalAlpha = 1;
  }
}
