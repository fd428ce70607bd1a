import { failed, type Problem, type Reading } from "./problem.ts";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1250" | "windows-1251" | "windows-1252";

/** A file as text, with all that it takes to write it back the same way. */
export interface Decoded {
  text: string;
  encoding: Encoding;
  bom: boolean;
}

/** How much of a file's start is used to detect its kind. */
export const HEAD_BYTES = 4096;

// Node 20 and 22 read windows-1252 as Latin-1, unless they are streaming.
function decodeAs(encoding: Encoding, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  return decoder.decode(bytes, { stream: encoding.startsWith("windows") });
}

/** UTF-16 shows in its byte order mark, or else in the zero that stands beside each ASCII character. */
export function unicodeForm(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, 64);
  const zeros = (side: number): number => head.filter((byte, at) => byte === 0 && at % 2 === side).length;
  if (zeros(1) > head.length / 4 && zeros(0) < 2) return "utf-16le";
  return zeros(0) > head.length / 4 && zeros(1) < 2 ? "utf-16be" : "utf-8";
}

/** A file does not name its code page. Cyrillic comes in whole words, and Romanian has letters that others lack. */
function likelyCodePage(bytes: Uint8Array): Encoding {
  const western = decodeAs("windows-1252", bytes);
  if (/[À-ÿ]{4}/.test(western)) return "windows-1251";
  return /[ºªþÞ³¹][a-zâîã]|[a-z][þ³]|[a-z]ã(?![oe])/.test(western) ? "windows-1250" : "windows-1252";
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function brokenAt(text: string, offset: number): Problem {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { code: "files.text.broken", line: lines.length, column: [...(lines.at(-1) ?? "")].length + 1 };
}

const ARCHIVE = /^(?:PK\p{Cc}\p{Cc}|\p{Cc}\ufffd\p{Cc})/u;

export function decode(bytes: Uint8Array): Reading<Decoded> {
  const encoding = unicodeForm(bytes);
  const whole = decodeAs(encoding, bytes);
  const bom = whole.startsWith("\ufeff");
  const text = bom ? whole.slice(1) : whole;
  if (ARCHIVE.test(text)) return failed({ code: "files.text.compressed" });
  if (/\0[^\0]/.test(text.slice(0, HEAD_BYTES))) return failed({ code: "files.text.binary" });
  const firstBad = text.indexOf("\ufffd");
  if (firstBad < 0 || (encoding === "utf-8" ? isUtf8(bytes) : bytes.length % 2 === 0)) {
    return { value: { text, encoding, bom }, warnings: [], errors: [] };
  }
  // Valid UTF-8 beside the bad bytes means damage, or two encodings in one file. A code page would garble it.
  if (encoding !== "utf-8" || bom || /[\u00a0-\u017f\u0218-\u021b\u0400-\u04ff\u0900-\u2fff]/.test(text)) {
    return failed(brokenAt(text, firstBad));
  }
  const page = likelyCodePage(bytes);
  return {
    value: { text: decodeAs(page, bytes), encoding: page, bom: false },
    warnings: [{ code: "files.text.code-page", values: { encoding: page } }],
    errors: [],
  };
}

export const jsonEscape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** JSON text as bytes. A character that a code page lacks can only be in a string, so it is escaped. */
export function encodeJson({ text, encoding, bom }: Decoded): Uint8Array {
  const whole = bom ? `\ufeff${text}` : text;
  if (encoding === "utf-8") return new TextEncoder().encode(whole);
  if (encoding === "utf-16le" || encoding === "utf-16be") {
    const view = new DataView(new ArrayBuffer(whole.length * 2));
    for (let at = 0; at < whole.length; at++) view.setUint16(at * 2, whole.charCodeAt(at), encoding === "utf-16le");
    return new Uint8Array(view.buffer);
  }
  const page = decodeAs(
    encoding,
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
  );
  const fitted = whole.replace(/[\u0080-\uffff]/g, (unit) => (page.includes(unit) ? unit : jsonEscape(unit)));
  return Uint8Array.from(fitted, (unit) => page.indexOf(unit));
}
