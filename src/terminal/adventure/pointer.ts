import { DIRECTIONS, neighbour } from "../../kernel/grid.ts";
import { sceneKey } from "../../play/presenters/adventure/actions.ts";
import { capitalised } from "../../text/rpg/line.ts";
import { cellLabel, inspectCell } from "../../text/rpg/map.ts";
import { places } from "../../text/rpg/places.ts";
import { actionIn, type Hint, keyOf, moveKeys, stepFor } from "../widgets/hints.ts";
import type { MapScreen } from "./map-screen.ts";
import { inspect } from "./sheets.ts";

/** Lets the player move a cursor over the map. Gives the cell to travel to, or null. */
export async function point(screen: MapScreen, purpose: "travel" | "inspect"): Promise<number | null> {
  const { ui, text, view } = screen;
  // Fog is for exploring: nobody can travel into it.
  const sights = places(text, view).filter(({ kind }) => kind !== "unknown");
  const enemies = sights.filter((place) => view.enemies.some((enemy) => enemy.cell === place.cell));
  let cell = (purpose === "inspect" ? enemies : sights)[0]?.cell ?? view.map.at;
  const other = purpose === "travel" ? "inspect" : "travel";
  const hints: Hint[] = [
    ["Enter", text.say(`menu.action.${purpose}`)],
    [`${keyOf(ui, purpose)}/Tab`, text.say("terminal.hint.nextPlace")],
    [moveKeys(ui), text.say("terminal.hint.move")],
    [keyOf(ui, other), text.say(`menu.action.${other}`)],
    ["Esc", text.say("terminal.hint.back")],
  ];
  for (;;) {
    const sight = sights.findIndex((place) => place.cell === cell);
    const way = sights[sight]?.text ?? capitalised(text, cellLabel(text, view, cell));
    const painter = screen.painter({ pointer: { cell, way, passage: inspectCell(text, view, cell) } }, hints);
    // This is still the map, so the key that brought up the cursor can move it on at once.
    const key = await ui.ask(sceneKey(view), painter, "steering");
    const action = actionIn(ui, "map", key);
    const direction = DIRECTIONS.find((each) => each === action);
    const wish = key === "Enter" ? purpose : action === other ? other : null;
    if (direction) {
      const next = neighbour(view.map, cell, direction);
      if (next >= 0) cell = next;
    } else if (wish === "travel") return cell;
    else if (wish === "inspect") await inspect(screen, cell);
    else if (key === "Tab" || action === purpose) cell = sights[(sight + 1) % sights.length]?.cell ?? cell;
    else if (key === "Home") cell = view.map.at;
    else if (key === "ShiftTab") cell = sights.at(Math.max(0, sight) - 1)?.cell ?? cell;
    else if (stepFor(ui, key) === "back") return null;
  }
}
