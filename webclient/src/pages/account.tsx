/** Renaming, moving and deleting the account. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isolated } from "../labels";
import { CopyButton } from "../parts/copy-button";
import { Page } from "../parts/page";
import { TextForm, useAttempt } from "../parts/text-form";
import { routes } from "../routes";
import { useWatched } from "../site/hooks";
import { identity, identityUnsaved } from "../site/identity";
import { enterLobby, lobby } from "../site/lobby";
import { strings } from "../strings";

const text = strings.account;

function ownName(): string {
  return isolated(identity.value?.name ?? "");
}

async function rename(name: string): Promise<string> {
  await lobby.ask({ type: "rename", name });
  return text.renamed(ownName());
}

async function recover(code: string): Promise<string> {
  await lobby.ask({ type: "recover", code });
  return text.recovered(ownName());
}

function RecoveryCode(): VNode {
  const { account } = useWatched(lobby.state);
  const [code, setCode] = useState("");
  const { run, report } = useAttempt();
  async function make(): Promise<string> {
    await lobby.ask({ type: "new_recovery_code" });
    setCode(lobby.state.value.account?.recovery_code ?? "");
    return "";
  }
  return (
    <section class="tile">
      <h2>{text.recovery}</h2>
      <p>{text.recoveryHelp}</p>
      {code && <code class="secret">{code}</code>}
      {account?.recoverable && <small>{code ? text.keepCode : text.hasCode}</small>}
      {code ? (
        <CopyButton link={code} label={text.copyCode} />
      ) : (
        <button class="button" type="button" onClick={() => run(make)}>
          {text.makeCode}
        </button>
      )}
      {report}
    </section>
  );
}

function Deletion({ onDeleted }: { onDeleted(): void }): VNode {
  const [asked, setAsked] = useState(false);
  const { run, report } = useAttempt();
  async function remove(): Promise<string> {
    await lobby.ask({ type: "delete_account" });
    onDeleted();
    return "";
  }
  // The first button turns into the one that keeps the account, so that a double click deletes nothing.
  return (
    <section class="tile">
      <h2>{text.remove}</h2>
      <p>{text.removeHelp}</p>
      <div class="actions">
        <button class="button" type="button" onClick={() => setAsked(!asked)}>
          {asked ? text.keep : text.removeButton}
        </button>
      </div>
      {asked && (
        <>
          <p role="alert">{text.confirm(ownName())}</p>
          <button class="button primary" type="button" onClick={() => run(remove)}>
            {text.confirmButton}
          </button>
        </>
      )}
      {report}
    </section>
  );
}

export function AccountPage(): VNode {
  const own = useWatched(identity);
  const unsaved = useWatched(identityUnsaved);
  const [deleted, setDeleted] = useState(false);
  useEffect(enterLobby, []);
  if (deleted) {
    return (
      <Page title={text.title}>
        <p role="status">{text.removed}</p>
        <div class="actions">
          <a class="button primary" href={routes.home}>
            {strings.goHome}
          </a>
        </div>
      </Page>
    );
  }
  return (
    <Page title={text.title}>
      <p role={unsaved ? "alert" : undefined}>{unsaved ? text.unsaved : text.intro}</p>
      <div class="tiles">
        <section class="tile">
          <h2>{text.name}</h2>
          <TextForm label={text.nameHelp} button={text.rename} value={own?.name} submit={rename} />
          {own && (
            <a class="button" href={routes.player(own.player)}>
              {text.profile}
            </a>
          )}
        </section>
        <RecoveryCode key={own?.player} />
        <section class="tile">
          <h2>{text.recover}</h2>
          <p>{text.recoverHelp}</p>
          <TextForm label={text.code} button={text.recoverButton} isCode submit={recover} />
        </section>
        {own && <Deletion onDeleted={() => setDeleted(true)} />}
      </div>
    </Page>
  );
}
