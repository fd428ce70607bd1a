import { WrongUsage } from "./context.ts";
import type { FlagValue } from "./usage/spec.ts";

/** Turns what was typed after the flag or argument `name` into its value. */
export function readValue(name: string, value: FlagValue, typed: string, earlier?: unknown): unknown {
  const given = [...typed].slice(0, 60).join("");
  switch (value.type) {
    case "text":
      return typed;
    case "texts":
      return [...((earlier as string[] | undefined) ?? []), typed];
    case "choice": {
      const choice = value.choices.find((each) => each.toLowerCase() === typed.toLowerCase());
      if (choice !== undefined) return choice;
      if (value.orOther) return typed.toLowerCase();
      throw new WrongUsage("cli.usage.choice", { name, given, choices: value.choices.join(", ") });
    }
    case "number": {
      const { least, most } = value;
      if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
      throw new WrongUsage("cli.usage.number", { name, given, least, most });
    }
    case "size": {
      const sides = /^(\d{1,15})[x×](\d{1,15})$/i.exec(typed);
      if (sides) return { width: Number(sides[1]), height: Number(sides[2]) };
      throw new WrongUsage("cli.usage.size", { name, given });
    }
  }
}
