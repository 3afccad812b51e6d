// Training's own code on the real engine, tick by tick and with no page, against `arena sim` and the frame data.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { getJson, runProgram, startArena, temporaryFolder } from "../support/arena.mjs";
import { importClient } from "../support/client-source.mjs";

const client = await importClient(
  "engine/library",
  "generated/protocol",
  ...["dummy", "meter", "options", "script", "session", "tools"].map((name) => `training/${name}`),
);
const { INPUT, PLAYER, DUMMY } = client;
const NO_REFILLS = { refillHealth: false, refillMeter: false };

let arena;
let roster;
let library;
before(async () => {
  arena = await startArena({ workers: 1 });
  roster = await getJson(`${arena.url}api/v1/roster`);
  library = new client.Library(async (hash) =>
    (await fetch(`${arena.url}api/v1/modules/${hash}`)).arrayBuffer(),
  );
});
after(() => arena?.stop());

async function train(settings = {}, ids = ["ember", "ember"], stage = "dojo") {
  const modules = [...new Set(ids)].map((id) => roster.fighters.find((each) => each.id === id).module);
  const { data } = roster.stages.find(({ id }) => id === stage);
  const tools = new client.Tools(await library.createEngine(roster.engine, modules), data);
  const options = {
    value: client.parseOptions(settings),
    change: (changes) => Object.assign(options, { value: { ...options.value, ...changes } }),
  };
  const session = new client.Session(tools, options);
  const gym = {
    session,
    tools,
    options,
    events: [],
    body: (slot) => tools.engine.scene(session.take.frame).fighters[slot],
    hash: () => tools.engine.hash(session.take.frame),
    isFree: (slot) => session.take.report.fighters[slot].activity === "free",
    moveIndex: (slot, name) => tools.tables.moves[slot].findIndex((move) => move.name === name),
    count: (type, to = DUMMY) => gym.events.filter((event) => event.type === type && event.to === to).length,
    hold(input, ticks = 1) {
      session.setInput(input);
      for (let tick = 0; tick < ticks; tick++) {
        session.step(1);
        assert.equal(session.fault, null);
        gym.events.push(...session.take.frame.events);
      }
    },
    until(condition, input = 0) {
      for (let tick = 0; !condition(); tick++) {
        assert.ok(tick < 2000, `never: ${condition}`);
        gym.hold(input);
      }
    },
    settle: () => gym.until(() => session.take.meter.gapTicks > 12),
    closeIn() {
      const gap = () => gym.body(DUMMY).x - gym.body(PLAYER).x;
      const touches = () => gym.body(PLAYER).push_box[2] >= gym.body(DUMMY).push_box[0] - 5;
      assert.ok(gap() > 0);
      gym.until(touches, INPUT.right);
      gym.hold(0, 20);
    },
    perform(name) {
      assert.equal(session.force(PLAYER, "move", gym.moveIndex(PLAYER, name)), null);
      gym.events = [];
      gym.settle();
    },
  };
  return gym;
}

/** A repeatable stream of inputs, with opposites among them. */
function mash(gym, ticks, seed, mask = 0x7ff) {
  let state = seed;
  const next = () => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return state >>> 16;
  };
  for (let tick = 0; tick < ticks; tick += 5) {
    const toward = gym.body(DUMMY).x > gym.body(PLAYER).x ? INPUT.right : INPUT.left;
    gym.hold(((next() & next() & ~INPUT.block) | (next() % 2 ? toward : 0)) & mask, 5);
  }
}

async function frameData(id) {
  return JSON.parse((await runProgram("arena", ["plugin", "frames", id, "--json"])).stdout).moves;
}

test("the meter's cells, figures and advantage agree with arena plugin frames", async () => {
  let compared = 0;
  for (const { id } of roster.fighters) {
    const gym = await train({ place: "right" }, [id, "ember"]);
    const { session } = gym;
    gym.closeIn();
    session.save();
    for (const move of await frameData(id)) {
      const { startup, active, recovery, total } =
        gym.tools.tables.moves[PLAYER][gym.moveIndex(PLAYER, move.name)];
      assert.deepEqual(
        [startup, active, recovery, total],
        [move.startup, move.active, move.recovery, move.total],
      );
      if (!move.command || move.command.startsWith("j.")) continue;
      for (const [guard, wanted] of [
        ["never", move.on_hit],
        ["always", move.on_block],
      ]) {
        // A trap or a lob is not published with a block's figure, and may not touch someone so close.
        if (wanted === null || (move.on_block === null && move.guard !== "throw")) continue;
        const what = `${id}: ${move.name}, guarding ${guard}`;
        gym.options.change({ guard });
        session.restore();
        gym.perform(move.name);
        const { rows, advantage } = session.take.meter;
        if (wanted === "knockdown") {
          assert.equal(advantage?.knockdown, true, what);
          continue;
        }
        assert.equal(advantage?.ticks, wanted, what);
        const freeAtEnd = (row) => (row.at(-1).activity === "free" ? row.at(-1).ticks : 0);
        assert.equal(
          freeAtEnd(rows[PLAYER]) - freeAtEnd(rows[DUMMY]),
          advantage?.ticks,
          `${what}: the cells`,
        );
        if (move.kind === "normal") {
          const cells = (activity) =>
            client.ticksIn(rows[PLAYER].filter((each) => each.activity === activity));
          assert.deepEqual(
            [cells("startup") + 1, cells("active"), cells("recovery")],
            [startup, active, recovery],
            what,
          );
        }
        compared++;
      }
    }
  }
  assert.ok(compared > 50, `only ${compared} were compared`);
});

test("a dummy that always guards is never struck, high or low", async () => {
  for (const action of ["stand", "crouch"]) {
    for (const id of ["ember", "heron"]) {
      const gym = await train({ guard: "always", action }, [id, "wisp"]);
      mash(gym, 2500, 7, ~INPUT.throw);
      assert.equal(gym.count("hit"), 0);
      assert.ok(gym.count("block") > 20);
    }
  }
});

test("after the first hit a dummy guards a gap but not a combo, and at random it does some of each", async () => {
  const gym = await train({ guard: "after_hit", place: "right" });
  gym.closeIn();
  gym.until(() => gym.count("hit") === 1, INPUT.light);
  gym.until(() => gym.count("hit") === 2, INPUT.medium);
  gym.until(() => gym.isFree(DUMMY));
  gym.until(() => gym.count("block") === 1, INPUT.heavy);
  assert.equal(gym.count("hit"), 2);

  gym.options.change({ guard: "random" });
  gym.settle();
  const outcomes = Array.from({ length: 40 }, () => {
    gym.closeIn();
    gym.perform("Jab");
    return gym.count("block");
  });
  assert.deepEqual(new Set(outcomes), new Set([0, 1]));
});

test("a dummy crouches, and jumps again and again", async () => {
  const gym = await train({ action: "crouch" });
  gym.hold(0, 5);
  assert.equal(gym.body(DUMMY).state, "crouch");
  gym.options.change({ action: "jump" });
  gym.until(() => gym.body(DUMMY).y > 2400);
  gym.until(() => gym.events.filter(({ type }) => type === "jump").length === 3);
});

test("every reversal starts on the first free tick after a block, a hit and waking, from either side", async () => {
  for (const { id } of roster.fighters) {
    const gym = await train({}, ["ember", id]);
    const { session } = gym;
    const published = await frameData(id);
    const moves = gym.tools.tables.moves[DUMMY].filter(
      ({ name, reversal }) =>
        reversal &&
        [null, gym.body(DUMMY).stance].includes(published.find((each) => each.name === name).stance),
    );
    assert.ok(moves.length > 8);
    for (const [guard, blow, swapped] of [
      ["always", "Cross", false],
      ["never", "Cross", true],
      ["never", "Sweep", false],
    ]) {
      gym.options.change({ guard, swapped, reversal: "" });
      session.reset();
      gym.hold(swapped ? INPUT.left : INPUT.right, 45);
      session.force(PLAYER, "move", gym.moveIndex(PLAYER, blow));
      gym.until(() => !gym.isFree(DUMMY));
      session.save();
      gym.until(() => gym.isFree(DUMMY));
      const { tick } = session.take.frame;
      for (const { name } of moves) {
        gym.options.change({ reversal: name });
        session.restore();
        gym.hold(0, tick - session.take.frame.tick);
        assert.equal(gym.body(DUMMY).move, name, `${id} after ${blow}, guarding ${guard}`);
        if (name === "Rising Flare")
          assert.equal(session.take.inputs[DUMMY] & INPUT.special, 0, "by its motion");
      }
    }
  }
});

test("a dummy reverses only on the chosen occasions", async () => {
  const gym = await train({ reversal: "Rising Flare", afterHit: false });
  gym.closeIn();
  gym.perform("Jab");
  assert.deepEqual([gym.count("hit"), gym.count("hit", PLAYER)], [1, 0]);
  gym.options.change({ guard: "always" });
  gym.perform("Jab");
  assert.ok(gym.count("hit", PLAYER) > 0);
});

test("a recording plays back tick for tick, and as its mirror image from the other side", async () => {
  const gym = await train({}, ["granite", "ember"]);
  const { session } = gym;
  const { left, down, jump, light, heavy } = INPUT;
  // A fireball, then a jump over the player, and an attack on the far side.
  const routine = [
    [down, 2],
    [down | left, 2],
    [left | light, 2],
    [0, 70],
    [left, 40],
    [left | jump, 50],
    [heavy, 60],
  ];
  const look = (side) =>
    [PLAYER, DUMMY].map(gym.body).map(({ x, y, move, health }) => [side * x + 0, y, move, health]);
  const recorded = [];
  session.toggleRecording();
  for (const input of routine.flatMap(([input, ticks]) => Array(ticks).fill(input))) {
    gym.hold(input);
    recorded.push(look(1));
  }
  session.toggleRecording();
  assert.ok(recorded.some(([, dummy]) => dummy[2] === "Fireball"));
  assert.ok(gym.body(DUMMY).x < gym.body(PLAYER).x, "it crossed over");
  for (const side of [1, -1]) {
    gym.options.change({ swapped: side < 0 });
    session.reset();
    const played = recorded.map(() => gym.hold(0) ?? look(side));
    assert.deepEqual(played, recorded);
  }
  session.toggleRecording();
  gym.hold(down, client.MAX_RECORDING_TICKS + 5);
  assert.equal(session.recording, null);
  assert.equal(gym.options.value.recording.length, client.MAX_RECORDING_TICKS);
});

async function hashFromSim({ tools, session }) {
  const cwd = temporaryFolder();
  const command = client.simCommand(tools, session.take.script, false);
  writeFileSync(join(cwd, client.SCRIPT_FILE), client.scriptText(session.take.script, command));
  const { stdout, stderr } = await runProgram("arena", [...command.split(" ").slice(1), "--json"], { cwd });
  assert.equal(stderr, "");
  return JSON.parse(stdout).hash;
}

test("a script repeats the run in arena sim, through guards, reversals, lag, a restore and steps back", async () => {
  for (const ids of [
    ["wisp", "ember"],
    ["ember", "ember"],
  ]) {
    const settings = { ...NO_REFILLS, guard: "after_hit", reversal: "Rising Flare", lagMs: "100" };
    const gym = await train(settings, ids, "terraces");
    gym.hold(INPUT.right, 60);
    gym.hold(INPUT.light, 40);
    mash(gym, 300, 1);
    gym.session.save();
    mash(gym, 200, 2);
    gym.session.restore();
    mash(gym, 300, 3);
    for (let tick = 0; tick < 30; tick++) gym.session.step(-1);
    mash(gym, 100, 4);
    assert.deepEqual([gym.session.take.script.edit, gym.session.take.script.end.tick], [null, 770]);
    assert.ok(gym.count("hit") > 0 && gym.count("hit", PLAYER) > 0);
    assert.equal(await hashFromSim(gym), gym.hash());
  }
});

test("a script ends before the first edit, and names it", async () => {
  const gym = await train({ refillMeter: false });
  const { session, tools } = gym;
  gym.closeIn();
  gym.until(() => gym.count("hit") === 1, INPUT.light);
  gym.until(() => gym.body(DUMMY).health === 1000);
  assert.equal(session.take.script.edit, "health");
  assert.equal(tools.engine.scene(session.take.script.end).fighters[DUMMY].health, 970);
  assert.equal(await hashFromSim(gym), tools.engine.hash(session.take.script.end));
  session.reset();
  gym.perform("Jab");
  assert.equal(session.take.script.edit, "force");
  session.reset();
  gym.hold(0, 300 * 60 + 10);
  assert.deepEqual(
    [session.take.script.edit, tools.engine.scene(session.take.frame).phase],
    ["clock", "fight"],
  );
});

test("with the refill nobody is knocked out, and without it the round starts again", async () => {
  const gym = await train({ ...NO_REFILLS, place: "right" });
  const { session } = gym;
  const strike = () => {
    gym.closeIn();
    gym.events = [];
    gym.until(() => gym.count("hit") === 1, INPUT.medium);
  };
  while (gym.body(DUMMY).health > 60) {
    strike();
    gym.settle();
  }
  gym.closeIn();
  session.save();
  strike();
  assert.equal(gym.body(DUMMY).state, "ko");
  gym.until(() => session.take.frame.tick === 0);
  assert.equal(gym.body(DUMMY).health, 1000);

  session.restore();
  gym.hold(INPUT.medium);
  gym.until(() => gym.body(PLAYER).hit_boxes.length > 0 || gym.body(DUMMY).health === 0);
  session.step(-1);
  // Stunned, so that the refill cannot heal it first.
  session.force(
    DUMMY,
    "state",
    gym.tools.tables.states.findIndex(({ name }) => name === "hit_stun"),
  );
  gym.options.change({ refillHealth: true, refillMeter: true });
  gym.hold(0);
  assert.deepEqual(
    [gym.body(DUMMY).health, gym.body(DUMMY).state, session.take.damage.amount],
    [1, "hit_stun", 60],
  );
  // One that never stands still is healed all the same.
  gym.options.change({ action: "playback", recording: [INPUT.down, INPUT.down, INPUT.down, 0, 0, 0] });
  gym.hold(0, 70);
  assert.deepEqual([gym.body(DUMMY).health, gym.body(PLAYER).meter], [1000, 3000]);
});

test("a new version of a fighter keeps places, health, meter and the saved position", async () => {
  const gym = await train(NO_REFILLS);
  const kept = ({ tools, take }) =>
    tools.engine.scene(take.frame).fighters.map(({ x, health, meter }) => [x, health, meter]);
  gym.closeIn();
  gym.session.save();
  const saved = kept(gym.session);
  gym.until(() => gym.count("hit") === 1, INPUT.medium);
  assert.ok(gym.body(PLAYER).meter > 0);
  const next = new client.Session((await train()).tools, gym.options, gym.session);
  assert.deepEqual(kept(next), kept(gym.session));
  assert.deepEqual(
    next.take.report.fighters.map(({ activity }) => activity),
    ["free", "free"],
  );
  next.restore();
  assert.deepEqual(kept(next), saved);
});

test("damage is shown with its scaling", async () => {
  const gym = await train({ place: "right" });
  gym.closeIn();
  const shown = [INPUT.light, INPUT.medium, INPUT.heavy].map((button, hits) => {
    gym.until(() => gym.count("hit") > hits, button);
    return gym.session.take.damage;
  });
  assert.deepEqual(
    shown.map(({ scaling }) => scaling),
    [100, 100, 80],
  );
  assert.equal(shown[2].comboDamage, 1000 - gym.body(DUMMY).health);
  assert.equal(gym.session.bestComboDamage, shown[2].comboDamage);
});

test("lag delays the player's input, shows the dummy's late, and shows each event once", async () => {
  const gym = await train({ lagMs: "150" });
  const { session } = gym;
  assert.deepEqual(session.lag, { delayTicks: 3, rollbackTicks: 6 });
  gym.hold(0, 20);
  gym.hold(INPUT.light, 3);
  assert.equal(gym.body(PLAYER).move, "");
  gym.hold(INPUT.light);
  const first = session.moment(0);
  assert.equal(first.current.fighters[PLAYER].move, "Jab");
  gym.options.change({ action: "jump" });
  const moments = Array.from({ length: 12 }, () => gym.hold(0) ?? session.moment(0));
  const heights = moments.map(({ current }) => current.fighters[DUMMY].y);
  assert.equal(
    heights.findIndex((y) => y > 0),
    6,
  );
  assert.equal(heights.at(-1), gym.body(DUMMY).y);
  assert.deepEqual(
    [first, ...moments].flatMap(({ events }) => events.map(({ type }) => type)),
    ["fight", "move", "jump"],
  );
});

test("slow motion runs that share of the ticks", async () => {
  const { session } = await train();
  session.changeSpeed(-1);
  session.changeSpeed(-1);
  for (let nowMs = 0; nowMs <= 990; nowMs += 10) session.moment(nowMs);
  assert.equal(session.take.frame.tick, 15);
});

test("any state or move can be forced at any time, or is refused with a cause", async () => {
  const gym = await train({}, ["granite", "wisp"]);
  const { session, tools } = gym;
  const causes = new Set();
  for (const slot of [PLAYER, DUMMY]) {
    for (const [kind, list] of [
      ["state", tools.tables.states],
      ["move", tools.tables.moves[slot]],
    ]) {
      for (const [index, { name, forcible }] of list.entries()) {
        mash(gym, 40, index);
        causes.add(session.force(slot, kind, index));
        mash(gym, 40, index);
        gym.until(() => gym.isFree(slot) && gym.body(slot).grounded);
        assert.equal(session.force(slot, kind, index) === null, forcible, name);
        if (forcible) assert.equal(gym.body(slot)[kind], name);
      }
    }
  }
  assert.ok(causes.has("the fighter must be on the ground for that"));
});

test("stored options that are malformed take their defaults", () => {
  const usual = client.parseOptions(null);
  for (const recording of [[-1], ["4"], [1.5], [4096], Array(client.MAX_RECORDING_TICKS + 1).fill(0), "x"]) {
    assert.deepEqual(client.parseOptions({ guard: "x", boxes: 1, player: 7, lagMs: 50, recording }), usual);
  }
});
