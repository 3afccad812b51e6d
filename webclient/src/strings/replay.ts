/** The words of the replay viewer, the timeline and the statistics. */
const hitCount = (hits: number): string => (hits === 1 ? "1 hit" : `${hits} hits`);

const keyNames: Record<string, string> = {
  " ": "Space",
  arrowleft: "←",
  arrowright: "→",
  arrowup: "↑",
  arrowdown: "↓",
  home: "Home",
  end: "End",
};

export const replayStrings = {
  replay: {
    loading: "Loading the replay…",
    play: "Play",
    pause: "Pause",
    stepBack: "One tick back",
    stepOn: "One tick on",
    slower: "Slower",
    faster: "Faster",
    speed: "Speed",
    times: (speed: number) => `${speed}×`,
    tick: (tick: number) => `tick ${tick}`,
    boxes: "Boxes",
    boxKinds: { hit: "Hit", hurt: "Hurt", push: "Push" },
    inputs: "Inputs",
    stats: "Stats",
    keys: "Keys",
    more: "More",
    copyMoment: "Link to moment",
    download: "Download",
    open: "Open file",
    again: "Watch again",
    verified: "Verified final state",
    keyNames,
    shortcuts: {
      toggle: "Play or pause",
      skip: "5 seconds back or on",
      step: "One tick back or on",
      mark: "Previous or next mark",
      speed: "Slower or faster",
      ends: "The start or the end",
      boxes: "Boxes",
      inputs: "Inputs",
      stats: "Statistics",
      keys: "These keys",
    },

    openTitle: "Open a replay",
    openHint: "Drop a replay file here, or choose one. It is played in this browser, and is not uploaded.",
    choose: "Choose a file",

    notKept: "That match's replay is not kept.",
    notAnEngine: "The module that this match names as its engine is not one.",
    tooManyValues: (limit: number) => `The replay is damaged: its body claims more than ${limit} values.`,
    tooLong: (ticks: number, limit: number) => `The replay claims ${ticks} ticks, and the limit is ${limit}.`,
    wrongResult: "The replay is damaged: its inputs do not give the result that it claims.",
  },

  timeline: {
    position: "Position",
    round: (round: number) => `Round ${round}`,
    shortRound: (round: number) => `R${round}`,
    ko: (name: string) => `KO by ${name}`,
    doubleKo: "Double KO",
    shortKo: "KO",
    combo: (name: string, hits: number, damage: number) => `${hits}-hit combo for ${damage} by ${name}`,
    at: (what: string, time: string) => `${what}, at ${time}`,
  },

  inputDisplay: {
    title: (name: string) => `Inputs of ${name}`,
    directions: ["Down left", "Down", "Down right", "Left", "Neutral", "Right", "Up left", "Up", "Up right"],
    letters: { light: "L", medium: "M", heavy: "H", special: "S", jump: "J", block: "B", throw: "T" },
  },

  stats: {
    title: "Statistics",
    damage: "Damage",
    bestCombo: "Best combo",
    hits: "Hits",
    blocks: "Blocks",
    counterHits: "Counter-hits",
    combo: (hits: number, damage: number) => `${hitCount(hits)} · ${damage}`,
    none: "–",
    unavailable: (cause: string) => `No statistics. ${cause}`,
  },
};
