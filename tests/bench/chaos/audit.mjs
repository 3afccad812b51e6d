// What must be true of the evidence once every match is over.
import { FAULTS } from "./faults.mjs";
import { afterGame, UNRATED } from "./glicko.mjs";

const RATING_TOLERANCE = 0.01;
const KEPT_RATINGS = 200;
const KEPT_HISTORY = 1000;

const valueAt = (store, key) => store[`arena:${key}`]?.value ?? {};
const idsOf = (store, kind) =>
  Object.keys(store)
    .filter((key) => key.startsWith(`arena:${kind}:`))
    .map((key) => key.slice(`arena:${kind}:`.length));

/** The matches whose `end`, as a client got it, is not the stored one. Each has the fault that was under way. */
export function undoneEnds({ seated, records, replays, faults }) {
  return [...seated].flatMap(([id, contenders]) => {
    const { status, winner } = records.get(id) ?? {};
    const differs = ({ outcome: end }) =>
      end.type === "end" &&
      (end.status !== status || end.winner !== (winner ?? -1) || end.hash !== replays.get(id)?.hash);
    const told = contenders.find(differs);
    // An end may be told just before the fault that keeps it from the store.
    const near =
      told &&
      faults.filter(
        ({ atMs }, index) => atMs < told.endedAtMs + 250 && !(faults[index + 1]?.atMs < told.endedAtMs),
      );
    return told
      ? [{ id, end: told.outcome, fault: near.find(({ kind }) => FAULTS[kind].mayUndoEnd) ?? near[0] }]
      : [];
  });
}

function* outcomes(evidence) {
  const { store, records, seated } = evidence;
  for (const [id, contenders] of seated) {
    if (!records.has(id)) yield `${id} had players, and has no record`;
    for (const { outcome } of contenders)
      if (outcome.failure) yield `a client of ${id} failed: ${outcome.failure}`;
  }
  for (const { id, status, stored, ending, socket, worker } of records.values()) {
    const shelves = ["replays", "exhibitions"].filter((shelf) => id in valueAt(store, shelf));
    if (!stored || !ending || !["finished", "void"].includes(status) || socket || worker)
      yield `${id} has no outcome: it is ${status}`;
    else if (shelves.length !== 1) yield `${id} is on ${shelves.length} lists of stored matches`;
  }
  const undone = undoneEnds(evidence);
  for (const { id, status, tick } of records.values()) {
    if (status === "void" && tick > 0 && !undone.some((each) => each.id === id))
      yield `${id} is void on tick ${tick}, though its players were looking for it`;
  }
  for (const { id, end, fault } of undone) {
    if (!FAULTS[fault?.kind]?.mayUndoEnd)
      yield `${id} is not stored as it ended, ${JSON.stringify(end)}, after "${fault?.kind}"`;
  }
}

function* replays({ records, replays: verdicts }) {
  for (const record of records.values()) {
    const replay = verdicts.get(record.id) ?? { fault: "there is none" };
    const stored = [record.id, Number(record.tick), record.ending, record.winner].join();
    const replayed = [replay.match, replay.ticks, replay.ending, replay.winner].join();
    if (replay.fault) yield `${record.id}: ${replay.fault}`;
    else if (stored !== replayed) yield `the record says ${stored}, and its replay ${replayed}`;
  }
}

/** A result that was stored twice would count twice here. */
function* profiles({ store, records }) {
  for (const player of idsOf(store, "player")) {
    const counts = (record) =>
      record.seats.some((seat) => seat.player === player && (record.status === "finished" || seat.left));
    const played = [...records.values()].filter(counts);
    const listed = Object.keys(valueAt(store, `history:${player}`)).length;
    const counted = Object.values(valueAt(store, `records:${player}`)).reduce(
      (sum, count) => sum + Number(count),
      0,
    );
    if (
      listed !== Math.min(played.length, KEPT_HISTORY) ||
      counted !== played.filter(({ level }) => !level).length
    )
      yield `${player} has ${played.length} results, a history of ${listed} and records of ${counted}`;
  }
}

export function ratedMatches({ store, records }) {
  const place = ({ id, seats }) => Number(valueAt(store, `history:${seats[0].player}`)[id]);
  return [...records.values()]
    .filter(({ kind, status }) => kind === "ranked" && status === "finished")
    .sort((first, second) => place(first) - place(second));
}

function* ratings(evidence) {
  const { store } = evidence;
  const strengths = new Map();
  for (const { id, seats, winner, ratings: stored } of ratedMatches(evidence)) {
    const before = seats.map(({ player }) => strengths.get(player) ?? { ...UNRATED, rated: 0 });
    for (const [seat, { player }] of seats.entries()) {
      const after = afterGame(
        before[seat],
        before[1 - seat],
        winner === null ? 0.5 : Number(winner === seat),
      );
      strengths.set(player, { ...after, rated: before[seat].rated + 1 });
      if (!(Math.abs(JSON.parse(stored ?? "[]")[seat] - after.rating) <= 0.5 + RATING_TOLERANCE))
        yield `${id} gave ${stored}, and seat ${seat} should have ${after.rating}`;
    }
  }
  for (const player of idsOf(store, "player")) {
    const {
      rating = UNRATED.rating,
      deviation = UNRATED.deviation,
      rated = 0,
    } = valueAt(store, `player:${player}`);
    const right = strengths.get(player) ?? { ...UNRATED, rated: 0 };
    const onBoard = (valueAt(store, "leaderboard")[player] ?? UNRATED.rating) % 100_000;
    const errors = [
      rating - right.rating,
      deviation - right.deviation,
      rated - right.rated,
      onBoard - right.rating,
    ];
    errors.push((store[`arena:ratings:${player}`]?.value ?? 0) - Math.min(right.rated, KEPT_RATINGS));
    if (errors.some((error) => !(Math.abs(error) <= RATING_TOLERANCE)))
      yield `${player} has ${rating} after ${rated} matches, and should have ${right.rating} after ${right.rated}`;
  }
}

function* leaks({ store, records, nodes }) {
  const workers = Object.keys(valueAt(store, "leases"));
  const always = () => true;
  const ofPlayer = (id) => `arena:player:${id}` in store;
  const ofWorker = (id) => workers.includes(id);
  const expiring = (_, { expires }) => expires;
  const mayStay = {
    schema: always,
    serial: always,
    pulse: always,
    module: always,
    leases: always,
    leaderboard: always,
    results: always,
    guest_results: always,
    replays: always,
    exhibitions: always,
    match: always,
    replay: (id) => records.has(id),
    player: (_, { value }) => !value.live,
    history: ofPlayer,
    ratings: ofPlayer,
    records: ofPlayer,
    gauntlet: ofPlayer,
    lease: ofWorker,
    room: expiring,
    watch: expiring,
  };
  for (const [key, entry] of Object.entries(store)) {
    const [, kind, ...id] = key.split(":");
    if (!mayStay[kind]?.(id.join(":"), entry)) yield `${key} is left: ${JSON.stringify(entry).slice(0, 200)}`;
  }
  if (workers.length !== nodes.reduce((sum, node) => sum + node.workers, 0))
    yield `the leases are ${workers}`;
  for (const { name, matches, spooled } of nodes) {
    if (matches > 0 || spooled.length > 0)
      yield `${name} still has ${matches} matches, and [${spooled}] in its spool`;
  }
}

function* takeovers({ faults }) {
  for (const { kind, moves } of faults) {
    for (const { match, isHit, ticksLost } of moves) {
      if (!isHit) yield `"${kind}" moved ${match}, whose worker was well`;
      else if (ticksLost > FAULTS[kind].mostTicks) yield `"${kind}" cost ${match} ${ticksLost} ticks`;
    }
  }
}

/** Gives the complaints, as {check, text}. */
export function audit(evidence) {
  return Object.entries({ outcomes, replays, profiles, ratings, leaks, takeovers }).flatMap(([check, find]) =>
    [...find(evidence)].map((text) => ({ check, text })),
  );
}
