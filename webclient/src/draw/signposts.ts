/** Chooses the tags and pointers that a pane shows. */
import type { Body, Level, Point, Scene } from "../engine/scene";
import type { Billing } from "../engine/show";
import { strings } from "../strings";
import type { Pane } from "./director";
import { type Context, GOLD, INK, JADE, VERMILION } from "./paint";
import { Stamp } from "./stamp";
import { drawComboCount, drawEnemyBar, drawPointer, drawTag, type Pointer } from "./tags";
import { isLit } from "./weather";

/** With no other player to be mistaken for, a player is shown their fighter for only this long. */
const INTRODUCTION_TICKS = 120;
/** A place that stands on the ground is pointed at this far above it. */
const CHEST_MM = 900;
const ABOVE_GATE_MM = 2900;

function samePlace(first: Point, second: Point): boolean {
  return first[0] === second[0] && first[1] === second[1];
}

function targetPointer(target: Point, level: Level, scene: Scene): Pointer {
  const { pointers } = strings.gauntlet;
  const [x, y] = target;
  if (level.exit && scene.level?.exit_open)
    return { at: [x, y + ABOVE_GATE_MM], text: pointers.exit, color: JADE, always: true };
  const always = level.twists.includes("dark");
  if (scene.level?.coins.some((coin) => samePlace(coin, target)))
    return { at: [x, y + 300], text: pointers.coin, color: GOLD, always };
  return { at: [x, y + CHEST_MM], text: pointers.enemy, color: VERMILION };
}

export class Signposts {
  /** By slot. */
  private readonly stamps: Stamp[] = [];

  /** `colors` is by seat. */
  constructor(
    private readonly billing: Billing,
    private readonly colors: readonly number[],
  ) {}

  /** `scale` is the HUD's, and `top` is where the HUD ends. */
  draw(context: Context, pane: Pane, scene: Scene, scale: number, top: number): void {
    const { level, mode } = this.billing.setup;
    const players = scene.fighters.filter(({ enemy }) => !enemy);
    const isSeen = (body: Body): boolean => !level?.twists.includes("dark") || isLit(body, players);
    // One's own tag is drawn last, over any other.
    const isOwn = ({ slot }: Body): boolean => this.billing.ownSeats.includes(slot);
    const bodies = [...scene.fighters].sort((first, second) => Number(isOwn(first)) - Number(isOwn(second)));
    for (const body of bodies.filter((each) => each.health > 0 && isSeen(each))) {
      if (!body.enemy) this.tag(context, pane, scene, scale, body);
      else if (body.enemy.role !== "boss") drawEnemyBar(context, pane.view, scale, body);
      if (mode !== "duel" && body.combo_hits > 1) drawComboCount(context, pane.view, scale, body);
    }
    if (!level || scene.phase !== "fight") return;
    for (const pointer of this.pointers(pane, scene, level, players))
      drawPointer(context, pane.view, scale, top, pointer);
  }

  private tag(context: Context, { view }: Pane, scene: Scene, scale: number, body: Body): void {
    const { setup, ownSeats } = this.billing;
    const own = ownSeats.includes(body.slot);
    const crowded = setup.mode !== "duel" && setup.seats.length > 1;
    if (!crowded && !(own && scene.tick < INTRODUCTION_TICKS)) return;
    const text = own ? strings.fight.you : strings.fight.tag(body.slot);
    const stamp = this.stamps[body.slot] ?? new Stamp();
    this.stamps[body.slot] = stamp;
    drawTag(context, view, scale, body, { text, own, color: this.colors[body.slot] ?? INK }, stamp);
  }

  private pointers({ subjects }: Pane, scene: Scene, level: Level, players: readonly Body[]): Pointer[] {
    const guided = subjects.find(({ slot }) => this.billing.ownSeats.includes(slot)) ?? subjects[0];
    const target = guided && scene.seats[guided.slot]?.target;
    const partners = players
      .filter((player) => !subjects.includes(player))
      .map(({ slot, x, y }): Pointer => {
        return { at: [x, y], text: strings.fight.tag(slot), color: this.colors[slot] ?? INK };
      });
    return target ? [...partners, targetPointer(target, level, scene)] : partners;
  }
}
