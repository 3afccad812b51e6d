/** The words of the brawl and the gauntlet. */
import { table } from "../table";

const twists = table({
  low_gravity: { name: "Low gravity", effect: "everyone jumps higher and falls slowly." },
  wind: { name: "Wind", effect: "gusts carry everyone left, and then right." },
  dark: { name: "Darkness", effect: "you see only what is near." },
  surge: { name: "Surge", effect: "everyone's meter fills by itself." },
  no_guard: { name: "No guard", effect: "nobody can block." },
  sealed: { name: "Sealed", effect: "you have no specials or supers." },
  frail: { name: "Frail", effect: "everyone has half the health." },
  drain: { name: "Drain", effect: "your health ebbs. Defeat enemies to win it back." },
  regrowth: { name: "Regrowth", effect: "enemies heal unless you keep hitting them." },
});

const coins = (count: number): string => (count === 1 ? "1 coin" : `${count} coins`);

function goal(defeat: boolean, collect: number, exit: boolean): string {
  const tasks = [defeat && "defeat every enemy", collect > 0 && `collect ${coins(collect)}`];
  const steps = [tasks.filter(Boolean).join(" and "), exit && "reach the exit"];
  const sentence = steps.filter(Boolean).join(", then ");
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
}

export const modeStrings = {
  brawl: {
    title: "Brawl",
    setUp: "Set up a brawl",
    help: "Two to four fighters, and the last side standing wins. A pit costs a life.",
    plays: "Played by",
    person: "A person",
    empty: "Nobody",
    sides: "Sides",
    freeForAll: "Free for all",
    teams: "Teams",
    team: (team: number): string => (team === 0 ? "Red team" : "Blue team"),
    lives: "Lives",
    seconds: "Seconds",
    any: "Any",
    start: "Start the brawl",
    online: "Brawl online",
    withFriends: "Invite friends",
    tooFew: (fewest: number) => `This needs at least ${fewest} fighters.`,
    needsPad: (name: string) => `${name} needs a pad. Plug one in, and press any of its buttons.`,
    queueStakes: "Four fighters, each for themselves. Your rating stays as it is.",
    searching: "Looking for a brawl",
    botsFill: (seconds: number) => `Bots take any empty seats after ${seconds} seconds.`,
    out: "OUT",
    youAreOut: "You are out",
    playsOn: "The others play on, and you can stay to watch.",
  },

  gauntlet: {
    title: "Gauntlet",
    map: "Level map",
    level: (number: number) => `Level ${number}`,
    titled: (number: number, title: string) => `Level ${number} · ${title}`,
    chapter: (number: number) => `Chapter ${number}`,
    goal,
    twists,
    twist: (name: string, effect: string) => (effect ? `${name}: ${effect}` : name),
    blowing: (wind: number) => ["  ◀◀", ": calm", "  ▶▶"][Math.sign(wind) + 1] ?? "",
    defeated: (count: number, all: number) => `Enemies ${count} / ${all}`,
    wave: (wave: number, all: number) => ` · wave ${wave} of ${all}`,
    collected: (count: number, all: number) => `Coins ${count} / ${all}`,
    exitOpen: "Go to the exit!",
    exitShut: "The exit is locked",
    pointers: { exit: "EXIT", coin: "COIN", enemy: "ENEMY" },
    par: (time: string) => `par ${time}`,
    secondsLeft: (seconds: number) => `${seconds} s left`,
    points: (score: number) => `${score.toLocaleString("en")} pts`,
    coins,
    stars: (count: number, most: number) => `${count} of ${most} stars`,

    down: (name: string) => `${name} is down`,
    youAreDown: "You are down",
    offer: (price: number, purse: number) => `continues for ${coins(price)}. You have ${purse}.`,
    tooPoor: (price: number, purse: number) => `A continue costs ${coins(price)}, and you have ${purse}.`,
    cleared: "Level clear",
    defeat: "Defeated",
    outOfTime: "Out of time",
    clearedWithout: "Your friend cleared it without you.",
    abandoned: "Level abandoned",
    time: "Time",
    score: "Score",
    earned: "Coins",
    starRules: "A star each: for a clear, for beating par, and for half your health with no continue.",
    retry: "Retry",
    next: "Next level",

    party: "Players",
    parties: { alone: "Alone", local: "Two at this screen", online: "With a friend online" },
    play: (number: number) => `Play level ${number}`,
    boss: "Boss",
    locked: "Locked",
    best: (time: string) => `best ${time}`,
    together:
      "Two players at this screen take on the level together. To add a pad, press any of its buttons.",
    start: "Start the level",
    chapterLegend: "Chapter",
    levelLegend: "Level",
    botsEarnNothing: "With a bot in a seat, nothing is recorded.",
    gone: (cleared: boolean) => `That level is over. It was ${cleared ? "cleared" : "not cleared"}.`,
  },

  pause: {
    button: "Pause",
    left: (time: string) => `Paused. The match resumes by itself in ${time}.`,
  },
};
