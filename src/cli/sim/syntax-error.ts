import { transform } from "sucrase";

/** Sucrase takes back an arrow function with a fault inside, and then blames its arrow or its return type. */
const ARROW = /^(:[^=]*)?=>/;

/** The line of the first fault in a JavaScript or TypeScript source, or null where it has none. */
export function lineOfSyntaxError(source: string, isTyped: boolean): number | null {
  try {
    transform(source, { transforms: isTyped ? ["typescript"] : [] });
    return null;
  } catch (error) {
    const { pos = 0, loc } = error as { pos?: number; loc?: { line: number } };
    const arrow = ARROW.exec(source.slice(pos))?.[0];
    if (!arrow) return loc?.line ?? null;
    const body = pos + arrow.length;
    const linesBefore = source.slice(0, body).replace(/[^\n]/g, "");
    return lineOfSyntaxError(linesBefore + source.slice(body), isTyped) ?? loc?.line ?? null;
  }
}
