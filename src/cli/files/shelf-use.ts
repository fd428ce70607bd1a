import type { ShelfRecord } from "../../play/files/records.ts";
import type { Text } from "../../text/text.ts";

/** The command that plays with something on the shelf. */
export function sayUse(text: Text, { name, content }: ShelfRecord): string {
  const word = /^[\p{L}\p{M}\p{N}_.-]+$/u.test(name) ? name : `"${name.replace(/["$`\\]/g, "\\$&")}"`;
  if (content.kind === "stories") return text.say("files.shelf.stories-use");
  const command = { pack: "marcel play --pack", map: "marcel play --map", maze: "marcel wings" }[content.kind];
  return text.say("files.shelf.use", { command: `${command} ${word}` });
}
