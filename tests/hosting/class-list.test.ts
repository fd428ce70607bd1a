import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeClassList, type ListChoices, readClassList } from "../../src/formats/class-list/read.ts";
import { plainLogin } from "../../src/play/service/desk/logins.ts";
import { childPassword } from "../../src/play/service/desk/passwords.ts";
import { csvOf } from "../../src/text/hosting/csv.ts";

const sample = (name: string) => decodeClassList(readFileSync(`tests/samples/class-lists/${name}`)).value!;
const placed = (problems: { code: string; line?: number }[]) => problems.map(({ code, line }) => `${line} ${code}`);

function names(text: string, choices?: ListChoices) {
  const { value, errors } = readClassList(text, choices);
  expect([errors, value?.doubt]).toEqual([[], null]);
  return value!.students.map(({ name, group }) => (group ? `${name}/${group}` : name));
}

describe("a class list", () => {
  it.each([
    ["numbered-columns.tsv", ["Ilinca Șoimu/7B", "Mihnea Țarcă/7B", "Oana Vrabie/7B"]],
    ["semicolons.csv", ["Łucja Sroka", "Işıl Serçe", "Søren Spurv"]],
    ["quoted.csv", ["Ada Lark/A", "Mary Ellen Wren/A", "Tom Finch/B"]],
    ["names-only.txt", ["Ada Lark", "Ada Lark", "অনন্যা দোয়েল".normalize(), "Tom Finch"]],
  ])("%s gives its students", (file, expected) => expect(names(sample(file))).toEqual(expected));

  it("names each row that it leaves out, by its line in the file", () => {
    expect(placed(readClassList(sample("numbered-columns.tsv")).value!.skipped)).toEqual(["4 desk.list.no-name"]);
    expect(readClassList(sample("quoted.csv")).value!.students.map(({ line }) => line)).toEqual([2, 3, 5]);
  });

  it.each([
    ["a title above the header", "Class 7B, autumn\n\nFirst name;Surname\nAda;Lark\nTom;Finch"],
    ["a title and no header", "Class 7B\nAda Lark\nTom Finch"],
    ["a title in words and no header", "Class list, spring term\nAda Lark\nTom Finch"],
    ["a header in unknown words", "Sıra\tÖğrenci\n1\tAda Lark\n2\tTom Finch"],
    ["row numbers and e-mails with no header", "1\tAda Lark\tada@example.org\n2\tTom Finch\t"],
    ["a typed list", "1. Ada Lark\n2) Tom Finch\n"],
    ["copied contacts", "Ada Lark <ada@example.org>\nTom Finch <tom@example.org>"],
    ["commas under one title", "Name\nLark, Ada\nFinch, Tom"],
    ["a space after each comma", 'No., Name\n1, "Lark, Ada"\n2, Tom Finch'],
    ["Excel's separator line and old line ends", "sep=;\rNAME ;Mark\rAda Lark;9\rTom Finch;8\r;\r"],
    ["a Markdown table in a fence", "```\n| Name | Mark |\n|---|---|\n| Ada Lark | 9 |\n| Tom Finch | 8 |\n```"],
    ["two pages, each with the header", "Name,Mark\nAda Lark,9\nName,Mark\nTom Finch,8\nTotal,17"],
    ["a whole name beside its parts", "Full name,Last name,First name\nLark Ada,Lark,Ada\nFinch Tom,Finch,Tom"],
    ["a title that says whose names they are", "Student Full Name\nAda Lark\nTom Finch"],
    ["such a title in Romanian", "Nume și prenume elev\nAda Lark\nTom Finch"],
    ["such a title in Bengali", "শিক্ষার্থীর পুরো নাম\nAda Lark\nTom Finch"],
    ["such titles on the parts of a name", "Pupil’s surname,Pupil’s forename\nLark,Ada\nFinch,Tom"],
    ["a name beside a surname", "Name,Surname\nAda,Lark\nTom,Finch"],
  ])("reads %s", (_, text) => expect(names(text)).toEqual(["Ada Lark", "Tom Finch"]));

  it.each([
    ["#N/A", "no-name"],
    ["#REF!", "no-name"],
    ["Eve #VALUE!", "no-name"],
    ["Number of students: 2", "no-name"],
    ["Points Possible", "no-name"],
    ["7C", "title"],
    ["Class 7C", "title"],
  ])("makes no student of %s, and says so", (row, cause) => {
    const text = `Name\nAda Lark\n${row}\nTom Finch`;
    expect(names(text)).toEqual(["Ada Lark", "Tom Finch"]);
    expect(placed(readClassList(text).value!.skipped)).toEqual([`3 desk.list.${cause}`]);
  });

  it("keeps a first row that is like the others", () => {
    expect(names("Ada Child\nIVY\nTom Finch")).toHaveLength(3);
    expect(names("1A\n1B\n2A")).toHaveLength(3);
    expect(names("Pupil 1\nPupil 2\nPupil 3")).toHaveLength(3);
    expect(names("Martin King, Jr.\nAda Lark\nTom Finch")[0]).toBe("Martin King, Jr.");
  });

  it("asks which column is which, and takes the answer", () => {
    const text = "Soyad;Ad\nLark;Ada\nFinch;Tom";
    expect(readClassList(text).value!.doubt).toMatchObject({ code: "desk.list.unclear", line: 1 });
    expect(names(text, { columns: ["last", "first"], fromLine: 2 })).toEqual(["Ada Lark", "Tom Finch"]);
    for (const nameless of ["1,ada@example.org\n2,tom@example.org", "Group\nA\nB"]) {
      expect(readClassList(nameless).value!.doubt?.code).toBe("desk.list.no-name-column");
    }
  });

  it.each([
    ['Name,Group\nAda,A\n"Tom,B\nEve,B', "3 desk.list.quote"],
    ["Name,Group\nLark, Ada,A", "2 desk.list.extra-cells"],
    ["Ada\n\x1b[31mTom", "2 desk.list.control"],
    [`Ada\n${"x".repeat(101)}`, "2 desk.list.long"],
    ["Ada\n".repeat(1001), "1001 desk.list.many"],
    [`Ada${",x".repeat(100)}`, "1 desk.list.wide"],
    ["Name,Group\n", "undefined desk.list.empty"],
    ["a".repeat(2 ** 20 + 1), "undefined files.limit.size"],
  ])("that can't be read names the line (%#)", (text, error) => {
    expect(placed(readClassList(text).errors)).toEqual([error]);
  });

  it("may hold a thousand names, and come as UTF-16", () => {
    expect(names("Ada\n".repeat(1000))).toHaveLength(1000);
    expect(names(decodeClassList(Buffer.from("\ufeffNume\r\nȘtefan", "utf16le")).value!)).toEqual(["Ștefan"]);
    expect(decodeClassList(Buffer.from("PK\x03\x04")).errors).toEqual([{ code: "desk.list.not-text" }]);
  });

  it("never throws, and never gives a name that holds an e-mail address or a control", () => {
    const piece = fc.constantFrom("Name", "Ada", "a@b.org", "7B", "1", '"', ",", ";", "\t", "\n", "\r", " ", "\0", "é");
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const list = readClassList(pieces.join("")).value;
        for (const { name } of list && !list.doubt ? list.students : []) expect(name).not.toMatch(/a@b\.org|\p{Cc}/u);
      }),
      { seed: 17, numRuns: 500 },
    );
  });
});

it.each([
  ["Łucja Sroka", "lucja.sroka"],
  ["Işıl Serçe", "isil.serce"],
  ["Søren Đurić-O'Neil", "soren.duric.oneil"],
  ["Игорь", "igor"],
  ["🦅", "student"],
])("%s signs in as %s", async (name, login) => expect(await plainLogin(name)).toBe(login));

it("gives a Bengali name a login in ASCII", async () => {
  expect(await plainLogin("অনন্যা দোয়েল")).toMatch(/^[a-z]+\.[a-z]+$/);
});

it("draws passwords that a child can type and a spreadsheet leaves alone", () => {
  const passwords = Array.from({ length: 200 }, childPassword);
  for (const password of passwords) {
    expect(password).toMatch(/^(?:[a-z]{3,6}-){3}[2-9]{2}$/);
    expect(csvOf([[password]])).toContain(`"${password}"`);
  }
  expect(new Set(passwords).size).toBeGreaterThan(198);
});
