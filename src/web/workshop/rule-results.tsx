import type { VNode } from "preact";
import type { RuleId } from "../../workshop/ids.ts";
import { writeCall, writeValue } from "../../workshop/notation.ts";
import { casesOf } from "../../workshop/rules/cases.ts";
import type { RuleCall, RuleCheck } from "../../workshop/rules/check.ts";
import { FLAGS, isFlightRule, trueResult } from "../../workshop/rules/truth.ts";
import { type Voice, writeReturned } from "../../workshop/sentences.ts";
import { CodeBlock, Tick } from "./parts.tsx";

function Yours({ voice, call }: { voice: Voice; call: RuleCall | null | undefined }): VNode {
  if (!call) return <>?</>;
  return (
    <>
      <Tick passed={call.verdict === "right"} />{" "}
      {call.verdict === "fault" ? (
        voice.text.say(`workshop.check.${call.fault.kind}`)
      ) : (
        <code>{writeReturned(voice, call.returned)}</code>
      )}
    </>
  );
}

/** Every case with the expected value and the student's: a truth table for a rule of the flight. */
export function RuleResults({ voice, id, check }: { voice: Voice; id: RuleId; check: RuleCheck | null }): VNode {
  const { text, language } = voice;
  const flags = isFlightRule(id) ? FLAGS[id] : null;
  const printed = check?.rows.flatMap(({ call }) => call?.printed ?? []) ?? [];
  return (
    <>
      <table class={flags ? "workshop-table" : "workshop-table workshop-cases"} translate={false}>
        <caption>{text.say(flags ? "workshop.table.truth" : "workshop.table.cases")}</caption>
        <thead>
          <tr>
            {(flags ?? [text.say("workshop.table.input")]).map((name) => (
              <th key={name} scope="col">
                {name.split(/(?=[A-Z])/).flatMap((word) => [word, <wbr key={word} />])}
              </th>
            ))}
            <th scope="col">{text.say("workshop.table.expected")}</th>
            <th scope="col">{text.say("workshop.table.yours")}</th>
          </tr>
        </thead>
        <tbody>
          {casesOf(id).map(({ id: name, args }, row) => {
            const call = check?.rows[row]?.call;
            const inputs = flags
              ? Object.values(args[0] as object).map((flag) => writeValue(flag, language))
              : [writeCall(id, args, language)];
            return (
              <tr key={name} class={call && call.verdict !== "right" ? "workshop-differs" : undefined}>
                {[...inputs, writeValue(trueResult(id, args), language)].map((cell, column) => (
                  <td key={column}>
                    <code>{cell}</code>
                  </td>
                ))}
                <td>
                  <Yours voice={voice} call={call} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {printed.length > 0 && <h3>{text.say("workshop.printed")}</h3>}
      {printed.length > 0 && <CodeBlock code={printed.join("\n")} label={text.say("workshop.printed")} />}
    </>
  );
}
