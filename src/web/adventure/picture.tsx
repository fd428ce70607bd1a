import adventureIcons from "virtual:adventure-icons";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { rpgContent } from "../../rpg/built-in.ts";
import type { Entry } from "../../rpg/content.ts";
import { EVENTS } from "../art/cast/events.ts";
import { FEN } from "../art/cast/fen.ts";
import { FORGE } from "../art/cast/forge.ts";
import { PEAKS } from "../art/cast/peaks.ts";
import { WILDS } from "../art/cast/wilds.ts";
import { Drawing, type Drawings, INK } from "../art/drawing.tsx";

import { pick, scatter } from "../art/lands.ts";
import { addIcons, type IconName, outlineOf } from "../ui/icon.tsx";

addIcons(adventureIcons);

const TABLES = {
  enemy: rpgContent.enemies,
  potion: rpgContent.potions,
  relic: rpgContent.relics,
  event: rpgContent.events,
  spell: rpgContent.spells,
  status: rpgContent.statuses,
  land: rpgContent.lands,
  technique: rpgContent.classes.flatMap((kind) => kind.techniques),
} satisfies Record<string, readonly Entry[]>;
export type Table = keyof typeof TABLES;

const DRAWN: Partial<Record<Table, Drawings>> = { enemy: { ...WILDS, ...FEN, ...FORGE, ...PEAKS }, event: EVENTS };

/** For what a pack brings. Its id picks a shape and a colour, so that two newcomers seldom look alike. */
const STAND_INS: Partial<Record<Table, IconName[]>> = {
  enemy: ["gi:spectre", "gi:horned-reptile", "gi:slime", "gi:gluttonous-smile"],
  potion: ["gi:round-bottom-flask", "gi:standing-potion"],
  relic: ["gi:gem-pendant", "gi:rune-stone", "gi:crystal-ball"],
};

/** Hue and saturation, where a thing has a colour of its own. Any other takes one from its id. */
const TINTS: [hue: number, saturation: number, ids: string][] = [
  [2, 80, "health war-drum headsmans-hood"],
  [22, 90, "firebomb fire-1 live-coal"],
  [26, 45, "stoneskin pilgrims-boots bear-mask bellows duellists-glove"],
  [44, 85, "elixir marcels-feather victors-cup magpies-purse dancers-bell hourglass"],
  [92, 50, "earth-1 oak-heart bramble-cloak turtle-shell viper-fang"],
  [170, 65, "quicksilver glass-dagger"],
  [196, 75, "ice-1 winter-charm moon-pearl"],
  [216, 85, "mana star-chart"],
  [220, 16, "whetstone spiked-buckler iron-gauntlet bastion-ring"],
  [285, 45, "fury shadow-blade"],
];

const numberOf = (id: string): number => [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);

export function iconOf(table: Table, id: string): IconName {
  const entries: readonly Entry[] = TABLES[table];
  const entry = entries.find((each) => each.id === id);
  return entry ? `gi:${entry.icon}` : pick(STAND_INS[table] ?? ["gi:tied-scroll"], numberOf(id), 0);
}

/** An entry of the content: its drawing where it has one, and otherwise its icon as a coloured paper cut-out. */
export function Picture({ table, id }: { table: Table; id: string }): VNode {
  const wash = useId();
  const drawn = DRAWN[table] ?? {};
  const strokes = Object.hasOwn(drawn, id) && drawn[id];
  if (strokes) return <Drawing box="0 0 140 140" strokes={strokes} />;
  const [hue, saturation] = TINTS.find(([, , ids]) => ids.split(" ").includes(id)) ?? [
    Math.round(scatter(numberOf(id), 1) * 360),
    60,
  ];
  const outline = outlineOf(iconOf(table, id));
  return (
    <svg class="figure picture" viewBox="-30 -30 572 572" aria-hidden="true">
      <linearGradient id={wash} x2="0.3" y2="1">
        <stop offset="0" stop-color={`hsl(${hue + 12} ${saturation}% 80%)`} />
        <stop offset="1" stop-color={`hsl(${hue - 6} ${saturation}% 50%)`} />
      </linearGradient>
      <path class="picture-edge" d={outline} />
      <path d={outline} fill={`url(#${wash})`} stroke={INK} stroke-width="34" paint-order="stroke" />
    </svg>
  );
}
