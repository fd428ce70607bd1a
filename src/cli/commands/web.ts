import { spawn } from "node:child_process";
import { isIP } from "node:net";
import { Refused } from "../../play/service/refused.ts";
import { type Server, type ServerOptions, startServer } from "../../server/server.ts";
import { scryptHasher } from "../../store/scrypt.ts";
import { type Context, WrongUsage } from "../context.ts";
import { collectOnOneCore } from "../one-core-collector.ts";
import { packagePath } from "../package-root.ts";
import { startThreads } from "../server-threads.ts";
import type { Run } from "../usage/spec.ts";

interface Options {
  host?: string;
  port?: number;
  open?: boolean;
  publicUrl?: string;
  trustProxy?: string;
  registration?: boolean;
  minPassword?: number;
  log?: string;
}

const USUAL = { host: "127.0.0.1", port: 4747, registration: true };

function readPublicUrl(given: string | undefined): URL | undefined {
  if (!given) return undefined;
  const url = URL.canParse(given) ? new URL(given) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new WrongUsage("hosting.usage.public-url");
  }
  if (!url.pathname.endsWith("/")) url.pathname += "/";
  return url;
}

function readProxies(given: string | undefined): string[] | undefined {
  if (!given) return undefined;
  return given.split(",").map((entry) => {
    const [, address = "", bits = "1"] = /^([^/]+)(?:\/(\d+))?$/.exec(entry.trim()) ?? [];
    const width = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
    if (Number(bits) < 1 || Number(bits) > width) throw new WrongUsage("hosting.usage.trust-proxy", { entry });
    return entry.trim();
  });
}

function readRegistration(given: string | undefined): boolean {
  if (given && given !== "open" && given !== "closed") throw new WrongUsage("hosting.usage.registration", { given });
  return given !== "closed";
}

function readShortestPassword(given: string | undefined): number | undefined {
  if (!given) return undefined;
  if (!/^\d+$/.test(given) || Number(given) < 1 || Number(given) > 64)
    throw new WrongUsage("upkeep.usage.min-password", { given });
  return Number(given);
}

/** The address is printed as well, so a machine with no browser needs no message. */
function openBrowser(address: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

async function serve(context: Context, options: Omit<ServerOptions, "backend" | "text" | "pages">): Promise<Server> {
  const { text, dataDir, databaseUrl } = context;
  let server: Server | undefined;
  const { store, close, ...threads } = await startThreads({ dataDir, databaseUrl }, (row) => server?.logDamage(row));
  const signals = databaseUrl
    ? (await import("../../store/postgres-signals.ts")).postgresSignals(databaseUrl)
    : undefined;
  const closeDatabase = (): Promise<unknown> => Promise.all([signals?.close(), close()]);
  try {
    const backend = { store, hasher: scryptHasher, now: Date.now };
    server = await startServer({ ...options, backend, threads, text, signals, pages: packagePath("dist", "web") });
  } catch (error) {
    await closeDatabase();
    throw error;
  }
  const stop = server.close;
  return { ...server, close: async () => void (await stop().then(closeDatabase)) };
}

/** For the title menu: serves this machine alone, on any free port if the usual one is taken, and prints nothing. */
export async function serveInBrowser(context: Context): Promise<Server> {
  const server = await serve(context, USUAL).catch((error: unknown) => {
    if (error instanceof Refused && error.key === "hosting.listen.port-in-use")
      return serve(context, { ...USUAL, port: 0 });
    throw error;
  });
  openBrowser(server.address);
  return server;
}

function greet({ text, print }: Context, server: Server): void {
  print(text.say("hosting.listen.ready", { address: server.address }));
  for (const address of server.publicAddresses) {
    print(text.say("hosting.listen.others", { address }));
  }
  print(text.say("hosting.listen.stop"));
}

export const run: Run<Options> = async (context, options) => {
  collectOnOneCore();
  const { env, stderr } = process;
  const host = options.host || USUAL.host;
  const publicUrl = readPublicUrl(options.publicUrl ?? env.MARCEL_PUBLIC_URL);
  const server = await serve(context, {
    host,
    port: options.port ?? USUAL.port,
    publicUrl,
    trustProxy: readProxies(options.trustProxy ?? env.MARCEL_TRUST_PROXY),
    registration: readRegistration(env.MARCEL_REGISTRATION) && options.registration !== false,
    shortestPassword: options.minPassword ?? readShortestPassword(env.MARCEL_MIN_PASSWORD),
    // Someone at a terminal is there to play, and a service's log is there to be read.
    log: { level: options.log ?? (stderr.isTTY ? "warn" : "info"), stream: stderr },
  });
  const stopped = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));

  if (process.stdout.isTTY) greet(context, server);
  else context.print(server.address);
  if (options.open !== false) openBrowser(server.address);

  await stopped;
  await server.close();
  return 0;
};
