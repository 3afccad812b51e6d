// The admin port's status page (docs/monitoring.md). It only reads.
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasToken, keepToken, type Status } from "./api";
import { sentence, uptime } from "./format";
import { type Polled, usePoll } from "./poll";
import { Cluster, PluginList, Refusals, Totals, Workers } from "./tables";
import { Tiles } from "./tiles";

const POLL_MS = 1000;

interface Verdict {
  tone: "good" | "wary" | "bad";
  headline: string;
  details: string[];
}

function judge({ kind, value, givenAt }: Polled<Status>): Verdict {
  if (kind !== "given" || !value) {
    const details = givenAt ? [`The figures below are from ${givenAt.toLocaleTimeString()}`] : [];
    return { tone: "bad", headline: "The node does not answer", details };
  }
  const details = value.problems.map(({ text }) => sentence(text));
  if (value.draining) return { tone: "wary", headline: "Draining", details };
  if (!value.ready) return { tone: "bad", headline: "Not taking matches", details };
  if (details.length > 0) return { tone: "wary", headline: "Taking matches, but needs a look", details };
  return { tone: "good", headline: "All is well", details };
}

function TokenForm({ onGiven }: { onGiven: () => void }): JSX.Element {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    keepToken(String(new FormData(event.target as HTMLFormElement).get("token")).trim());
    onGiven();
  }
  return (
    <form class="panel" onSubmit={submit}>
      <h1>Arena status</h1>
      <label>
        Admin token
        <input name="token" type="password" autocomplete="current-password" required />
      </label>
      {hasToken() && <p role="alert">That is not this node's admin_token.</p>}
      <button type="submit">Show the status</button>
    </form>
  );
}

function Report({ polled }: { polled: Polled<Status> }): JSX.Element {
  const status = polled.value;
  const { tone, headline, details } = judge(polled);
  useEffect(() => {
    document.title = `${headline} · ${status?.node ?? "Arena"}`;
  }, [headline, status?.node]);
  return (
    <>
      <header>
        <h1>Arena {status && <span>{status.node}</span>}</h1>
        {status && (
          <p class="faded">
            arenad {status.version} · up {uptime(status.uptime_seconds)}
          </p>
        )}
      </header>
      <div class={`verdict ${tone}`} role="status">
        <strong>{headline}</strong>
        {details.map((text) => (
          <p key={text}>{text}.</p>
        ))}
      </div>
      {status && (
        <div class={polled.kind === "given" ? "" : "stale"}>
          <Tiles status={status} />
          <div class="panels">
            <div>
              <Workers status={status} />
              <Cluster />
              <Totals status={status} />
            </div>
            <div>
              <Refusals status={status} />
              <PluginList />
            </div>
          </div>
        </div>
      )}
    </>
  );
}

function Page(): JSX.Element | null {
  const [attempt, setAttempt] = useState(0);
  const polled = usePoll<Status>("status", POLL_MS, attempt);
  if (polled.kind === "waiting") return null;
  if (polled.kind === "locked") return <TokenForm onGiven={() => setAttempt(attempt + 1)} />;
  return <Report polled={polled} />;
}

render(<Page />, document.querySelector("main") as HTMLElement);
