import { strToU8, zipSync } from "fflate";
import { saveFile } from "../files/save-file.ts";

/** Hands the browser a zip of these texts, by path. */
export function saveZip(name: string, files: Record<string, string>): void {
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
  saveFile(name, new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" }));
}
