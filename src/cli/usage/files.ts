import type { CommandSpec, Flag } from "./spec.ts";

const JSON_FLAG: Flag = { flag: "--json", about: "files.flag.json" };
const FILE = [{ name: "<FILE>" }];

export const FILES_COMMANDS: CommandSpec[] = [
  {
    name: "check",
    about: "files.about.check",
    args: FILE,
    flags: [JSON_FLAG],
    load: () => import("../commands/check.ts"),
  },
  {
    name: "import",
    about: "files.about.import",
    args: FILE,
    flags: [JSON_FLAG],
    load: () => import("../commands/import.ts"),
  },
  { name: "export", about: "files.about.export", args: FILE, load: () => import("../commands/export.ts") },
  {
    name: "shelf",
    about: "files.about.shelf",
    flags: [{ flag: "--remove <NAME>", about: "files.flag.remove", value: { type: "text" } }],
    load: () => import("../commands/shelf.ts"),
  },
  {
    name: "pack init",
    about: "files.about.pack-init",
    args: [{ name: "[FILE]" }],
    load: () => import("../commands/pack-init.ts"),
  },
];
