import { rulebookOf } from "../../play/files/rulebook.ts";
import { Refused } from "../../play/refused.ts";
import { REPLAY_LIMITS } from "../../replay/format.ts";
import { createPlayer } from "../../replay/player.ts";
import { readReplay } from "../../replay/read.ts";
import { verifyReplay } from "../../replay/verify.ts";
import { readStart } from "../../store/disk.ts";
import { tellReplay } from "../../text/bots/transcript.ts";
import { sayVerdict } from "../../text/bots/verdict.ts";
import { sayProblem } from "../../text/files/problems.ts";
import { readFileAs } from "../files/read.ts";
import { wantsPlain, withLaunch } from "../launch.ts";
import type { Run } from "../usage/spec.ts";

interface Options {
  verify?: boolean;
  pack?: string;
  plain?: boolean;
}

export const run: Run<Options> = async (context, options, [path = ""]) => {
  const { text, print, warn } = context;
  const { value: replay, errors } = readReplay(readStart(path, REPLAY_LIMITS.fileBytes + 1));
  if (!replay) {
    for (const problem of errors) warn(sayProblem(text, path, problem));
    return 1;
  }
  if (options.verify) {
    const pack = options.pack === undefined ? null : await readFileAs(context, options.pack, "pack");
    const verdict = verifyReplay(replay, rulebookOf(pack));
    const verified = verdict.type === "verified";
    (verified ? print : warn)(sayVerdict(text, verdict));
    return verified ? 0 : 1;
  }
  if (wantsPlain(options.plain)) {
    if (tellReplay(text.withWords(replay.words), createPlayer(replay), print)) return 0;
    throw new Refused("invalid", "bots.player.damaged");
  }
  const [{ withUi }, { watchReplay }] = await Promise.all([
    import("../../terminal/ui.ts"),
    import("../../terminal/screens/replay.ts"),
  ]);
  return withLaunch(context, {}, (launch) => withUi(launch, (ui) => watchReplay(ui, replay)));
};
