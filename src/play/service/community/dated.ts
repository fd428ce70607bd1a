import type { Backend } from "../backend.ts";
import { newestEdition } from "../editions.ts";
import type { AccountRecord } from "../records.ts";
import { isUnderWay } from "../runs/under-way.ts";
import { gameInSlot } from "../saved-game.ts";
import { add } from "../store.ts";
import type { Daily } from "./api.ts";
import { attemptId, dayIn, deadlineOf, isOver } from "./contests.ts";
import type { ContestEntry } from "./entering.ts";
import { bytesOf, secretFor } from "./secrets.ts";

// What the dailies and the weekly run have in common: a last day, a seed for everyone, and one ranked attempt.

/**
 * Off a server everyone shares the public seed `name`. A server signs it with a secret of its own. Each `subject` has
 * its own, since a flight's seed goes to the browser, and so have guests, who could otherwise scout the ranked map.
 */
export async function datedSeed(
  backend: Backend,
  { role }: AccountRecord,
  name: string,
  subject: string,
): Promise<string> {
  if (!backend.hosted) return name;
  const secret = bytesOf(await secretFor(backend.store, "daily"));
  const key = await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const signed = bytesOf(`${subject} ${role === "guest" ? "guests" : "ranked"}`);
  const signature = new Uint8Array(await crypto.subtle.sign("HMAC", key, signed), 0, 16);
  return `${name}-${Array.from(signature, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** Where a player stands with a contest that ends on `day`, and what it takes to start or resume it. */
export async function datedEntry(
  backend: Backend,
  { id: accountId, role }: AccountRecord,
  { purpose, slot, contest, day }: Pick<ContestEntry, "purpose" | "slot"> & { contest: string; day: string },
): Promise<{ daily: Daily; entry: ContestEntry }> {
  const id = attemptId(accountId, contest);
  // The game is read first: one that starts in between is then noticed when ours would replace it.
  const earlier = await gameInSlot(backend.store, slot);
  const attempt = await backend.store.get("attempt", id);
  const begunFor = earlier && dayIn(earlier.setup.seed);
  const isOpen = earlier !== null && isUnderWay(earlier);
  const isRanked = earlier !== null && earlier.board !== null;
  // A ranked attempt that was open at midnight comes first, for as long as it counts.
  const isCarriedOver = begunFor !== null && begunFor !== day && isOpen && isRanked && !isOver(backend, begunFor);
  const isCurrent = begunFor === day || isCarriedOver;
  const unused = role !== "guest" && !attempt;
  // Practice that a guest left open makes way for the ranked attempt of their new account.
  const resumes = isCurrent && isOpen && (isRanked || !unused);
  return {
    daily: {
      state: resumes ? "playing" : attempt || (isCurrent && !unused) ? "played" : "fresh",
      ranked: resumes ? isRanked : unused,
      ...(isCarriedOver && { finishBy: deadlineOf(begunFor) }),
      ...(isOpen && !resumes && { endsOpenGame: true }),
      score: attempt?.score ?? null,
    },
    entry: {
      ...{ accountId, purpose, slot, earlier, resumes, edition: newestEdition(backend) },
      contest: unused ? contest : null,
      along: unused ? [add("attempt", { id, accountId, startedAt: backend.now(), score: null })] : [],
    },
  };
}
