import { Refused } from "../play/service/refused.ts";
import type { Replay } from "../replay/format.ts";
import { createPlayer } from "../replay/player.ts";
import { tellReplay } from "../text/bots/transcript.ts";
import type { Context } from "./context.ts";
import { wantsPlain, withLaunch } from "./launch.ts";

/** Plays replays on the full screen, or prints them as text where there is none. Gives the exit code. */
export async function showReplays(context: Context, replays: readonly Replay[], plain?: boolean): Promise<number> {
  if (wantsPlain(plain)) {
    for (const replay of replays) {
      const told = tellReplay(context.text.withWords(replay.words), createPlayer(replay), context.print);
      if (!told) throw new Refused("invalid", "bots.player.damaged");
    }
    return 0;
  }
  const [{ withUi }, { watchReplays }] = await Promise.all([
    import("../terminal/ui.ts"),
    import("../terminal/screens/replay.ts"),
  ]);
  return withLaunch(context, {}, (launch) => withUi(launch, (ui) => watchReplays(ui, replays)));
}
