import { actionOf } from "../../play/adventure/actions.ts";
import { ELEMENTS } from "../../rpg/effects.ts";
import type { DuelView, Option } from "../../rpg/view.ts";
import { enemyTraits, enrageLines, intentLine } from "../../text/rpg/enemy.ts";
import { phrases } from "../../text/rpg/line.ts";
import { enemyLabel } from "../../text/rpg/names.ts";
import { optionWords } from "../../text/rpg/options.ts";
import { scenePassage } from "../../text/rpg/scene.ts";
import { drawPortrait, PORTRAIT } from "../art/portrait.ts";
import { landLook, TOKENS } from "../art/tiles.ts";
import type { Canvas, Rect } from "../screen/canvas.ts";
import type { Style } from "../screen/theme.ts";
import { clip, widthOf } from "../screen/width.ts";
import { bar } from "../widgets/bar.ts";
import { drawDivider, drawFrame } from "../widgets/frame.ts";
import { KEY_STYLE, keyOf } from "../widgets/hints.ts";
import { drawLine, drawLines, type Line, padded, spaced, widest, wrap } from "../widgets/lines.ts";
import { prose, TONES } from "../widgets/prose.ts";
import { adviceLines, type Board } from "./board.ts";
import { fraction, statusRows } from "./sidebar.ts";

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

function rowFor({ ui, text, view }: Board, option: Option): Row[] {
  const action = actionOf(view, option);
  if (!action || option.refusal?.type === "not-learnt") return [];
  const { label, cost, aside, effects, unavailable } = optionWords(text, view, option);
  const { damage = 0, taken = 0 } = option.preview ?? {};
  return [
    {
      key: keyOf(ui, action),
      label,
      deal: damage > 0 ? text.number(damage) : "·",
      take: taken > 0 ? text.number(taken) : "·",
      note: phrases(
        text,
        [
          option.command.type === "technique" ? "" : cost,
          aside || (option.command.type === "drink" ? effects : ""),
        ].filter(Boolean),
      ),
      trouble: unavailable,
      lethal: option.warning === "lethal",
    },
  ];
}

function rowsFor(board: Board): Row[] {
  const { ui, text, view } = board;
  const hurts = (option: Option): boolean => option.command.type === "cast" && view.hero.mana === null;
  const rows = view.options.filter((option) => !hurts(option)).flatMap((option) => rowFor(board, option));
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

/** The choices as a table, under a heading that goes on the divider. Notes wrap while there are rows to spare. */
function tableFor(board: Board, width: number, spare: number): { heading: Line; lines: Line[] } {
  const { text, view } = board;
  const rows = rowsFor(board);
  const nameWidth = Math.min(width >> 1, widest(rows.map(({ key, label }) => `${key} ${label}`)) + 1);
  const deals = text.say("terminal.duel.deal");
  // Where the enemy's move is hidden, so is the answer to each choice.
  const takes = view.duel?.intent ? text.say("terminal.duel.take") : "";
  const dealWidth = widest([deals, ...rows.map((row) => row.deal)]) + 1;
  const takeWidth = takes ? widest([takes, ...rows.map((row) => row.take)]) + 2 : 1;
  const right = (value: string, room: number): string => `${" ".repeat(Math.max(0, room - widthOf(value)))}${value}`;
  let left = spare - rows.length;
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
    const wrapped = wrap(trouble || note, width - indent, dull);
    const wraps = wrapped.length > 1 && wrapped.length - 1 <= left;
    if (wraps) left -= wrapped.length - 1;
    const [first = [], ...more] = wraps ? wrapped : [[[trouble || note, dull] as const]];
    return [
      [...name, ...(trouble ? [] : figures), ...first],
      ...more.map((row): Line => [[" ".repeat(indent)], ...row]),
    ];
  });
  const rule = (length: number): Line[number] => ["─".repeat(Math.max(0, length)), { fg: "line" }];
  const titles = ` ${right(deals, dealWidth - 1)} ${takes ? `${right(takes, takeWidth - 2)} ` : ""}`;
  return { heading: [rule(nameWidth - 1), [titles, { fg: "muted" }]], lines };
}

function enemyRows({ text, view }: Board, duel: DuelView, width: number, airy: boolean): Line[] {
  const { enemy } = duel;
  const health = ` ${fraction(text, enemy.health, enemy.maxHealth)}`;
  const intent = intentLine(text, duel, view.hero.health);
  const groups = [
    [
      [
        ...bar(width - widthOf(health), enemy.health, enemy.maxHealth, "red"),
        [health, { fg: "white", bold: true }] as const,
      ],
      ...statusRows(text, enemy.statuses, width),
    ],
    [
      ...wrap(intent.text, width, { ...TONES[intent.tone], bold: duel.intent !== null }),
      ...prose(enrageLines(text, duel), width),
    ],
    prose(enemyTraits(text, enemy), width),
  ];
  return airy ? spaced(...groups) : groups.flat();
}

export function drawDuel(canvas: Canvas, rect: Rect, board: Board, duel: DuelView): void {
  const { text, view, struck } = board;
  const { enemy } = duel;
  const colour = enemy.rank === "ordinary" ? landLook(view.journey?.land).colour : TOKENS[enemy.rank].colour;
  const scene = scenePassage(text, view);
  const look = { title: enemyLabel(text, enemy), note: scene.title, titleColour: "red" } as const;
  const room = drawFrame(canvas, rect, look);

  // When rows run short the story goes first, then the air, then the advice, and at last the picture.
  const most = room.height - 1 - rowsFor(board).length;
  const beside = room.width - PORTRAIT.width - 2;
  const advice = adviceLines(board, room.width);
  const pictured = most >= PORTRAIT.height && enemyRows(board, duel, beside, false).length <= most;
  const width = pictured ? beside : room.width;
  const airy = enemyRows(board, duel, width, true).length <= Math.max(PORTRAIT.height, most - advice.length - 3);
  const facts = enemyRows(board, duel, width, airy);
  const used = Math.min(most, Math.max(facts.length, pictured ? PORTRAIT.height : 0));
  const told = advice.length <= most - used ? advice : [];
  const { heading, lines } = tableFor(board, room.width + 1, room.height - 1 - used - told.length);
  const story = prose(scene.lines, room.width);
  const free = room.height - 1 - used - told.length - lines.length;
  const extra = [...(told.length === 0 && story.length <= free ? story : []), ...told];

  const shake = struck === "enemy" ? 1 : 0;
  if (pictured) drawPortrait(canvas, room.x + shake, room.y, `enemy.${enemy.id}`, shake ? "white" : colour);
  drawLines(canvas, { x: room.x + room.width - width, y: room.y, width, height: used }, facts);
  const divider = room.y + room.height - lines.length - 1;
  const air = divider - room.y - used > extra.length ? 1 : 0;
  drawLines(canvas, { ...room, y: room.y + used + air, height: extra.length }, extra);
  drawDivider(canvas, rect, divider);
  drawLine(canvas, room.x, divider, room.width, heading);
  drawLines(canvas, { ...room, y: divider + 1, width: room.width + 1, height: lines.length }, lines);
}
