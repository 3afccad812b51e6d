/** Hides the jump of a rollback: things are drawn where they were, and glide to where they belong. */
import type { GameEvent, Places, Point } from "../engine/scene";
import type { Offsets } from "../engine/show";

const HALF_LIFE_MS = 40;
/** Farther than anybody runs in a stall. Gliding that far would look worse than a cut. */
const MAX_OFFSET_MM = 2500;
const MIN_OFFSET_MM = 1;

interface Place {
  x: number;
  y: number;
}

class Glides {
  readonly offsets = new Map<number, Point>();

  add(id: number, before: Place | undefined, after: Place): void {
    if (!before) return;
    const [x, y] = this.offsets.get(id) ?? [0, 0];
    this.set(id, [x + before.x - after.x, y + before.y - after.y]);
  }

  scale(share: number): void {
    for (const [id, [x, y]] of this.offsets) this.set(id, [x * share, y * share]);
  }

  private set(id: number, offset: Point): void {
    const length = Math.hypot(...offset);
    if (length < MIN_OFFSET_MM || length > MAX_OFFSET_MM) this.offsets.delete(id);
    else this.offsets.set(id, offset);
  }
}

export class Smoother {
  private readonly fighters = new Glides();
  private readonly projectiles = new Glides();
  private round = 0;
  private agedAtMs = 0;

  /** The same instant of the match, as it was drawn before a rollback and as it is after. */
  correct(before: Places, after: Places, nowMs: number): void {
    this.age(after, nowMs);
    if (before.round !== after.round) return;
    for (const body of after.fighters) {
      const was = before.fighters.find(({ slot }) => slot === body.slot);
      this.fighters.add(body.slot, was, body);
    }
    for (const projectile of after.projectiles) {
      const was = before.projectiles.find(({ key }) => key === projectile.key);
      this.projectiles.add(projectile.key, was, projectile);
    }
  }

  /** What is left to hide, in a scene that comes with these new events. */
  offsets(scene: Places, events: readonly GameEvent[], nowMs: number): Offsets {
    this.age(scene, nowMs);
    for (const { type, from } of events) {
      if (type === "teleport") this.fighters.offsets.delete(from);
    }
    return { fighters: new Map(this.fighters.offsets), projectiles: new Map(this.projectiles.offsets) };
  }

  private age({ round }: Places, nowMs: number): void {
    const share = round === this.round ? 0.5 ** (Math.max(0, nowMs - this.agedAtMs) / HALF_LIFE_MS) : 0;
    this.fighters.scale(share);
    this.projectiles.scale(share);
    this.round = round;
    this.agedAtMs = nowMs;
  }
}
