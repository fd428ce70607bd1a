// A Vite plugin that ships only the game-icons in use: "gi:name" in the source, and `icon` fields in the content.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "vite";

type IconSet = { icons: Record<string, { body: string }> };

const GROUPS = "virtual:icon-groups";
/** Followed by a group's number. */
const GROUP = "virtual:icon-group-";
/** A larger group is cut up, so that one relic does not fetch a hundred. */
const MOST_IN_A_GROUP = 16;

function readAll(folder: string, wanted: (file: string) => boolean): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(tsx?|json)$/.test(file) && wanted(file))
    .map((file) => readFileSync(join(folder, file), "utf8"));
}

const namesIn = (sources: string[], pattern = /"gi:([a-z0-9-]+)"/g): string[] =>
  [...sources.join().matchAll(pattern)].map((match) => match[1] as string);

/** The content's icons: those of one land, or else of one file, together. Those of drawn entries serve only packs. */
function contentGroups(source: string, content: string): string[][] {
  const drawn = namesIn(
    readAll(join(source, "art", "cast"), () => true),
    /^ {2}"?([\w-]+)"?: \[/gm,
  );
  const homes = new Map<string, string>();
  for (const [index, file] of readAll(content, () => true).entries()) {
    JSON.parse(file, (_key, entry) => {
      // Only enemies and events are drawn, and another table may use the same id.
      const isDrawn = (entry?.specials || entry?.choices) && drawn.includes(entry.id);
      if (entry?.icon && !isDrawn) homes.set(entry.icon, entry.land ?? `file ${index}`);
      else if (entry?.icon && !homes.has(entry.icon)) homes.set(entry.icon, "packs");
      return entry;
    });
  }
  return [...new Set(homes.values())].flatMap((home) => {
    const names = [...homes.keys()].filter((name) => homes.get(name) === home);
    const starts = names.map((_, index) => index).filter((index) => index % MOST_IN_A_GROUP === 0);
    return starts.map((start) => names.slice(start, start + MOST_IN_A_GROUP));
  });
}

/** A module's icons travel with it. The content's are fetched in groups, as they are shown. */
export function gameIcons(source: string, content: string): Plugin {
  const { icons }: IconSet = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  const groups = contentGroups(source, content);
  function outlines(names: string[]): string {
    const entries = names.map((name) => {
      const body = icons[name]?.body;
      if (body === undefined) throw new Error(`game-icons has no icon named "${name}"`);
      return [`gi:${name}`, [...body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join("M0 0")];
    });
    return JSON.stringify(Object.fromEntries(entries));
  }
  return {
    name: "game-icons",
    resolveId: (id) => (id === GROUPS || id.startsWith(GROUP) ? `\0${id}` : null),
    load(id) {
      if (id.startsWith(`\0${GROUP}`))
        return `export default ${outlines(groups[Number(id.slice(GROUP.length + 1))] ?? [])};`;
      if (id !== `\0${GROUPS}`) return null;
      const listed = groups.map(
        (names, index) =>
          `{ names: ${JSON.stringify(names.map((name) => `gi:${name}`))}, load: () => import("${GROUP}${index}") }`,
      );
      return `export default [${listed.join()}];`;
    },
    transform(code, id) {
      const names = /\.tsx?$/.test(id) ? namesIn([code]) : [];
      if (names.length === 0) return null;
      const registry = JSON.stringify(join(source, "ui/outlines.ts"));
      return `${code}\nimport { addIcons as addOwnIcons } from ${registry};\naddOwnIcons(${outlines(names)});`;
    },
  };
}
