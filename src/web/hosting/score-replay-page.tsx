import type { VNode } from "preact";
import { fromBase64 } from "../../play/service/base64.ts";
import { ReplayScreen } from "../replays/replay-screen.tsx";
import { useApp } from "../shell/app.ts";
import type { PageProps } from "../shell/routes.ts";
import { backTo } from "./board-address.ts";

const bytesIn = ({ file }: { file: string }): Uint8Array<ArrayBuffer> => fromBase64(file);

export function ScoreReplayPage({ params: { scoreId = "" }, query }: PageProps): VNode {
  const { service } = useApp();
  return (
    <ReplayScreen fetchFile={() => service.scoreReplay({ scoreId }).then(bytesIn)} back={backTo(query, "boards")} />
  );
}

export function StudentReplayPage({ params: { replayId = "" }, query }: PageProps): VNode {
  const { service } = useApp();
  return (
    <ReplayScreen fetchFile={() => service.studentReplay({ replayId }).then(bytesIn)} back={backTo(query, "teacher")} />
  );
}
