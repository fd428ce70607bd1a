import type { VNode } from "preact";
import { fromBase64 } from "../../play/base64.ts";
import { useApp } from "../shell/app.ts";
import { link, type PageProps } from "../shell/routes.ts";
import { Page, Panel } from "../ui/page.tsx";
import { OpenButton } from "./open-button.tsx";
import { opened } from "./opened.ts";
import { ReplayScreen } from "./replay-screen.tsx";

export function OwnReplayPage({ params }: PageProps): VNode {
  const { play } = useApp();
  const replayId = params.replayId ?? "";
  const fetchFile = async (): Promise<Uint8Array<ArrayBuffer>> => fromBase64((await play.replay({ replayId })).file);
  return <ReplayScreen key={replayId} fetchFile={fetchFile} back={link("history")} />;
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
