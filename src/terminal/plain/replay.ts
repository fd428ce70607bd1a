import { fromBase64 } from "../../play/service/base64.ts";
import { createPlayer } from "../../replay/player.ts";
import { readReplay } from "../../replay/read.ts";
import { tellReplay } from "../../text/bots/transcript.ts";
import { sayCause } from "../../text/files/problems.ts";
import { replayFileName, writeReplayFile } from "../replay-file.ts";
import type { LineUi } from "./line-ui.ts";

/** `file` is in base64. */
export async function readOut(ui: LineUi, file: string): Promise<void> {
  const { value, errors } = readReplay(fromBase64(file));
  ui.print(...errors.map((error) => sayCause(ui.text, error)));
  if (value && !tellReplay(ui.text.withWords(value.words), createPlayer(value), (line) => ui.print(line))) {
    ui.say("bots.player.damaged");
  }
}

export async function saveToFile(ui: LineUi, file: string): Promise<void> {
  const name = replayFileName();
  ui.say("plain.history.name", { name });
  ui.say("terminal.replay.saved", { path: await writeReplayFile((await ui.ask()).trim() || name, file) });
}
