import type { WingsContent } from "./content.ts";

/** The English name and description of each maze, by key. */
export function wingsWords(content: Pick<WingsContent, "mazes">): Record<string, string> {
  return Object.fromEntries(
    content.mazes.flatMap(({ id, name, about }) => [
      [`maze.${id}.name`, name],
      [`maze.${id}.about`, about],
    ]),
  );
}
