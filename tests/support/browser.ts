import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import fastifyStatic from "@fastify/static";
import Fastify from "fastify";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { aptInstall } from "./apt.ts";

const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const isRoot = process.getuid?.() === 0;

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file));
}

/** The path that MARCEL_<BROWSER> gives, or one of `names` on the PATH, or else Debian's package, newly installed. */
export function findBrowser(browser: string, names: string[], debian: string): string {
  const variable = `MARCEL_${browser.toUpperCase()}`;
  const set = process.env[variable];
  if (set && !existsSync(set)) throw new Error(`${variable} names ${set}, which does not exist.`);
  if (!set && !onPath(names)) aptInstall(debian);
  const found = set || onPath(names);
  if (found) return found;
  throw new Error(
    `This test needs ${browser}. Install it (on Debian: apt-get install ${debian}), or set ${variable} to its path.`,
  );
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findBrowser("Chromium", NAMES, "chromium"),
    // Without its sandbox only as root, where Chromium refuses to start with it.
    chromiumSandbox: !isRoot,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}

/** A page in a profile of its own. `faults` gathers uncaught errors, policy violations and requests to other sites. */
export async function openPage(browser: Browser, url: string, options: BrowserContextOptions = DESKTOP) {
  const context = await browser.newContext({ locale: "en", ...options });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => {
    // The Workshop's sandbox loads its scripts from memory.
    if (/^(blob|data):/.test(request.url())) return;
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`Asked for ${request.url()}`);
  });
  await page.goto(url);
  return { page, context, faults };
}

export interface Site {
  /** Ends with a slash. */
  url: string;
  stop(): Promise<void>;
}

/** `marcel web` from dist/, on loopback. With no `dataDir` it gets a fresh one, which goes when it stops. */
export async function startMarcel(
  options: { dataDir?: string; port?: number; args?: string[]; env?: Record<string, string>; program?: string } = {},
): Promise<Site & { dataDir: string }> {
  const dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), "marcel-web-"));
  const flags = ["--port", String(options.port ?? 0), "--no-open", "--data-dir", dataDir, ...(options.args ?? [])];
  const server = spawn(process.execPath, [options.program ?? join(DIST, "marcel.js"), "web", ...flags], {
    env: { PATH: process.env.PATH, ...options.env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let complaints = "";
  server.stderr.on("data", (data) => (complaints = (complaints + data).slice(-4000)));
  const exited = once(server, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(server.stdout).on("line", (line) => {
      const address = /http:\/\/[\w.]+:\d+/.exec(line);
      if (address) resolve(`${address[0]}/`);
    });
    exited.then(() => reject(new Error(`marcel web stopped: ${complaints}`)));
  });
  async function stop(): Promise<void> {
    server.kill();
    await exited;
    if (!options.dataDir) rmSync(dataDir, { recursive: true, force: true });
  }
  return { url, dataDir, stop };
}

/** dist/web as any static host would serve it, from a sub-path on loopback: the offline app. */
export async function startStaticSite(prefix = "/games/marcel/"): Promise<Site> {
  const host = Fastify({ forceCloseConnections: true });
  await host.register(fastifyStatic, { root: join(DIST, "web"), prefix });
  const address = await host.listen({ host: "127.0.0.1", port: 0 });
  return { url: address + prefix, stop: () => host.close() };
}

/** What axe finds serious or critical on the page as it stands, a line each. */
export async function accessFaults(page: Page): Promise<string[]> {
  // Text that is fading in would be measured at the wrong contrast.
  await page.evaluate(`for (const each of document.getAnimations())
    if (each.effect.getComputedTiming().endTime !== Infinity) each.finish()`);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
}
