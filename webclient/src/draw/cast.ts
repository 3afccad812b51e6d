/** Draws the fighters of one match: each seat in its colour and costume, and each enemy as its role. */
import type { Body, Look, Scene } from "../engine/scene";
import type { Billing } from "../engine/show";
import { strings } from "../strings";
import { Costume } from "./accessory";
import type { Effects } from "./effects";
import { drawEnemy, ROLE_COLORS } from "./enemies";
import { addDisc, between } from "./geometry";
import { AZURE, type Context, css, GOLD, INK, mix, WHITE } from "./paint";

const STATUS_TINT = 0.35;
const INVULNERABLE_TINT = 0.3;
const SHIELD_MM = 1080;
/** A shield fades over its last ticks. */
const SHIELD_FADE_TICKS = 30;

function outlineOf(body: Body): number {
  if (body.armored) return mix(GOLD, INK, 0.2);
  return body.guarding ? mix(AZURE, INK, 0.25) : INK;
}

function drawShield(context: Context, { joints, shield_ticks }: Body): void {
  const strength = Math.min(shield_ticks / SHIELD_FADE_TICKS, 1);
  context.beginPath();
  addDisc(context, between(joints.hips, joints.neck, 0.15), SHIELD_MM);
  context.fillStyle = css(WHITE, 0.25 * strength);
  context.fill();
  context.lineWidth = 40;
  context.strokeStyle = css(AZURE, 0.8 * strength);
  context.stroke();
}

export class Cast {
  private readonly costumes = new Map<number, Costume>();

  /** `colors` is by seat. */
  constructor(
    private readonly billing: Billing,
    private readonly colors: readonly number[],
    private readonly effects: Effects,
  ) {}

  /** Whoever is attacking is drawn last, so that the blow is never hidden, and players over enemies. */
  draw(context: Context, scene: Scene, elapsedMs: number): void {
    const depth = (body: Body): number => 2 * Number(body.move !== "") + Number(!body.enemy);
    for (const body of [...scene.fighters].sort((first, second) => depth(first) - depth(second))) {
      this.drawBody(context, body, scene.tick, elapsedMs);
      if (body.shield_ticks > 0) drawShield(context, body);
    }
  }

  private lookOf(body: Body): Look {
    const fighter = this.billing.cast[body.cast];
    if (!fighter) throw new Error(strings.errors.notAFighter);
    return fighter.look;
  }

  private drawBody(context: Context, body: Body, tick: number, elapsedMs: number): void {
    const { joints, facing, enemy, slot } = body;
    const look = this.lookOf(body);
    const ownColor = enemy ? ROLE_COLORS[enemy.role] : (this.colors[slot] ?? INK);
    const tinted = body.statuses.reduce((color, status) => mix(color, status.color, STATUS_TINT), ownColor);
    const unconscious = body.health <= 0;
    const pallor = body.invulnerable && !unconscious ? INVULNERABLE_TINT : 0;
    const color = mix(tinted, WHITE, Math.max(this.effects.flash(slot), pallor));
    const figure = { joints, facing, look, color, outline: outlineOf(body), unconscious };
    if (enemy) {
      drawEnemy(context, figure, enemy.role, tick);
      return;
    }
    const costume = this.costumes.get(slot) ?? new Costume(look);
    this.costumes.set(slot, costume);
    costume.draw(context, figure, body.frozen ? 0 : elapsedMs);
  }
}
