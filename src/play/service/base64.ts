import { isValid, toUint8Array } from "js-base64";

export { fromUint8Array as toBase64 } from "js-base64";

/** Throws on anything that is not base64, where the library would skip it. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  if (!isValid(text)) throw new SyntaxError("Not base64");
  return toUint8Array(text);
}
