/** Whole pages that say one thing: loading, a failure, or a question. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { routes } from "../routes";
import { strings } from "../strings";
import { Brand } from "./brand";

interface NoticeProps {
  title: string;
  children: ComponentChildren;
}

export function Notice({ title, children }: NoticeProps): VNode {
  return (
    <main class="notice">
      <Brand />
      <section class="card">
        <h1>{title}</h1>
        {children}
      </section>
    </main>
  );
}

export function Busy({ text }: { text: string }): VNode {
  return (
    <p class="busy" role="status">
      {text}
    </p>
  );
}

export function Loading({ text }: { text: string }): VNode {
  return (
    <main class="notice">
      <Brand />
      <Busy text={text} />
    </main>
  );
}

export function Failure({ cause }: { cause: string }): VNode {
  const isOffline = cause === strings.errors.unreachable;
  // The network may be back before the next frame.
  useLayoutEffect(() => {
    const reload = (): void => location.reload();
    if (isOffline) window.addEventListener("online", reload);
    return () => window.removeEventListener("online", reload);
  }, [isOffline]);
  return (
    <Notice title={isOffline ? strings.offline.title : strings.failed}>
      <b class="seal failure" data-offline={isOffline} aria-hidden="true">
        !
      </b>
      <p class="cause" role="alert">
        {cause}
      </p>
      {isOffline && <small>{strings.offline.help}</small>}
      <div class="actions">
        <a class="button primary" href={routes.home}>
          {strings.goHome}
        </a>
        <button class="button" type="button" onClick={() => location.reload()}>
          {strings.tryAgain}
        </button>
      </div>
    </Notice>
  );
}
