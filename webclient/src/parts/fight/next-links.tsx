/** The ways on from a match that needs nobody else: the same again, or the next level. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { levelsOf } from "../../api";
import type { Billing } from "../../engine/show";
import { isShared } from "../../labels";
import { routes } from "../../routes";
import { useLoaded } from "../../site/hooks";
import { api } from "../../site/service";
import { strings } from "../../strings";

const text = strings.gauntlet;

/** Enter follows it at once. It is a link, so that a jump's Space that is still being mashed does not. */
export function FirstChoice({ route, label }: { route: string; label: string }): VNode {
  const link = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => link.current?.focus({ preventScroll: true }), []);
  return (
    <a ref={link} class="button primary" href={route}>
      {label}
    </a>
  );
}

export function againRoute(billing: Billing): string {
  const { level, mode } = billing.setup;
  if (level) return routes.level(level.number, isShared(billing));
  if (mode === "duel") return isShared(billing) ? routes.versus : routes.play;
  return isShared(billing) ? routes.brawlSetup : routes.brawl;
}

export function AgainLink({ billing }: { billing: Billing }): VNode {
  return (
    <FirstChoice
      route={againRoute(billing)}
      label={billing.setup.level ? text.retry : strings.result.again}
    />
  );
}

export function OnwardLinks({ billing, cleared }: { billing: Billing; cleared: number }): VNode {
  const { value: gauntlet } = useLoaded(() => api.gauntlet(), []);
  const isLast = gauntlet && !levelsOf(gauntlet).some(({ number }) => number > cleared);
  return (
    <>
      {!isLast && <FirstChoice route={routes.level(cleared + 1, isShared(billing))} label={text.next} />}
      <a class="button" href={againRoute(billing)}>
        {text.retry}
      </a>
    </>
  );
}
