/** The words of the spectators' pages. */
import { table } from "../table";

const kinds = table({
  ranked: "Ranked",
  casual: "Casual",
  room: "Private",
  bot: "Against a bot",
  local: "Local versus",
  exhibition: "Exhibition",
});

export const watchStrings = {
  watch: {
    live: "Live now",
    nobodyLive: "Nobody is fighting right now. Be the first.",
    pageEnded: "The matches on this page have ended.",
    allLive: "All live matches",
    newest: "Newest",
    older: "Older",
    kinds,

    toLive: "Back to live",
    toResult: "To the result",
    ended: "Ended",
    behind: (time: string) => ` −${time}`,
    recalling: "Fetching the match so far…",
    recallTooLate: "The match ended before that part came. Its replay has it.",
    noRewinding: (cause: string) => `This match cannot be rewound. ${cause}`,
    copyBare: "Copy stream link",
    over: "This match is over.",

    tv: "TV",
    tvWaiting: "Waiting for the next match…",
    following: (name: string) => `Following ${name}`,
    playerWaiting: (name: string) => `Waiting for ${name} to play…`,
    room: "Watching a room",
    roomWaiting: "Waiting for this room's next match…",
    startsByItself: "Leave this page open, and the match will start here.",
    lastMatch: "Replay the last match",
    noPlayer: "There is no such player. The link may be incomplete, or the account may be gone.",
    noRoom: "There is no such room. The link may be incomplete, or the room may have closed.",
  },
};
