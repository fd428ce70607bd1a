import { scryptSync } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { afterEach, describe, expect, it, vi } from "vitest";
import { newAccount } from "../../src/play/service/accounts/account.ts";
import { add } from "../../src/play/service/store.ts";
import { replaceFile } from "../../src/store/disk.ts";
import { explainPostgres } from "../../src/store/postgres-errors.ts";
import { scryptHasher } from "../../src/store/scrypt.ts";
import { openLibsql } from "../../src/store/sql/libsql.ts";
import { openSqliteStore } from "../../src/store/sqlite.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { marcel, tempDir } from "../support/marcel.ts";

vi.mock("node:fs", async (original) => ({
  ...(await original<typeof fs>()),
  renameSync: vi.fn((await original<typeof fs>()).renameSync),
}));
afterEach(() => void vi.restoreAllMocks());

const note = (id: string) => [add("note", { id, value: 1 })];
const newPath = () => join(tempDir(), "marcel.db");

describe("SQLite", () => {
  it("syncs as its docs ask for a rollback journal", async () => {
    const sql = openLibsql(newPath());
    expect(await sql.selectFrom("pragma_synchronous").selectAll().execute()).toEqual([{ synchronous: 3 }]);
    expect(await sql.selectFrom("pragma_fullfsync").selectAll().execute()).toEqual([{ fullfsync: 1 }]);
  });

  it("keeps no lock after a read that timed out", async () => {
    const { exec } = Database.prototype;
    vi.spyOn(Database.prototype, "exec").mockImplementation(function (this: any, text: string) {
      return exec.call(this, text.replace(/busy_timeout = \d+/, "busy_timeout = 1"));
    });
    const path = newPath();
    const [store, other] = [await openSqliteStore(path), new Database(path)];
    await store.get("note", "a");
    other.exec("begin exclusive");
    await expect(store.get("note", "a")).rejects.toThrow("play.database.busy");
    other.exec("rollback");
    await store.commit(note("a"));
    expect(() => other.exec("begin exclusive; commit")).not.toThrow();
  });

  it("gives a snapshot with no lock held and no copy made, and clears up after one that was killed", async () => {
    const path = newPath();
    const [store, other] = [await openSqliteStore(path), new Database(path)];
    const names = () => other.prepare("select name from sqlite_master").all();
    const before = names();
    await store.frozen(async (reader) => {
      await reader.find("note");
      other.exec("begin exclusive; commit");
      expect(other.prepare("select count(*) as kept from sqlite_master where type = 'trigger'").all()).not.toEqual([
        { kept: 0 },
      ]);
    });
    expect(names()).toEqual(before);
    other.exec("create table marcel_before_2147483647_1_note (id)");
    await (await openSqliteStore(path)).close();
    expect(names()).toEqual(before);
  });

  it("drops invisible characters from the logins of release 1.0.0", async () => {
    const path = newPath();
    fs.copyFileSync("tests/fixtures/database/version-1.db", path);
    const account = newAccount(testBackend(), { login: "র\u200d্যাব", loginKey: "র\u200d্যাব" });
    const insert = new Database(path).prepare("insert into marcel_account values (?, 1, ?, 'guest', 1, ?)");
    insert.run([account.id, account.loginKey, JSON.stringify(account)]);
    const service = visitor(testBackend({ store: await openSqliteStore(path) }));
    expect(await service.signIn({ login: "র্যাব", password: "" })).toMatchObject({
      id: account.id,
      login: account.login,
    });
  });
});

it("where libsql has no binary, commands with no database work and the others say why not", async () => {
  const preload = join(tempDir(), "no-binary.cjs");
  fs.writeFileSync(preload, 'Object.defineProperty(process, "arch", { value: "riscv64" });');
  const env = { NODE_OPTIONS: `--require ${preload}` };
  expect(await marcel(["sim", "classic", "--games", "1"], { env })).toMatchObject({ code: 0 });
  expect(await marcel(["accounts"], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^SQLite can't be loaded/),
  });
});

it("on Windows a rename is tried again while another program holds the file", async () => {
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  const held = () => {
    throw Object.assign(new Error(), { code: "EPERM", syscall: "rename" });
  };
  vi.mocked(fs.renameSync).mockImplementationOnce(held).mockImplementationOnce(held);
  const path = join(tempDir(), "backup.json");
  await replaceFile(path, (write) => write("whole"));
  expect(fs.readFileSync(path, "utf8")).toBe("whole");
});

it("a password opens under a hash of a higher cost than today's", { tags: "slow" }, async () => {
  const key = scryptSync("sesame", "salt", 32, { N: 2 ** 16, r: 8, p: 1, maxmem: 2 ** 30 });
  const hash = ["scrypt", 2 ** 16, 8, 1, Buffer.from("salt").toString("base64url"), key.toString("base64url")].join(
    "$",
  );
  expect(await scryptHasher.verify("sesame", hash)).toBe(true);
});

it.each([
  ["28000", 'no pg_hba.conf entry for host "10.0.0.1", user "a", database "b", no encryption', "needs-tls"],
  ["28000", 'no pg_hba.conf entry for host "10.0.0.1", user "a", database "b", SSL encryption', "not-admitted"],
  ["28P01", "password authentication failed", "sign-in"],
  ["DEPTH_ZERO_SELF_SIGNED_CERT", "self-signed certificate", "unknown-signer"],
  ["UNABLE_TO_VERIFY_LEAF_SIGNATURE", "unable to verify the first certificate", "unknown-signer"],
  ["ERR_TLS_CERT_ALTNAME_INVALID", "Hostname/IP does not match", "wrong-name"],
  ["CERT_HAS_EXPIRED", "certificate has expired", "expired"],
  [
    "22P05",
    'character with byte sequence 0xc8 0x98 in encoding "UTF8" has no equivalent in encoding "LATIN1"',
    "encoding",
  ],
  ["ECONNREFUSED", "connect ECONNREFUSED", "away"],
])("PostgreSQL's error %s names its cause: %s", (code, message, cause) => {
  expect((explainPostgres(Object.assign(new Error(message), { code }), "db") as any).key).toMatch(`.database.${cause}`);
});
