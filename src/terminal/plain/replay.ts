import { fromBase64 } from "../../play/base64.ts";
import { createPlayer } from "../../replay/player.ts";
import { readReplay } from "../../replay/read.ts";
import { tellReplay } from "../../text/bots/transcript.ts";
import { sayCause } from "../../text/files/problems.ts";
import { replayFileName, writeReplayFile } from "../replay-file.ts";
import type { Talk } from "./talk.ts";

/** `file` is in base64. */
export async function readOut(talk: Talk, file: string): Promise<void> {
  const { value, errors } = readReplay(fromBase64(file));
  talk.print(...errors.map((error) => sayCause(talk.text, error)));
  if (value && !tellReplay(talk.text.withWords(value.words), createPlayer(value), (line) => talk.print(line))) {
    talk.say("bots.player.damaged");
  }
}

export async function saveToFile(talk: Talk, file: string): Promise<void> {
  const name = replayFileName();
  talk.say("plain.history.name", { name });
  talk.say("terminal.replay.saved", { path: await writeReplayFile((await talk.ask()).trim() || name, file) });
}
