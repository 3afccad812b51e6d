/** The settings, on a page of their own. */
import type { VNode } from "preact";
import { SettingsPanel } from "../parts/controls/settings";
import { Page } from "../parts/page";
import { routes } from "../routes";
import { strings } from "../strings";

/** With `shared`, it is a detour from setting up a local versus. */
export function ControlsPage({ shared }: { shared: boolean }): VNode {
  return (
    <Page title={strings.home.controls}>
      <section class="tile">
        <SettingsPanel shared={shared} />
      </section>
      <div class="actions">
        <a class="button primary" href={shared ? routes.versus : routes.home}>
          {strings.settings.done}
        </a>
      </div>
    </Page>
  );
}
