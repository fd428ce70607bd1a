import { printable } from "../../text/printable.ts";
import type { Text } from "../../text/text.ts";
import type { ShelfItem } from "../files/api.ts";
import { type Quest, questFor } from "./start.ts";

/** The maps that an imported file lets a hero play. */
export function shelfQuests(text: Text, item: ShelfItem): { label: string; quest: Quest }[] {
  if (item.kind === "map") return [{ label: text.say("menu.play"), quest: questFor("classic", { map: item.rows }) }];
  if (item.kind !== "pack") return [];
  const { packId } = item;
  return [
    { label: text.say("menu.campaign"), quest: questFor("campaign", { packId }) },
    { label: text.say("menu.classic"), quest: questFor("classic", { packId }) },
    ...item.maps.map(({ name, rows }) => ({
      label: printable(name),
      quest: questFor("classic", { packId, map: rows }),
    })),
  ];
}
