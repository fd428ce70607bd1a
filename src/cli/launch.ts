import type { Start } from "../play/presenters/adventure/start.ts";
import type { Backend } from "../play/service/backend.ts";
import { localService } from "../play/service/local.ts";
import type { Launch } from "../terminal/launch.ts";
import type { Context } from "./context.ts";

/** The full screen needs a terminal at both ends, and one that can move its cursor. */
export function wantsPlain(flag: boolean | undefined): boolean {
  return flag === true || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === "dumb";
}

/** Hands a front end all it needs. It plays on the data folder, unless another backend is given. */
export async function withLaunch(
  context: Context,
  { backend }: { backend?: Backend },
  frontEnd: (launch: Launch) => Promise<number>,
): Promise<number> {
  const { text, langChosen, languages, loadText } = context;
  let server: { address: string; close(): Promise<void> } | undefined;
  async function openBrowser(): Promise<string> {
    server ??= await (await import("./commands/web.ts")).serveInBrowser(context);
    return server.address;
  }
  const service = localService({ backend: backend ?? (await context.backend()), accountId: null });
  try {
    // The browser would not see the heroes of any other backend.
    return await frontEnd({ service, text, langChosen, languages, loadText, ...(!backend && { openBrowser }) });
  } finally {
    await server?.close();
  }
}

/** Opens the game in whichever terminal front end suits, and loads only that one. */
export function openGame(
  context: Context,
  options: { plain?: boolean; backend?: Backend },
  start: Start,
): Promise<number> {
  return withLaunch(context, options, async (launch) =>
    wantsPlain(options.plain)
      ? (await import("../terminal/plain/app.ts")).runPlain(launch, start)
      : (await import("../terminal/app.ts")).runTerminal(launch, start),
  );
}
