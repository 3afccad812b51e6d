/** The words of the spectators' pages. */
export const watchStrings = {
  watch: {
    live: "Live now",
    nobodyLive: "Nobody is fighting right now. Be the first.",
    watch: "Watch",
  },
};
