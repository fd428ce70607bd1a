import adventureIcons from "virtual:adventure-icons";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { rpgContent } from "../../rpg/built-in.ts";
import type { Entry } from "../../rpg/content.ts";
import { INK } from "../art/drawing.tsx";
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

/** For what a pack brings. Its id picks a shape and a colour, so that two newcomers seldom look alike. */
const STAND_INS: Partial<Record<Table, IconName[]>> = {
  enemy: ["gi:spectre", "gi:horned-reptile", "gi:slime", "gi:gluttonous-smile"],
  potion: ["gi:round-bottom-flask", "gi:standing-potion"],
  relic: ["gi:gem-pendant", "gi:rune-stone", "gi:crystal-ball"],
};

/** Hue and saturation, where a thing has a colour of its own. Any other takes one from its id. */
const TINTS: [hue: number, saturation: number, ids: string][] = [
  [2, 80, "health giant-leech cinder-imp highwayman"],
  [22, 90, "firebomb furnace-king fire-1 fire-2 fire-3 live-coal"],
  [26, 40, "thorn-boar mud-golem bone-vulture reed-bandit stoneskin"],
  [44, 85, "elixir clockwork-sentry lamp-moth storm-sprite storm-roc marcels-feather"],
  [45, 25, "restless-bones puffball snow-leopard"],
  [92, 50, "bog-toad ogre powder-goblin slag-troll earth-1 earth-2 earth-3 oak-heart bramble-cloak"],
  [170, 65, "marsh-wisp glass-monk quicksilver crystal-crab"],
  [196, 75, "frost-wraith yeti cloud-giant ice-1 ice-2 ice-3 winter-charm"],
  [216, 85, "mana"],
  [220, 16, "grey-heron fen-wolf anvil-knight gargoyle"],
  [285, 45, "hedge-witch bell-hag bat-swarm harpy fury"],
];

const numberOf = (id: string): number => [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);

export function iconOf(table: Table, id: string): IconName {
  const entries: readonly Entry[] = TABLES[table];
  const entry = entries.find((each) => each.id === id);
  return entry ? `gi:${entry.icon}` : pick(STAND_INS[table] ?? ["gi:tied-scroll"], numberOf(id), 0);
}

/** An entry of the content as a paper cut-out, in its own colour. */
export function Picture({ table, id }: { table: Table; id: string }): VNode {
  const wash = useId();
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
