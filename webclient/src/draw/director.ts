/** Gives a match its cameras: one, or one each for two players who are far apart at one screen. */
import type { Body, MatchSetup, Scene } from "../engine/scene";
import { Camera, type Size, type View } from "./camera";
import { brawlShot, duelShot, emptyShot, Tracker } from "./shots";

/** Two players part at the greater distance and join at the lesser, so that the picture does not flicker. */
const PART_MM = 15_000;
const JOIN_MM = 11_000;

/** A part of the canvas, with its own view of the world. */
export interface Pane {
  left: number;
  top: number;
  view: View;
  /** The players whom it follows through a level. */
  subjects: readonly Body[];
}

export class Director {
  /** See `Shot`. */
  thumbShare = 0;
  private readonly main: Camera;
  private readonly tracker = new Tracker();
  /** By slot, while the players are apart. */
  private readonly parted = new Map<number, Camera>();
  private apart = false;

  /** A level's camera stays with `ownSeats` when the players part. With none, the screen is split. */
  constructor(
    private readonly setup: MatchSetup,
    private readonly ownSeats: readonly number[],
  ) {
    this.main = new Camera(setup.stage);
  }

  /** `hudHeight` is in the canvas's pixels. `tight` asks a duel's camera to close in. */
  panes(scene: Scene, size: Size, hudHeight: number, elapsedMs: number, tight = false): Pane[] {
    const { stage, level, mode } = this.setup;
    const { thumbShare } = this;
    const hudShare = hudHeight / size.height;
    const players = scene.fighters.filter(({ enemy }) => !enemy);
    const whole = { left: 0, top: 0, subjects: [] };
    if (players.length === 0)
      return [{ ...whole, view: this.main.follow(emptyShot(stage), size, elapsedMs) }];
    if (!level) {
      const shot =
        mode === "duel" ? duelShot(scene, stage, hudShare, tight) : brawlShot(scene, stage, hudShare);
      return [{ ...whole, view: this.main.follow({ ...shot, thumbShare }, size, elapsedMs) }];
    }

    const own = players.filter(({ slot, health }) => this.ownSeats.includes(slot) && health > 0);
    const standing = players.filter(({ health }) => health > 0);
    const alone = own.length > 0 ? own : standing;
    const subjects = this.areApart(players) && alone.length > 0 ? alone : players;
    const shot = this.tracker.shot(scene, subjects, hudShare);
    const view = this.main.follow({ ...shot, thumbShare }, size, elapsedMs);
    if (this.apart && subjects.length > 1) return this.split(scene, subjects, size, hudHeight, elapsedMs);
    this.parted.clear();
    return [{ ...whole, view, subjects }];
  }

  private areApart([first, second]: readonly Body[]): boolean {
    const gap =
      first && second ? Math.max(Math.abs(first.x - second.x), 2 * Math.abs(first.y - second.y)) : 0;
    this.apart = gap > (this.apart ? JOIN_MM : PART_MM);
    return this.apart;
  }

  /** Side by side as they are in the level; on a tall screen, one above the other. */
  private split(scene: Scene, players: Body[], whole: Size, hudHeight: number, elapsedMs: number): Pane[] {
    const stacked = whole.height > whole.width;
    const size = stacked ? { ...whole, height: whole.height / 2 } : { ...whole, width: whole.width / 2 };
    return [...players]
      .sort((first, second) => first.x - second.x)
      .map((player, index) => {
        const camera = this.parted.get(player.slot) ?? new Camera(this.setup.stage);
        this.parted.set(player.slot, camera);
        const [left, top] = stacked ? [0, index * size.height] : [index * size.width, 0];
        const shot = this.tracker.shot(scene, [player], top > 0 ? 0 : hudHeight / size.height);
        return { left, top, view: camera.follow(shot, size, elapsedMs), subjects: [player] };
      });
  }
}
