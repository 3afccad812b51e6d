/** Draws the moments of one match. */
import type { Scene } from "../engine/scene";
import type { Billing, Moment } from "../engine/show";
import { Announcer } from "./announcer";
import { Backdrop } from "./backdrop";
import { drawnScene } from "./blend";
import { drawBoxes } from "./boxes";
import { drawBriefing } from "./briefing";
import { enterWorld, type Size, toCanvas, type View } from "./camera";
import { Cast } from "./cast";
import { Director, type Pane } from "./director";
import { Effects } from "./effects";
import { DuelHud, hudScale } from "./hud";
import { BrawlHud } from "./hud-brawl";
import { GauntletHud } from "./hud-gauntlet";
import type { ModeHud } from "./hud-panel";
import { drawItems } from "./items";
import { seatColors } from "./liveries";
import { type Context, css, INK } from "./paint";
import { drawProjectile } from "./projectile";
import { spansStage } from "./shots";
import { Signposts } from "./signposts";
import { drawShadow, drawTerrain } from "./stage";
import { type Theme, themeNamed } from "./themes";
import { Darkness, drawWind } from "./weather";

const ANNOUNCEMENT_HEIGHT = 0.32;
/** Between two panes, in the HUD's pixels. */
const DIVIDER = 6;

/** Whatever trails behind the match: sparks, cloth, the camera's glide and the bars' wakes. */
interface Trails {
  effects: Effects;
  cast: Cast;
  director: Director;
  hud: ModeHud;
}

function hudFor(billing: Billing, colors: readonly number[]): ModeHud {
  const { level, mode } = billing.setup;
  if (level) return new GauntletHud(billing, level, colors);
  return mode === "duel" ? new DuelHud(billing, colors) : new BrawlHud(billing, colors);
}

function enterPane(context: Context, { left, top, view }: Pane): void {
  context.translate(left, top);
  context.beginPath();
  context.rect(0, 0, view.width, view.height);
  context.clip();
}

export class Renderer {
  showsBoxes = false;
  private readonly theme: Theme;
  private readonly backdrop: Backdrop;
  private readonly colors: number[];
  private readonly darkness: Darkness | null;
  private readonly announcer: Announcer;
  private readonly signposts: Signposts;
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");
  private trails: Trails;
  private shown = { width: 1, panes: [] as readonly Pane[] };

  constructor(private readonly billing: Billing) {
    this.theme = themeNamed(billing.setup.stage.theme);
    this.backdrop = new Backdrop(this.theme);
    this.colors = seatColors(billing);
    this.darkness = billing.setup.level?.twists.includes("dark") ? new Darkness() : null;
    this.announcer = new Announcer(billing);
    this.signposts = new Signposts(billing, this.colors);
    this.trails = this.freshTrails();
  }

  draw(context: Context, size: Size, moment: Moment, frameMs: number): void {
    if (moment.cut) this.trails = this.freshTrails();
    const { effects, director, hud } = this.trails;
    const elapsedMs = frameMs * (moment.pace ?? 1);
    const scene = drawnScene(moment);
    effects.age(elapsedMs);
    for (const event of moment.events) effects.add(event);
    const scale = hudScale(size);
    const half = size.width / scale / 2;
    const hudHeight = hud.height(half) * scale;

    const panes = director.panes(scene, size, hudHeight, elapsedMs);
    this.shown = { width: size.width, panes };
    for (const [index, pane] of panes.entries()) {
      context.save();
      if (panes.length > 1) enterPane(context, pane);
      // Cloth moves on once a frame, however many panes show it.
      this.drawPane(context, pane.view, moment, scene, index === 0 ? elapsedMs : 0);
      this.signposts.draw(context, pane, scene, scale, Math.max(0, hudHeight - pane.top));
      if (panes.length > 1) this.drawDivider(context, pane.view, scale);
      context.restore();
    }

    context.save();
    context.transform(scale, 0, 0, scale, size.width / 2, 0);
    hud.draw(context, half, scene, moment.settled, elapsedMs);
    context.translate(0, (size.height / scale) * ANNOUNCEMENT_HEIGHT);
    this.announcer.draw(context, half, moment, elapsedMs);
    context.translate(0, (size.height / scale) * (1 - ANNOUNCEMENT_HEIGHT));
    const { level } = this.billing.setup;
    if (level && !moment.ended) drawBriefing(context, half, level, scene.tick);
    context.restore();
    this.describe(context.canvas, scene, panes);
  }

  /** Where a place in the world was last shown: -1 at the picture's left edge, and 1 at its right. */
  across(x: number): number {
    const offCentre = ({ view }: Pane): number => Math.abs(x - view.centre);
    const [pane] = [...this.shown.panes].sort((first, second) => offCentre(first) - offCentre(second));
    return pane ? (2 * (pane.left + toCanvas(pane.view, [x, 0])[0])) / this.shown.width - 1 : 0;
  }

  private freshTrails(): Trails {
    const { billing, colors } = this;
    const effects = new Effects();
    const director = new Director(billing.setup, billing.ownSeats);
    return { effects, cast: new Cast(billing, colors, effects), director, hud: hudFor(billing, colors) };
  }

  private drawPane(context: Context, steady: View, moment: Moment, scene: Scene, elapsedMs: number): void {
    const { effects, cast } = this.trails;
    const { stage, level } = this.billing.setup;
    const view = this.calm.matches ? steady : effects.shake(steady);
    const floor = scene.platforms.find((platform) => spansStage(platform, stage));
    this.backdrop.draw(context, view, floor ? toCanvas(view, [0, floor.top])[1] : view.height);
    context.save();
    enterWorld(context, view);
    drawTerrain(context, view, { stage, theme: this.theme, platforms: scene.platforms, tick: scene.tick });
    drawItems(context, scene, level);
    for (const body of scene.fighters) drawShadow(context, body, scene.platforms);
    cast.draw(context, scene, elapsedMs);
    for (const projectile of scene.projectiles) drawProjectile(context, projectile);
    effects.drawInWorld(context);
    context.restore();
    this.darkness?.draw(
      context,
      view,
      scene.fighters.filter(({ enemy }) => !enemy),
    );
    drawWind(context, view, scene.level?.wind ?? 0, scene.tick);
    if (this.showsBoxes) drawBoxes(context, view, moment.current, this.billing.cast);
    effects.drawWords(context, view);
  }

  private drawDivider(context: Context, { width, height }: Size, scale: number): void {
    context.lineWidth = DIVIDER * scale;
    context.strokeStyle = css(INK);
    context.strokeRect(0, 0, width, height);
  }

  /** Scripts and benchmarks cannot read a move, or who is in the picture, from pixels. */
  private describe(canvas: HTMLCanvasElement, scene: Scene, panes: readonly Pane[]): void {
    const inView = scene.fighters.filter(({ joints }) =>
      panes.some(({ view }) => {
        const [x, y] = toCanvas(view, joints.hips);
        return x >= 0 && x <= view.width && y >= 0 && y <= view.height;
      }),
    );
    canvas.dataset.drawnMoves = JSON.stringify(scene.fighters.map(({ move }) => move));
    canvas.dataset.inView = inView.map(({ slot }) => slot).join();
  }
}
