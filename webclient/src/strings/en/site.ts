/** The words of the site's frame, and of the fighter select. */
import { table } from "../table";

export const siteStrings = {
  goHome: "Home",
  tryAgain: "Try again",
  confirm: "Sure?",
  failed: "That did not work",
  loading: "Loading…",
  versus: " vs ",
  allied: " & ",
  link: { copy: "Copy link", copyWatch: "Copy watch link", copied: "Copied", copyByHand: "Copy this link:" },
  language: { name: "English", label: "Language" },
  levels: table({ easy: "Easy", normal: "Normal", hard: "Hard", expert: "Expert" }),
  offline: { title: "No connection", help: "This page tries again by itself when your network is back." },
  fullScreen: {
    title: "Full screen",
    byHand:
      "This browser has no full screen for pages. Choose Share, then Add to Home Screen, and open Arena from there.",
  },
  showcase: { watch: "Watch this match" },
  select: {
    title: "Choose your fighter",
    open: "Meet the fighters",
    hint: "Choose a move to see it.",
    fightAs: (name: string) => `Fight as ${name}`,
  },
  nav: {
    label: "Site",
    play: "Play",
    fighters: "Fighters",
    tv: "TV",
    live: "Live",
    leaderboard: "Leaderboard",
    replayFile: "Open a replay",
    account: "Account",
    accountOf: (name: string) => `Account: ${name}`,
  },
};
