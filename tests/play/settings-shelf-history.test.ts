import { describe, expect, test } from "vitest";
import { historyView } from "../../src/play/presenters/history.ts";
import { keyBindings, meaningOfNewKey, settingRow, settingRows } from "../../src/play/presenters/settings.ts";
import { shelfRow } from "../../src/play/presenters/shelf.ts";
import { DEFAULT_SETTINGS } from "../../src/play/service/settings.ts";
import { english as text } from "../support/text.ts";

const context = (settings = {}, rest = {}): any => ({
  text,
  settings: { ...DEFAULT_SETTINGS, ...settings },
  frontEnd: "terminal",
  languages: [
    { lang: "en", name: "English" },
    { lang: "ro", name: "Română" },
  ],
  hosted: false,
  ...rest,
});
const names = (...given) => settingRows(context(...given)).map(({ name }) => name);

describe("settings", () => {
  test("the browser and the terminals list the same rows, each with an explanation", () => {
    expect(names({}, { frontEnd: "browser" }).filter((name) => !name.endsWith("Volume"))).toEqual(names());
    for (const frontEnd of ["browser", "terminal"]) {
      for (const { about } of settingRows(context({}, { frontEnd, hosted: true })))
        expect(about).toMatch(/^[A-Z].*\.$/);
    }
  });

  test("being watched is offered on a server, and can be switched off anywhere", () => {
    expect(names()).not.toContain("watchable");
    expect(names({}, { hosted: true })).toContain("watchable");
    expect(names({ watchable: true })).toContain("watchable");
  });

  test("stepping through a row visits every option, and comes back", () => {
    for (const { name, options, current } of settingRows(context({}, { hosted: true }))) {
      let row = settingRow(context(), name);
      const seen = options.map(() => {
        row = settingRow(context(row.next.change), name);
        return row.current.label;
      });
      expect(new Set(seen).size).toBe(options.length);
      expect(seen.at(-1)).toBe(current.label);
    }
  });

  test.each([null, "tlh"])("the language %s shows as automatic", (lang) => {
    expect(settingRow(context({ lang }), "lang").current.label).toBe("Automatic");
  });

  test("the usual keys are offered only once some were changed, and with a question", () => {
    expect(keyBindings(text, {}).reset).toBeNull();
    const { bindings, reset } = keyBindings(text, { east: ["m"] });
    expect(bindings.find(({ action }) => action === "east")?.keys).toEqual(["m"]);
    expect(reset).toMatchObject({ question: expect.stringContaining("?"), change: { keys: {} } });
  });

  test("no front end binds a key that another could not take", () => {
    for (const key of ["Tab", "Enter", "Ctrl-a", "Shift"]) expect(meaningOfNewKey("bag", key)).toBe("ignore");
    expect([meaningOfNewKey("bag", "Escape"), meaningOfNewKey("menu", "Escape")]).toEqual(["cancel", "bind"]);
    expect(meaningOfNewKey("bag", "ș")).toBe("bind");
  });
});

describe("the shelf", () => {
  const pack = (mazes: number, removable = true): any => ({
    kind: "pack",
    id: "1",
    packId: "p",
    name: "Reeds\u001b[2J",
    about: "A marsh.",
    counts: { mazes },
    maps: [{ id: "lane", name: "Lane", rows: ["PNF"] }],
    removable,
  });

  test("a pack offers its mazes only when it has some", () => {
    const labels = (item) => shelfRow(text, item).uses.map(({ label }) => label);
    expect(labels(pack(0))).toEqual([text.say("menu.campaign"), text.say("menu.classic"), "Lane"]);
    expect(labels(pack(2))).toContain("Its mazes");
  });

  test("a name holds no control character, and the host's files can't be removed", () => {
    expect(shelfRow(text, pack(0)).name).not.toContain("\u001b");
    expect(shelfRow(text, pack(0, false)).removal).toBeNull();
  });

  test("removing a file says that it is gone", async () => {
    const asked: unknown[] = [];
    const service: any = { removeFromShelf: async (request) => asked.push(request) };
    expect(await shelfRow(text, pack(0)).removal?.run(service)).toContain("is off the shelf");
    expect(asked).toEqual([{ itemId: "1" }]);
  });
});

test("the history says which games are kept, or that there are none", () => {
  const entry: any = { game: { kind: "wings", mazeId: "gone" }, purpose: "free", won: true, score: 1, finishedAt: 0 };
  expect(historyView(text, []).about).toBe("No finished games yet.");
  const { about, rows } = historyView(text, [entry]);
  expect(about).toContain("The last 100 are kept");
  expect(rows[0]).toMatchObject({
    title: "Wings Quest: a maze with no name",
    result: expect.stringMatching(/^Won, 1 point,/),
  });
});
