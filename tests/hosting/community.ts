import { changeAccount } from "../../src/play/service/accounts/account.ts";
import type { GameService } from "../../src/play/service/api.ts";
import { add } from "../../src/play/service/store.ts";
import { testBackend, visitor } from "../support/backend.ts";

/** A hosted realm with no network, on a clock that the test moves. */
export function community(hosted = true, secret: string | null = "the tests' own") {
  const clock = { now: Date.parse("2027-03-01T12:00:00Z") };
  const backend = testBackend({ hosted, now: () => clock.now });
  // With its secret fixed, the daily is the same map in every run.
  if (secret) void backend.store.commit([add("secret", { id: "daily", value: secret })]);
  async function player(login: string, details = {}) {
    const service = visitor(backend);
    await service.register({ login, password: "secret", ...details });
    return service;
  }
  async function guest() {
    const service = visitor(backend);
    await service.playAsGuest();
    return service;
  }
  async function host(login = "teacher") {
    const service = await player(login);
    await changeAccount(backend, (await service.profile())!.id, () => ({ role: "host" }));
    return service;
  }
  /** Signs a student in with the password on their slip. */
  async function student(teacher: GameService, login: string) {
    const { password } = (await teacher.slips()).find((slip) => slip.login === login)!;
    const service = visitor(backend);
    const { id } = await service.signIn({ login, password });
    return Object.assign(service, { id, password });
  }
  const seedOf = async ({ gameId }: { gameId: string }) => (await backend.store.get("game", gameId))!.setup.seed;
  return { clock, backend, player, guest, host, student, seedOf };
}

export const listOf = (group: string, ...names: string[]) => ({ students: names.map((name) => ({ name, group })) });

/** Enrols a whole list, and gives the id of its group. */
export async function enrolled(teacher: GameService, group: string, ...names: string[]): Promise<string> {
  while ((await teacher.enrol(listOf(group, ...names))).remaining > 0);
  return (await teacher.groups()).find(({ name }) => name === group)?.id ?? "";
}
