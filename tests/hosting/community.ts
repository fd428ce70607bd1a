import { changeAccount } from "../../src/play/accounts/account.ts";
import { add } from "../../src/play/store.ts";
import { testRealm, visitor } from "../support/realm.ts";

/** A hosted realm with no network, on a clock that the test moves. */
export function community(hosted = true, secret: string | null = "the tests' own") {
  const clock = { now: Date.parse("2027-03-01T12:00:00Z") };
  const realm = testRealm({ hosted, now: () => clock.now });
  // With its secret fixed, the daily is the same map in every run.
  if (secret) void realm.store.commit([add("secret", { id: "daily", value: secret })]);
  async function player(login: string, details = {}) {
    const play = visitor(realm);
    await play.register({ login, password: "secret", ...details });
    return play;
  }
  async function guest() {
    const play = visitor(realm);
    await play.playAsGuest();
    return play;
  }
  async function host(login = "teacher") {
    const play = await player(login);
    await changeAccount(realm, (await play.profile())!.id, () => ({ role: "host" }));
    return play;
  }
  const seedOf = async ({ gameId }: { gameId: string }) => (await realm.store.get("game", gameId))!.setup.seed;
  return { clock, realm, player, guest, host, seedOf };
}
