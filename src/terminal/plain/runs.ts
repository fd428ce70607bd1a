import { leadIntoRun, type RunAsker } from "../../play/presenters/runs/run-menu.ts";
import { type RunWishes, stepChoices } from "../../play/presenters/runs/starting.ts";
import type { OpenMap } from "../../play/service/shapes.ts";
import { standingLine } from "../../text/hosting/boards.ts";
import type { LineUi } from "./line-ui.ts";
import { choose, confirm, field } from "./questions.ts";
import { textOf } from "./show.ts";

/** With only step 0 open there is nothing to ask. The first step that is not open says what opens it. */
export async function chooseStep(ui: LineUi, highest: number): Promise<number | null> {
  if (highest === 0) return 0;
  const steps = stepChoices(ui.text, highest);
  const lock = steps[highest + 1]?.lock;
  ui.print("", ui.text.say("runs.ladder.about"), ...(lock ? [lock] : []));
  // Step 0 goes last, so that every other step has its own number.
  const open = [...steps.slice(1, highest + 1), ...steps.slice(0, 1)];
  return (await choose(ui, ui.text.say("runs.ladder"), open))?.ladder ?? null;
}

export function chooseRun(ui: LineUi, wishes?: RunWishes): Promise<OpenMap | null> {
  const { text, service } = ui;
  const asker: RunAsker = {
    text,
    service,
    async pick({ title, intro, items }) {
      if (intro) ui.print("", intro);
      const listed = items.map(({ label, note, about }, index) => ({
        index,
        label: note ? `${label} (${note})` : label,
        about: textOf(about).join(" "),
      }));
      return (await choose(ui, title, listed))?.index ?? null;
    },
    // A script cannot know whether this question is coming, so it names a step with --ladder.
    chooseStep: async (highest, _usual, isAskedFor) => (isAskedFor || ui.atKeyboard ? chooseStep(ui, highest) : 0),
    askSeed: () => field(ui, "runs.seed.label"),
    confirm: (question) => confirm(ui, question),
    tell: async (_title, message) => ui.print(message),
    async showBoard(title, subject) {
      const { standings } = await service.leaderboard({ subject });
      ui.print("", title, ...standings.map((standing) => standingLine(text, standing, "rpg")));
      if (standings.length === 0) ui.say("plain.daily.no-scores");
    },
    attempt: (request) => ui.attempt(request),
  };
  return leadIntoRun(asker, wishes);
}
