/** A player's matches, newest first, each as they saw it. */
import type { VNode } from "preact";
import type { MatchSummary, Roster } from "../../api";
import { modeName, sidesOf } from "../../labels";
import { routes } from "../../routes";
import { fighterName } from "../../site/roster";
import { api } from "../../site/service";
import { strings } from "../../strings";
import { Paged } from "../paged";
import { PlayerName } from "./player-name";
import { RatingChange } from "./standings";

const PAGE_SIZE = 20;
const text = strings.profile;

interface Props {
  roster: Roster;
  player: string;
}

function Row({ roster, player, match }: Props & { match: MatchSummary }): VNode {
  const seat = match.seats.findIndex((label) => label.player === player);
  const own = match.seats[seat];
  const allies = sidesOf(match.seats).find((side) => side.includes(seat)) ?? [];
  const decided = allies.includes(match.winner ?? -1) && !own?.left ? "win" : "loss";
  const outcome = match.winner === null && !match.level && !own?.left ? "draw" : decided;
  const others = match.seats.filter((_, other) => !allies.includes(other));
  const fighters = [own, ...others].map((label) => fighterName(roster, label?.fighter ?? ""));
  const details = [
    match.mode === "duel" ? strings.watch.kinds[match.kind] : modeName(match.mode),
    fighters.join(strings.versus),
    match.ending === "forfeit" && text.forfeit,
    text.moment(match.started_at_ms),
  ];
  return (
    <li class={outcome}>
      <b class="outcome">{text.outcomes[outcome]}</b>
      <div>
        <p class="opponents">
          {match.level ? strings.gauntlet.titled(match.level.number, match.level.title) : text.opponents}
          {others.map((label, index) => (
            <PlayerName key={index} label={label} seat={match.seats.indexOf(label)} linked />
          ))}
        </p>
        <small>{details.filter(Boolean).join(" · ")}</small>
      </div>
      {typeof own?.rating === "number" && own.rating_after !== undefined && (
        <RatingChange from={own.rating} to={own.rating_after} />
      )}
      {match.replay && (
        <a class="button" href={routes.replay(match.id)}>
          {text.replay}
        </a>
      )}
    </li>
  );
}

export function MatchHistory({ roster, player }: Props): VNode {
  return (
    <Paged
      load={(cursor) => api.matchesOf(player, PAGE_SIZE, cursor)}
      empty={text.noHistory}
      show={(matches) => (
        <ul class="history">
          {matches.map((match) => (
            <Row key={match.id} roster={roster} player={player} match={match} />
          ))}
        </ul>
      )}
    />
  );
}
