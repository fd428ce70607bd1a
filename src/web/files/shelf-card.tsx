import type { VNode } from "preact";
import type { ShelfRow, ShelfUse } from "../../play/presenters/shelf.ts";
import { packRows } from "../flight/packed-rows.ts";
import { useApp } from "../shell/app.ts";
import { link } from "../shell/routes.ts";
import { Button } from "../ui/button.tsx";
import { Icon, type IconName } from "../ui/icon.tsx";
import "./files.css";

const ICONS: Record<ShelfRow["kind"], IconName> = {
  stories: "gi:open-book",
  pack: "gi:cardboard-box",
  map: "gi:treasure-map",
  maze: "gi:maze",
};

function linkTo(use: ShelfUse): string {
  if (use.type === "maze") return link("fly", { rows: packRows(use.rows) });
  if (use.type === "mazes") return link("wings", { pack: use.packId });
  const { mode, map, packId } = use.quest;
  return link(mode, { map: map?.join("-"), name: use.mapName, pack: packId });
}

function iconOf(use: ShelfUse): IconName | undefined {
  if (use.type !== "quest") return ICONS.maze;
  return use.quest.map && ICONS.map;
}

/** One file on the shelf, with the ways to play it. */
export function ShelfCard({ row, onRemove }: { row: ShelfRow; onRemove?(): void }): VNode {
  const { text } = useApp();
  return (
    <div class="shelf-item">
      <header>
        <Icon name={ICONS[row.kind]} />
        <div>
          <h3>{row.name}</h3>
          <p class="muted">{row.contents}</p>
        </div>
        {onRemove && row.removal && (
          <Button
            kind="round"
            icon="gi:trash-can"
            label={text.say("files.page.remove-named", { name: row.name })}
            onClick={onRemove}
          />
        )}
      </header>
      {row.about && <p class="tone-story">{row.about}</p>}
      <div class="row">
        {row.uses.map((use, index) => (
          <Button key={linkTo(use)} kind={index === 0 ? "primary" : undefined} icon={iconOf(use)} href={linkTo(use)}>
            {use.label}
          </Button>
        ))}
      </div>
    </div>
  );
}
