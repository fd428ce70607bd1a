import type { VNode } from "preact";
import { fromBase64 } from "../../play/service/base64.ts";
import { useApp } from "../shell/app.ts";
import { link, type PageProps } from "../shell/routes.ts";
import { useLoad } from "../shell/use-load.ts";
import { Page, Panel } from "../ui/page.tsx";
import { OpenButton } from "./open-button.tsx";
import { opened } from "./opened.ts";
import { ReplayScreen } from "./replay-screen.tsx";

export function OwnReplayPage({ params }: PageProps): VNode {
  const { service } = useApp();
  const replayId = params.replayId ?? "";
  const fetchFile = async (): Promise<Uint8Array<ArrayBuffer>> => fromBase64((await service.replay({ replayId })).file);
  const entry = useLoad(() => service.history()).value?.find((each) => each.replayId === replayId);
  return <ReplayScreen key={replayId} purpose={entry?.purpose} fetchFile={fetchFile} back={link("history")} />;
}

export function FileReplayPage(): VNode {
  const { text, profile } = useApp();
  const { file, count } = opened;
  const back = link(profile ? "history" : "");
  if (file)
    return <ReplayScreen key={count} fetchFile={async () => new Uint8Array(await file.arrayBuffer())} back={back} />;
  return (
    <Page title={text.say("bots.player.title")} back={back} narrow>
      <Panel>
        <OpenButton />
      </Panel>
    </Page>
  );
}
