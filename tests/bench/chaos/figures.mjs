// The chaos run's figures, as docs/cluster.md has them.

import { percentile } from "../statistics.mjs";
import { ratedMatches, undoneEnds } from "./audit.mjs";
import { FAULTS } from "./faults.mjs";

function spread(values, format) {
  const at = (share) => format(percentile(values, share));
  return values.length > 0 ? [0.5, 0.95, 1].map(at).join(", ") : "";
}

export function faultTable(evidence) {
  const undone = undoneEnds(evidence);
  const rows = Object.keys(FAULTS).map((kind) => {
    const faults = evidence.faults.filter((fault) => fault.kind === kind);
    const moves = faults.flatMap((fault) => fault.moves);
    return [
      kind,
      faults.length,
      moves.length,
      spread(
        moves.map(({ resumeMs }) => resumeMs),
        (ms) => (ms / 1000).toFixed(2),
      ),
      spread(
        moves.filter(({ exact }) => exact).map(({ ticksLost }) => ticksLost),
        String,
      ),
      undone.filter(({ fault }) => fault?.kind === kind).length,
    ];
  });
  const head = [
    "fault",
    "times",
    "players moved",
    "seconds until play: median, 95%, most",
    "ticks lost: the same",
    "ends undone",
  ];
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function tally(evidence) {
  const records = [...evidence.records.values()];
  const countBy = (name) => {
    const counts = new Map();
    for (const record of records) counts.set(name(record), (counts.get(name(record)) ?? 0) + 1);
    return [...counts].map(([value, count]) => `${count} ${value}`).join(", ");
  };
  const contenders = (id) => evidence.seated.get(id) ?? [];
  const fate = ({ id, status, ending, tick }) =>
    status === "void"
      ? `void ${Number(tick) > 0 ? "in play" : "before the start"}${contenders(id).length > 0 ? "" : " with no ticket delivered"}`
      : ending;
  return [
    `faults: ${evidence.faults.length}`,
    `matches: ${records.length} (${countBy(({ mode, kind }) => (mode === "duel" ? `${kind} duels` : mode))})`,
    `outcomes: ${countBy(fate)}`,
    `moved at least once: ${records.filter(({ fence }) => fence > 1).length}`,
    `replays verified: ${[...evidence.replays.values()].filter(({ fault }) => !fault).length}`,
    `ranked results recomputed: ${ratedMatches(evidence).length}`,
    `keys examined: ${Object.keys(evidence.store).length}`,
  ].join("\n");
}
