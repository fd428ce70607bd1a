import { paceOf } from "../../play/presenters/flying/flight-presenter.ts";
import { type Practice, startPractice } from "../../play/presenters/practice.ts";
import { Refused } from "../../play/service/refused.ts";
import type { Launch } from "../../terminal/launch.ts";
import { flightResult } from "../../text/wings/records.ts";
import { type CodeLanguage, isRuleId, RULE_IDS, type RuleId } from "../../workshop/ids.ts";
import { SCENES, wholeGame } from "../../workshop/practice/scenes.ts";
import { BrokenRule, StudentRules } from "../../workshop/practice/student-rules.ts";
import { programOf, type Runner } from "../../workshop/sandbox/runner.ts";
import { callFailure, sayCall, sayInCode } from "../../workshop/sentences.ts";
import type { Context } from "../context.ts";
import { wantsPlain, withLaunch } from "../launch.ts";
import { filesFor, sourcesOf } from "./folder.ts";

export type SceneName = RuleId | "maze" | "map";

/** The front end, with the practice map's moves kept away from the service. */
const launchFor = (launch: Launch, practice: Practice): Launch =>
  "map" in practice ? { ...launch, service: { ...launch.service, send: practice.send } } : launch;

async function onScreen(launch: Launch, practice: Practice): Promise<number> {
  const { withUi } = await import("../../terminal/ui.ts");
  const { playMaps } = await import("../../terminal/adventure/play.ts");
  const { flyOnScreen } = await import("../../terminal/flight/flight-screen.ts");
  return withUi(launchFor(launch, practice), async (ui) => {
    await ("map" in practice
      ? playMaps(ui, practice.map)
      : flyOnScreen(ui, practice.flight, null, ui.text.say("workshop.title")));
  });
}

async function inWords(launch: Launch, practice: Practice): Promise<number> {
  const { withLineUi } = await import("../../terminal/plain/line-ui.ts");
  const { adventure } = await import("../../terminal/plain/adventure.ts");
  const { flyInWords } = await import("../../terminal/flight/plain-flight.ts");
  return withLineUi(launchFor(launch, practice), async (ui) => {
    if ("map" in practice) return adventure(ui, practice.map);
    await flyInWords(ui, practice.flight);
    if (practice.flight.phase === "over") ui.print(flightResult(ui.text, practice.flight.view, null).title);
  });
}

/** Plays a rule's scenes on that rule, or a whole maze or map on all of them. The calls are listed after each game. */
export function playScenes(
  context: Context,
  runners: Record<CodeLanguage, Runner>,
  folder: string,
  name: SceneName,
  plainFlag?: boolean,
): Promise<number> {
  const { text, print } = context;
  const rules = isRuleId(name) ? [name] : RULE_IDS;
  const sources = rules.flatMap((rule) => sourcesOf(folder, rule).map((source) => ({ rule, ...source })));
  const language = sources[0]?.language;
  if (!language)
    throw new Refused("missing", "workshop.cli.no-file", { files: text.list(filesFor(rules[0], "javascript")) });
  const voice = { text, language };
  const own = sources.filter((source) => source.language === language);
  const scenes = isRuleId(name) ? SCENES[name] : [wholeGame(name === "maze" ? "wings" : "rpg", String(Date.now()))];
  const plain = wantsPlain(plainFlag);

  return withLaunch(context, {}, async (launch) => {
    const pace = plain || isRuleId(name) ? "step" : paceOf(await launch.service.settings());
    if (isRuleId(name)) print(sayInCode(voice, `workshop.${name}.scene`));
    for (const scene of scenes) {
      const student = new StudentRules(
        runners[language],
        Object.fromEntries(own.map(({ rule, code }) => [rule, programOf(code)])),
      );
      try {
        const code = await (plain ? inWords : onScreen)(launch, await startPractice(student, scene, pace));
        if (code !== 0) return code;
      } catch (error) {
        if (!(error instanceof BrokenRule)) throw error;
        const file = own.find(({ rule }) => rule === error.call.rule)?.file;
        context.warn(`${file}: ${callFailure(voice, error.call)?.message}`);
        return 1;
      } finally {
        if (student.log.length > 0) print(text.say("workshop.calls"));
        for (const { call } of student.log) print(`  ${sayCall(voice, call)}`);
      }
    }
    return 0;
  });
}
