/** Everyone who has played a ranked match, best first. */
import type { VNode } from "preact";
import { Page } from "../parts/page";
import { Paged } from "../parts/paged";
import { Standings } from "../parts/players/standings";
import { routes } from "../routes";
import { useOwnProfile } from "../site/own-profile";
import { api } from "../site/service";
import { strings } from "../strings";

const PAGE_SIZE = 50;

export function LeaderboardPage(): VNode {
  const text = strings.leaderboard;
  const own = useOwnProfile();
  return (
    <Page>
      <header class="page-head">
        <div>
          <h1>{text.title}</h1>
          {own?.rank && <p>{text.own(own.rank, own.rating)}</p>}
        </div>
        <a class="button primary" href={routes.ranked}>
          {strings.home.ranked}
        </a>
      </header>
      <Paged
        load={(cursor) => api.leaderboard(PAGE_SIZE, cursor)}
        empty={text.empty}
        show={(players) => (
          <>
            <Standings players={players} />
            {players.some(({ provisional }) => provisional) && <small>{text.provisionalHelp}</small>}
          </>
        )}
      />
    </Page>
  );
}
