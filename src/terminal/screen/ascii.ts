const STAND_INS: Record<string, string> = {
  "-": "─━╌┄╴╶–—−░",
  "=": "═≡",
  "|": "│┃║╎▌▐▏▕╵╷",
  "#": "█▓■▉",
  "%": "▒",
  '"': "▀“”„«»",
  "'": "‘’",
  _: "▄▁",
  ".": "·∙…",
  "*": "•◆♦★✦✶×",
  o: "○◇●◦☆°",
  "^": "↑▲▴△",
  v: "↓▼▾▽",
  "<": "←◀◂◄‹",
  ">": "→▶▸►›",
  "/": "╱",
  "\\": "╲",
  "~": "≈",
};

const ASCII = new Map(Object.entries(STAND_INS).flatMap(([plain, drawn]) => [...drawn].map((char) => [char, plain])));

/** The stand-in for a drawing character. Letters of any script stay as they are. */
export function toAscii(char: string): string {
  const code = char.charCodeAt(0);
  if (code < 0x80) return char;
  // A picture in braille dots becomes one in shades.
  if (code >= 0x2800 && code < 0x2900) return " ..:+*###"[(code & 255).toString(2).replaceAll("0", "").length] ?? " ";
  return ASCII.get(char) ?? (code < 0x2190 || code >= 0x2900 ? char : code >= 0x2500 && code < 0x2580 ? "+" : "*");
}
