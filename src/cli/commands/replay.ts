import { REPLAY_LIMITS, type Replay } from "../../replay/format.ts";
import { readReplay } from "../../replay/read.ts";
import { type Verdict, verifyInEdition } from "../../replay/verify.ts";
import { readStart } from "../../store/disk.ts";
import { sayVerdict } from "../../text/bots/verdict.ts";
import { sayProblem } from "../../text/files/problems.ts";
import type { Context } from "../context.ts";
import { readFileAs } from "../files/read.ts";
import { showReplays } from "../show-replay.ts";
import type { Run } from "../usage/spec.ts";

interface Options {
  verify?: boolean;
  pack?: string;
  plain?: boolean;
}

/** The saves are opened only for a replay that the built-in content does not explain. */
async function verifyWithShelf(context: Context, replay: Replay): Promise<Verdict> {
  const verdict = await verifyInEdition(replay);
  if (verdict.type !== "content-differs") return verdict;
  const { rulebookOfReplay } = await import("../../play/service/replay-packs.ts");
  const pack = (await rulebookOfReplay(await context.backend(), null, replay))?.pack;
  return pack ? verifyInEdition(replay, pack) : verdict;
}

export const run: Run<Options> = async (context, options, [path = ""]) => {
  const { text, print, warn } = context;
  const { value: replay, errors } = readReplay(readStart(path, REPLAY_LIMITS.fileBytes + 1));
  if (!replay) {
    for (const problem of errors) warn(sayProblem(text, path, problem));
    return 1;
  }
  if (options.verify) {
    const verdict = await (options.pack === undefined
      ? verifyWithShelf(context, replay)
      : verifyInEdition(replay, await readFileAs(context, options.pack, "pack")));
    const verified = verdict.type === "verified";
    (verified ? print : warn)(sayVerdict(text, verdict));
    return verified ? 0 : 1;
  }
  return showReplays(context, [replay], options.plain);
};
