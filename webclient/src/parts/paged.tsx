/** A long list that comes from the server a slice at a time. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Slice } from "../api";
import { causeText, strings } from "../strings";
import { Busy } from "./notice";

interface Props<Item> {
  load(cursor: string | null): Promise<Slice<Item>>;
  empty: string;
  show(items: Item[]): VNode;
}

export function Paged<Item extends { id: string }>({ load, empty, show }: Props<Item>): VNode {
  const [loaded, setLoaded] = useState<Slice<Item> | null>(null);
  const [failure, setFailure] = useState("");

  async function loadMore(): Promise<void> {
    try {
      const { items, cursor } = await load(loaded?.cursor ?? null);
      // The list can shift between slices, and then they overlap.
      const all = new Map([...(loaded?.items ?? []), ...items].map((item) => [item.id, item]));
      setLoaded({ items: [...all.values()], cursor });
      setFailure("");
    } catch (cause) {
      setFailure(causeText(cause));
    }
  }

  useEffect(() => void loadMore(), []);
  if (!loaded && !failure) return <Busy text={strings.loading} />;
  const complete = loaded?.cursor === null;
  if (complete && loaded.items.length === 0) return <p class="empty">{empty}</p>;
  return (
    <>
      {loaded && show(loaded.items)}
      {failure && <p role="alert">{failure}</p>}
      {!complete && (
        <button class="button show-more" type="button" onClick={loadMore}>
          {failure ? strings.tryAgain : strings.showMore}
        </button>
      )}
    </>
  );
}
