import type { CommandSpec, Run } from "./spec.ts";

type HostCommands = typeof import("../commands/host.ts");

function hostCommand(
  name: "grant" | "revoke" | "reset-password" | "remove-account" | "scores" | "remove-score",
  pick: (commands: HostCommands) => Run<never>,
): CommandSpec {
  return {
    name: `host ${name}`,
    about: `hosting.about.${name}`,
    args: [{ name: name === "remove-score" ? "<SCORE>" : "<LOGIN>" }],
    load: async () => ({ run: pick(await import("../commands/host.ts")) }),
  };
}

export const HOSTING_COMMANDS: CommandSpec[] = [
  {
    name: "web",
    about: "hosting.about.web",
    flags: [
      { flag: "--host <H>", about: "hosting.flag.host", value: { type: "text" } },
      { flag: "--port <N>", about: "hosting.flag.port", value: { type: "number", least: 0, most: 65_535 } },
      { flag: "--no-open", about: "hosting.flag.no-open" },
      { flag: "--public-url <URL>", about: "hosting.flag.public-url", value: { type: "text" } },
      { flag: "--trust-proxy <ADDRESSES>", about: "hosting.flag.trust-proxy", value: { type: "text" } },
      { flag: "--no-registration", about: "hosting.flag.no-registration" },
      { flag: "--min-password <N>", about: "upkeep.flag.min-password", value: { type: "number", least: 1, most: 64 } },
      {
        flag: "--log <LEVEL>",
        about: "hosting.flag.log",
        value: { type: "choice", choices: ["debug", "info", "warn", "error", "silent"] },
      },
    ],
    load: () => import("../commands/web.ts"),
  },
  {
    name: "host enrol",
    about: "desk.enrol.about",
    args: [{ name: "<FILE>" }],
    flags: [
      { flag: "--group <NAME>", about: "desk.enrol.flag.group", value: { type: "text" } },
      { flag: "--columns <LIST>", about: "desk.enrol.flag.columns", value: { type: "text" } },
      {
        flag: "--from-line <N>",
        about: "desk.enrol.flag.from-line",
        value: { type: "number", least: 1, most: 1_000_000 },
      },
      { flag: "--dry-run", about: "desk.enrol.flag.dry-run" },
      { flag: "--json", about: "desk.enrol.flag.json" },
    ],
    load: () => import("../commands/enrol.ts"),
  },
  hostCommand("grant", ({ grant }) => grant),
  hostCommand("revoke", ({ revoke }) => revoke),
  hostCommand("reset-password", ({ reset }) => reset),
  hostCommand("remove-account", ({ removePlayer }) => removePlayer),
  hostCommand("scores", ({ listScores }) => listScores),
  hostCommand("remove-score", ({ strikeScore }) => strikeScore),
];
