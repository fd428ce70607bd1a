import type { CommandSpec, Run } from "./spec.ts";

function upkeepCommand(
  name: "locks" | "unlock" | "damaged" | "set-aside",
  args: string[],
  pick: (commands: typeof import("../commands/upkeep.ts")) => Run<never>,
): CommandSpec {
  return {
    name: `host ${name}`,
    about: `upkeep.about.${name}`,
    args: args.map((each) => ({ name: each })),
    load: async () => ({ run: pick(await import("../commands/upkeep.ts")) }),
  };
}

export const UPKEEP_COMMANDS: CommandSpec[] = [
  upkeepCommand("locks", [], ({ listLocks }) => listLocks),
  upkeepCommand("unlock", ["<LOCK>"], ({ unlock }) => unlock),
  upkeepCommand("damaged", [], ({ listDamaged }) => listDamaged),
  upkeepCommand("set-aside", ["<TABLE>", "<ID>"], ({ setDamagedAside }) => setDamagedAside),
];
