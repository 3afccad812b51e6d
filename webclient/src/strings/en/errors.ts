/** What can go wrong. */

export const errorStrings = {
  /** Translations of the server's errors, by code. Each is given the server's own words, which are English. */
  refusals: {} as Record<string, (words: string) => string>,

  errors: {
    noPage: "There is no such page. Check that the link is complete.",
    noService: "This address does not answer as an Arena server.",
    noFighters: "This server has no fighters installed.",
    noBrains: "This server has no bots installed.",
    noMatch: "There is no such match. The link may be incomplete, or the match may be gone.",
    noReplay: "There is no replay of that match. The link may be incomplete, or the replay may be gone.",
    stillLive: "That match is still being played, so it has no replay yet.",
    voidMatch: "That match was stopped before its end, and has no result.",
    noModule: (hash: string) => `The server lacks a module that this match needs: ${hash}.`,
    badModule: (hash: string, cause: string) => `This browser cannot run the module ${hash}: ${cause}`,
    badSetting: (name: string, value: string) =>
      `"${name}" in the address must be a whole number, not "${value}".`,
    unreachable: "The server cannot be reached. Check your connection.",
    http: (status: number, cause: string) => `The server answered with error ${status}. ${cause}`,
    noPlayer: "There is no such player. The account may have been deleted.",
    tooManyRequests: "Too many requests are waiting for the server. Try again in a moment.",
    connectionLost: "The connection to the match was lost, and did not come back.",
    streamJumps: (from: number, to: number) => `The server's stream jumped from tick ${from} to tick ${to}.`,
    noCanvas: "This browser cannot draw the game: it gave no 2D canvas.",
    notAFighter: "A module of this match is not a fighter.",
    engineSlow: "The game's engine took too long to load.",
    engineMemory: "The engine has no memory left for a fighter.",
    engineVersion: (version: number) =>
      `This page cannot run an engine with interface ${version}. Reload it.`,
    engineInput: (size: number, limit: number) => `The engine takes ${limit} bytes at once, not ${size}.`,
    engineRefused: (cause: string) => `The engine refused this match: ${cause}.`,
    notAReplay: "This file is not an Arena replay.",
    replayTooLarge: "The replay is larger than the limit of 8 MiB.",
    replayTruncated: "The replay is damaged: it is cut short.",
    replayTrailing: "The replay is damaged: it has bytes after its end.",
    replayChecksum: "The replay is damaged: its checksum does not match.",
    replayBody: "The replay is damaged: its body is not a msgpack map.",
    replayField: (key: string) => `The replay is damaged: its "${key}" is missing or malformed.`,
    replayVersion: (version: number, known: number) =>
      `The replay has format version ${version}, and this page reads version ${known}.`,
    replayEndsEarly: (tick: number, ticks: number) =>
      `The replay claims ${ticks} ticks, but its match ends after ${tick}.`,
    replayDiverges: (tick: number, found: string, recorded: string) =>
      `The replay does not play as recorded: at tick ${tick} the state is ${found}, not ${recorded}.`,
  },
};
