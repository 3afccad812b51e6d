// The client's netcode under Node, against a real arenad, through a proxy that slows, stalls and cuts the link.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { startArena, waitFor } from "../support/arena.mjs";
import { joinMatch, startMatch } from "../support/client.mjs";
import { appliedInputs, client, Player, pressesIn } from "../support/player.mjs";
import { startProxy } from "../support/proxy.mjs";
import { readMetric } from "../support/service.mjs";

const { INPUT, MAX_MANUAL_DELAY_TICKS, PREDICTION_LIMIT_TICKS } = client;
const { light, medium, heavy, down } = INPUT;
const TAPS = [light, light, medium, heavy, light, medium];

function tap({ session }, seat, presses) {
  for (const buttons of presses) {
    session.setInput(seat, buttons);
    session.setInput(seat, 0);
  }
}

async function playOn({ moment: { settled } }, other, ticks) {
  await waitFor(() => other.moment.settled.tick >= settled.tick + ticks, "the match to go on");
}

describe("a player's netcode", { concurrency: 4 }, () => {
  let arena;
  before(async () => {
    arena = await startArena({ workers: 1 });
  });
  after(() => arena?.stop());

  function join(context, url, seated, tokens) {
    const player = new Player(url, seated, tokens);
    context.after(() => player.close());
    return player;
  }

  /** Seat 0 plays through the proxy, and seat 1 directly unless they share a session. */
  async function startDuel(context, link, { shared = false } = {}) {
    const seated = await startMatch(arena.url);
    const proxy = await startProxy(arena.url, link);
    const spectator = await joinMatch(arena.url, seated.socket);
    const player = join(context, proxy.url, seated, shared ? seated.tokens : [seated.tokens[0]]);
    const opponent = shared ? player : join(context, arena.url, seated, [seated.tokens[1]]);
    context.after(() => Promise.all([proxy.stop(), spectator.close()]));
    const fighting = ({ moment }) => moment?.settled.phase === "fight" && moment.settled.tick > 0;
    await waitFor(() => [player, opponent].every(fighting), "the fight to start");

    /** Ends with a press that no test makes, so that anything doubled would have come before it. */
    async function expectPresses(seat, presses) {
      tap(seat === 0 ? player : opponent, seat, [INPUT.block]);
      const applied = () => pressesIn(appliedInputs(spectator, seat));
      await waitFor(() => applied().includes(INPUT.block), "the last press");
      assert.deepEqual(applied(), [...presses, INPUT.block]);
      assert.deepEqual([player.status.disagreements, opponent.status.disagreements], [0, 0]);
    }
    return { seated, proxy, player, opponent, expectPresses };
  }

  test("a move shows before the server has it, and only once though it is applied late", async (t) => {
    const { proxy, player, opponent } = await startDuel(t, {});
    const resume = proxy.pause(["up"]);
    tap(player, 0, [light]);
    const moves = ({ events }) => events.filter(({ type, from }) => type === "move" && from === 0);
    const [predicted] = await waitFor(() => moves(player).length > 0 && moves(player), "the predicted move");
    await waitFor(() => player.moment.settled.tick > predicted.tick + 18, "the server to pass its tick");
    resume();
    const [real] = await waitFor(() => moves(opponent).length > 0 && moves(opponent), "the real move");
    assert.ok(predicted.tick < real.tick);
    await playOn(opponent, player, PREDICTION_LIMIT_TICKS);
    assert.equal(moves(player).length, 1);
  });

  test("through jitter, stalls and changes of delay, every tap is applied once and in order", async (t) => {
    const { player, expectPresses } = await startDuel(t, { rttMs: 100, jitterMs: 10, stallEveryMs: 900 });
    const delays = [MAX_MANUAL_DELAY_TICKS, 0, 4, null, 1, null];
    for (const ticks of delays) {
      tap(player, 0, TAPS);
      player.session.setInputDelay(ticks);
      if (ticks !== null) assert.equal(player.session.statistics().inputDelayTicks, ticks);
      await playOn(player, player, 18);
    }
    await expectPresses(
      0,
      delays.flatMap(() => TAPS),
    );
    const { pingMs, inputDelayTicks } = player.session.statistics();
    assert.ok(pingMs >= 75 && inputDelayTicks >= 2, `a ping of ${pingMs} ms gave ${inputDelayTicks} ticks`);
  });

  test("past the prediction limit it holds and says so, the opponent plays on, and no tap is lost", async (t) => {
    const { proxy, player, opponent, expectPresses } = await startDuel(t, { rttMs: 50 });
    const resume = proxy.pause();
    await waitFor(() => player.status.holding, "the hold");
    tap(player, 0, TAPS);
    const { current, settled } = player.session.moment();
    assert.equal(current.tick - settled.tick, PREDICTION_LIMIT_TICKS);
    await waitFor(() => opponent.moment.settled.tick > current.tick, "the opponent to play on");
    assert.equal(player.moment.current.tick, current.tick);
    resume();
    await waitFor(() => !player.status.holding, "the hold to end");
    await expectPresses(0, TAPS);
  });

  for (const fault of ["blackHole", "cut"]) {
    test(`after a ${fault} the seat comes back, with the taps that never arrived and no others`, async (t) => {
      const { proxy, player, opponent, expectPresses } = await startDuel(t, { rttMs: 50 });
      const resume = proxy.pause(["down"]);
      tap(player, 0, [heavy]);
      await waitFor(
        () => opponent.events.some(({ type }) => type === "move"),
        "a tap whose ack will be lost",
      );
      const { sockets } = player;
      proxy[fault]();
      resume();
      tap(player, 0, TAPS);
      await expectPresses(0, [heavy, ...TAPS]);
      assert.ok(player.sockets > sockets);
    });
  }

  test("a forfeit that is made while the socket is dead is sent on the next", async (t) => {
    const { proxy, player, opponent } = await startDuel(t, {});
    proxy.blackHole();
    player.session.forfeit();
    const { winner, ending } = await waitFor(() => opponent.status.outcome, "the end");
    assert.deepEqual([winner, ending, player.sockets > 1], [1, "forfeit", true]);
  });

  test("so is a pause, and its end", async (t) => {
    const seated = await startMatch(arena.url, { brains: ["", "easy"] });
    const proxy = await startProxy(arena.url);
    t.after(() => proxy.stop());
    const player = join(t, proxy.url, seated, seated.tokens);
    await waitFor(() => player.status?.running, "the match to start");
    for (const paused of [true, false]) {
      proxy.cut();
      player.session.pause(paused);
      await waitFor(() => (player.status.pauseLeftSeconds !== null) === paused, `paused to be ${paused}`);
    }
  });

  test("a reloaded page takes its seat from a socket that looks open, with what it holds", async (t) => {
    const { seated, player, opponent } = await startDuel(t, {});
    tap(player, 0, TAPS);
    join(t, arena.url, seated, [seated.tokens[0]]).session.setInput(0, down);
    await waitFor(() => opponent.moment.settled.fighters[0].state === "crouch", "the new page to play");
    assert.match(await waitFor(() => player.status.failure, "the older page to be told"), /seat/);
  });

  test("a hidden tab keeps its seat and what it holds, and returns to the present", async (t) => {
    const { player, opponent, expectPresses } = await startDuel(t, {});
    player.session.setInput(0, down);
    player.hidden = true;
    await playOn(opponent, opponent, 120);
    const { tick, fighters } = opponent.moment.settled;
    assert.equal(fighters[0].state, "crouch");
    assert.ok(player.session.moment().current.tick >= tick);
    player.hidden = false;
    await expectPresses(0, [down]);
  });

  test("two seats share one session, and each keeps its own presses", async (t) => {
    const { player, expectPresses } = await startDuel(t, { rttMs: 100, jitterMs: 10 }, { shared: true });
    tap(player, 0, TAPS);
    tap(player, 1, [heavy, medium]);
    await Promise.all([expectPresses(0, TAPS), expectPresses(1, [heavy, medium])]);
  });

  test("when the same inputs give another state, the server's wins and its metrics count it", async (t) => {
    const { player, opponent } = await startDuel(t, {});
    player.hear = (message) => (message.type === "update" ? { ...message, inputs: [] } : message);
    opponent.session.setInput(1, down);
    await waitFor(() => player.moment.settled.fighters[1].state === "crouch", "the server's state to win");
    assert.ok(player.status.disagreements > 0);
    await waitFor(async () => (await readMetric(arena, "match_disagreements_total")) > 0, "the count");
  });
});
