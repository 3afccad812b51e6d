/** Places the state machine's states: a parent is a box around its children. Lengths are on a sheet WIDTH wide. */
import type { StateInfo } from "./tools";

export const WIDTH = 300;
const COLUMNS = 4;
const NODE_HEIGHT = 20;
const GAP = 9;
const INSET = 5;
const TITLE_HEIGHT = 17;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
  isParent: boolean;
}

/** By state. */
export function layOut(states: readonly StateInfo[]): Box[] {
  const boxes: Box[] = [];
  const childrenOf = (state: number): number[] =>
    [...states.keys()].filter((each) => states[each]?.parent === state);

  /** Returns its bottom. */
  function place(state: number, x: number, y: number, width: number): number {
    const children = childrenOf(state);
    const inner = width - 2 * INSET;
    let top = y + TITLE_HEIGHT;
    for (const parent of children.filter((child) => childrenOf(child).length > 0)) {
      top = place(parent, x + INSET, top, inner) + GAP;
    }
    const leaves = children.filter((child) => childrenOf(child).length === 0);
    const pitch = (inner + GAP) / COLUMNS;
    for (const [index, leaf] of leaves.entries()) {
      boxes[leaf] = {
        x: x + INSET + (index % COLUMNS) * pitch,
        y: top + Math.floor(index / COLUMNS) * (NODE_HEIGHT + GAP),
        width: pitch - GAP,
        height: NODE_HEIGHT,
        isParent: false,
      };
    }
    const bottom = top + Math.ceil(leaves.length / COLUMNS) * (NODE_HEIGHT + GAP) - GAP + INSET;
    boxes[state] = { x, y, width, height: bottom - y, isParent: true };
    return bottom;
  }

  for (const root of childrenOf(-1)) place(root, 0, 0, WIDTH);
  return boxes;
}

/** An SVG path between two states. It meets a parent at its title. */
export function edgePath(from: Box, to: Box): string {
  const centre = (box: Box): number => box.x + (box.isParent ? WIDTH / 5 : box.width / 2);
  const level = (box: Box, below: boolean): number =>
    box.isParent ? box.y + TITLE_HEIGHT / 2 : box.y + (below ? box.height : 0);
  const descends = to.y > from.y;
  const [x1, y1, x2, y2] = [centre(from), level(from, descends), centre(to), level(to, to.y < from.y)];
  if (to.y === from.y) return `M${x1} ${y1}Q${(x1 + x2) / 2} ${y1 - 2 * GAP} ${x2} ${y2}`;
  return `M${x1} ${y1}Q${x1} ${(y1 + y2) / 2} ${x2} ${y2}`;
}
