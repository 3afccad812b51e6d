/** Keeps a predicted knock-out off the screen until the server has declared it. */
import type { Body, Scene } from "../engine/scene";

/** Enough of the bar to be seen. */
const SLIVER = 0.02;

function keepStanding(body: Body, settled: Scene): Body {
  const certain = settled.fighters.find(
    ({ slot, enemy }) => slot === body.slot && enemy?.index === body.enemy?.index,
  );
  if (body.health > 0 || !certain || certain.health <= 0) return body;
  const health = Math.min(certain.health, Math.ceil(body.max_health * SLIVER));
  return { ...body, health, state: "hit_stun" };
}

export function withoutVerdict(scene: Scene, settled: Scene): Scene {
  if (scene.tick <= settled.tick) return scene;
  const fighters = scene.fighters.map((body) => keepStanding(body, settled));
  if (settled.phase !== "fight" || scene.phase === "fight") return { ...scene, fighters };
  const { phase, round_end, round_winner, winner } = settled;
  return { ...scene, fighters, phase, round_end, round_winner, winner };
}
