import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Refused } from "../../play/service/refused.ts";
import { printable } from "../../text/printable.ts";
import { makeFolder, writeTo } from "../files/write.ts";
import { packagePath } from "../package-root.ts";
import { shellWord } from "../shell-word.ts";
import type { Run } from "../usage/spec.ts";

const STARTERS = {
  python: { bot: "bot.py", examples: ["breadth_first.py", "q_learning.py"] },
  typescript: { bot: "bot.ts", examples: ["a-star.js", "expectimax.js", "tree-search.js"] },
  java: { bot: "Bot.java", examples: [] },
} as const;
type Language = keyof typeof STARTERS;

/** An editor finds the library's types through this, since the folder has no copy of the package. */
function typeScriptFiles(): [string, string][] {
  const paths = { "wings-of-marcel": [packagePath("dist", "types", "src", "index.d.ts")] };
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", allowImportingTsExtensions: true, paths };
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  return [
    ["tsconfig.json", json({ compilerOptions })],
    ["package.json", json({ private: true, type: "module" })],
  ];
}

export const run: Run<{ language?: Language }> = async ({ text, print }, { language = "python" }, [folder = ""]) => {
  const { bot, examples } = STARTERS[language];
  const read = (...path: string[]): string => readFileSync(packagePath(...path), "utf8");
  const own = readdirSync(packagePath("kit", language)).filter((name) => /^\w+\.\w+$/.test(name));
  const docs = packagePath("docs", "bots.md");
  const readme = [text.say("kit.init.readme", { bot, docs }), text.say(`kit.init.readme.${language}`)];
  const files = new Map([
    ...own.map((name): [string, string] => [name, read("kit", language, name)]),
    ...examples.map((name): [string, string] => [name, read("examples", name)]),
    ...(language === "typescript" ? typeScriptFiles() : []),
    ["README.md", `${readme.join("\n\n")}\n`],
  ]);
  const taken = [...files.keys()].filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0) throw new Refused("conflict", "kit.init.exists", { folder, files: taken.join(", ") });
  makeFolder(folder);
  for (const [name, content] of files) writeTo(join(folder, name), content);
  print(text.say("kit.init.written", { folder, files: [...files.keys()].join(", ") }));
  const sim = `  marcel sim wings --maze kitchen-garden --bot ${printable(shellWord(join(folder, bot)))}`;
  print(`${sim}\n${sim} --watch`);
  return 0;
};
