import type { VNode } from "preact";
import { useErrorBoundary, useRef, useState } from "preact/hooks";
import { replayedPlace } from "../../play/presenters/replay-title.ts";
import type { Purpose } from "../../play/service/shapes.ts";
import type { Replay } from "../../replay/format.ts";
import type { PlayerOf, ReplayPlayer } from "../../replay/player.ts";
import { readReplay } from "../../replay/read.ts";
import { verifyInEdition } from "../../replay/verify.ts";
import type { RpgEvent } from "../../rpg/events.ts";
import { sayVerdict } from "../../text/bots/verdict.ts";
import { sayCause } from "../../text/files/problems.ts";
import { SpectatorView } from "../adventure/spectator-view.tsx";
import { FlightPicture } from "../flight/picture.tsx";
import { useApp } from "../shell/app.ts";
import { useLoad } from "../shell/use-load.ts";
import { useOnce } from "../shell/use-once.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { Controls } from "./controls.tsx";
import { BotMarks } from "./marks.tsx";
import { OpenButton } from "./open-button.tsx";
import { saveReplay } from "./save.ts";
import { usePlayer } from "./use-player.ts";
import "./replays.css";

/** A longer jump is a seek, after which the log starts again. */
const LONGEST_STRIDE = 8;

interface ScreenProps {
  /** Such as whose game it is. */
  title?: string;
  /** Why the game was played, where that is known. A file does not say. */
  purpose?: Purpose;
  back: string;
}

function MapStage({ player }: { player: PlayerOf<"rpg"> }): VNode {
  const shown = useRef({ position: player.position - 1, seeks: 0, events: [] as RpgEvent[] }).current;
  const { position, view, replay } = player;
  if (position !== shown.position) {
    const follows = position > shown.position && position - shown.position <= LONGEST_STRIDE;
    if (!follows) shown.seeks++;
    const passed = replay.frames.slice(follows ? shown.position + 1 : position, position + 1);
    shown.events = passed.flatMap((frame) => frame.events ?? []);
    shown.position = position;
  }
  return <SpectatorView key={shown.seeks} view={view} events={shown.events} words={replay.words} />;
}

/** Anyone may have written the file, so a frame that can't be drawn is only said to be so. */
function Stage({ player }: { player: ReplayPlayer }): VNode {
  const { text } = useApp();
  const brokenAt = useRef(-1);
  useErrorBoundary(() => {
    brokenAt.current = player.position;
  });
  if (player.damaged || brokenAt.current === player.position) {
    return (
      <Panel class="trouble">
        <p role="alert">{text.say("bots.player.damaged")}</p>
      </Panel>
    );
  }
  return player.kind === "rpg" ? <MapStage player={player} /> : <FlightPicture view={player.view} />;
}

function Watch({
  replay,
  file,
  title,
  purpose,
  back,
}: ScreenProps & { replay: Replay; file: Uint8Array<ArrayBuffer> }): VNode {
  const { text, service, profile } = useApp();
  const playback = usePlayer(replay);
  const { player } = playback;
  const [verdict, setVerdict] = useState<string | null>(null);
  const verify = useOnce(async () => {
    const { kind, rules, content } = replay;
    const first = await verifyInEdition(replay);
    const { pack = null } =
      profile && first.type === "content-differs" ? await service.packOfReplay({ kind, rules, content }) : {};
    setVerdict(sayVerdict(text, pack ? await verifyInEdition(replay, pack) : first));
  });
  const place = replayedPlace(text, player, purpose);
  const tools = (
    <>
      <Button kind="round" icon="gi:check-mark" label={text.say("bots.player.verify")} onClick={verify} />
      <Button kind="round" icon="gi:save-arrow" label={text.say("bots.player.save")} onClick={() => saveReplay(file)} />
    </>
  );
  return (
    <Page
      title={title ?? text.say("bots.player.title-of", { place })}
      back={back}
      tools={tools}
      land={player.kind === "rpg" ? player.view.journey?.land : undefined}
      fill
    >
      <div class="replay-stage">
        <BotMarks.Provider value={player.annotation?.marks}>
          <Stage player={player} />
        </BotMarks.Provider>
      </div>
      {player.annotated && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long note scrolls, and that must work from the keyboard.
        <p class="panel replay-note" role="status" aria-live={player.playing ? "off" : "polite"} tabIndex={0}>
          {player.annotation?.note}
        </p>
      )}
      <Controls {...playback} />
      {verdict !== null && (
        <Dialog title={text.say("bots.player.verify")} onClose={() => setVerdict(null)}>
          <p>{verdict}</p>
        </Dialog>
      )}
    </Page>
  );
}

/** A whole page that fetches a replay file and plays it. Give it a `key`, since it fetches once. */
export function ReplayScreen(props: ScreenProps & { fetchFile(): Promise<Uint8Array<ArrayBuffer>> }): VNode {
  const { text } = useApp();
  const { title, back } = props;
  const load = useLoad(async () => {
    const file = await props.fetchFile();
    return { file, ...readReplay(file) };
  });
  if (load.value?.value)
    return <Watch replay={load.value.value} file={load.value.file} title={title} purpose={props.purpose} back={back} />;
  return (
    <Page title={title ?? text.say("bots.player.title")} back={back} narrow>
      <Loaded load={load}>
        {({ errors }) => (
          <Panel>
            <p role="alert">{errors.map((problem) => sayCause(text, problem)).join(" ")}</p>
            <OpenButton />
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
