/** One player: their rating, their records and their matches. */
import type { ComponentChildren, VNode } from "preact";
import type { FighterRecord, Profile, RatingPoint, Roster } from "../api";
import { CopyButton } from "../parts/copy-button";
import { Failure, Loading } from "../parts/notice";
import { Page } from "../parts/page";
import { MatchHistory } from "../parts/players/match-history";
import { PlayerName } from "../parts/players/player-name";
import { RatingGraph } from "../parts/players/rating-graph";
import { Rating } from "../parts/players/standings";
import { routes, shareable } from "../routes";
import { useLoaded, useWatched } from "../site/hooks";
import { identity } from "../site/identity";
import { fighterName } from "../site/roster";
import { api } from "../site/service";
import { strings } from "../strings";

const FIRST_RATING = 1500;
const OPPONENTS = ["people", "bots"] as const;
const text = strings.profile;

function Figure({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Figures({ profile }: { profile: Profile }): VNode {
  const overPeople = profile.records.filter(({ against }) => against === "people");
  return (
    <dl class="figures">
      <Figure label={strings.leaderboard.rating}>
        <Rating standing={profile} /> <small>{text.deviation(profile.deviation)}</small>
      </Figure>
      <Figure label={strings.leaderboard.rank}>{text.rank(profile.rank)}</Figure>
      <Figure label={text.rankedMatches}>{profile.rated_matches}</Figure>
      <Figure label={text.winsOverPeople}>{overPeople.reduce((sum, { wins }) => sum + wins, 0)}</Figure>
    </dl>
  );
}

/** While every ranked match is still in the list, the graph begins where the player did. */
function fromTheStart({ ratings, rated_matches, created_at_ms }: Profile): RatingPoint[] {
  const complete = rated_matches > 0 && ratings.length === rated_matches;
  return complete ? [{ at_ms: created_at_ms, rating: FIRST_RATING }, ...ratings] : ratings;
}

function Tally({ record }: { record: FighterRecord | undefined }): VNode {
  if (!record) return <td class="quiet">–</td>;
  const { wins, losses, draws } = record;
  return (
    <td>
      {[wins, losses, draws].join(" – ")}
      <div class="tally">
        <i class="win" style={{ flexGrow: wins }} />
        <i class="draw" style={{ flexGrow: draws }} />
        <i class="loss" style={{ flexGrow: losses }} />
      </div>
    </td>
  );
}

function Records({ roster, records }: { roster: Roster; records: readonly FighterRecord[] }): VNode {
  if (records.length === 0) return <p class="empty">{text.noRecords}</p>;
  const played = ({ wins, losses, draws }: FighterRecord): number => wins + losses + draws;
  const mostPlayed = [...records].sort((first, second) => played(second) - played(first));
  return (
    <table class="records">
      <caption>{text.recordHelp}</caption>
      <thead>
        <tr>
          <th scope="col">{text.fighter}</th>
          {OPPONENTS.map((against) => (
            <th key={against} scope="col">
              {text.against[against]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...new Set(mostPlayed.map(({ fighter }) => fighter))].map((fighter) => (
          <tr key={fighter}>
            <th scope="row">{fighterName(roster, fighter)}</th>
            {OPPONENTS.map((against) => (
              <Tally
                key={against}
                record={records.find((each) => each.fighter === fighter && each.against === against)}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ProfilePage({ roster, id }: { roster: Roster; id: string }): VNode {
  const { value: profile, failure } = useLoaded(() => api.player(id), [id]);
  const isOwn = useWatched(identity)?.player === id;
  if (failure) return <Failure cause={failure} />;
  if (!profile) return <Loading text={strings.loading} />;
  return (
    <Page>
      <header class="page-head">
        <div>
          <h1>
            <PlayerName label={{ name: profile.name }} />
          </h1>
          <small>{text.since(profile.created_at_ms)}</small>
        </div>
        <div class="actions">
          {isOwn ? (
            <a class="button" href={routes.account}>
              {text.edit}
            </a>
          ) : (
            <a class={profile.live ? "button primary" : "button"} href={routes.followPlayer(id)}>
              {profile.live ? text.watchNow : text.follow}
            </a>
          )}
          <CopyButton link={shareable(routes.followPlayer(id))} label={text.copyFollow} />
        </div>
      </header>
      <Figures profile={profile} />
      <div class="tiles">
        <section class="tile">
          <h2>{text.graph}</h2>
          <RatingGraph points={fromTheStart(profile)} />
        </section>
        <section class="tile">
          <h2>{text.records}</h2>
          <Records roster={roster} records={profile.records} />
        </section>
      </div>
      <h2>{text.history}</h2>
      <MatchHistory roster={roster} player={id} />
    </Page>
  );
}
