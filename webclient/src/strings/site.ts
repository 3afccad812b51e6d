/** The words of the navigation. */
export const siteStrings = {
  nav: {
    label: "Site",
    play: "Play",
    tv: "TV",
    live: "Live",
    leaderboard: "Leaderboard",
    replayFile: "Open a replay",
    account: "Account",
    accountOf: (name: string) => `Account: ${name}`,
  },
};
