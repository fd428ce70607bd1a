// Writing code and values as the student's language does.
import type { CodeLanguage, RuleId } from "./ids.ts";
import { isFlightRule } from "./rules/truth.ts";

const IN_PYTHON: [RegExp, string][] = [
  [/&&/g, "and"],
  [/\|\|/g, "or"],
  [/=== null/g, "is None"],
  [/===/g, "=="],
  [/!(?!=)/g, "not "],
  [/\btrue\b/g, "True"],
  [/\bfalse\b/g, "False"],
  [/\bnull\b/g, "None"],
  [/console\.log/g, "print"],
  [/Math\./g, ""],
  [/fromView/g, "from_view"],
  // A field of a dict. What is called, such as `model.next(…)`, keeps its dot.
  [/(?<=[\w\]])\.([a-z]\w*)\b(?![\w.]*\()/g, '["$1"]'],
];

/** Lessons put code between backticks, in JavaScript. This gives the same sentence for either language. */
export function inLanguage(sentence: string, language: CodeLanguage): string {
  if (language === "javascript") return sentence;
  const translate = (code: string): string => IN_PYTHON.reduce((so, [from, to]) => so.replace(from, to), code).trim();
  return sentence.replace(/`([^`]+)`/g, (_, code: string) => `\`${translate(code)}\``);
}

const LONGEST_VALUE = 200;

function write(value: unknown, language: CodeLanguage): string {
  const isPython = language === "python";
  if (Array.isArray(value)) return `[${value.map((each) => write(each, language)).join(", ")}]`;
  if (typeof value === "object" && value !== null) {
    const fields = Object.entries(value).map(
      ([name, part]) => `${isPython ? `"${name}"` : name}: ${write(part, language)}`,
    );
    return isPython ? `{${fields.join(", ")}}` : `{ ${fields.join(", ")} }`;
  }
  if (isPython && value === null) return "None";
  if (isPython && typeof value === "boolean") return value ? "True" : "False";
  return JSON.stringify(value) ?? "undefined";
}

export function writeValue(value: unknown, language: CodeLanguage): string {
  const written = write(value, language);
  return written.length > LONGEST_VALUE ? `${written.slice(0, LONGEST_VALUE)}…` : written;
}

export function writeCall(rule: RuleId, args: readonly unknown[], language: CodeLanguage): string {
  const given =
    language === "python" && isFlightRule(rule)
      ? Object.entries(args[0] as object).map(([name, flag]) => `${name}=${writeValue(flag, language)}`)
      : args.map((each) => writeValue(each, language));
  return `${rule}(${given.join(", ")})`;
}
