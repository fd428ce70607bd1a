import type { BackupEntry } from "../../../formats/backup/format.ts";
import type { OnProgress } from "../../files/tally.ts";
import type { GameService, RequestOf } from "../../service/api.ts";
import type { NewLogin, Progress } from "../../service/community/api.ts";
import type { Person } from "../../service/desk/api.ts";
import { PASSWORDS_AT_ONCE } from "../../service/methods/desk.ts";

// A host's jobs that take several requests.

const REMOVALS_AT_ONCE = 10;

async function* pages<Page extends { next: string | null }>(
  ask: (after?: string) => Promise<Page>,
): AsyncGenerator<Page> {
  for (let page = await ask(); ; page = await ask(page.next)) {
    yield page;
    if (page.next === null) return;
  }
}

export async function wholeRoster(service: GameService): Promise<Person[]> {
  const people: Person[] = [];
  for await (const page of pages((after) => service.roster({ after }))) people.push(...page.people);
  return people;
}

export async function wholeProgress(service: GameService, groupId?: string): Promise<Progress[]> {
  const players: Progress[] = [];
  for await (const page of pages((after) => service.progress({ after, groupId }))) players.push(...page.players);
  return players;
}

/** The records of a group's backup, each once. */
export async function* groupRecords(service: GameService, groupId: string): AsyncGenerator<BackupEntry> {
  const seen = new Set<string>();
  for await (const page of pages((after) => service.exportGroup({ groupId, after }))) {
    for (const entry of page.entries) {
      // Several students may play with one pack.
      const key = `${entry.table} ${(entry.record as { id: string }).id}`;
      if (!seen.has(key)) yield entry;
      seen.add(key);
    }
  }
}

export async function enrolAll(
  service: Pick<GameService, "enrol">,
  list: RequestOf<"enrol">,
  onProgress: OnProgress,
): Promise<NewLogin[]> {
  const created: NewLogin[] = [];
  for (;;) {
    const part = await service.enrol(list);
    created.push(...part.created);
    if (part.remaining === 0) return created;
    onProgress(created.length, created.length + part.remaining);
  }
}

async function inParts(
  ids: string[],
  size: number,
  work: (part: string[]) => Promise<unknown>,
  onProgress: OnProgress,
): Promise<void> {
  for (let done = 0; done < ids.length; done += size) {
    onProgress(done, ids.length);
    await work(ids.slice(done, done + size));
  }
}

export const renewAll = (service: GameService, ids: string[], onProgress: OnProgress): Promise<void> =>
  inParts(ids, PASSWORDS_AT_ONCE, (accountIds) => service.renewSlips({ accountIds }), onProgress);

export const removeAll = (service: GameService, ids: string[], onProgress: OnProgress): Promise<void> =>
  inParts(ids, REMOVALS_AT_ONCE, (accountIds) => service.removeStudents({ accountIds }), onProgress);

/** Removes those of `shown` who are still in the group, since another desk may have moved some meanwhile. */
export async function removeMembers(
  service: GameService,
  groupId: string,
  shown: readonly string[],
  onProgress: OnProgress,
): Promise<void> {
  const members = (await wholeRoster(service)).filter((person) => person.groupId === groupId);
  const ids = members.map(({ accountId }) => accountId).filter((id) => shown.includes(id));
  await removeAll(service, ids, onProgress);
}
