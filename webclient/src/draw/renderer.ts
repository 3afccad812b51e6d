/** Draws the moments of one match. */

import { drawnScene } from "../engine/blend";
import type { Point, Scene } from "../engine/scene";
import type { Billing, Moment } from "../engine/show";
import { Announcer } from "./announcer";
import { Backdrop } from "./backdrop";
import { drawBoxes } from "./boxes";
import { drawBriefing } from "./briefing";
import { CallOuts } from "./call-outs";
import { enterWorld, type Size, toCanvas, type View } from "./camera";
import { Cast } from "./cast";
import { type Detail, FULL_DETAIL } from "./detail";
import { Director, type Pane } from "./director";
import { drawDrift } from "./drift";
import { Effects } from "./effects";
import { DuelHud, hudScale } from "./hud";
import { BrawlHud } from "./hud-brawl";
import { GauntletHud } from "./hud-gauntlet";
import type { ModeHud } from "./hud-panel";
import { drawItems } from "./items";
import { forgetKeptPaths } from "./kept-paths";
import { seatColors } from "./liveries";
import { type Context, css, FONT, INK } from "./paint";
import { drawProjectile, isLarge } from "./projectile";
import { drawPuppet } from "./puppet";
import { spansStage } from "./shots";
import { Signposts } from "./signposts";
import { SlowMotion } from "./slow-motion";
import { Spotlight } from "./spotlight";
import { drawTerrain } from "./stage";
import { publish } from "./surface";
import { type Theme, themeNamed } from "./themes";
import { Darkness, drawWind } from "./weather";

const ANNOUNCEMENT_HEIGHT = 0.29;
/** Between two panes, in the HUD's pixels. */
const DIVIDER = 6;

/** Whatever trails behind the match: sparks, cloth, the camera's glide and the bars' wakes. */
interface Trails {
  effects: Effects;
  callOuts: CallOuts;
  spotlight: Spotlight;
  slowMotion: SlowMotion;
  cast: Cast;
  director: Director;
  hud: ModeHud;
}

/** What every pane of one display frame is drawn from. */
interface Frame {
  moment: Moment;
  scene: Scene;
  elapsedMs: number;
  /** The HUD's. */
  scale: number;
  /** The viewer has asked for reduced motion. */
  calm: boolean;
  detail: Detail;
}

function hudFor(billing: Billing, colors: readonly number[]): ModeHud {
  const { level, mode } = billing.setup;
  if (level) return new GauntletHud(billing, level, colors);
  return mode === "duel" ? new DuelHud(billing, colors) : new BrawlHud(billing, colors);
}

/** Each fighter's head and hips, as the announcer measures. */
function placesOf({ fighters }: Scene, view: View, scale: number): Point[] {
  return fighters.flatMap(({ joints }) =>
    [joints.head, joints.hips].map((joint): Point => {
      const [x, y] = toCanvas(view, joint);
      return [(x - view.width / 2) / scale, (y - view.height * ANNOUNCEMENT_HEIGHT) / scale];
    }),
  );
}

function enterPane(context: Context, { left, top, view }: Pane): void {
  context.translate(left, top);
  context.beginPath();
  context.rect(0, 0, view.width, view.height);
  context.clip();
}

export class Renderer {
  showsBoxes = false;
  /** Of the width, what touch controls cover at each side. */
  thumbShare = 0;
  private readonly theme: Theme;
  private readonly backdrop: Backdrop;
  private readonly colors: number[];
  private readonly darkness: Darkness | null;
  private readonly announcer: Announcer;
  private readonly signposts: Signposts;
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private trails: Trails;
  private clockMs = 0;
  private shown = { width: 1, panes: [] as readonly Pane[] };

  constructor(private readonly billing: Billing) {
    forgetKeptPaths();
    this.theme = themeNamed(billing.setup.stage.theme);
    this.backdrop = new Backdrop(this.theme);
    this.colors = seatColors(billing);
    this.darkness = billing.setup.level?.twists.includes("dark") ? new Darkness() : null;
    this.announcer = new Announcer(billing);
    this.signposts = new Signposts(billing, this.colors);
    this.trails = this.freshTrails();
  }

  /** Returns the moment as it was shown, which after a knock-out is a little behind. */
  draw(context: Context, size: Size, given: Moment, frameMs: number, detail = FULL_DETAIL): Moment {
    if (given.cut) this.trails = this.freshTrails();
    // Set outside every `save`, it need not be looked up again for each word.
    context.font = FONT;
    const { director, hud, slowMotion, spotlight } = this.trails;
    const moment = this.showsBoxes ? given : slowMotion.retime(given);
    const elapsedMs = frameMs * (moment.pace ?? 1);
    const scale = hudScale(size);
    const half = size.width / scale / 2;
    const hudHeight = hud.height(half) * scale;
    const scene = drawnScene(moment);
    const calm = this.reducedMotion.matches;
    const frame = { moment, scene, elapsedMs: elapsedMs * slowMotion.pace, scale, calm, detail };
    this.advance(frame, elapsedMs);

    director.thumbShare = this.thumbShare;
    const panes = director.panes(scene, size, hudHeight, elapsedMs, spotlight.isOn && !calm);
    this.shown = { width: size.width, panes };
    for (const [index, pane] of panes.entries()) {
      context.save();
      if (panes.length > 1) enterPane(context, pane);
      // Cloth moves on once a frame, however many panes show it.
      this.drawPane(context, pane.view, index === 0 ? frame : { ...frame, elapsedMs: 0 });
      this.signposts.draw(context, pane, scene, scale, Math.max(0, hudHeight - pane.top));
      if (panes.length > 1) this.drawDivider(context, pane.view, scale);
      context.restore();
    }

    context.save();
    context.transform(scale, 0, 0, scale, size.width / 2, 0);
    hud.draw(context, half, scene, moment.settled, elapsedMs, calm);
    context.translate(0, (size.height / scale) * ANNOUNCEMENT_HEIGHT);
    spotlight.drawTitle(context, half, calm);
    const bodies = (): Point[] => (panes[0] && !panes[1] ? placesOf(scene, panes[0].view, scale) : []);
    this.announcer.draw(context, half, given, bodies, elapsedMs, calm);
    context.translate(0, (size.height / scale) * (1 - ANNOUNCEMENT_HEIGHT));
    const { level } = this.billing.setup;
    if (level && !moment.ended) drawBriefing(context, half, level, scene.tick);
    context.restore();
    this.describe(context.canvas, scene, panes);
    return moment;
  }

  /** Where a place in the world was last shown: -1 at the picture's left edge, and 1 at its right. */
  across(x: number): number {
    const offCentre = ({ view }: Pane): number => Math.abs(x - view.centre);
    const [pane] = [...this.shown.panes].sort((first, second) => offCentre(first) - offCentre(second));
    return pane ? (2 * (pane.left + toCanvas(pane.view, [x, 0])[0])) / this.shown.width - 1 : 0;
  }

  private freshTrails(): Trails {
    const { billing, colors } = this;
    return {
      effects: new Effects(),
      callOuts: new CallOuts(billing.setup.mode !== "duel"),
      spotlight: new Spotlight(colors),
      slowMotion: new SlowMotion(),
      cast: new Cast(billing, colors),
      director: new Director(billing.setup, billing.ownSeats),
      hud: hudFor(billing, colors),
    };
  }

  /** Words and the spotlight keep to `unslowedMs` through slow motion. */
  private advance({ moment, scene, elapsedMs, calm }: Frame, unslowedMs: number): void {
    const { effects, callOuts, spotlight, cast } = this.trails;
    if (!moment.paused) this.clockMs += elapsedMs;
    effects.age(elapsedMs);
    callOuts.age(unslowedMs);
    spotlight.age(unslowedMs);
    for (const event of moment.events) {
      effects.add(event, scene);
      callOuts.add(event, scene);
      spotlight.notice(event, scene);
    }
    cast.advance(scene, moment.events, elapsedMs, calm);
  }

  private drawPane(context: Context, steady: View, frame: Frame): void {
    const { moment, scene, elapsedMs, scale, calm, detail } = frame;
    const { effects, callOuts, spotlight, cast } = this.trails;
    const { stage, level } = this.billing.setup;
    const view = calm ? steady : effects.shake(steady);
    const particles = calm ? 0 : detail.particles;
    const floor = scene.platforms.find((platform) => spansStage(platform, stage));
    this.backdrop.draw(context, view, detail, floor ? toCanvas(view, [0, floor.top])[1] : view.height);
    drawDrift(context, view, this.theme.drift, this.clockMs, particles);
    context.save();
    enterWorld(context, view);
    spotlight.drawBehind(context, view, calm);
    drawTerrain(context, view, { stage, theme: this.theme, platforms: scene.platforms, tick: scene.tick });
    drawItems(context, scene, level);
    effects.draw(context, true, particles);
    for (const projectile of scene.projectiles) if (isLarge(projectile)) drawProjectile(context, projectile);
    this.drawPuppets(context, scene);
    cast.draw(context, scene, elapsedMs);
    for (const projectile of scene.projectiles) if (!isLarge(projectile)) drawProjectile(context, projectile);
    effects.draw(context, false, particles);
    context.restore();
    this.darkness?.draw(
      context,
      view,
      scene.fighters.filter(({ enemy }) => !enemy),
    );
    drawWind(context, view, scene.level?.wind ?? 0, calm ? 0 : scene.tick);
    if (this.showsBoxes) drawBoxes(context, view, moment.current, this.billing.cast);
    callOuts.draw(context, view, scale, calm);
  }

  private drawPuppets(context: Context, scene: Scene): void {
    for (const projectile of scene.projectiles) {
      const owner = projectile.puppet && scene.fighters.find(({ slot }) => slot === projectile.owner);
      const look = owner && this.billing.cast[owner.cast]?.look;
      if (look) drawPuppet(context, projectile, look, this.colors[projectile.owner] ?? look.color);
    }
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
    publish(canvas, {
      drawnMoves: JSON.stringify(scene.fighters.map(({ move }) => move)),
      inView: inView.map(({ slot }) => slot).join(),
    });
  }
}
