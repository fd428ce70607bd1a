import type { VNode } from "preact";
import { sceneOf } from "../../../play/presenters/adventure/actions.ts";
import type { RpgView } from "../../../rpg/view.ts";
import { buildSheet, type SheetRow } from "../../../text/rpg/build/sheet.ts";
import { useApp } from "../../shell/app.ts";
import { useKeys } from "../../shell/keys.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { iconOf, Picture } from "../picture.tsx";

function Row({ picture, name, tag, rules, note }: SheetRow): VNode {
  const { text } = useApp();
  return (
    <li>
      <span class={`option-art build-${picture?.table ?? "plain"}`}>
        {picture?.table === "relic" ? (
          <Picture {...picture} />
        ) : (
          <Icon name={picture ? iconOf(text, picture.table, picture.id) : "gi:round-star"} />
        )}
      </span>
      <span>
        <b>{name}</b> {tag && <span class="option-cost">{tag} </span>}
        <span class="option-brief">{rules} </span>
        {note && <span class="option-brief offer-partners">{note}</span>}
      </span>
    </li>
  );
}

/** The hero's techniques and relics, and what feeds what. The key that opens it shuts it. */
export function BuildSheet({ view, onClose }: { view: RpgView; onClose(): void }): VNode {
  const { text } = useApp();
  const { title, builds, sections } = buildSheet(text, view);
  useKeys(sceneOf(view), (action) => action === "build" && onClose(), { inDialog: true });
  return (
    <Dialog title={title} onClose={onClose} class="dialog-wide">
      {sections.length === 0 && <p>{text.say("builds.none")}</p>}
      {builds.length > 0 && (
        <ul class="build-ways" aria-label={text.say("builds.ways")}>
          {builds.map(({ name, about, count, parts }) => (
            <li key={name} class={parts > 0 ? "build-begun" : undefined}>
              <b>{name}</b> <span class="option-cost">{count} </span>
              <span class="option-brief">{about}</span>
            </li>
          ))}
        </ul>
      )}
      {sections.map(({ title: heading, rows }) => (
        <section key={heading} class="build-section">
          <h3>{heading}</h3>
          <ul>
            {rows.map((row) => (
              <Row key={row.name} {...row} />
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
