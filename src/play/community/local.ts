import type { Visit } from "../realm.ts";
import type { CommunityPlay } from "./api.ts";

export function communityPlay(_visit: Visit): CommunityPlay {
  return {} as CommunityPlay;
}
