/** Every word that the interface shows. */
import type { GameEvent } from "./engine/scene";

const callOuts: Partial<Record<GameEvent["type"], string>> = {
  parry: "PARRY",
  armor: "ARMOUR",
  throw_break: "THROW BREAK",
};

const keyNames: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  ShiftLeft: "Shift",
  ShiftRight: "Shift",
};

export const strings = {
  title: "Arena",
  goHome: "Home",
  tryAgain: "Try again",
  failed: "That did not work",
  loading: "Loading…",
  versus: " vs ",

  home: {
    tagline: "A fighting game in your browser. No sign-up.",
    fightBot: "Fight a bot",
    inviteFriend: "Challenge a friend",
    fighter: "Your fighter",
    level: "Bot's level",
    controls: "Controls",
    live: "Live now",
    nobodyLive: "Nobody is fighting right now. Be the first.",
    watch: "Watch",
  },

  lobby: {
    starting: "Starting the match…",
    inviteTitle: "Challenge a friend",
    inviteHelp: "Send this link. The fight starts when your friend joins, so keep this page open.",
    inviteLink: "Link for your friend",
    waiting: "Waiting for your friend…",
    loopback:
      "This address works only on this computer. For a friend elsewhere, open the game by its address on your network.",
    challenged: "You have been challenged",
    join: "Join the fight",
    cancel: "Cancel",
  },

  link: { copy: "Copy link", copyWatch: "Copy watch link", copied: "Copied", copyByHand: "Copy this link:" },

  controls: {
    move: "Move",
    or: "or",
    light: "Light",
    medium: "Medium",
    heavy: "Heavy",
    special: "Special",
    jump: "Jump",
    block: "Block",
    throw: "Throw",
    keyNames,
  },

  moves: {
    title: "Moves",
    of: (fighter: string) => `${fighter}'s moves`,
    help: "Arrows are for a fighter who faces right.",
    kinds: { special: "Specials", super: "Supers", throw: "Throws", normal: "Normals" },
    inAir: "in the air",
    hold: "hold",
    meter: (cost: number) => `${cost} meter`,
  },

  fight: {
    canvas: "The fight",
    connecting: "Connecting…",
    reconnecting: "Connection lost. Reconnecting…",
    waiting: "Waiting for both players…",
    away: (name: string, seconds: number | null) =>
      seconds === null ? `${name} is not connected.` : `${name} is away, and forfeits in ${seconds} s.`,
    watching: "Live",
    viewers: (count: number) => `${count} watching`,
    forfeit: "Give up",
    confirmForfeit: "Really give up?",
    you: "YOU",
    player: (seat: number) => `Player ${seat + 1}`,
    bot: (level: string) => `Bot (${level})`,
    seatTitle: (fighter: string, name: string) => `${fighter} · ${name}`,
    self: "You",
    round: (round: number) => `ROUND ${round}`,
    start: "FIGHT!",
    roundEnds: { ko: "K.O.", double_ko: "DOUBLE K.O.", time: "TIME" },
    draw: "DRAW",
    takesRound: (name: string) => `${name} wins`.toUpperCase(),
    hits: (count: number) => `${count} HITS`,
    damage: (amount: number) => `${amount} damage`,
    counter: "COUNTER",
    callOuts,
  },

  result: {
    won: "You win",
    lost: "You lose",
    winner: (name: string) => `${name} wins`,
    draw: "Draw",
    stopped: "No result",
    stoppedDetail: "The match was stopped before its end.",
    forfeit: "By forfeit",
    hash: "Final state",
    again: "Fight again",
    inviteAgain: "New challenge",
    replay: "Watch the replay",
  },

  replay: {
    title: "Replay",
    loading: "Loading the replay…",
    play: "Play",
    pause: "Pause",
    position: "Position",
    again: "Watch again",
    verified: "Verified final state",
  },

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
    lobbyClosed: "The connection to the server was lost, and any invitation with it.",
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

export function causeText(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}
