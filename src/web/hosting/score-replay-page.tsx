import type { VNode } from "preact";
import { fromBase64 } from "../../play/base64.ts";
import { ReplayScreen } from "../replays/replay-screen.tsx";
import { useApp } from "../shell/app.ts";
import { link, type PageProps } from "../shell/routes.ts";

export function ScoreReplayPage({ params: { scoreId = "" }, query }: PageProps): VNode {
  const { play } = useApp();
  const fetchFile = async (): Promise<Uint8Array<ArrayBuffer>> =>
    fromBase64((await play.scoreReplay({ scoreId })).file);
  const from = query.get("from");
  return <ReplayScreen key={scoreId} fetchFile={fetchFile} back={from?.startsWith("#/") ? from : link("boards")} />;
}
