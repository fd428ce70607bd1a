import { rpgContent } from "../rpg/built-in.ts";
import { type Catalogue, type Text, textOf } from "./catalogue.ts";

export type { Catalogue, Text, Values, Words } from "./catalogue.ts";

/** A language's texts, with the newest edition's content in hand. */
export const createText = (lang: string, catalogue: Catalogue): Text => textOf(lang, catalogue, rpgContent);
