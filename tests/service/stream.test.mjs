// A match's stream, through a real arenad.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { startArena, waitFor } from "../support/arena.mjs";
import { joinMatch, startMatch } from "../support/client.mjs";

const RIGHT = 8;
const LIGHT = 16;
const MEDIUM = 32;

/** Every state that a client was told, by tick. */
function statesOf(client, wordCount) {
  const states = new Map();
  let words;
  for (const { type, tick, changes } of client.messages) {
    if (type !== "snapshot" && type !== "update") continue;
    words = type === "snapshot" ? new Int32Array(wordCount) : words.slice();
    for (let index = 0, word = 0; index < changes.length; index += 2, word++) {
      word += changes[index];
      words[word] += changes[index + 1];
    }
    states.set(tick, words);
  }
  return states;
}

const updatesOf = (client) => client.messages.filter(({ type }) => type === "update");

/** Every change of input that a client was told, and the tick of the message that told it. */
function inputsOf(client) {
  return updatesOf(client).flatMap(({ tick, inputs }) =>
    Array.from({ length: inputs.length / 3 }, (_, index) => {
      const [back, seat, buttons] = inputs.slice(3 * index);
      return { tick: tick - back, seat, buttons, toldAt: tick };
    }),
  );
}

const happenings = (client) => inputsOf(client).map(({ tick, seat, buttons }) => [tick, seat, buttons]);

describe("the stream", { concurrency: true }, () => {
  let arena;
  before(async () => {
    arena = await startArena();
  });
  after(() => arena.stop());

  /** Two people, and these other viewers, all there before tick 0. */
  async function startDuel(viewerOptions = []) {
    const { socket, tokens } = await startMatch(arena.url, { rounds: 1 });
    const join = (options) => joinMatch(arena.url, socket, options);
    const viewers = await Promise.all(viewerOptions.map(join));
    const [left, right] = await Promise.all(tokens.map((token) => join({ tokens: [token] })));
    await left.next("update");
    return { left, right, viewers, rejoinLeft: () => join({ tokens: [tokens[0]] }) };
  }

  test("a player, spectators and a thin client all rebuild the same states", async () => {
    const { socket, tokens } = await startMatch(arena.url, {
      brains: ["", "hard"],
      rounds: 1,
      roundSeconds: 4,
    });
    const thin = await joinMatch(arena.url, socket, { everyTick: true });
    const spectator = await joinMatch(arena.url, socket);
    const player = await joinMatch(arena.url, socket, { tokens });
    await player.next("update");
    player.send("input", 0, 1, 0, RIGHT | LIGHT);
    await spectator.next("update");
    const latecomer = await joinMatch(arena.url, socket);
    const [end, ...otherEnds] = await Promise.all(
      [thin, spectator, player, latecomer].map((each) => each.next("end")),
    );

    const { fields } = thin.welcome;
    const truth = statesOf(thin, fields.length);
    assert.deepEqual(
      [...truth.keys()],
      Array.from({ length: end.tick + 1 }, (_, tick) => tick),
    );
    assert.equal(truth.get(end.tick)[fields.indexOf("tick")], end.tick);
    assert.equal(truth.get(end.tick)[fields.indexOf("winner")], end.winner);
    assert.deepEqual(otherEnds, [end, end, end]);
    for (const client of [spectator, player, latecomer]) {
      const states = statesOf(client, fields.length);
      assert.ok(states.has(end.tick));
      for (const [tick, words] of states) assert.deepEqual(words, truth.get(tick), `tick ${tick}`);
    }
    assert.deepEqual(happenings(player), happenings(thin));
    assert.deepEqual(happenings(spectator), happenings(thin));
    assert.deepEqual(new Set(inputsOf(thin).map(({ seat }) => seat)), new Set([0, 1]));
    await player.closed();
  });

  test("news reaches the opponent on its tick, and everything else comes in batches", async () => {
    const { left, right, viewers } = await startDuel([{}]);
    const [spectator] = viewers;
    const first = updatesOf(left).at(-1).tick + 12;
    const burst = [LIGHT, 0, LIGHT, 0, LIGHT, 0];
    for (const [index, buttons] of burst.entries()) {
      left.send("input", 0, index + 1, first + 7 * index, buttons);
    }
    await waitFor(
      () => [right, spectator].every((each) => inputsOf(each).length === burst.length),
      "the inputs",
    );
    await left.next("update", ({ acks }) => acks[0]?.[1] === burst.length);

    assert.deepEqual(
      inputsOf(right).map(({ buttons }) => buttons),
      burst,
    );
    const news = new Set(inputsOf(right).map(({ tick }) => tick + 1));
    assert.deepEqual(new Set(inputsOf(right).map(({ toldAt }) => toldAt)), news);
    updatesOf(right).forEach(({ tick }, index, all) => {
      assert.ok(news.has(tick) || tick === (all[index - 1]?.tick ?? 0) + 6, `the update for tick ${tick}`);
    });
    updatesOf(spectator)
      .slice(1)
      .forEach(({ tick }, index) => {
        assert.equal(tick, updatesOf(spectator)[index].tick + 6);
      });
    await Promise.all([left, right, spectator].map((each) => each.close()));
  });

  test("a token takes its seat back, from an open socket or after a close, and play goes on", async () => {
    const { left, right, rejoinLeft } = await startDuel();
    left.send("input", 0, 41, 0, LIGHT);
    await waitFor(() => inputsOf(right).length > 0, "the first press");

    const second = await rejoinLeft();
    assert.deepEqual(second.welcome.own, [[0, 41]]);
    assert.equal((await left.next("error")).code, "replaced");
    await left.closed();

    await second.close();
    const away = await right.next("presence", ({ seats }) => seats[0][1] > 0);
    assert.equal(away.seats[0][0], false);

    const third = await rejoinLeft();
    third.send("input", 0, 42, 0, MEDIUM);
    await waitFor(() => inputsOf(right).some(({ buttons }) => buttons === MEDIUM), "the second press");
    third.send("forfeit");
    const end = await right.next("end");
    assert.deepEqual([end.status, end.ending, end.winner], ["finished", "forfeit", 1]);
  });
});
