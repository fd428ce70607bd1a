import { actionOf } from "../../play/presenters/adventure/actions.ts";
import { ELEMENTS } from "../../rpg/effects.ts";
import type { Option, Preview, RpgView, StatusView } from "../../rpg/view.ts";
import { phrases } from "../../text/rpg/line.ts";
import { isAilment, nameOf, statusLabel } from "../../text/rpg/names.ts";
import { isNews, optionWords } from "../../text/rpg/options.ts";
import type { Style } from "../screen/theme.ts";
import { clip, widthOf } from "../screen/width.ts";
import { KEY_STYLE, keyOf } from "../widgets/hints.ts";
import { type Line, lineWidth, padded, widest, wrap } from "../widgets/lines.ts";
import type { Board } from "./board.ts";
import { splitShared } from "./shared-outcome.ts";
import { markedStatus, statusMark } from "./sidebar.ts";

const LEAST_INDENT = 4;
const DITTO = '"';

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

/**
 * How notes are worded: in full, or with the gauges' marks for what the hero gains and what the enemy suffers. The
 * names alone leave the marks' amounts and spells' costs to Inspect. The barest repeats nothing that is on the screen:
 * neither what the enemy's panel says, nor the reason in the row above.
 */
type Wording = "full" | "marks" | "names" | "bare";

/** Without what the enemy's traits, statuses and shown move tell already. */
function untold({ duel }: RpgView, preview: Preview): Preview {
  const shown = duel?.intent?.effects.some((each) => each.type === "heal" && each.amount === preview.enemyHealed);
  return { ...preview, weak: false, immune: false, evaded: false, enemyHealed: shown ? 0 : preview.enemyHealed };
}

function noteFor({ text, view }: Board, option: Option, wording: Wording): string {
  const { command, preview, spends } = option;
  const namesOnly = wording === "names" || wording === "bare";
  const marked =
    wording !== "full" && preview && !preview.kills
      ? [
          ...preview.inflicts.filter(({ id }) => isAilment(text, id)),
          ...preview.gains.filter(({ id }) => !isAilment(text, id)),
        ]
      : [];
  const unmarked = (status: StatusView): boolean => !marked.includes(status);
  const rest = preview && {
    ...preview,
    inflicts: preview.inflicts.filter(unmarked),
    gains: preview.gains.filter(unmarked),
  };
  const { cost, aside, effects } = optionWords(text, view, {
    ...option,
    preview: rest && wording === "bare" ? untold(view, rest) : rest,
    spends: wording === "full" ? spends : undefined,
  });
  const hidesCost = command.type === "technique" || (namesOnly && command.type === "cast");
  const words = [hidesCost ? "" : cost, aside || (command.type === "drink" ? effects : "")];
  const marks = marked
    .filter(isNews)
    .map((status) =>
      namesOnly ? `${statusMark(text, status)}${nameOf(text, "status", status.id)}` : markedStatus(text, status),
    );
  if (spends && wording !== "full")
    marks.unshift(`-${statusLabel(text, { id: spends.status, amount: spends.amount })}`);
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

export interface DuelChoices {
  /** Goes on the divider. */
  heading: Line;
  lines: Line[];
  /** It fits its rows with no note cut. */
  whole: boolean;
}

/** Notes wrap while there are rows to spare. */
function layOut(board: Board, wording: Wording, width: number, spare: number): DuelChoices {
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
  const lines = rows.flatMap(({ key, label, deal, take, note, trouble, lethal }, at): Line[] => {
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
    const repeats = wording === "bare" && trouble !== "" && trouble === rows[at - 1]?.trouble;
    const [first = [], ...more] = wrap(repeats ? DITTO : trouble || note, width - indent, dull);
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

/** Says once, under the table, what every choice brings. */
function withSharedRow(board: Board, wording: Wording, width: number, height: number): DuelChoices {
  const { text, view } = board;
  const { shared, options } = splitShared(view.options);
  const note = noteFor(board, { ...(options[0] as Option), preview: shared }, "marks");
  const footer = note ? wrap(text.say("builds.whichever", { note }), width, { fg: "muted" }) : [];
  const table = layOut({ ...board, view: { ...view, options } }, wording, width, height - footer.length);
  return { ...table, lines: [...table.lines, ...footer] };
}

/** The choices of a duel as a table of at most `height` rows, or one row each if there are more. */
export function duelChoicesFor(board: Board, width: number, height: number): DuelChoices {
  const full = layOut(board, "full", width, height);
  if (full.whole) return full;
  const marked = layOut(board, "marks", width, height);
  if (marked.whole) return marked;
  const shortened = withSharedRow(board, "marks", width, height);
  if (shortened.whole) return shortened;
  const shortest = withSharedRow(board, "names", width, height);
  if (shortest.whole) return shortest;
  const bare = withSharedRow(board, "bare", width, height);
  return bare.whole ? bare : layOut(board, "bare", width, height);
}

/** The rows of the table with no note wrapped. It is the same all through a duel. */
export const choiceCount = (board: Board): number => rowsFor(board, "names").length;
