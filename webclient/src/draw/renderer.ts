/** Draws the moments of one match. */
import type { Body, Look, Scene } from "../engine/scene";
import type { Billing, Moment } from "../engine/show";
import { strings } from "../strings";
import { Costume } from "./accessory";
import { Announcer } from "./announcer";
import { Backdrop } from "./backdrop";
import { drawnScene } from "./blend";
import { drawBoxes } from "./boxes";
import { Camera, enterWorld, type Size, toCanvas, type View } from "./camera";
import { Effects } from "./effects";
import { polygon } from "./geometry";
import { Hud, hudScale } from "./hud";
import { AZURE, type Context, css, GOLD, INK, letter, mix, PAPER, WHITE } from "./paint";
import { drawProjectile } from "./projectile";
import { drawPlatform, drawShadow, drawWalls } from "./stage";

const STATUS_TINT = 0.35;
const INVULNERABLE_TINT = 0.3;
/** For how long a player is shown which fighter is theirs. */
const MARKER_TICKS = 120;
const ANNOUNCEMENT_HEIGHT = 0.32;

function outlineOf(body: Body): number {
  if (body.armored) return mix(GOLD, INK, 0.2);
  return body.guarding ? mix(AZURE, INK, 0.25) : INK;
}

/** Whoever is attacking is drawn last, so that the blow is never hidden. */
function inDrawingOrder(bodies: readonly Body[]): Body[] {
  return [...bodies].sort((first, second) => Number(first.move !== "") - Number(second.move !== ""));
}

export class Renderer {
  showsBoxes = false;
  private readonly backdrop = new Backdrop();
  private effects = new Effects();
  private readonly costumes = new Map<string, Costume>();
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");
  private camera: Camera;
  private shown: View | null = null;
  private hud: Hud;
  private readonly announcer: Announcer;

  constructor(private readonly billing: Billing) {
    this.camera = new Camera(billing.setup.stage);
    this.hud = new Hud(billing);
    this.announcer = new Announcer(billing);
  }

  draw(context: Context, size: Size, moment: Moment, frameMs: number): void {
    if (moment.cut) this.forget();
    const elapsedMs = frameMs * (moment.pace ?? 1);
    const scene = drawnScene(moment);
    this.effects.age(elapsedMs);
    for (const event of moment.events) this.effects.add(event);
    const steady = this.camera.follow(scene.fighters, size, elapsedMs);
    this.shown = steady;
    const view = this.calm.matches ? steady : this.effects.shake(steady);
    const colors = this.colors(scene);

    this.backdrop.draw(context, view);
    this.drawWorld(context, view, scene, colors, elapsedMs);
    if (this.showsBoxes) drawBoxes(context, view, moment.current, this.billing.cast);
    this.effects.drawWords(context, view);
    if (scene.tick < MARKER_TICKS) this.drawMarkers(context, view, scene);

    const scale = hudScale(size);
    const half = size.width / scale / 2;
    context.save();
    context.transform(scale, 0, 0, scale, size.width / 2, 0);
    this.hud.draw(context, half, scene, moment.settled, colors, elapsedMs);
    context.translate(0, (size.height / scale) * ANNOUNCEMENT_HEIGHT);
    this.announcer.draw(context, half, moment, elapsedMs);
    context.restore();
    // Scripts and benchmarks cannot read a move from pixels.
    context.canvas.dataset.drawnMoves = JSON.stringify(scene.fighters.map(({ move }) => move));
  }

  /** Where a place in the world was last shown: -1 at the picture's left edge, and 1 at its right. */
  across(x: number): number {
    return this.shown ? (2 * toCanvas(this.shown, [x, 0])[0]) / this.shown.width - 1 : 0;
  }

  /** Drops whatever trails behind the match: sparks, cloth, the camera's glide and the bars' wakes. */
  private forget(): void {
    this.effects = new Effects();
    this.costumes.clear();
    this.camera = new Camera(this.billing.setup.stage);
    this.hud = new Hud(this.billing);
  }

  private lookOf(body: Body): Look {
    const fighter = this.billing.cast[body.cast];
    if (!fighter) throw new Error(strings.errors.notAFighter);
    return fighter.look;
  }

  /** By slot. The second of the same fighter takes its other colour, and any more are paler. */
  private colors(scene: Scene): number[] {
    const colors: number[] = [];
    for (const body of scene.fighters) {
      const look = this.lookOf(body);
      const earlier = scene.fighters.filter(
        ({ cast, slot }) => cast === body.cast && slot < body.slot,
      ).length;
      colors[body.slot] = mix(earlier % 2 ? look.alternate_color : look.color, PAPER, earlier > 1 ? 0.5 : 0);
    }
    return colors;
  }

  private drawWorld(context: Context, view: View, scene: Scene, colors: number[], elapsedMs: number): void {
    const { stage } = this.billing.setup;
    context.save();
    enterWorld(context, view);
    for (const platform of scene.platforms) drawPlatform(context, platform, stage, view);
    drawWalls(context, stage, view);
    for (const body of scene.fighters) drawShadow(context, body, scene.platforms);
    for (const body of inDrawingOrder(scene.fighters))
      this.drawBody(context, body, colors[body.slot] ?? INK, elapsedMs);
    for (const projectile of scene.projectiles) drawProjectile(context, projectile);
    this.effects.drawInWorld(context);
    context.restore();
  }

  private drawBody(context: Context, body: Body, ownColor: number, elapsedMs: number): void {
    const look = this.lookOf(body);
    const key = `${body.slot}/${body.cast}`;
    const costume = this.costumes.get(key) ?? new Costume(look);
    this.costumes.set(key, costume);
    const tinted = body.statuses.reduce((color, status) => mix(color, status.color, STATUS_TINT), ownColor);
    const unconscious = body.health <= 0;
    const pallor = body.invulnerable && !unconscious ? INVULNERABLE_TINT : 0;
    const color = mix(tinted, WHITE, Math.max(this.effects.flash(body.slot), pallor));
    const figure = {
      joints: body.joints,
      facing: body.facing,
      look,
      color,
      outline: outlineOf(body),
      unconscious,
    };
    costume.draw(context, figure, body.frozen ? 0 : elapsedMs);
  }

  private drawMarkers(context: Context, view: View, scene: Scene): void {
    for (const body of scene.fighters.filter(({ slot }) => this.billing.ownSeats.includes(slot))) {
      const [x, y] = toCanvas(view, [body.x, body.joints.head[1] + 280]);
      const size = 200 * view.scale;
      context.fillStyle = css(INK);
      context.fill(
        polygon([
          [x, y],
          [x - size * 0.3, y - size * 0.4],
          [x + size * 0.3, y - size * 0.4],
        ]),
      );
      letter(context, strings.fight.you, x, y - size * 0.95, { size, color: INK, outline: PAPER });
    }
  }
}
