// Keeps short matches of every kind going, and remembers what their players were told.
import { setTimeout as sleep } from "node:timers/promises";
import { waitFor } from "../../support/arena.mjs";
import { Client, settings, VERSION } from "../../support/client.mjs";
import { Contender } from "../../support/contender.mjs";
import { seededRandom } from "../../support/proxy.mjs";

const LOBBY_LIMIT_MS = 5000;
const RETRY_MS = 300;
const WATCHED_SHARE = 0.1;
const SHORT = { rounds: 1, roundSeconds: 3 };
const PERSON = "";

/** What each visitor asks for, again and again. Those that would take minutes are given up after a few seconds. */
const HABITS = [
  { brains: [PERSON, PERSON], rules: SHORT },
  { ranked: true, leaves: true },
  { brains: [PERSON, "normal"], rules: SHORT, account: true },
  { brains: [PERSON, PERSON], rules: { rounds: 2, roundSeconds: 1 } },
  { brains: ["easy", "hard"], rules: SHORT },
  { ranked: true, leaves: true },
  { brains: [PERSON, PERSON, "easy", "normal"], rules: { mode: "brawl" }, leaves: true },
  { brains: [PERSON], rules: { mode: "gauntlet", level: 1 }, account: true, leaves: true },
];

export class Crowd {
  /** By id, the contenders of each match that somebody was seated in. */
  matches = new Map();
  /** Those that are in a match now. */
  present = new Set();
  #stopping = false;
  #visits;

  constructor(url, seed, atOnce) {
    this.url = url;
    const habits = Array.from({ length: atOnce }, (_, index) => HABITS[index % HABITS.length]);
    const visitors = habits.flatMap((habit) => (habit.ranked ? [habit, habit] : [habit]));
    this.#visits = visitors.map((habit, index) => this.#visit(habit, seededRandom(seed * 1000 + index)));
  }

  /** Lets the matches that are under way end. */
  stop() {
    this.#stopping = true;
    return Promise.all(this.#visits);
  }

  async #visit(habit, random) {
    const visitor = { token: null, last: null };
    // Out of step with the others.
    await sleep(random() * random() * 8000);
    while (!this.#stopping) {
      const seated = await this.#getSeat(habit, visitor);
      if (seated) await this.#play(habit, seated, random);
      else await sleep(RETRY_MS);
    }
  }

  /** Gives null if the service would not, or went away. */
  async #getSeat(habit, visitor) {
    const lobby = await Client.open(this.url, "ws", { handshakeTimeout: LOBBY_LIMIT_MS }).catch(() => null);
    if (!lobby) return null;
    const find = (type, test = () => true) => lobby.messages.find((each) => each.type === type && test(each));
    const seat = () => find("seated", ({ match }) => match !== visitor.last);
    const answer = (got) =>
      waitFor(() => got() || find("error") || lobby.closing, "the lobby", LOBBY_LIMIT_MS).catch(() => {});
    lobby.send("hello", VERSION);
    if (habit.ranked || habit.account) {
      lobby.send(...(visitor.token ? ["sign_in", visitor.token] : ["sign_up", ""]));
      await answer(() => find("account"));
      visitor.token ??= find("account")?.token;
    }
    if (habit.ranked) lobby.send("enqueue", true, "", "");
    else
      lobby.send(
        "play",
        settings(habit.rules),
        habit.brains.map((brain) => ["", brain]),
        true,
      );
    await answer(seat);
    if (habit.ranked && !seat()) {
      lobby.send("dequeue");
      await answer(() => find("queued", ({ waiting }) => !waiting));
    }
    lobby.socket.terminate();
    const seated = seat() ?? null;
    visitor.last = seated?.match ?? visitor.last;
    return seated;
  }

  async #play(habit, { match, socket, tickets }, random) {
    const seats = tickets.map(([, token]) => [token]);
    if (seats.length === 0 || random() < WATCHED_SHARE) seats.push([]);
    const contenders = seats.map((tokens, index) => {
      const admission = { match, tokens, socket: tokens.length > 0 ? socket : undefined };
      // One exact count of lost ticks is enough for a match.
      const everyTick = tokens.length > 0 && tickets[index][0] === 0;
      return Object.assign(new Contender(this.url, admission, { everyTick }), {
        isPlayer: tokens.length > 0,
        everyTick,
      });
    });
    this.matches.set(match, [...(this.matches.get(match) ?? []), ...contenders]);
    // Two who give up on the same tick have no result.
    const leaves = habit.leaves && (!habit.ranked || tickets[0][0] === 0);
    const lastTick = leaves ? 120 + random() * 180 : Number.POSITIVE_INFINITY;
    for (const contender of contenders) this.present.add(contender);
    while (contenders.some(({ outcome }) => !outcome)) {
      for (const contender of contenders.filter(({ isPlayer, tick }) => isPlayer && tick > lastTick))
        contender.forfeit();
      await sleep(100);
    }
    for (const contender of contenders) this.present.delete(contender);
  }
}
