import type { Visit } from "../realm.ts";
import type { FilesPlay } from "./api.ts";

export function filesPlay(_visit: Visit): FilesPlay {
  return {};
}
