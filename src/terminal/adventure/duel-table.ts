import { actionOf } from "../../play/adventure/actions.ts";
import { ELEMENTS } from "../../rpg/effects.ts";
import type { Option, StatusView } from "../../rpg/view.ts";
import { phrases } from "../../text/rpg/line.ts";
import { isAilment } from "../../text/rpg/names.ts";
import { isNews, optionWords } from "../../text/rpg/options.ts";
import type { Style } from "../screen/theme.ts";
import { clip, widthOf } from "../screen/width.ts";
import { KEY_STYLE, keyOf } from "../widgets/hints.ts";
import { type Line, lineWidth, padded, widest, wrap } from "../widgets/lines.ts";
import type { Board } from "./board.ts";
import { markedStatus } from "./sidebar.ts";

const LEAST_INDENT = 4;

interface Row {
  key: string;
  label: string;
  deal: string;
  take: string;
  note: string;
  /** Why it can't or shouldn't be picked, which then takes the place of the figures. */
  trouble: string;
  lethal: boolean;
}

/** How notes are worded: in full, or with the gauges' marks for what the hero gains and what the enemy suffers. */
type Wording = "full" | "marks";

function noteFor({ text, view }: Board, option: Option, wording: Wording): string {
  const { command, preview } = option;
  const marked =
    wording === "marks" && preview && !preview.kills
      ? [...preview.inflicts.filter(({ id }) => isAilment(id)), ...preview.gains.filter(({ id }) => !isAilment(id))]
      : [];
  const unmarked = (status: StatusView): boolean => !marked.includes(status);
  const rest = preview && {
    ...preview,
    inflicts: preview.inflicts.filter(unmarked),
    gains: preview.gains.filter(unmarked),
  };
  const { cost, aside, effects } = optionWords(text, view, { ...option, preview: rest });
  const words = [command.type === "technique" ? "" : cost, aside || (command.type === "drink" ? effects : "")];
  const marks = marked.filter(isNews).map((status) => markedStatus(text, status));
  return [phrases(text, words.filter(Boolean)), ...marks].filter(Boolean).join(" ");
}

function rowFor(board: Board, option: Option, wording: Wording): Row[] {
  const { ui, text, view } = board;
  const action = actionOf(view, option);
  if (!action || option.refusal?.type === "not-learnt") return [];
  const { label, unavailable } = optionWords(text, view, option);
  const { damage = 0, taken = 0 } = option.preview ?? {};
  return [
    {
      key: keyOf(ui, action),
      label,
      deal: damage > 0 ? text.number(damage) : "·",
      take: taken > 0 ? text.number(taken) : "·",
      note: noteFor(board, option, wording),
      trouble: unavailable,
      lethal: option.warning === "lethal",
    },
  ];
}

function rowsFor(board: Board, wording: Wording): Row[] {
  const { ui, text, view } = board;
  const hurts = (option: Option): boolean => option.command.type === "cast" && view.hero.mana === null;
  const rows = view.options.filter((option) => !hurts(option)).flatMap((option) => rowFor(board, option, wording));
  if (!view.options.some(hurts)) return rows;
  const spells = {
    key: ELEMENTS.map((element) => keyOf(ui, element)).join(" "),
    label: text.say("terminal.duel.spells"),
  };
  return [
    ...rows,
    { ...spells, deal: "", take: "", note: "", trouble: text.say("terminal.duel.noPool"), lethal: false },
  ];
}

export interface DuelTable {
  /** Goes on the divider. */
  heading: Line;
  lines: Line[];
  /** It fits its rows with no note cut. */
  whole: boolean;
}

/** Notes wrap while there are rows to spare. */
function layOut(board: Board, wording: Wording, width: number, spare: number): DuelTable {
  const { text, view } = board;
  const rows = rowsFor(board, wording);
  const nameWidth = Math.min(width >> 1, widest(rows.map(({ key, label }) => `${key} ${label}`)) + 1);
  const deals = text.say("terminal.duel.deal");
  // Where the enemy's move is hidden, so is the answer to each choice.
  const takes = view.duel?.intent ? text.say("terminal.duel.take") : "";
  const dealWidth = widest([deals, ...rows.map((row) => row.deal)]) + 1;
  const takeWidth = takes ? widest([takes, ...rows.map((row) => row.take)]) + 2 : 1;
  const right = (value: string, room: number): string => `${" ".repeat(Math.max(0, room - widthOf(value)))}${value}`;
  let left = spare - rows.length;
  let whole = left >= 0;
  const lines = rows.flatMap(({ key, label, deal, take, note, trouble, lethal }): Line[] => {
    const dull: Style = { fg: "muted" };
    const name: Line = [
      [`${key} `, trouble ? dull : KEY_STYLE],
      [
        padded(clip(label, nameWidth - widthOf(key) - 2), nameWidth - widthOf(key) - 1),
        trouble ? dull : { fg: "white" },
      ],
    ];
    const figures: Line = [
      [`${right(deal, dealWidth - 1)} `, { fg: deal === "·" ? "faint" : "green", bold: true }],
      [takes ? right(take, takeWidth - 2) : "", { fg: take === "·" ? "faint" : "red", bold: true }],
      [lethal ? "!" : " ", { fg: "red", bold: true, inverse: lethal }],
      [takes ? " " : ""],
    ];
    const indent = nameWidth + (trouble ? 0 : dealWidth + takeWidth);
    const [first = [], ...more] = wrap(trouble || note, width - indent, dull);
    // One more row holds the rest, since it may reach back under the figures and the name.
    const rest = more.flatMap((row, index): Line => (index > 0 ? [[" "], ...row] : row));
    const under = wrap(rest, width - LEAST_INDENT);
    const start = [...name, ...(trouble ? [] : figures)];
    if (under.length > Math.max(0, left)) {
      whole = false;
      return [[...start, [trouble || note, dull]]];
    }
    left -= under.length;
    return [
      [...start, ...first],
      ...under.map((row): Line => [[" ".repeat(Math.min(indent, width - lineWidth(row)))], ...row]),
    ];
  });
  const rule = (length: number): Line[number] => ["─".repeat(Math.max(0, length)), { fg: "line" }];
  const titles = ` ${right(deals, dealWidth - 1)} ${takes ? `${right(takes, takeWidth - 2)} ` : ""}`;
  return { heading: [rule(nameWidth - 1), [titles, { fg: "muted" }]], lines, whole };
}

/** The choices of a duel as a table of at most `height` rows, or one row each if there are more. */
export function tableFor(board: Board, width: number, height: number): DuelTable {
  const full = layOut(board, "full", width, height);
  return full.whole ? full : layOut(board, "marks", width, height);
}
