import { jsonEscape } from "../../formats/encoding.ts";

/** JSON that is safe to show in a terminal: `JSON.stringify` leaves some control characters as they are. */
export function safeJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, jsonEscape);
}
