import { extname } from "node:path";
import { readStart } from "../../store/disk.ts";
import { packagePath } from "../package-root.ts";

/** A bot's file, run in a process of its own by one of our hosts, which says when it is ready and why the bot failed. */
export interface HostedBot {
  argv: string[];
  /** A "module" has a function for the host to call. A "program" speaks the protocol itself. */
  style: "module" | "program";
}

const READ_BYTES = 1_000_000;

export const isScript = (path: string): boolean => /\.[cm]?[jt]s$/i.test(path);
export const needsHost = (path: string): boolean => /\.(py|java)$/i.test(path);

const python = (): string => process.env.MARCEL_PYTHON || (process.platform === "win32" ? "python" : "python3");

/** A file that reads its standard input is a program. */
function styleOf(path: string): HostedBot["style"] {
  const source = Buffer.from(readStart(path, READ_BYTES)).toString();
  if (isScript(path)) return /stdin|Sync\(0/.test(source) && !/export\s+default/.test(source) ? "program" : "module";
  const readsInput = /^[^#\n]*(\bstdin\b|\binput\()/m.test(source);
  // Beside a function `bot`, an `input()` may be a pause or a docstring. Only a program unpacks the turn's message.
  if (/^def bot\(/m.test(source)) return readsInput && /["'](turn|view|legal)["']/.test(source) ? "program" : "module";
  return readsInput || /^if __name__/m.test(source) ? "program" : "module";
}

/** `given` is the path as the host will see it, where that is another. */
export function hostedBot(path: string, given = path): HostedBot {
  if (extname(path).toLowerCase() === ".java") {
    const hosts = packagePath("kit", "hosts");
    return { argv: ["java", "-cp", hosts, packagePath("kit", "hosts", "Host.java"), given], style: "program" };
  }
  const style = styleOf(path);
  const host = isScript(path)
    ? [process.execPath, packagePath("dist", "bot-host.js")]
    : [python(), "-B", "-u", packagePath("kit", "hosts", "host.py")];
  return { argv: [...host, style, given], style };
}

/** The environment of a hosted bot: the same hashes on every run, and a way for `marcel.Env` to find this program. */
export function hostEnvironment(): NodeJS.ProcessEnv {
  const marcel = [process.execPath, packagePath("dist", "marcel.cjs")].map((word) => JSON.stringify(word)).join(" ");
  return { MARCEL_COMMAND: marcel, ...process.env, PYTHONHASHSEED: "0", PYTHONUTF8: "1" };
}
