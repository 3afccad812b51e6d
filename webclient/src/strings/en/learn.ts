/** The words of the tutorial. */
export const learnStrings = {
  learn: {
    invitation: "New here? Learn to play in a minute",
    step: (step: number, all: number) => `${step} of ${all}`,
    lessons: {
      walk: "Walk up to the dummy",
      jump: "Jump",
      strike: "Get close, and land a blow",
      combo: "Chain two blows, one straight after the other",
      block: "It hits back! Hold to block",
      throw: "A throw beats a block. Get close, and throw",
      special: "Use a special move",
      super: "Your meter is full. Unleash your super",
    },
    slide: "Slide your left thumb",
    passed: "Good!",
    skip: "Skip this step",
    done: "You are ready",
    doneHelp: "A strike beats a throw, a throw beats a block, and a block beats a strike.",
  },
};
