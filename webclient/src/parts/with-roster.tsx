/** Holds a page back until the roster has loaded. */
import type { VNode } from "preact";
import type { Roster } from "../api";
import { useLoaded } from "../site/hooks";
import { loadRoster } from "../site/service";
import { strings } from "../strings";
import { Failure, Loading } from "./notice";

export function WithRoster({ page }: { page: (roster: Roster) => VNode }): VNode {
  const { value, failure } = useLoaded(loadRoster, []);
  if (failure) return <Failure cause={failure} />;
  return value ? page(value) : <Loading text={strings.loading} />;
}
