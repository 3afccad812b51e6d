/** Players by rank, and how ratings are written. */
import type { VNode } from "preact";
import type { Standing } from "../../api";
import { routes } from "../../routes";
import { useLoaded, useWatched } from "../../site/hooks";
import { identity } from "../../site/identity";
import { api } from "../../site/service";
import { strings } from "../../strings";
import { Busy } from "../notice";
import { PlayerName } from "./player-name";

const TOP_PLAYERS = 5;
const text = strings.leaderboard;

export function Rating({ standing }: { standing: Standing }): VNode {
  return (
    <span class="rating">
      {standing.rating}
      {standing.provisional && <abbr title={text.provisional}>{text.provisionalMark}</abbr>}
    </span>
  );
}

export function RatingChange({ from, to }: { from: number; to: number }): VNode {
  const lost = to < from;
  return <b class={lost ? "change loss" : "change win"}>{`${lost ? "−" : "+"}${Math.abs(to - from)}`}</b>;
}

export function Standings({ players }: { players: readonly Standing[] }): VNode {
  const own = useWatched(identity)?.player;
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">{text.rank}</th>
          <th scope="col">{text.player}</th>
          <th scope="col">{text.rating}</th>
          <th scope="col">{text.matches}</th>
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player.id} data-rank={player.rank} aria-current={player.id === own}>
            <td>{player.rank}</td>
            <td>
              <PlayerName label={{ name: player.name, player: player.id }} linked />
            </td>
            <td>
              <Rating standing={player} />
            </td>
            <td>{player.rated_matches}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TopPlayers(): VNode {
  const { value, failure } = useLoaded(() => api.leaderboard(TOP_PLAYERS, null), []);
  if (failure) return <p class="quiet">{failure}</p>;
  if (!value) return <Busy text={strings.loading} />;
  if (value.items.length === 0) return <p class="empty">{text.empty}</p>;
  return (
    <>
      <Standings players={value.items} />
      <a class="button onward" href={routes.leaderboard}>
        {text.all}
      </a>
    </>
  );
}
