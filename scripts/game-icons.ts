// A Vite plugin that ships only the game-icons in use: "gi:name" in the source, and `icon` fields in the content.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "vite";

type IconSet = { icons: Record<string, { body: string }> };

const INTERFACE = "virtual:interface-icons";
const ADVENTURE = "virtual:adventure-icons";

function readAll(folder: string, wanted: (file: string) => boolean): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(tsx?|json)$/.test(file) && wanted(file))
    .map((file) => readFileSync(join(folder, file), "utf8"));
}

const namesIn = (sources: string[], pattern = /"gi:([a-z0-9-]+)"/g): string[] =>
  [...sources.join().matchAll(pattern)].map((match) => match[1] as string);

/** The icons of those entries that have no drawing in art/. */
function contentIcons(source: string, content: string): string[] {
  const drawn = namesIn(
    readAll(join(source, "art"), () => true),
    /^ {2}"?([\w-]+)"?: \[/gm,
  );
  const icons: string[] = [];
  for (const file of readAll(content, () => true)) {
    JSON.parse(file, (_key, entry) => {
      if (entry?.icon && !drawn.includes(entry.id)) icons.push(entry.icon);
      return entry;
    });
  }
  return icons;
}

/** Two modules of outlines by name. What only an adventure shows stays out of the first load. */
export function gameIcons(source: string, content: string): Plugin {
  return {
    name: "game-icons",
    resolveId: (id) => (id === INTERFACE || id === ADVENTURE ? `\0${id}` : null),
    load(id) {
      if (id !== `\0${INTERFACE}` && id !== `\0${ADVENTURE}`) return null;
      const { icons }: IconSet = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
      const early = namesIn(readAll(source, (file) => !file.startsWith("adventure") || file.endsWith("pages.ts")));
      const late = [...namesIn(readAll(source, () => true)), ...contentIcons(source, content)];
      const names = id === `\0${INTERFACE}` ? early : late.filter((name) => !early.includes(name));
      const outlines = names.map((name) => {
        const body = icons[name]?.body ?? this.error(`game-icons has no icon named "${name}"`);
        return [`gi:${name}`, [...body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join("M0 0")];
      });
      return `export default ${JSON.stringify(Object.fromEntries(outlines))};`;
    },
  };
}
