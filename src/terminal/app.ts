import type { Start } from "../play/presenters/adventure/start.ts";
import type { Launch } from "./launch.ts";
import { titleScreen } from "./screens/title.ts";
import { withUi } from "./ui.ts";

/** The full-screen game. Gives the exit code. */
export function runTerminal(launch: Launch, start: Start): Promise<number> {
  return withUi(launch, async (ui) => {
    if (start.type === "title") return titleScreen(ui);
    const { startPlaying, startRunning, takeTour } = await import("./screens/start.ts");
    if (start.type === "run") return startRunning(ui, start);
    return start.type === "tour" ? takeTour(ui, start) : startPlaying(ui, start);
  });
}
