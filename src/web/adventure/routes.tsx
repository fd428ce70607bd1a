import type { VNode } from "preact";
import type { RouteView } from "../../rpg/view.ts";
import { type Counted, routeAbout, routeCounts, routeNotes } from "../../text/rpg/routes.ts";
import { landTheme } from "../art/lands.ts";
import { Landscape } from "../art/landscape.tsx";
import { PlaceFigure, type PlaceKind } from "../art/place-figure.tsx";
import { useApp } from "../shell/app.ts";
import { Icon } from "../ui/icon.tsx";
import { Picture } from "./picture.tsx";

/** As they look on the board. */
const FIGURES: Partial<Record<Counted, PlaceKind>> = {
  elites: "shrine",
  treasures: "treasure",
  events: "event",
  shops: "shop",
  wells: "well",
  aeries: "aerie",
};

/** A land is shown by its image or with its boss, and any other route by its own picture. */
export function RouteArt({ route: { id, land, boss, choosesLand } }: { route: RouteView }): VNode {
  const { text } = useApp();
  if (!choosesLand) return <Picture table="route" id={id} />;
  if (text.rpg.lands.some((each) => each.id === land && each.image)) return <Picture table="land" id={land} />;
  return (
    <span class="route-land" {...landTheme(text, land)}>
      <Landscape land={land} />
      {boss && <Picture table="enemy" id={boss} />}
    </span>
  );
}

/** On a route's card: what sets it apart, and what its map holds. */
export function RouteDetails({ route }: { route: RouteView }): VNode {
  const { text } = useApp();
  return (
    <>
      <span class="option-about">{routeAbout(text, route)} </span>
      {routeNotes(text, route).map((note) => (
        <span key={note} class="option-brief">
          {note}{" "}
        </span>
      ))}
      <span class="route-counts">
        {routeCounts(text, route).map(({ kind, count, words }) => {
          const figure = FIGURES[kind];
          return (
            <span key={kind} class={count === 0 ? "tone-bad" : undefined}>
              {figure ? <PlaceFigure of={figure} /> : <Icon name="gi:crossed-swords" />}
              {words}{" "}
            </span>
          );
        })}
      </span>
    </>
  );
}
