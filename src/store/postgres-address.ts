import type pg from "pg";
import { Refused } from "../play/service/refused.ts";

export interface Address {
  config: pg.ClientConfig;
  /** Host, port and database: never the user, the password or the options. */
  label: string;
}

export function readAddress(url: string): Address {
  // A socket's address has no host, which URL accepts only when it has no user either.
  const withHost = url.replace("@/", "@localhost/");
  const parts = /^postgres(ql)?:\/\//.test(url) && URL.canParse(withHost) ? new URL(withHost) : null;
  // An unescaped "/", "?" or "#" in a password makes part of it look like the host.
  if (!parts || `${parts.pathname}${parts.hash}`.includes("@") || (parts.search.includes("@") && !parts.pathname)) {
    throw new Refused("invalid", "hosting.database.bad-url");
  }
  return {
    label: `postgres://${parts.host}${parts.pathname}`,
    config: {
      connectionString: url,
      application_name: "marcel",
      connectionTimeoutMillis: 5000,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
    },
  };
}
