import { Refused } from "../play/service/refused.ts";
import { Conflict } from "../play/service/store.ts";

/** By SQLSTATE or the code of a failed connection, followed by the message. */
const TROUBLES = [
  [/^28000 .*pg_hba.*(no encryption|SSL off)/, "upkeep.database.needs-tls"],
  [/^28000 .*pg_hba/, "upkeep.database.not-admitted"],
  [/^(22P05|22021)/, "upkeep.database.encoding"],
  [/^SSL .*does not support SSL/, "upkeep.database.has-no-tls"],
  [/^(\w*SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER))/, "upkeep.database.unknown-signer"],
  [/^ERR_TLS_CERT_ALTNAME/, "upkeep.database.wrong-name"],
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)/, "upkeep.database.expired"],
  [/^28/, "hosting.database.sign-in"],
  [/^3D000/, "hosting.database.missing"],
  [/^(42501|3F000)/, "hosting.database.forbidden"],
  [/^53100/, "play.database.full"],
  [/^25006/, "play.database.read-only"],
  [/^XX00[12]/, "play.database.damaged"],
  [/^\w*(CERT|SSL|TLS)/, "hosting.database.tls"],
  [/^(08|53|57|58|55P03|25P03|E[A-Z]+ |EAI_)/, "hosting.database.away"],
] as const;

/** The driver's own errors have no code. */
const UNCODED = [
  [/SASL|password/, "28000"],
  [/SSL/, "SSL"],
  [/[Cc]onnection|timeout|not queryable/, "08000"],
] as const;

export function explainPostgres(error: unknown, place: string): unknown {
  if (!(error instanceof Error) || error instanceof Refused) return error;
  const code = "code" in error ? String(error.code) : (UNCODED.find(([sign]) => sign.test(error.message))?.[1] ?? "");
  // A taken unique value, a deadlock and a failed serialisation are all cured by reading again.
  if (["23505", "40P01", "40001"].includes(code)) return new Conflict();
  const key = TROUBLES.find(([sign]) => sign.test(`${code} ${error.message}`))?.[1];
  return key ? new Refused("unavailable", key, { place }) : error;
}
