/** What each theme of a stage looks like: its palette, and the layers of its backdrop from far to near. */
import type { Point } from "../engine/scene";
import type { Drift } from "./drift";
import { INK, mix, PAPER, VERMILION, WHITE } from "./paint";
import * as scenery from "./scenery";

export interface Layer {
  shape: scenery.Shape;
  height: number;
  /** How far it slides for each step of the camera. */
  parallax: number;
  /** At its top. It pales toward its foot. */
  color: number;
  /** How much of that colour its foot keeps, at most. Less than 1. */
  foot: number;
  /** How dark its edge dries, if not as usual. */
  rim?: number;
}

export interface Theme {
  /** The sky is `haze` at the horizon, and `zenith` far above. */
  haze: number;
  zenith: number;
  sun?: { at: Point; radius: number; color: number };
  layers: Layer[];
  drift: Drift;
  /** The top of a plain platform, and the body of a solid one. */
  deck: number;
  rock: number;
  /** In place of `rock`, under a floor that runs from wall to wall. */
  bedrock?: number;
  pillar: number;
  /** The depths of a pit. */
  abyss: number;
}

const NIGHT = 0x0c0a10;

function far(shape: scenery.Shape, height: number, color: number): Layer {
  return { shape, height, color, parallax: 0.1, foot: 0 };
}

function middle(shape: scenery.Shape, height: number, color: number): Layer {
  return { shape, height, color, parallax: 0.3, foot: 0.15 };
}

function near(shape: scenery.Shape, height: number, color: number): Layer {
  return { shape, height, color, parallax: 0.6, foot: 0.35 };
}

function leaves(color: number): Drift {
  return { color, velocity: [-0.07, 0.06], size: 0.022 };
}

/** They fall at this speed, or rise if it is below 0. */
function specks(color: number, speed: number): Drift {
  return { color, velocity: [0.025, speed], size: 0.013 };
}

function wash(strength: number): number {
  return mix(PAPER, 0x4d5a66, strength);
}

const DOJO: Theme = {
  haze: PAPER,
  zenith: 0xebd9b8,
  sun: { at: [1750, 2850], radius: 660, color: mix(PAPER, VERMILION, 0.8) },
  layers: [
    far(scenery.ridge(1250, 4), 2800, wash(0.3)),
    { ...middle(scenery.ridge(950, 17), 1800, wash(0.45)), parallax: 0.22, foot: 0 },
    { ...middle(scenery.ridge(800, 40), 1000, wash(0.5)), parallax: 0.38 },
    near(scenery.groves, 3200, mix(0x56705f, INK, 0.1)),
    { shape: scenery.fence, height: 620, color: 0xa08d7c, parallax: 0.88, foot: 0.65 },
  ],
  drift: leaves(0xdd7f78),
  deck: 0xc9a878,
  rock: 0x5c4f4c,
  bedrock: 0x2e2628,
  pillar: mix(VERMILION, INK, 0.25),
  abyss: NIGHT,
};

const THEMES = new Map<string, Theme>(
  Object.entries({
    forest: {
      haze: 0xe9f0d2,
      zenith: 0xbfdcb4,
      layers: [
        far(scenery.ridge(1900, 8), 2400, 0xa5c4a0),
        middle(scenery.pines(900), 2500, 0x86b08c),
        near(scenery.pines(3000), 4200, 0x4f7c60),
      ],
      drift: leaves(0x5d8a45),
      deck: 0x8fb05a,
      rock: 0x5e4a38,
      pillar: 0x54402f,
      abyss: 0x0a120c,
    },
    cliffs: {
      haze: 0xfae6c4,
      zenith: 0xf0b98a,
      sun: { at: [-2300, 2850], radius: 520, color: 0xfffaf0 },
      layers: [
        far(scenery.ridge(1700, 23), 1900, 0xdfb08f),
        middle(scenery.mesas, 3000, 0xd39a76),
        near(scenery.mesas, 1300, 0xbd8560),
      ],
      drift: specks(0xfff0d0, 0.01),
      deck: 0xe0b070,
      rock: 0x8a5238,
      pillar: 0x7a452e,
      abyss: 0x1c0e0a,
    },
    glacier: {
      haze: 0xf1f6f9,
      zenith: 0xa9c6e0,
      layers: [
        far(scenery.ridge(1000, 31), 3300, 0x9db7d3),
        middle(scenery.spires(1300), 2200, 0xb4d2e4),
        near(scenery.pines(4300), 2000, 0x7f9fb0),
      ],
      drift: specks(WHITE, 0.11),
      deck: 0xd9d5cf,
      rock: 0x56627a,
      pillar: 0x6f8fb0,
      abyss: 0x07101f,
    },
    swamp: {
      haze: 0xd9dcb0,
      zenith: 0x93a37f,
      sun: { at: [2100, 2800], radius: 420, color: 0xf2f0c8 },
      layers: [
        far(scenery.ridge(2600, 5), 1300, 0xa3b08a),
        middle(scenery.willows, 3100, 0x647a5c),
        near(scenery.reeds, 1000, 0x77854c),
      ],
      drift: specks(0xfaffb0, -0.015),
      deck: 0xa3ad62,
      rock: 0x4a4c36,
      pillar: 0x40452f,
      abyss: 0x0b1208,
    },
    foundry: {
      haze: 0xf0c9a0,
      zenith: 0x8d7470,
      layers: [far(scenery.chimneys, 3700, 0xa8897c), middle(scenery.chimneys, 2600, 0x6a5452)],
      drift: specks(0xff7a2a, -0.12),
      deck: 0xa5a5ab,
      rock: 0x433c42,
      pillar: 0x4f474c,
      abyss: 0xe8500f,
    },
    cavern: {
      haze: 0xa9b4c9,
      zenith: 0x55527a,
      layers: [
        far(scenery.spires(1100), 2600, 0x8588ad),
        middle(scenery.dripstones, 5000, 0x67668f),
        near(scenery.crystals, 1200, 0x6fc3c9),
      ],
      drift: specks(0xb8fbff, -0.02),
      deck: 0xa396ad,
      rock: 0x403854,
      pillar: 0x3a3350,
      abyss: NIGHT,
    },
    rooftops: {
      haze: 0xf2c9c0,
      zenith: 0x7472ad,
      sun: { at: [-1900, 2850], radius: 480, color: 0xfff6dc },
      layers: [far(scenery.pagodas, 3000, 0x9a88ad), middle(scenery.pagodas, 1900, 0x655a80)],
      drift: leaves(0xffe0e6),
      deck: 0x7f93a3,
      rock: 0x4f3f4a,
      pillar: 0x8c2f2f,
      abyss: 0x0e0a1c,
    },
    ruins: {
      haze: 0xf5ebc8,
      zenith: 0xa8d0cc,
      sun: { at: [2400, 2900], radius: 380, color: WHITE },
      layers: [
        far(scenery.ridge(3000, 12), 1500, 0xd9c79a),
        middle(scenery.columns, 2100, 0xc4b892),
        near(scenery.columns, 3300, 0xb3a584),
      ],
      drift: leaves(0xc9973a),
      deck: 0xdccfa8,
      rock: 0x7d7059,
      pillar: 0x94876b,
      abyss: 0x14100a,
    },
    sky: {
      haze: 0xd5e9f7,
      zenith: 0x6f9fc4,
      sun: { at: [-2600, 2900], radius: 460, color: 0xfff3b8 },
      layers: [
        far(scenery.ridge(1500, 61), 1900, 0x8fa6bd),
        { ...far(scenery.clouds, 3800, 0xf3f1ea), parallax: 0.18, foot: 0.7, rim: 0.08 },
        { ...middle(scenery.clouds, 2000, WHITE), foot: 0.9, rim: 0.12 },
      ],
      drift: leaves(WHITE),
      deck: 0xf0dc9c,
      rock: 0x8e8496,
      pillar: 0xd9cfb8,
      abyss: 0x141a38,
    },
    citadel: {
      haze: 0xe8bfae,
      zenith: 0x96505a,
      sun: { at: [-900, 2500], radius: 900, color: 0xf7dcb0 },
      layers: [far(scenery.spires(1500), 3000, 0xa07478), middle(scenery.towers, 3300, 0x6f4f58)],
      drift: specks(0x4a3438, 0.05),
      deck: 0xaaa39e,
      rock: 0x453c44,
      pillar: 0x2f282e,
      abyss: 0x14060a,
    },
  }),
);

/** A palette as watercolour gives it: thinned by the paper, and greyed by the ink in the brush. */
function onPaper(theme: Theme): Theme {
  const layers = theme.layers.map((layer) => ({
    ...layer,
    color: mix(layer.color, wash(0.55), layer.rim ? 0 : 0.3),
  }));
  return { ...theme, layers, haze: mix(theme.haze, PAPER, 0.55), zenith: mix(theme.zenith, PAPER, 0.3) };
}

/** Any that is not known is the dojo. */
export function themeNamed(name: string): Theme {
  const theme = THEMES.get(name);
  return theme ? onPaper(theme) : DOJO;
}
