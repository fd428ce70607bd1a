import { spawn } from "node:child_process";
import { isIP } from "node:net";
import { networkInterfaces } from "node:os";
import { Refused } from "../../play/refused.ts";
import { type Server, type ServerOptions, startServer } from "../../server/server.ts";
import { type Context, WrongUsage } from "../context.ts";
import { collectOnOneCore } from "../one-core-collector.ts";
import { packagePath } from "../package-root.ts";
import type { Run } from "../usage/spec.ts";

interface Options {
  host?: string;
  port?: number;
  open?: boolean;
  publicUrl?: string;
  trustProxy?: string;
  registration?: boolean;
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

/** The address is printed as well, so a machine with no browser needs no message. */
function openBrowser(address: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

async function serve(context: Context, options: Omit<ServerOptions, "realm" | "text" | "pages">): Promise<Server> {
  const { text, databaseUrl } = context;
  const realm = await context.realm();
  const signals = databaseUrl
    ? (await import("../../store/postgres-signals.ts")).postgresSignals(databaseUrl)
    : undefined;
  try {
    const server = await startServer({ ...options, realm, text, signals, pages: packagePath("dist", "web") });
    return { ...server, close: () => server.close().then(signals?.close) };
  } catch (error) {
    await signals?.close();
    throw error;
  }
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

function addressesOnNetwork(port: number): string[] {
  const cards = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return cards
    .filter((card) => card.family === "IPv4" && !card.internal)
    .map((card) => `http://${card.address}:${port}/`);
}

function greet({ text, print }: Context, server: Server, host: string, publicUrl: URL | undefined): void {
  print(text.say("hosting.listen.ready", { address: server.address }));
  const everywhere = host === "0.0.0.0" || host === "::";
  for (const address of publicUrl ? [publicUrl.href] : everywhere ? addressesOnNetwork(server.port) : []) {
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
    // Someone at a terminal is there to play, and a service's log is there to be read.
    log: { level: options.log ?? (stderr.isTTY ? "warn" : "info"), stream: stderr },
  });
  const stopped = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));

  if (process.stdout.isTTY) greet(context, server, host, publicUrl);
  else context.print(server.address);
  if (options.open !== false) openBrowser(server.address);

  await stopped;
  await server.close();
  return 0;
};
