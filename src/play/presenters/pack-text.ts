import type { Text } from "../../text/text.ts";
import type { GameService } from "../service/api.ts";

/** For the screens that come before a game: texts that know the classes and lands of its pack, if it has one. */
export async function textWithPack(text: Text, service: GameService, packId?: string): Promise<Text> {
  if (packId === undefined) return text;
  const { words, content } = await service.packContent({ packId });
  return text.withWords(words).withContent(content);
}
