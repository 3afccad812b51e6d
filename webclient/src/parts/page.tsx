/** The frame of every page that is not a fight: the site's navigation, and a column under a title. */
import type { ComponentChildren, VNode } from "preact";
import { routes } from "../routes";
import { useWatched } from "../site/hooks";
import { identity } from "../site/identity";
import { LANGUAGES, type Language, language, strings, switchLanguage } from "../strings";
import { Brand } from "./brand";

function NavLink({ route, children }: { route: string; children: ComponentChildren }): VNode {
  const here = (location.hash.split("?")[0] || routes.home) === route;
  return (
    <a href={route} aria-current={here ? "page" : undefined}>
      {children}
    </a>
  );
}

/** Each of the other languages, named in its own words. */
function LanguageButtons(): VNode {
  const others = (Object.keys(LANGUAGES) as Language[]).filter((tag) => tag !== language);
  return (
    <>
      {others.map((tag) => (
        <button
          key={tag}
          class="language"
          type="button"
          lang={tag}
          title={strings.language.label}
          onClick={() => switchLanguage(tag)}
        >
          {LANGUAGES[tag].language.name}
        </button>
      ))}
    </>
  );
}

export function SiteNav(): VNode {
  const { nav } = strings;
  const name = useWatched(identity)?.name;
  return (
    <nav class="site-nav" aria-label={nav.label}>
      <Brand />
      <div class="places">
        <NavLink route={routes.home}>{nav.play}</NavLink>
        <NavLink route={routes.fighters}>{nav.fighters}</NavLink>
        <NavLink route={routes.tv}>{nav.tv}</NavLink>
        <NavLink route={routes.live}>{nav.live}</NavLink>
        <NavLink route={routes.leaderboard}>{nav.leaderboard}</NavLink>
        <NavLink route={routes.replayFile}>{nav.replayFile}</NavLink>
      </div>
      <LanguageButtons />
      <a class="self" href={routes.account} aria-label={name && nav.accountOf(name)}>
        <bdi>{name ?? nav.account}</bdi>
      </a>
    </nav>
  );
}

/** Without a `title`, the page brings its own heading. */
export function Page({ title, children }: { title?: string; children: ComponentChildren }): VNode {
  return (
    <>
      <SiteNav />
      <main class="page">
        {title && <h1>{title}</h1>}
        {children}
      </main>
    </>
  );
}
