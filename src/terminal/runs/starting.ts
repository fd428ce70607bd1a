import { leadIntoRun, type RunAsker, type RunMenuItem } from "../../play/presenters/runs/run-menu.ts";
import { type RunWishes, type StepChoice, stepChoices } from "../../play/presenters/runs/starting.ts";
import { LIMITS } from "../../play/service/limits.ts";
import type { OpenMap } from "../../play/service/shapes.ts";
import { besidePortrait } from "../art/portrait.ts";
import { classColour } from "../art/tiles.ts";
import { boardScreen } from "../screens/board.ts";
import type { Ui } from "../ui.ts";
import { attempt, tell } from "../widgets/dialogue.ts";
import { fillIn } from "../widgets/form.ts";
import { spaced, wrap } from "../widgets/lines.ts";
import type { Item } from "../widgets/list.ts";
import { browse, choose, confirm } from "../widgets/menu.ts";
import { prose } from "../widgets/prose.ts";

/** With only step 0 open there is nothing to ask. Gives null for Esc. */
export async function chooseStep(ui: Ui, highest: number, start: number): Promise<number | null> {
  if (highest === 0) return 0;
  const { say } = ui.text;
  const itemOf = ({ ladder, label, about, lock }: StepChoice): Item<number> => ({
    label,
    value: ladder,
    note: lock ? say("wings.list.locked") : "",
    disabled: lock !== null,
    about: (width) => spaced(wrap(about, width), wrap(lock ?? "", width, { fg: "gold" })),
  });
  const items = stepChoices(ui.text, highest).map(itemOf);
  return browse(ui, { title: say("runs.ladder"), intro: say("runs.ladder.about"), items, start, unnumbered: true });
}

function menuItem({ text }: Ui, { label, note, about, picture, isLocked }: RunMenuItem, value: number): Item<number> {
  const told = (width: number) => prose(about, width);
  const pictured =
    picture && ((width: number) => besidePortrait(`class.${picture}`, classColour(text, picture), width, told));
  return { label, note, value, disabled: isLocked, about: pictured || told };
}

export function chooseRun(ui: Ui, wishes?: RunWishes): Promise<OpenMap | null> {
  const { text, service } = ui;
  const seed = {
    name: "seed",
    label: text.say("runs.seed.label"),
    about: text.say("runs.seed.about"),
    limit: LIMITS.seed,
  };
  const asker: RunAsker = {
    text,
    service,
    pick: ({ items, ...menu }) =>
      choose(ui, {
        ...menu,
        note: text.say("menu.run"),
        width: 74,
        items: items.map((item, at) => menuItem(ui, item, at)),
      }),
    chooseStep: (highest, usual) => chooseStep(ui, highest, usual),
    askSeed: () =>
      fillIn(ui, { title: text.say("runs.seed.play"), fields: [seed], submit: async (typed) => typed.seed ?? "" }),
    confirm: (question) => confirm(ui, question, text.say("menu.yes")),
    tell: (title, message) => tell(ui, title, message),
    showBoard: (title, subject) => boardScreen(ui, title, subject),
    attempt: (request) => attempt(ui, request),
  };
  return leadIntoRun(asker, wishes);
}
