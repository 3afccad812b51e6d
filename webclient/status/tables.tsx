// The lists below the tiles.
import type { ComponentChildren, JSX } from "preact";
import type { ClusterNode, Plugins, Status } from "./api";
import { count, sentence } from "./format";
import { usePoll } from "./poll";

const SLOW_POLL_MS = 2000;
const MEBIBYTE = 1 << 20;

function Panel({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Table({ heads, children }: { heads: string[]; children: ComponentChildren }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function Workers({ status }: { status: Status }): JSX.Element {
  const all = Array.from({ length: status.configured_workers }, (_, index) => index);
  return (
    <Panel title="Each worker">
      <Table heads={["Worker", "Matches", "Connections", "Memory"]}>
        {all.map((index) => {
          const worker = status.workers.find((each) => each.index === index);
          return (
            <tr key={index}>
              <td>
                {index} {worker && <span class="faded">pid {worker.pid}</span>}{" "}
                {!worker?.responsive && <mark>{worker ? "stalled" : "not running"}</mark>}
              </td>
              <td>{worker && count(worker.matches)}</td>
              <td>{worker && count(worker.connections)}</td>
              <td>{worker && `${Math.round(worker.memory_bytes / MEBIBYTE)} MiB`}</td>
            </tr>
          );
        })}
      </Table>
    </Panel>
  );
}

export function Cluster(): JSX.Element {
  const { kind, value } = usePoll<{ nodes: ClusterNode[] }>("nodes", SLOW_POLL_MS);
  return (
    <Panel title="Nodes">
      {kind === "absent" && <p class="faded">Not known while Redis does not answer.</p>}
      {kind === "given" && (
        <Table heads={["Node", "Workers", "Matches"]}>
          {value?.nodes.map((node) => (
            <tr key={node.name + node.own}>
              <td>
                {node.name} {node.own && <span class="faded">this one</span>}{" "}
                {node.draining && <mark>draining</mark>}{" "}
                {node.silent_workers > 0 && <mark>{node.silent_workers} silent</mark>}
              </td>
              <td>{node.workers}</td>
              <td>{count(node.matches)}</td>
            </tr>
          ))}
        </Table>
      )}
    </Panel>
  );
}

export function Refusals({ status }: { status: Status }): JSX.Element {
  const sorted = [...status.refusals].sort((a, b) => b.last_minute - a.last_minute || b.total - a.total);
  return (
    <Panel title="Refusals">
      {sorted.length === 0 ? (
        <p class="faded">None since the start.</p>
      ) : (
        <Table heads={["Cause", "Last minute", "In all"]}>
          {sorted.map((refusal) => (
            <tr key={refusal.cause}>
              <td>
                {refusal.cause}
                <small>{refusal.meaning}</small>
              </td>
              <td>{count(refusal.last_minute)}</td>
              <td>{count(refusal.total)}</td>
            </tr>
          ))}
        </Table>
      )}
    </Panel>
  );
}

export function PluginList(): JSX.Element {
  const { plugins, refused } = usePoll<Plugins>("plugins", SLOW_POLL_MS).value ?? {
    plugins: [],
    refused: [],
  };
  const inPlay = (kind: string) =>
    plugins
      .filter((each) => each.state === "in_play" && each.kind === kind)
      .map(({ id }) => id)
      .join(", ");
  return (
    <Panel title="Plugins">
      {plugins
        .filter(({ state }) => state !== "in_play")
        .map((plugin) => (
          <p key={plugin.id + plugin.file}>
            <mark>{plugin.state.replace("_", " ")}</mark> {plugin.id}
            <small>{plugin.cause ?? plugin.file}</small>
          </p>
        ))}
      {refused.map(({ file, cause }) => (
        <p key={file}>
          <mark>refused</mark> {file}
          <small>{cause}</small>
        </p>
      ))}
      <p>
        <small>Fighters in play</small>
        {inPlay("fighter")}
      </p>
      <p>
        <small>Brains in play</small>
        {inPlay("brain")}
      </p>
    </Panel>
  );
}

export function Totals({ status }: { status: Status }): JSX.Element {
  return (
    <Panel title="Since the start">
      <dl>
        {Object.entries(status.totals).map(([name, total]) => (
          <div key={name}>
            <dt>{sentence(name.replaceAll("_", " "))}</dt>
            <dd>{count(total)}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
