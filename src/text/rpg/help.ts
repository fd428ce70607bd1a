import type { ModeId } from "../../rpg/setup.ts";
import type { Text } from "../text.ts";
import { line, type Passage } from "./line.ts";

/** How the game works. Each front end adds its own keys or commands. */
export function helpPassages(text: Text, mode: ModeId = "campaign"): Passage[] {
  const rules = mode === "campaign" || mode === "run" ? "campaign" : "classic";
  return [
    { title: text.say("rpg.help.goal"), lines: [line(text.say("rpg.help.goal.text"))] },
    { title: text.say("rpg.help.fog"), lines: [line(text.say(`rpg.help.fog.${rules}`))] },
    { title: text.say("rpg.help.duels"), lines: [line(text.say(`rpg.help.duels.${rules}`))] },
    ...(rules === "campaign" ? [{ title: text.say("builds.help"), lines: [line(text.say("builds.help.text"))] }] : []),
    ...(rules === "campaign" && text.rpg.routes
      ? [{ title: text.say("world.help"), lines: [line(text.say("world.help.text"))] }]
      : []),
    { title: text.say("rpg.help.magic"), lines: [line(text.say("rpg.help.magic.text"))] },
    {
      title: text.say("rpg.help.falling"),
      lines: [line(text.say(mode === "run" ? "rpg.help.falling.run" : "rpg.help.falling.text"))],
    },
  ];
}
