import { rpgContent } from "../../rpg/built-in.ts";
import type { ContentEntry, RpgContent } from "../../rpg/content.ts";
import { closest } from "../spelling.ts";
import type { Checking } from "./checking.ts";
import { PACK_LIMITS } from "./limits.ts";
import type { Pack } from "./pack.ts";

/** The tables whose built-in entries are drawn by hand, and not from their icons. */
const DRAWN = ["enemies", "events", "classes"] as const;
const PNG = /^data:image\/png;base64,((?:[A-Za-z0-9+/]{4}){8})[A-Za-z0-9+/]*={0,2}$/;
/** How every PNG begins. Its width and height come next. */
const PNG_START = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";

function pictured(tables: Pack | RpgContent): ContentEntry[] {
  const { enemies, potions, relics, events, classes, lands, routes, eliteTraits } = tables;
  const techniques = classes?.flatMap((kind) => kind.techniques);
  const lists = [enemies, potions, relics, events, classes, techniques, lands, routes, eliteTraits];
  return [...lists, "techniques" in tables ? tables.techniques : []].flatMap((list): ContentEntry[] => list ?? []);
}

/** The browser has the icons of the game's own content, and no others. */
export function iconNames(): string[] {
  const { spells, statuses, difficulties, feats = [] } = rpgContent;
  const entries = [...pictured(rpgContent), ...spells, ...statuses, ...difficulties, ...feats];
  return [...new Set(entries.map(({ icon }) => icon))].sort();
}

/** The longer side in pixels, or null for what is not a PNG. No other format is taken, as SVG can hold a script. */
function sideOf(image: string): number | null {
  const head = atob(PNG.exec(image)?.[1] ?? "");
  if (!head.startsWith(PNG_START)) return null;
  const numbers = new DataView(Uint8Array.from(head, (byte) => byte.charCodeAt(0)).buffer, PNG_START.length);
  return Math.max(numbers.getUint32(0), numbers.getUint32(4));
}

function checkIcons({ findings, at, edition }: Checking, pack: Pack): void {
  const names = iconNames();
  const drawn = new Map<ContentEntry, string | undefined>();
  for (const table of DRAWN) {
    for (const entry of pack[table] ?? []) drawn.set(entry, edition.rpg[table].find(({ id }) => id === entry.id)?.icon);
  }
  for (const entry of pictured(pack)) {
    const { id, icon, image } = entry;
    if (!icon || icon === drawn.get(entry)) continue;
    if (image) findings.warn(at(entry, "icon"), "packs.icon.beside-image");
    else if (drawn.get(entry)) findings.warn(at(entry, "icon"), "packs.icon.drawn", { id });
    else if (!names.includes(icon)) {
      const meant = closest(icon, names) ?? "";
      findings.warn(at(entry, "icon"), meant ? "packs.icon.near" : "packs.icon.unknown", { icon, meant });
    }
  }
}

export function checkPictures(checking: Checking, pack: Pack): void {
  const { findings, at } = checking;
  const { imageSide: most, images } = PACK_LIMITS;
  checkIcons(checking, pack);
  let length = 0;
  for (const entry of pictured(pack)) {
    if (!entry.image) continue;
    const side = sideOf(entry.image);
    if (side === null) findings.fail(at(entry, "image"), "packs.image.not-png");
    else if (side > most) findings.fail(at(entry, "image"), "packs.image.large", { side, most });
    length += entry.image.length;
  }
  if (length > images) findings.fail(at(pack), "packs.image.many", { most: images });
}
