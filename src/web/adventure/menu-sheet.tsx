import type { VNode } from "preact";
import type { OpenMap } from "../../play/shapes.ts";
import { KeyBindings } from "../home/key-bindings.tsx";
import { SettingsForm } from "../home/settings-form.tsx";
import { useApp } from "../shell/app.ts";
import { link } from "../shell/routes.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Share } from "../ui/share.tsx";
import type { Sheet } from "./beat.ts";
import { Help } from "./help.tsx";
import { BagSheet, InspectSheet, type SheetProps, TravelSheet } from "./sheets.tsx";

interface OpenSheetProps extends SheetProps {
  sheet: Sheet;
  map: OpenMap;
  open(sheet: Sheet): void;
}

function MenuSheet({ map, view, act, open, onClose }: OpenSheetProps): VNode {
  const { text, settings, welcome } = useApp();
  return (
    <Dialog title={text.say("menu.action.menu")} onClose={onClose} class="dialog-slim">
      <Button kind="primary" autofocus onClick={onClose}>
        {text.say("menu.continue")}
      </Button>
      <Button onClick={() => open("hero")}>{text.say("web.hero.sheet")}</Button>
      <Button onClick={() => open("help")}>{text.say("menu.help")}</Button>
      <Button onClick={() => open("settings")}>{text.say("menu.settings")}</Button>
      <Button href={link("bestiary")}>{text.say("menu.bestiary")}</Button>
      {welcome.hosted && settings.watchable && (
        <Share label={text.say("hosting.live.link")} href={link(`watch/${map.gameId}`)} />
      )}
      <Button href={link("")}>{text.say("menu.save-and-leave")}</Button>
      {!view.summary && (
        <Button kind="quiet" onClick={() => act({ type: "surrender" })}>
          {text.say("menu.surrender")}
        </Button>
      )}
    </Dialog>
  );
}

/** Whichever dialog is open over the map. */
export function OpenSheet(props: OpenSheetProps): VNode {
  const { text } = useApp();
  const { sheet, view, open, onClose } = props;
  switch (sheet) {
    case "menu":
      return <MenuSheet {...props} />;
    case "bag":
      return <BagSheet {...props} />;
    case "travel":
      return <TravelSheet {...props} />;
    case "hero":
      return <InspectSheet {...props} />;
    case "inspect":
      return <InspectSheet {...props} onHero={() => open("hero")} />;
    case "help":
      return (
        <Dialog title={text.say("menu.help")} onClose={onClose} class="dialog-wide">
          <Help mode={view.mode} />
        </Dialog>
      );
    case "settings":
      return (
        <Dialog title={text.say("menu.settings")} onClose={onClose} class="dialog-wide">
          <div class="columns">
            <SettingsForm />
            <KeyBindings />
          </div>
        </Dialog>
      );
  }
}
