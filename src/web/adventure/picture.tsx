import iconGroups from "virtual:icon-groups";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { ContentEntry, RpgContent } from "../../rpg/content.ts";
import type { Text } from "../../text/text.ts";
import { EVENTS } from "../art/cast/events.ts";
import { FEN } from "../art/cast/fen.ts";
import { FORGE } from "../art/cast/forge.ts";
import { LAND_EVENTS } from "../art/cast/land-events.ts";
import { LOFT } from "../art/cast/loft.ts";
import { ORCHARD } from "../art/cast/orchard.ts";
import { PEAKS } from "../art/cast/peaks.ts";
import { SEABED } from "../art/cast/seabed.ts";
import { WAYSIDE_EVENTS } from "../art/cast/wayside-events.ts";
import { WILDS } from "../art/cast/wilds.ts";
import { Drawing, type Drawings, INK } from "../art/drawing.tsx";
import { pick, scatter } from "../art/lands.ts";
import { useApp } from "../shell/app.ts";
import { ImageFigure } from "../ui/icon.tsx";
import { addIconGroups, type IconName, isImage, isShipped, outlineOf } from "../ui/outlines.ts";

addIconGroups(iconGroups);

const TABLES = {
  enemy: (content) => content.enemies,
  potion: (content) => content.potions,
  relic: (content) => content.relics,
  event: (content) => content.events,
  spell: (content) => content.spells,
  status: (content) => content.statuses,
  land: (content) => content.lands,
  route: (content) => content.routes ?? [],
  elite: (content) => content.eliteTraits ?? [],
  technique: (content) => content.classes.flatMap((kind) => kind.techniques),
} satisfies Record<string, (content: RpgContent) => readonly ContentEntry[]>;
export type PictureKind = keyof typeof TABLES;

const DRAWN: Partial<Record<PictureKind, Drawings>> = {
  enemy: { ...WILDS, ...FEN, ...FORGE, ...PEAKS, ...ORCHARD, ...SEABED, ...LOFT },
  event: { ...EVENTS, ...WAYSIDE_EVENTS, ...LAND_EVENTS },
};

/** For an entry whose icon the build did not ship. Its id picks a shape and a colour, so that two newcomers seldom look alike. */
const STAND_INS: Partial<Record<PictureKind, IconName[]>> = {
  enemy: ["gi:spectre", "gi:horned-reptile", "gi:slime", "gi:gluttonous-smile"],
  potion: ["gi:round-bottom-flask", "gi:standing-potion"],
  relic: ["gi:gem-pendant", "gi:rune-stone", "gi:crystal-ball"],
};

/** Hue and saturation, where a thing has a colour of its own. Any other takes one from its id. */
const TINTS: [hue: number, saturation: number, ids: string][] = [
  [2, 80, "gauntlet health war-drum headsmans-hood"],
  [22, 90, "firebomb fire-1 live-coal"],
  [26, 45, "hunt market gossip stoneskin pilgrims-boots bear-mask bellows duellists-glove"],
  [44, 85, "hoard elixir marcels-feather victors-cup magpies-purse dancers-bell hourglass"],
  [92, 50, "earth-1 oak-heart bramble-cloak turtle-shell viper-fang"],
  [170, 65, "quicksilver glass-dagger"],
  [196, 75, "springs ice-1 winter-charm moon-pearl"],
  [216, 85, "mana star-chart"],
  [220, 16, "heights school whetstone spiked-buckler iron-gauntlet bastion-ring"],
  [285, 45, "fury shadow-blade"],
];

const numberOf = (id: string): number => [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);

export function iconOf(text: Text, table: PictureKind, id: string): IconName {
  const entries: readonly ContentEntry[] = TABLES[table](text.rpg);
  const entry = entries.find((each) => each.id === id);
  if (isImage(entry?.image)) return entry.image;
  const icon: IconName = `gi:${entry?.icon}`;
  return isShipped(icon) ? icon : pick(STAND_INS[table] ?? ["gi:tied-scroll"], numberOf(id), 0);
}

/** An entry of the content: its image or its drawing where it has one, and otherwise its icon as a coloured paper cut-out. */
export function Picture({ table, id }: { table: PictureKind; id: string }): VNode {
  const { text } = useApp();
  const wash = useId();
  const icon = iconOf(text, table, id);
  if (isImage(icon)) return <ImageFigure image={icon} />;
  const drawn = DRAWN[table] ?? {};
  const strokes = Object.hasOwn(drawn, id) && drawn[id];
  if (strokes) return <Drawing box="0 0 140 140" strokes={strokes} />;
  const [hue, saturation] = TINTS.find(([, , ids]) => ids.split(" ").includes(id)) ?? [
    Math.round(scatter(numberOf(id), 1) * 360),
    60,
  ];
  const outline = outlineOf(icon);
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
