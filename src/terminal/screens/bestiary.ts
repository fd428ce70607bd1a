import { bestiaryWords } from "../../text/rpg/bestiary.ts";
import { portraitLines } from "../art/portrait.ts";
import { landLook } from "../art/tiles.ts";
import type { Ui } from "../ui.ts";
import { attempt, over, read } from "../widgets/dialogue.ts";
import { type Line, spaced } from "../widgets/lines.ts";
import { browse } from "../widgets/menu.ts";
import { prose } from "../widgets/prose.ts";

export async function bestiaryScreen(ui: Ui): Promise<void> {
  const profile = await attempt(ui, () => ui.service.profile());
  const { progress, entries } = bestiaryWords(ui.text, profile?.bestiary ?? {});
  const items = entries.map(({ kind, met, title, lines }, value) => ({
    label: title,
    value,
    disabled: !met,
    about: (width: number): Line[] => prose(lines, width),
    picture: met ? portraitLines(`enemy.${kind.id}`, landLook(ui.text, kind.land).colour) : [],
  }));
  return over(ui, async () => {
    for (let start = items.findIndex((item) => !item.disabled); ; ) {
      const picked = await browse(ui, {
        title: ui.text.say("menu.bestiary"),
        intro: progress,
        items,
        start,
      });
      const item = items[picked ?? -1];
      if (!item) return;
      start = item.value;
      await read(ui, { title: item.label, lines: (width) => spaced(item.picture, item.about(width)) });
    }
  });
}
