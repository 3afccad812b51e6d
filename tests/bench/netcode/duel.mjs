// One match between two copies of the client's netcode, each behind its own proxy.
import { setTimeout as sleep } from "node:timers/promises";
import { waitFor } from "../../support/arena.mjs";
import { joinMatch, startMatch } from "../../support/client.mjs";
import { appliedInputs, client, Player, pressesIn } from "../../support/player.mjs";
import { seededRandom, startProxy } from "../../support/proxy.mjs";
import { countInOrder, punctuality } from "./presses.mjs";

const { drawnScene, INPUT, TICK_MS } = client;
const BUTTONS = [INPUT.light, INPUT.medium, INPUT.heavy, INPUT.jump, INPUT.block, INPUT.throw];
const DIRECTIONS = [0, INPUT.left, INPUT.right, INPUT.down];
/** Of the time. The rest is for mashing. */
const PROBING_SHARE = 0.25;
const SHORT_TAP_SHARE = 0.4;
const MEAN_HOLD_MS = 50;
const MEAN_GAP_MS = 45;
/** Longer than a stall and a round trip together. */
const DRAIN_TICKS = 60;
const PROBE_LIMIT_MS = 1000;

/**
 * Taps from a standstill, out of reach. `latencyMs` runs to the first frame that draws the move, and `withheldMs`
 * to the start of the last that did not, which a busy machine cannot lengthen.
 */
async function probe(player, seat, applied, random, untilMs) {
  const probes = [];
  const idle = (scene) => scene.fighters[seat].state === "idle";
  while (performance.now() < untilMs) {
    await waitFor(() => {
      const { current, settled } = player.moment;
      const changes = applied();
      const caughtUp = changes.length >= 2 * probes.length && settled.tick > (changes.at(-1)?.tick ?? 0);
      return caughtUp && idle(current);
    }, "the last tap to be over");
    await sleep(random() * 2 * TICK_MS);
    const { inputDelayTicks } = player.session.statistics();
    const pressedAtMs = performance.now();
    player.session.setInput(seat, INPUT.light);
    player.session.setInput(seat, 0);
    const handledAtMs = performance.now();
    let withheldMs = 0;
    const latencyMs = await new Promise((drawn) => {
      player.onFrame = (moment, startedAtMs) => {
        const elapsedMs = performance.now() - pressedAtMs;
        if (drawnScene(moment).fighters[seat].move || elapsedMs > PROBE_LIMIT_MS) drawn(elapsedMs);
        else withheldMs = startedAtMs - handledAtMs;
      };
    });
    probes.push({ latencyMs, withheldMs, inputDelayTicks });
  }
  return probes;
}

/** Returns the buttons that it pressed, in order. */
async function mash({ session }, seat, random, untilMs) {
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const presses = [];
  let direction = 0;
  while (performance.now() < untilMs) {
    presses.push(pick(BUTTONS));
    session.setInput(seat, direction | presses.at(-1));
    if (random() > SHORT_TAP_SHARE) await sleep(random() * 2 * MEAN_HOLD_MS);
    if (random() < 1 / DIRECTIONS.length) direction = pick(DIRECTIONS);
    session.setInput(seat, direction);
    await sleep(random() * 2 * MEAN_GAP_MS);
  }
  session.setInput(seat, 0);
  return presses;
}

async function playSeat(player, seat, spectator, seconds, seed) {
  const random = seededRandom(seed);
  await waitFor(
    () => player.moment?.settled.phase === "fight" && player.moment.settled.tick > 0,
    "the fight",
  );
  const startMs = performance.now();
  const applied = () => appliedInputs(spectator, seat);
  const probes = await probe(player, seat, applied, random, startMs + seconds * 1000 * PROBING_SHARE);
  const mashed = await mash(player, seat, random, startMs + seconds * 1000);
  const { tick } = player.moment.current;
  await waitFor(() => player.moment.settled.tick > tick + DRAIN_TICKS, "the last presses to arrive");

  const made = [...probes.map(() => INPUT.light), ...mashed];
  const anyButton = BUTTONS.reduce((all, bit) => all | bit);
  const arrived = pressesIn(applied().map(({ buttons }) => ({ buttons: buttons & anyButton })));
  const kept = countInOrder(made, arrived);
  const sent = player.sent.filter(({ type }) => type === "input");
  return {
    presses: made.length,
    lost: made.length - kept,
    extra: arrived.length - kept,
    onTick: punctuality(sent, applied()),
    depths: player.session.rollbackCounts().flatMap((count, ticks) => new Array(count).fill(ticks)),
    probes,
    ...player.session.statistics(),
    disagreements: player.status.disagreements,
  };
}

/** Gives each seat's measurements. */
export async function playDuel(arena, link, seconds, seed) {
  const seated = await startMatch(arena.url, { rounds: 5, listed: false });
  const spectator = await joinMatch(arena.url, seated.socket);
  const seeds = seated.tokens.map((_, seat) => seed * seated.tokens.length + seat);
  const proxies = await Promise.all(seeds.map((each) => startProxy(arena.url, { ...link, seed: each })));
  const players = seated.tokens.map((token, seat) => new Player(proxies[seat].url, seated, [token]));
  try {
    return await Promise.all(
      players.map((each, seat) => playSeat(each, seat, spectator, seconds, seeds[seat])),
    );
  } finally {
    players[0].session.forfeit();
    await spectator.closed();
    for (const player of players) player.close();
    await Promise.all(proxies.map((proxy) => proxy.stop()));
  }
}
