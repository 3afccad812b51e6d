// A match's stream, through a real arenad.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { startArena, waitFor } from "../support/arena.mjs";
import { joinMatch, startMatch } from "../support/client.mjs";
import { readMetric } from "../support/service.mjs";
import { statesOf } from "../support/states.mjs";

const RIGHT = 8;
const LIGHT = 16;
const MEDIUM = 32;
const TICK_US = 1e6 / 60;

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

const buttonsOf = (client) => inputsOf(client).map(({ buttons }) => buttons);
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

  test("a late burst is applied once and in order, and each ack says how early its input came", async () => {
    const { left, right } = await startDuel();
    const burst = [LIGHT, 0, LIGHT, 0, MEDIUM, 0];
    // In one write, so that no tick can come between them.
    left.socket._socket.cork();
    for (const [index, buttons] of burst.entries()) left.send("input", 0, index + 1, 0, buttons);
    left.socket._socket.uncork();
    const late = await left.next("update", ({ acks }) => acks[0]?.[1] === burst.length);
    const [, , lateTicks, lateUs] = late.acks[0];
    assert.ok(lateTicks <= -6 && lateUs <= -5 * TICK_US, `it came ${lateTicks} ticks, ${lateUs} us early`);
    await right.next("update", ({ tick }) => tick > late.tick);
    // The release of one button shares a tick with the press of another.
    assert.deepEqual(buttonsOf(right), [LIGHT, 0, LIGHT, MEDIUM, 0]);

    const tick = updatesOf(left).at(-1).tick + 50;
    left.send("ping", 1);
    left.send("input", 0, 7, tick, LIGHT);
    left.send("ping", 2);
    const untilUs = (pong) => pong.starts_in_us + (tick - pong.tick) * TICK_US;
    const [mostUs, leastUs] = [untilUs(await left.next("pong")), untilUs(await left.next("pong"))];
    const [, , , marginUs] = (await left.next("update", ({ acks }) => acks[0]?.[1] === 7)).acks[0];
    assert.ok(marginUs >= leastUs - 2 && marginUs <= mostUs + 2, `${leastUs}, ${marginUs}, ${mostUs}`);
    await Promise.all([left, right].map((each) => each.close()));
  });

  test("inputs for the far future, with a seen sequence, or for another's seat change nothing", async () => {
    const { left, right, viewers } = await startDuel([{}]);
    left.send("input", 0, 5, 0, RIGHT);
    left.send("input", 0, 5, 0, LIGHT);
    left.send("input", 0, 4, 0, LIGHT);
    left.send("input", 0, 6, 100_000, LIGHT);
    left.send("input", 1, 7, 0, LIGHT);
    viewers[0].send("input", 1, 8, 0, LIGHT);
    await waitFor(
      async () => (await readMetric(arena, "match_ignored_inputs_total")) === 5,
      "five to be ignored",
    );
    left.send("input", 0, 6, 0, MEDIUM);
    await waitFor(() => buttonsOf(right).includes(MEDIUM), "the input that follows them");
    const applied = inputsOf(right).map(({ seat, buttons }) => [seat, buttons]);
    assert.deepEqual(
      applied.filter(([, buttons]) => buttons !== 0),
      [
        [0, RIGHT],
        [0, MEDIUM],
      ],
    );
    await Promise.all([left, right, ...viewers].map((each) => each.close()));
  });

  test("a button stays held while it is resent, and goes neutral after 60 silent ticks", async () => {
    const { left, right } = await startDuel();
    let sequence = 0;
    const resend = () => left.send("input", 0, ++sequence, 0, RIGHT);
    left.socket.on("message", resend);
    const [press] = await waitFor(() => inputsOf(right).length > 0 && inputsOf(right), "the press");
    const { tick } = await left.next("update", (update) => update.tick > press.tick + 90);
    left.socket.off("message", resend);
    await waitFor(() => inputsOf(right).length > 1, "the seat to go neutral");
    assert.deepEqual(buttonsOf(right), [RIGHT, 0]);
    assert.ok(inputsOf(right)[1].tick >= tick + 60);
    await Promise.all([left, right].map((each) => each.close()));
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
