/** What a fighter wears: a part fixed to the body, and ribbons that follow it. */

import { bearing, between, TURN, toward } from "../base/geometry";
import { outermost } from "../engine/joints";
import type { Look, Point } from "../engine/scene";
import { drawFigure, enterHead, type Figure, inkShape } from "./figure";
import { type Context, css, fillWith, INK } from "./paint";
import { Ribbon } from "./ribbon";
import { addLink, polygon } from "./shapes";

interface Design {
  /** The length and radius of each ribbon. */
  ribbons: [lengthMm: number, radiusMm: number][];
  knot(figure: Figure): Point;
  draw(context: Context, figure: Figure): void;
}

function behindHead({ joints, facing, look }: Figure): Point {
  return toward(joints.head, bearing(joints.neck, joints.head) + facing * 1.2, look.head_radius);
}

function onHead(outline: Point[]): Design["draw"] {
  let kept: Path2D | undefined;
  return (context, figure) => {
    kept ??= polygon(outline);
    context.save();
    enterHead(context, figure);
    context.lineWidth = 0.12;
    context.strokeStyle = css(INK);
    context.stroke(kept);
    fillWith(context, css(figure.look.accent_color), kept);
    context.restore();
  };
}

/** A band across the torso, this share of the way from the hips to the neck. */
function drawWrap(context: Context, figure: Figure, share: number, radiusMm: number): void {
  const { hips, neck } = figure.joints;
  const middle = between(hips, neck, share);
  const across = bearing(hips, neck) + TURN / 4;
  const reach = figure.look.torso_radius * 0.72;
  const band = new Path2D();
  addLink(band, toward(middle, across, reach), radiusMm, toward(middle, across, -reach), radiusMm);
  inkShape(context, band, figure.look.accent_color, figure.outline);
}

const WAIST = 0.16;
const COLLAR = 1.02;

const DESIGNS: Partial<Record<Look["accessory"], Design>> = {
  headband: {
    ribbons: [
      [620, 22],
      [470, 19],
    ],
    knot: behindHead,
    draw: onHead([
      [-1.02, 0.2],
      [1.02, 0.2],
      [0.84, 0.6],
      [-0.86, 0.56],
    ]),
  },
  hat: {
    ribbons: [
      [560, 13],
      [420, 11],
    ],
    knot: behindHead,
    draw: onHead([
      [-2.2, 0.35],
      [0, 0.3],
      [2.2, 0.2],
      [0.8, 0.9],
      [0, 1.5],
      [-0.8, 0.95],
    ]),
  },
  belt: {
    ribbons: [
      [560, 28],
      [440, 26],
    ],
    knot: ({ joints }) => between(joints.hips, joints.neck, WAIST),
    draw: (context, figure) => drawWrap(context, figure, WAIST, 30),
  },
  scarf: {
    ribbons: [
      [950, 42],
      [640, 32],
    ],
    knot: ({ joints }) => between(joints.hips, joints.neck, COLLAR),
    draw: (context, figure) => drawWrap(context, figure, COLLAR, 42),
  },
};

/** Draws one fighter, dressed, and remembers how its cloth was moving. */
export class Costume {
  private readonly design: Design | undefined;
  private readonly ribbons: Ribbon[];

  constructor(look: Look) {
    this.design = DESIGNS[look.accessory];
    this.ribbons = (this.design?.ribbons ?? []).map(([lengthMm, radiusMm], index) => {
      return new Ribbon(lengthMm, radiusMm, 1 / (1 + index));
    });
  }

  draw(context: Context, figure: Figure, elapsedMs: number): void {
    const { design } = this;
    if (design) {
      const cloth = new Path2D();
      const lowest = outermost(figure.joints, 1, Math.min);
      const knot = design.knot(figure);
      for (const ribbon of this.ribbons) {
        ribbon.move(knot, -figure.facing, lowest, elapsedMs);
        ribbon.addTo(cloth);
      }
      inkShape(context, cloth, figure.look.accent_color, INK);
    }
    drawFigure(context, figure, () => design?.draw(context, figure));
  }
}
