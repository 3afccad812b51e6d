/** Working on all of a body's joints at once. They are named one by one, which is far quicker than a loop over keys. */
import type { Joints, Point } from "./scene";

/** Each joint's new place, from where it is in two poses. */
export function combineJoints(
  first: Joints,
  second: Joints,
  place: (first: Point, second: Point) => Point,
): Joints {
  return {
    hips: place(first.hips, second.hips),
    neck: place(first.neck, second.neck),
    head: place(first.head, second.head),
    front_elbow: place(first.front_elbow, second.front_elbow),
    front_hand: place(first.front_hand, second.front_hand),
    front_knee: place(first.front_knee, second.front_knee),
    front_foot: place(first.front_foot, second.front_foot),
    back_elbow: place(first.back_elbow, second.back_elbow),
    back_hand: place(first.back_hand, second.back_hand),
    back_knee: place(first.back_knee, second.back_knee),
    back_foot: place(first.back_foot, second.back_foot),
  };
}

export function moveJoints(joints: Joints, place: (joint: Point) => Point): Joints {
  return combineJoints(joints, joints, place);
}

/** The least or the greatest place of any joint. `axis` is 0 for x, and 1 for y. */
export function outermost(joints: Joints, axis: 0 | 1, pick: (...places: number[]) => number): number {
  return pick(
    joints.hips[axis],
    joints.neck[axis],
    joints.head[axis],
    joints.front_elbow[axis],
    joints.front_hand[axis],
    joints.front_knee[axis],
    joints.front_foot[axis],
    joints.back_elbow[axis],
    joints.back_hand[axis],
    joints.back_knee[axis],
    joints.back_foot[axis],
  );
}
