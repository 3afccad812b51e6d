/** Whether the visitor has asked for reduced motion. Then nothing moves on a page until it is asked to. */
export const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");
