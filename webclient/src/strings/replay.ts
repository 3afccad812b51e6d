/** The words of the replay viewer. */
export const replayStrings = {
  replay: {
    title: "Replay",
    loading: "Loading the replay…",
    play: "Play",
    pause: "Pause",
    position: "Position",
    again: "Watch again",
    verified: "Verified final state",
  },
};
