import type { VNode } from "preact";
import type { Step } from "../../play/presenters/adventure/map-presenter.ts";
import { rulesInForce } from "../../play/presenters/runs/aftermath.ts";
import type { OpenMap } from "../../play/service/shapes.ts";
import { KeyBindings } from "../home/key-bindings.tsx";
import { SettingsForm } from "../home/settings-form.tsx";
import { useApp } from "../shell/app.ts";
import { link } from "../shell/routes.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Lines } from "../ui/lines.tsx";
import { Share } from "../ui/share.tsx";
import { Bestiary } from "./bestiary-page.tsx";
import { BuildSheet } from "./build/build-sheet.tsx";
import { Help } from "./help.tsx";
import type { Sheet } from "./last-turn.ts";
import { WholeLog } from "./log.tsx";
import { BagSheet, InspectSheet, type SheetProps, TravelSheet } from "./sheets.tsx";

interface OpenSheetProps extends SheetProps {
  sheet: Sheet;
  map: OpenMap;
  steps: readonly Step[];
  /** In place of saving and leaving, for a map that nothing keeps. */
  exits?: VNode;
  open(sheet: Sheet): void;
}

function MenuSheet({ map, view, act, exits, open, onClose }: OpenSheetProps): VNode {
  const { text, settings, welcome } = useApp();
  const rules = rulesInForce(text, view.journey);
  return (
    <Dialog title={text.say("menu.action.menu")} onClose={onClose} class="dialog-slim">
      <Button kind="primary" autofocus onClick={onClose}>
        {text.say("menu.continue")}
      </Button>
      <Button onClick={() => open("hero")}>{text.say("web.hero.sheet")}</Button>
      {view.journey && <Button onClick={() => open("build")}>{text.say("builds.title")}</Button>}
      <Button onClick={() => open("help")}>{text.say("menu.help")}</Button>
      <Button onClick={() => open("settings")}>{text.say("menu.settings")}</Button>
      <Button onClick={() => open("log")}>{text.say("web.log")}</Button>
      <Button onClick={() => open("bestiary")}>{text.say("menu.bestiary")}</Button>
      {welcome.hosted && settings.watchable && !exits && (
        <Share label={text.say("hosting.live.link")} href={link(`watch/${map.gameId}`)} />
      )}
      {rules && (
        <details>
          <summary>{rules.title}</summary>
          <Lines lines={rules.lines} />
        </details>
      )}
      {exits ?? <Button href={link("")}>{text.say("menu.save-and-leave")}</Button>}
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
    case "build":
      return <BuildSheet view={view} onClose={onClose} />;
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
    case "log":
      return (
        <Dialog title={text.say("web.log")} onClose={onClose}>
          <WholeLog steps={props.steps} />
        </Dialog>
      );
    case "bestiary":
      return (
        <Dialog title={text.say("menu.bestiary")} onClose={onClose} class="dialog-wide">
          <Bestiary />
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
