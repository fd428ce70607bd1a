import type { VNode } from "preact";
import { useApp } from "../shell/app.ts";
import { useMusic } from "../sound/use-music.ts";
import { Page, Panel } from "../ui/page.tsx";
import { KeyBindings } from "./key-bindings.tsx";
import { SettingsForm } from "./settings-form.tsx";

export function SettingsPage(): VNode {
  const { text } = useApp();
  useMusic("meadow");
  return (
    <Page title={text.say("menu.settings")}>
      <div class="columns">
        <Panel>
          <SettingsForm />
        </Panel>
        <Panel title={text.say("menu.setting.keys")}>
          <KeyBindings />
        </Panel>
      </div>
    </Page>
  );
}
