/** Draws the fighters of one match: each seat in its colour and costume, and each enemy as its role. */

import { between, TURN } from "../base/geometry";
import type { Body, GameEvent, Look, Scene } from "../engine/scene";
import type { Billing } from "../engine/show";
import { strings } from "../strings";
import { Costume } from "./accessory";
import { addArc } from "./brush";
import { drawEnemy, ROLE_COLORS } from "./enemies";
import type { Figure } from "./figure";
import { type Markings, seatMarkings } from "./liveries";
import { AZURE, type Context, css, fillWith, GOLD, INK, mix, WHITE } from "./paint";
import { clearance, Poise } from "./poise";
import { addDisc } from "./shapes";
import { drawShadow } from "./stage";
import { Wake } from "./wake";

const STATUS_TINT = 0.35;
const INVULNERABLE_TINT = 0.25;
/** With reduced motion, a hit flashes only this much. */
const CALM_FLASH = 0.4;
/** Cloth keeps this much of its pace in hit-stop, or a changed pose would leave it in knots. */
const FROZEN_CLOTH = 0.6;
const SHIELD_MM = 1080;
/** A shield fades over its last ticks. */
const SHIELD_FADE_TICKS = 30;

/** What is remembered of one slot from frame to frame. */
interface Actor {
  poise: Poise;
  wake: Wake;
  costume: Costume;
}

function outlineOf(body: Body): number {
  if (body.armored) return mix(GOLD, INK, 0.3);
  return body.guarding ? mix(AZURE, INK, 0.15) : INK;
}

function drawShield(context: Context, { joints, shield_ticks }: Body): void {
  const strength = Math.min(shield_ticks / SHIELD_FADE_TICKS, 1);
  const centre = between(joints.hips, joints.neck, 0.15);
  context.beginPath();
  addDisc(context, centre, SHIELD_MM);
  fillWith(context, css(WHITE, 0.25 * strength));
  context.beginPath();
  addArc(context, centre, SHIELD_MM, 90, -shield_ticks / 20, TURN * 0.95);
  fillWith(context, css(AZURE, 0.85 * strength));
}

export class Cast {
  /** By slot. */
  private readonly actors = new Map<number, Actor>();
  private readonly markings: Markings[];
  private posed: { body: Body; actor: Actor; figure: Figure }[] = [];

  /** `colors` is by seat. */
  constructor(
    private readonly billing: Billing,
    private readonly colors: readonly number[],
  ) {
    this.markings = seatMarkings(billing);
  }

  /** Once a frame, before any drawing. */
  advance(scene: Scene, events: readonly GameEvent[], elapsedMs: number, calm: boolean): void {
    // Whoever is attacking is drawn last, so that the blow is never hidden, and players over enemies.
    const depth = (body: Body): number => 2 * Number(body.move !== "") + Number(!body.enemy);
    const bodies = [...scene.fighters].sort((first, second) => depth(first) - depth(second));
    this.posed = bodies.map((body) => {
      const look = this.lookOf(body);
      const actor = this.actors.get(body.slot) ?? {
        poise: new Poise(),
        wake: new Wake(),
        costume: new Costume(look),
      };
      this.actors.set(body.slot, actor);
      actor.poise.age(clearance(body, look, this.billing.setup.stage, scene.platforms), elapsedMs);
      for (const event of events) actor.poise.notice(event, body.slot);
      const figure = this.figureOf(body, look, actor.poise, calm);
      actor.wake.follow(figure.joints, body.move !== "", elapsedMs);
      return { body, actor, figure };
    });
  }

  /** Cloth moves on by `elapsedMs`. */
  draw(context: Context, { platforms, tick }: Scene, elapsedMs: number): void {
    for (const { body, figure } of this.posed)
      drawShadow(context, { y: body.y, joints: figure.joints }, platforms);
    for (const { body, actor, figure } of this.posed) {
      actor.wake.draw(context, mix(figure.color, INK, 0.45));
      if (body.enemy) drawEnemy(context, figure, body.enemy.role, tick);
      else actor.costume.draw(context, figure, elapsedMs * (body.frozen ? FROZEN_CLOTH : 1));
      if (body.shield_ticks > 0) drawShield(context, body);
    }
  }

  private lookOf(body: Body): Look {
    const fighter = this.billing.cast[body.cast];
    if (!fighter) throw new Error(strings.errors.notAFighter);
    return fighter.look;
  }

  private figureOf(body: Body, look: Look, poise: Poise, calm: boolean): Figure {
    const { facing, enemy, slot } = body;
    const ownColor = enemy ? ROLE_COLORS[enemy.role] : (this.colors[slot] ?? INK);
    const tinted = body.statuses.reduce((color, status) => mix(color, status.color, STATUS_TINT), ownColor);
    const unconscious = body.health <= 0;
    return {
      joints: poise.pose(body, calm),
      facing,
      look,
      color: mix(tinted, WHITE, body.invulnerable && !unconscious ? INVULNERABLE_TINT : 0),
      outline: outlineOf(body),
      unconscious,
      markings: enemy ? undefined : this.markings[slot],
      flash: poise.flash * (calm ? CALM_FLASH : 1),
      wincing: body.combo_hits > 0,
    };
  }
}
