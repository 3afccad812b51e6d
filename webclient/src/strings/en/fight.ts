/** The words of a fight and its result. */
import { table } from "../table";

const callOuts = table({
  parry: "PARRY",
  armor: "ARMOUR",
  throw_break: "THROW BREAK",
  health: "+HEALTH",
  meter: "+METER",
});

export const fightStrings = {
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
    leaving: "Leaving in a few seconds. If nobody comes, it costs you nothing.",
    waitingForAll: "Waiting for the players…",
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
};
