/** Holds a page back until the roster has loaded. */
import type { VNode } from "preact";
import type { Roster } from "../api";
import { useLoaded } from "../site/hooks";
import { loadRoster, recentRoster } from "../site/roster";
import { strings } from "../strings";
import { Failure, Loading } from "./notice";

interface Props {
  page(roster: Roster): VNode;
  /** One that an earlier page has just loaded will do. */
  recent?: boolean;
}

export function WithRoster({ page, recent = false }: Props): VNode {
  const { value, failure } = useLoaded(recent ? recentRoster : loadRoster, []);
  if (failure) return <Failure cause={failure} />;
  return value ? page(value) : <Loading text={strings.loading} />;
}
