const QUOTE = 0x22;
const STAR = 0x2a;
const COMMA = 0x2c;
const SLASH = 0x2f;
const BACKSLASH = 0x5c;

const isLineEnd = (unit: number): boolean => unit === 10 || unit === 13;

/** Finds the brackets and commas ("marks") of JSON text that may arrive in chunks. Far cheaper than parsing it. */
export class Marks {
  /** How many brackets are open, once the last mark is counted. */
  depth = 0;
  private inside: "json" | "text" | "escape" | "slash" | "line" | "block" | "star" = "json";

  /** The offset of the next mark that is outside texts and comments, or -1. */
  next(text: string, from: number): number {
    let { inside } = this;
    for (let at = from; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (inside === "json") {
        // Square and curly brackets differ in one bit.
        const bracket = unit | 0x20;
        if (unit === QUOTE) inside = "text";
        else if (unit === SLASH) inside = "slash";
        else if (unit === COMMA || bracket === 0x7b || bracket === 0x7d) {
          if (unit !== COMMA) this.depth += bracket === 0x7b ? 1 : -1;
          this.inside = inside;
          return at;
        }
      } else if (inside === "text") {
        if (unit === BACKSLASH) inside = "escape";
        else if (unit === QUOTE || isLineEnd(unit)) inside = "json";
      } else if (inside === "escape") inside = "text";
      else if (inside === "slash") inside = unit === STAR ? "block" : unit === SLASH ? "line" : "json";
      else if (inside === "line") inside = isLineEnd(unit) ? "json" : "line";
      else inside = unit === STAR ? "star" : unit === SLASH && inside === "star" ? "json" : "block";
    }
    this.inside = inside;
    return -1;
  }
}
