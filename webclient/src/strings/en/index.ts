/** The interface in English, which is the table that the other languages follow. */
import { table } from "../table";
import { learnStrings } from "./learn";
import { lobbyStrings } from "./lobby";
import { modeStrings } from "./modes";
import { playerStrings } from "./players";
import { replayStrings } from "./replay";
import { siteStrings } from "./site";
import { soundStrings } from "./sound";
import { trainingStrings } from "./training";
import { watchStrings } from "./watch";

const callOuts = table({
  parry: "PARRY",
  armor: "ARMOUR",
  throw_break: "THROW BREAK",
  health: "+HEALTH",
  meter: "+METER",
});

const keyNames: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  ShiftLeft: "Shift",
  ShiftRight: "R Shift",
  Backquote: "`",
  Backslash: "\\",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Equal: "=",
  Minus: "-",
  Period: ".",
  Quote: "'",
  Semicolon: ";",
  Slash: "/",
};

export const english = {
  title: "Arena",
  goHome: "Home",
  tryAgain: "Try again",
  confirm: "Sure?",
  failed: "That did not work",
  loading: "Loading…",
  versus: " vs ",
  allied: " & ",
  ...siteStrings,
  ...learnStrings,
  ...lobbyStrings,
  ...modeStrings,
  ...playerStrings,
  ...replayStrings,
  ...soundStrings,
  ...trainingStrings,
  ...watchStrings,

  link: { copy: "Copy link", copyWatch: "Copy watch link", copied: "Copied", copyByHand: "Copy this link:" },

  controls: {
    move: "Move",
    or: "or",
    actions: {
      up: "Up",
      left: "Left",
      down: "Down",
      right: "Right",
      light: "Light",
      medium: "Medium",
      heavy: "Heavy",
      special: "Special",
      jump: "Jump",
      block: "Block",
      throw: "Throw",
      menu: "Menu",
    },
    keyNames,
    numpad: "Num ",
    halves: ["Left keys", "Right keys"],
    arrows: { up: "↑", left: "←", down: "↓", right: "→" },
    stick: "Stick",
    dpad: "D-pad",
    axis: (which: string) => `Axis ${which}`,
    padButtons: {
      xbox: ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Start", "LS", "RS"],
      playStation: ["✕", "○", "□", "△", "L1", "R1", "L2", "R2", "Share", "Options", "L3", "R3"],
      nintendo: ["B", "A", "Y", "X", "L", "R", "ZL", "ZR", "−", "+", "LS", "RS"],
    },
    choose: "Choose",
    back: "Back",
    touchGuide: "Put your left thumb down anywhere and slide it to move. The buttons are under your right.",
  },

  settings: {
    device: "Device",
    tabs: { keyboard: "Keyboard", halves: "Shared keyboard", pad: "Gamepad", touch: "Touch" },
    help: "Choose a control to change it, or + to add another.",
    actionIn: (action: string, half?: string) => (half ? `${action} (${half.toLowerCase()})` : action),
    change: (action: string, control: string) => `${action}: ${control}`,
    add: (action: string) => `Add a control for ${action}`,
    pressKey: (action: string) => `Press a key for ${action}. Esc cancels.`,
    pressButton: (action: string) => `Press a button or direction for ${action}, or wait to cancel.`,
    bound: (control: string, action: string) => `${control} is now ${action}.`,
    conflicts: {
      swapped: (control: string, other: string) => `${control} was ${other}, so the two have swapped.`,
      taken: (control: string, other: string) => `${control} was ${other}, which keeps its other controls.`,
      refused: (control: string, other: string) => `${control} is all that ${other} has. Change that first.`,
    },
    reserved: (key: string) => `${key} belongs to the browser. Choose another key.`,
    remove: "Remove",
    reset: "Reset to defaults",
    wasReset: "These controls are back to their defaults.",
    noPad: "No pad is found. Plug one in, and press any of its buttons.",
    padsRefused: "This browser does not let this page use pads. Some need https for that.",
    unknownPad: (name: string) => `${name}. Its layout is not standard, so its buttons go by number.`,
    touchHelp: "Tap two buttons to swap their actions.",
    touchMoving: (action: string) => `Now tap where ${action} should go.`,
    options: "Options",
    connection: "Connection",
    switches: {
      upJumps: ["Up also jumps", "Up with an attack still does that move."],
      rumble: ["Rumble", "A pad shakes on a hit."],
      overlay: ["Show network figures", "Ping, jitter, rollback and input delay."],
    },
    deadZone: "Stick dead zone",
    inputDelay: "Input delay, in ticks of 1/60 s",
    inputDelayHelp: "More delay means fewer corrections on screen. Automatic follows your ping.",
    automatic: "Automatic",
    unsaved: "This browser will not store your settings, so they last only until you leave or reload.",
    done: "Done",
  },

  shared: {
    title: "Local versus",
    help: "Two players at this screen, each with a pad or half of the keyboard. To add a pad, press any of its buttons.",
    fighter: "Fighter",
    controller: "Plays with",
    pad: (index: number) => `Pad ${index + 1}`,
    start: "Start the fight",
    unplugged: (name: string) => `${name} has no pad. Plug one in, and press a button.`,
    forfeit: "End match",
  },

  overlay: {
    toggle: "Network",
    ping: "Ping",
    jitter: "Jitter",
    rollback: "Rollback",
    inputDelay: "Input delay",
    unknown: "–",
    milliseconds: (count: number) => `${Math.round(count)} ms`,
    ticks: (count: number) => (count === 1 ? "1 tick" : `${count} ticks`),
  },

  gone: {
    won: (name: string) => `That match is over. ${name} won.`,
    drawn: "That match is over. It was a draw.",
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
    regrouping: "Reconnected. Waiting for the players…",
    resuming: "Reconnected. Get ready…",
    holding: "Your connection has stalled. Waiting for the server…",
    resume: "Back to the fight",
    notPaused: "The match goes on while this is open.",
    waiting: "Waiting for the other players…",
    away: (name: string, seconds: number | null) =>
      seconds === null ? `${name} is not connected.` : `${name} is away, and forfeits in ${seconds} s.`,
    watching: "Live",
    viewers: (count: number) => `${count} watching`,
    forfeit: "Give up",
    you: "YOU",
    tag: (seat: number) => `P${seat + 1}`,
    gauge: (name: string, value: number, most: number) =>
      most < 100 ? `${name} ${value}/${most}` : `${name} ${Math.floor((100 * value) / most)}%`,
    player: (seat: number) => `Player ${seat + 1}`,
    bot: (level: string) => `Bot (${level})`,
    quoted: (name: string) => `“${name}”`,
    seatTitle: (fighter: string, name: string) => `${fighter} · ${name}`,
    rated: (title: string, rating: number) => `${title} · ${rating}`,
    self: "You",
    round: (round: number) => `ROUND ${round}`,
    start: "FIGHT!",
    go: "GO!",
    roundEnds: { ko: "K.O.", double_ko: "DOUBLE K.O.", cleared: "CLEAR!", time: "TIME" },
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
    share: "Share",
    replay: "Watch the replay",
  },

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

/** A translation has this type, so a word that it lacks fails the type check. */
export type Strings = typeof english;
