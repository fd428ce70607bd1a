import type { BoardSubject, GameService, RequestOf } from "../../play/service/api.ts";
import type { Leaderboard } from "../../play/service/community/api.ts";
import type { Pace } from "../../play/service/shapes.ts";
import { link } from "../shell/routes.ts";
import { boardLink, PACES } from "./subjects.ts";

export interface ShownBoard {
  subject: BoardSubject;
  pace?: Pace;
  edition?: number;
  groupId?: string;
}

export const paceIn = (query: URLSearchParams): Pace | undefined =>
  PACES.find((each) => String(each) === query.get("pace"));

/** Where the arrow of a page leads: to the one that linked to it, when that one said so. */
export function backTo(query: URLSearchParams, usual: string): string {
  const from = query.get("from");
  return from?.startsWith("#/") ? from : link(usual);
}

/** The address of a board on the boards' page or on the projector. */
export function boardAddress(
  page: "boards" | "projector",
  { subject, pace, edition, groupId }: ShownBoard,
  from?: string,
): string {
  const query = new URLSearchParams(boardLink(subject, pace, edition).split("?")[1]);
  return link(page, { ...Object.fromEntries(query), group: groupId, from });
}

/** With no pace asked for, the board at the `usual` one, unless that is empty and another has entries. */
export async function boardWithEntries(
  service: GameService,
  request: RequestOf<"leaderboard">,
  usual: Pace,
): Promise<Leaderboard> {
  let board = await service.leaderboard({ ...request, pace: request.pace ?? usual });
  const first = board;
  for (const pace of request.pace ? [] : first.paces) {
    if (board.standings.length === 0) board = await service.leaderboard({ ...request, pace });
  }
  return board.standings.length > 0 ? board : first;
}
