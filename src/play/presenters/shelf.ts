import { sayShelved } from "../../text/files/reports.ts";
import { printable } from "../../text/printable.ts";
import type { Text } from "../../text/text.ts";
import type { ShelfItem } from "../files/api.ts";
import type { GameService } from "../service/api.ts";
import { type Quest, questFor } from "./adventure/start.ts";

/** One way to play a file. Each front end opens it in its own way. */
export type ShelfUse = { label: string } & (
  | { type: "quest"; quest: Quest; mapName?: string }
  | { type: "maze"; rows: string[] }
  | { type: "mazes"; packId: string }
);

export interface ShelfRemoval {
  label: string;
  /** To ask first. */
  question: string;
  /** Removes the file, and gives the sentence that says so. */
  run(service: GameService): Promise<string>;
}

/** A file on the shelf, as every front end shows it. */
export interface ShelfRow {
  id: string;
  kind: ShelfItem["kind"];
  name: string;
  /** What it holds, such as "Maze of 15×7". */
  contents: string;
  /** A pack's own description, or how stories are used. Empty for the rest. */
  about: string;
  /** The likeliest first. */
  uses: ShelfUse[];
  /** null for what a server's host has put on everyone's shelf. */
  removal: ShelfRemoval | null;
}

function classicMap(label: string, mapName: string, map: string[], packId?: string): ShelfUse {
  return { type: "quest", label, mapName, quest: questFor("classic", { map, packId }) };
}

function usesOf(text: Text, item: ShelfItem): ShelfUse[] {
  switch (item.kind) {
    case "stories":
      return [];
    case "map":
      return [classicMap(text.say("menu.play"), item.name, item.rows)];
    case "maze":
      return [{ type: "maze", label: text.say("files.shelf.fly"), rows: item.rows }];
    case "pack": {
      const { packId, counts, maps } = item;
      const mazes: ShelfUse = { type: "mazes", label: text.say("files.shelf.mazes"), packId };
      return [
        { type: "quest", label: text.say("menu.campaign"), quest: questFor("campaign", { packId }) },
        { type: "quest", label: text.say("menu.classic"), quest: questFor("classic", { packId }) },
        ...(counts.mazes > 0 ? [mazes] : []),
        ...maps.map(({ name, rows }) => classicMap(printable(name), name, rows, packId)),
      ];
    }
  }
}

function removalOf(text: Text, { id, name }: ShelfItem): ShelfRemoval {
  return {
    label: text.say("files.shelf.remove"),
    question: text.say("files.shelf.remove.confirm", { name }),
    async run(service) {
      await service.removeFromShelf({ itemId: id });
      return text.say("files.shelf.removed", { name });
    },
  };
}

function aboutOf(text: Text, item: ShelfItem): string {
  if (item.kind === "pack") return printable(item.about);
  return item.kind === "stories" ? text.say("files.shelf.stories-use") : "";
}

export function shelfRow(text: Text, item: ShelfItem): ShelfRow {
  return {
    id: item.id,
    kind: item.kind,
    name: printable(item.name),
    contents: sayShelved(text, item),
    about: aboutOf(text, item),
    uses: usesOf(text, item),
    removal: item.removable ? removalOf(text, item) : null,
  };
}
