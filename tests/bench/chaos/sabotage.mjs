// Damages a clean store in one way after another, to show that the audit notices each.
import { ratedMatches } from "./audit.mjs";

/** Each is what it stands for, the check that must complain, and a command on one key. */
function damages(evidence) {
  const [first, second] = ratedMatches(evidence);
  const { id, seats, winner, facts } = first;
  const [{ player }] = seats;
  const reversed = JSON.stringify({ ...JSON.parse(facts), winner: winner === 0 ? 1 : 0 });
  return [
    ["a lost match", "outcomes", "DEL", `arena:match:${id}`],
    ["a match that never ended", "outcomes", "HSET", `arena:match:${id}`, "status", "live"],
    ["a lost replay", "replays", "DEL", `arena:replay:${id}`],
    ["a damaged replay", "replays", "SETRANGE", `arena:replay:${second.id}`, "100", "damage"],
    ["a winner that the replay denies", "replays", "HSET", `arena:match:${id}`, "facts", reversed],
    [
      "a result that was counted twice",
      "profiles",
      "HINCRBY",
      `arena:records:${player}`,
      "wins people ember",
      "1",
    ],
    ["a rating that is one point off", "ratings", "HINCRBYFLOAT", `arena:player:${player}`, "rating", "1"],
    ["a leaked input log", "leaks", "SET", `arena:log:${id}`, "left"],
    ["a dead worker's journal", "leaks", "RPUSH", "arena:journal:gone", "left"],
    ["a finished match on the live list", "leaks", "ZADD", "arena:live", "1", id],
  ];
}

/** Gives those that it did not notice. `findings` audits the store as it is now. */
export async function proveAuditFails(redis, evidence, findings) {
  if (ratedMatches(evidence).length < 2)
    return ["any damage, which takes two rated matches: raise --matches"];
  const unnoticed = [];
  const all = damages(evidence);
  for (const [name, check, command, key, ...values] of all) {
    await redis.ask(["COPY", key, key, "DB", "1"]);
    await redis.ask([command, key, ...values]);
    if (!(await findings()).some((complaint) => complaint.check === check)) unnoticed.push(name);
    await redis.ask(["DEL", key]);
    await redis.ask(["MOVE", key, "0"], 1);
  }
  console.log(
    `The audit noticed ${all.length - unnoticed.length} of ${all.length} kinds of damage to the store.`,
  );
  return unnoticed;
}
