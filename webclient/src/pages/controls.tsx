/** The settings, on a page of their own. */
import type { VNode } from "preact";
import { Notice } from "../parts/notice";
import { SettingsPanel } from "../parts/settings";
import { routes } from "../site/routes";
import { strings } from "../strings";

/** With `shared`, it is a detour from setting up a local versus. */
export function ControlsPage({ shared }: { shared: boolean }): VNode {
  return (
    <Notice title={strings.home.controls} wide>
      <SettingsPanel shared={shared} />
      <a class="button primary" href={shared ? routes.versus : routes.home}>
        {strings.settings.done}
      </a>
    </Notice>
  );
}
