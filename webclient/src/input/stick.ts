/** Turns a stick's position into one of eight directions, which does not flicker at an edge. */
import type { Direction } from "./actions";

export const DEFAULT_DEAD_ZONE = 0.3;
const SECTOR_DEGREES = 45;
/** How far past its edge a sector is kept. */
const HYSTERESIS_DEGREES = 5;
/** A pushed stick is let go only within this share of the dead zone. */
const RELEASE_SHARE = 0.85;

/** Clockwise from up, which is also how a hat counts. */
export const SECTORS: readonly (readonly Direction[])[] = [
  ["up"],
  ["up", "right"],
  ["right"],
  ["down", "right"],
  ["down"],
  ["down", "left"],
  ["left"],
  ["up", "left"],
];

function degreesApart(first: number, second: number): number {
  const apart = Math.abs(first - second) % 360;
  return Math.min(apart, 360 - apart);
}

export class Stick {
  private sector: number | null = null;

  /** Full tilt is 1, and y runs down. */
  read(x: number, y: number, deadZone: number): readonly Direction[] {
    const pushed = Math.hypot(x, y) > deadZone * (this.sector === null ? 1 : RELEASE_SHARE);
    this.sector = pushed ? this.sectorAt(((Math.atan2(x, -y) * 180) / Math.PI + 360) % 360) : null;
    return this.sector === null ? [] : (SECTORS[this.sector] ?? []);
  }

  private sectorAt(degrees: number): number {
    const reach = SECTOR_DEGREES / 2 + HYSTERESIS_DEGREES;
    if (this.sector !== null && degreesApart(degrees, this.sector * SECTOR_DEGREES) <= reach)
      return this.sector;
    return Math.round(degrees / SECTOR_DEGREES) % SECTORS.length;
  }
}
