import type { Offer } from "../../rpg/build/offer.ts";
import type { RpgView } from "../../rpg/view.ts";
import { offerWords } from "../../text/rpg/build/offers.ts";
import { buildSheet } from "../../text/rpg/build/sheet.ts";
import { described } from "../../text/rpg/line.ts";
import type { Text } from "../../text/text.ts";
import type { Colour } from "../screen/theme.ts";
import type { Ui } from "../ui.ts";
import { read } from "../widgets/dialogue.ts";
import { type Line, spaced, wrap } from "../widgets/lines.ts";
import { apart } from "./sidebar.ts";

const SHEET_WIDTH = 76;

function paragraphs(width: number, ...parts: [words: string, fg: Colour][]): Line[] {
  return parts.flatMap(([words, fg]) => (words ? wrap(words, width, { fg }) : []));
}

/** Under an offer's name. Only the one under the cursor has room to say it all. */
export function offerLines(text: Text, view: RpgView, offer: Offer, chosen: boolean, width: number): Line[] {
  const { rules, drawback, changes, partners, about, keywords } = offerWords(text, view, offer);
  if (!chosen)
    return offer.type === "improve" ? [] : paragraphs(width, [rules || about, "muted"], [drawback, "orange"]);
  const meanings = keywords.map((id): [string, Colour] => [described(text, `status.${id}`), "cyan"]);
  return paragraphs(
    width,
    [rules || about, "white"],
    [drawback, "orange"],
    [changes, "muted"],
    [partners, "green"],
    ...meanings,
  );
}

export function readBuild({ ui, text, view }: { ui: Ui; text: Text; view: RpgView }): Promise<void> {
  const { title, builds, sections } = buildSheet(text, view);
  const ways = builds.map(({ name, about, count }) => ({ name, tag: count, rules: about, note: "" }));
  const all = ways.length > 0 ? [...sections, { title: text.say("builds.ways"), rows: ways }] : sections;
  const lines = (width: number): Line[] =>
    spaced(
      ...all.map((section): Line[] => [
        [[section.title, { fg: "gold", bold: true }]],
        ...section.rows.flatMap(({ name, tag, rules, note }) => [
          apart([[name, { fg: "white", bold: true }]], [[tag, { fg: "violet" }]], width),
          ...paragraphs(width - 2, [rules, "muted"], [note, "green"]).map((row): Line => [["  "], ...row]),
        ]),
      ]),
    );
  return read(ui, {
    title,
    width: SHEET_WIDTH,
    lines: all.length > 0 ? lines : (width) => wrap(text.say("builds.none"), width),
  });
}
