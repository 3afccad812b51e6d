// Bodies for tests that care where only one or two joints are.

const LIMB_JOINTS = ["elbow", "hand", "knee", "foot"].flatMap((joint) => [`front_${joint}`, `back_${joint}`]);

/** Every joint that is not placed is at the head. */
export function jointsWith(placed) {
  return {
    ...Object.fromEntries(["hips", "neck", ...LIMB_JOINTS].map((name) => [name, placed.head])),
    ...placed,
  };
}
