import type { VNode } from "preact";
import type { ShelfItem } from "../../play/files/api.ts";
import { sayShelved } from "../../text/files/reports.ts";
import { packRows } from "../flight/packed-rows.ts";
import { useApp } from "../shell/app.ts";
import { link } from "../shell/routes.ts";
import { Button } from "../ui/button.tsx";
import { Icon, type IconName } from "../ui/icon.tsx";
import "./files.css";

const ICONS: Record<ShelfItem["kind"], IconName> = {
  stories: "gi:open-book",
  pack: "gi:cardboard-box",
  map: "gi:treasure-map",
  maze: "gi:maze",
};

const mapLink = (name: string, rows: string[], pack?: string): string =>
  link("classic", { map: rows.join("-"), name, pack });

function Uses({ item }: { item: ShelfItem }): VNode {
  const { text } = useApp();
  switch (item.kind) {
    case "stories":
      return <p>{text.say("files.shelf.stories-use")}</p>;
    case "map":
      return (
        <Button kind="primary" href={mapLink(item.name, item.rows)}>
          {text.say("files.page.play")}
        </Button>
      );
    case "maze":
      return (
        <Button kind="primary" href={link("fly", { rows: packRows(item.rows) })}>
          {text.say("files.page.fly")}
        </Button>
      );
    case "pack": {
      const { packId: pack, maps, counts } = item;
      return (
        <>
          <Button kind="primary" href={link("campaign", { pack })}>
            {text.say("menu.campaign")}
          </Button>
          <Button href={link("classic", { pack })}>{text.say("menu.classic")}</Button>
          {counts.mazes > 0 && (
            <Button icon={ICONS.maze} href={link("wings", { pack })}>
              {text.say("files.page.mazes")}
            </Button>
          )}
          {maps.map(({ id, name, rows }) => (
            <Button key={id} icon={ICONS.map} href={mapLink(name, rows, pack)}>
              {name}
            </Button>
          ))}
        </>
      );
    }
  }
}

/** One thing on the shelf, with the ways to play it. */
export function ShelfCard({ item, onRemove }: { item: ShelfItem; onRemove?(): void }): VNode {
  const { text } = useApp();
  return (
    <div class="shelf-item">
      <header>
        <Icon name={ICONS[item.kind]} />
        <div>
          <h3>{item.name}</h3>
          <p class="muted">{sayShelved(text, item)}</p>
        </div>
        {onRemove && item.removable && (
          <Button
            kind="round"
            icon="gi:trash-can"
            label={text.say("files.page.remove-named", { name: item.name })}
            onClick={onRemove}
          />
        )}
      </header>
      {item.kind === "pack" && item.about && <p class="tone-story">{item.about}</p>}
      <div class="row">
        <Uses item={item} />
      </div>
    </div>
  );
}
