import { loginKeyOf } from "../../../play/service/accounts/details.ts";
import { sqlName } from "../engine.ts";
import type { MigrationStep } from "../schema.ts";

/** Takes invisible characters out of login keys. Where two would then be one, the later keeps its old key. */
export const invisibleLogins: MigrationStep = {
  version: 2,
  async run(sql) {
    const accounts = sqlName("account");
    const keys = new Set((await sql.selectFrom(accounts).select("loginKey").execute()).map((row) => `${row.loginKey}`));
    for (const old of [...keys]) {
      const loginKey = loginKeyOf(old);
      if (loginKey === "" || keys.has(loginKey)) continue;
      keys.add(loginKey);
      const { data } = await sql
        .selectFrom(accounts)
        .select("data")
        .where("loginKey", "=", old)
        .executeTakeFirstOrThrow();
      // Edited as text, so that a damaged record does not stop the upgrade.
      const field = (key: string): string => `"loginKey":${JSON.stringify(key)}`;
      const edited = String(data).replace(field(old), () => field(loginKey));
      await sql.updateTable(accounts).set({ loginKey, data: edited }).where("loginKey", "=", old).execute();
    }
  },
};
