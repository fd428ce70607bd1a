import { expect, test } from "vitest";
import { gradingFiles, mostFailed } from "../../src/play/presenters/desk/lessons.ts";
import { add } from "../../src/play/service/store.ts";
import { filesOf } from "../../src/workshop/folder.ts";
import { MAX_CODE } from "../../src/workshop/ids.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { english } from "../support/text.ts";

const LOSE = { lessonId: "lose", language: "javascript" } as const;

async function player(backend, login: string) {
  const service = visitor(backend);
  const { id } = await service.register({ login, password: "long enough" });
  return { ...service, id };
}

test("a lesson stays passed, with its code, while the student bends the rule", async () => {
  const ana = await player(testBackend(), "ana");
  await ana.saveLesson({ ...LOSE, code: "right", revision: 0, failed: [] });
  await ana.saveLesson({ ...LOSE, code: "bent", revision: 1, failed: ["01"] });
  const { works } = await ana.lessons();
  expect(works).toMatchObject([{ code: "bent", passedCode: "right", otherCode: null }]);
  expect(filesOf(works)).toMatchObject({ "rules/lose.js": "right", "drafts/rules/lose.js": "bent" });
});

test("code from another window is kept until it is discarded, and a repeated save is no conflict", async () => {
  const ana = await player(testBackend(), "ana");
  await ana.saveLesson({ ...LOSE, code: "one", revision: 0 });
  expect((await ana.saveLesson({ ...LOSE, code: "one", revision: 0 })).otherCode).toBeNull();
  const { otherCode, revision } = await ana.saveLesson({ ...LOSE, code: "two", revision: 0 });
  expect(otherCode).toBe("one");
  expect((await ana.saveLesson({ ...LOSE, code: "two", revision, dropOther: true })).otherCode).toBeNull();
});

test("code past the limit is refused, and what was saved stays", async () => {
  const ana = await player(testBackend(), "ana");
  await ana.saveLesson({ ...LOSE, code: "kept", revision: 0 });
  const tooLong = ana.saveLesson({ ...LOSE, code: "x".repeat(MAX_CODE + 1), revision: 1 });
  await expect(tooLong).rejects.toMatchObject({ key: "play.lesson.too-long" });
  expect((await ana.lessons()).works).toMatchObject([{ code: "kept" }]);
});

test("code travels in a backup, loses nothing in the merge, and goes with its account", async () => {
  const home = await player(testBackend(), "ana");
  await home.saveLesson({ ...LOSE, code: "// Ștefan\n\tঅনন্যা", revision: 0, failed: [] });
  const backend = testBackend({ now: () => 1_900_000_000_000 });
  const school = await player(backend, "ana");
  await school.saveLesson({ ...LOSE, code: "newer", revision: 0 });
  const file = Buffer.from((await home.downloadData()).file).toString("base64");
  expect((await school.addFile({ name: "backup.json", file })).errors).toEqual([]);
  const older = "// Ștefan\n\tঅনন্যা";
  expect((await school.lessons()).works).toMatchObject([{ code: "newer", passedCode: older, otherCode: older }]);
  await school.deleteAccount({ password: "long enough" });
  expect(await backend.store.find("lessonWork")).toEqual([]);
});

test("a host sets lessons, and sees who passed, what most fail and the code; nobody else does", async () => {
  const backend = testBackend({ hosted: true });
  const [host, ana, bo, cy, outsider] = await Promise.all(
    ["host", "ana", "bo", "cy", "out"].map((login) => player(backend, login)),
  );
  const account = await backend.store.get("account", host.id);
  const groupId = "5b";
  const enrol = ({ id }) => add("student", { id, accountId: id, groupId, name: "", listed: { name: "", groupId } });
  await backend.store.commit([
    { type: "put", table: "account", record: { ...account, role: "host", revision: account.revision + 1 } },
    add("group", { id: groupId, name: "5B", selfService: false, createdAt: 0 }),
    ...[ana, bo, cy].map(enrol),
  ]);

  await host.assignLessons({ groupId, lessonIds: ["lose", "score", "lose"] });
  expect((await ana.lessons()).assigned).toEqual(["score", "lose"]);
  expect((await outsider.lessons()).assigned).toEqual([]);

  await ana.saveLesson({ ...LOSE, code: "right", revision: 0, failed: [] });
  await bo.saveLesson({ ...LOSE, code: "wrong", revision: 0, failed: ["01", "11", "made-up"] });
  await cy.saveLesson({ ...LOSE, code: "wrong", revision: 0, failed: ["11", "made-up", "made-up"] });
  const { students } = await host.lessonResults({ groupId });
  expect(students.map(({ login, results }) => [login, results[0].passed])).toEqual([
    ["ana", true],
    ["bo", false],
    ["cy", false],
  ]);
  expect(mostFailed(english, students)).toEqual([
    "Getting caught: `lose({ powerUpActive: true, touchingEagle: true })` (students: 2)",
  ]);
  expect(await host.studentCode({ accountId: bo.id })).toMatchObject([{ code: "wrong" }]);

  await expect(host.studentCode({ accountId: outsider.id })).rejects.toMatchObject({ kind: "missing" });
  for (const request of [
    bo.studentCode({ accountId: ana.id }),
    bo.lessonResults({ groupId }),
    bo.assignLessons({ groupId, lessonIds: [] }),
  ]) {
    await expect(request).rejects.toMatchObject({ kind: "forbidden" });
  }
});

test("every login gets a folder of its own inside the download", () => {
  const students = ["../up", ".._up", "Ana", "ana"].map((login) => ({ login, works: [] }));
  expect(Object.keys(gradingFiles("5B", ["lose"], students))).toEqual([
    "assignment.json",
    ...["_._up", "_._up_", "Ana", "ana_"].map((folder) => `submissions/${folder}/package.json`),
  ]);
});
