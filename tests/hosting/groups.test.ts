import { describe, expect, it } from "vitest";
import { printBackup } from "../../src/formats/backup/format.ts";
import { importBackup } from "../../src/play/files/backup/import.ts";
import { groupRecords, removeMembers } from "../../src/play/presenters/desk/jobs.ts";
import { withDistinctTitles } from "../../src/play/presenters/desk/reports.ts";
import { DESK_METHODS } from "../../src/play/service/methods/desk.ts";
import { backupOf } from "../files/support.ts";
import { visitor } from "../support/backend.ts";
import { community, enrolled, listOf } from "./community.ts";
import { playOut, refusal } from "./playing.ts";

const MAP = { title: "Week 1", game: { kind: "rpg", mode: "classic", class: "rogue" } } as const;

async function school() {
  const site = community();
  const teacher = await site.host();
  const groupId = await enrolled(teacher, "7B", "Ada Lark", "Ada Lark", "Tom Finch");
  const logins = async () => (await teacher.roster({})).people.map(({ login }) => login);
  return { ...site, teacher, groupId, logins };
}

async function restored(file: string) {
  const site = community();
  const { errors } = await importBackup(
    async () => site.backend,
    () => [Buffer.from(file)],
    () => {},
  );
  expect(errors).toEqual([]);
  return { ...site, teacher: await site.host("another") };
}

it("keeps the whole desk from anyone but a host", async () => {
  const { teacher, student, guest, backend } = await school();
  for (const service of [await student(teacher, "tom.finch"), await guest(), visitor(backend)]) {
    for (const method of [...Object.keys(DESK_METHODS), "editChallenge"]) {
      await expect((service as any)[method]({}), method).rejects.toMatchObject({
        kind: expect.stringMatching(/forbidden|signed-out/),
      });
    }
  }
});

describe("enrolling", () => {
  it("shows the logins first, stores nothing meanwhile, and then gives just those", async () => {
    const { teacher, player, logins } = await school();
    await player("eve.wren", { name: "Eve Wren" });
    const list = listOf("8A", "Eve Wren", "Tom Finch", ...Array(9).fill("Bo"));
    const planned = await teacher.previewEnrolment(list);
    expect(planned.slice(0, 3)).toMatchObject([
      { login: "eve.wren2", namesake: "eve.wren" },
      { login: "tom.finch2", namesake: "tom.finch" },
      { login: "bo", namesake: null },
    ]);
    expect([await logins(), await teacher.groups()].map(({ length }) => length)).toEqual([5, 1]);
    const parts = [await teacher.enrol(list), await teacher.enrol(list)];
    expect(parts.map(({ remaining }) => remaining)).toEqual([3, 0]);
    expect(parts.flatMap(({ created }) => created.map(({ login }) => login))).toEqual(
      planned.map(({ login }) => login),
    );
  });

  it("creates nobody twice: not from the same list, another spelling, or two requests at once", async () => {
    const { teacher, logins } = await school();
    await enrolled(teacher, "7 b", "FINCH  Tom", "Ada Lark", "Ada Lark");
    await enrolled(teacher, "", "Ada Lark", "Ada Lark", "Tom Finch");
    await Promise.all([1, 2, 3].map(() => teacher.enrol(listOf("8A", "Eve Wren"))));
    expect(await logins()).toEqual(["ada.lark", "ada.lark2", "eve.wren", "teacher", "tom.finch"]);
    expect(await teacher.groups()).toMatchObject([
      { name: "7B", size: 3 },
      { name: "8A", size: 1 },
    ]);
  });

  it("still finds a student who has since been moved and renamed", async () => {
    const { teacher, student, logins } = await school();
    const { id } = await student(teacher, "tom.finch");
    await teacher.moveStudents({ accountIds: [id], groupId: (await teacher.createGroup({ name: "8A" })).id });
    await teacher.editStudent({ accountId: id, name: "Thomas Finch", login: "thomas" });
    for (const list of [listOf("7B", "Tom Finch"), listOf("8A", "Thomas Finch")]) {
      expect(await teacher.previewEnrolment(list)).toMatchObject([{ exists: true, login: "thomas", group: "8A" }]);
      await teacher.enrol(list);
    }
    expect(await logins()).toHaveLength(4);
  });

  it("points out an account that `createAccounts` made, and knows it once it is moved into the group", async () => {
    const { teacher, groupId } = await school();
    await teacher.createAccounts({ names: ["Łucja Sroka"] });
    const preview = () => teacher.previewEnrolment(listOf("7B", "Łucja Sroka"));
    expect(await preview()).toMatchObject([{ exists: false, namesake: "łucja.sroka" }]);
    await teacher.moveStudents({ accountIds: [(await teacher.roster({})).people.at(-1)!.accountId], groupId });
    expect(await preview()).toMatchObject([{ exists: true, login: "łucja.sroka" }]);
  });

  it("stores nobody from a list with one bad name", async () => {
    const { teacher, logins } = await school();
    const list = listOf("8A", ...Array(20).fill("Bo"), "x".repeat(101));
    await expect(teacher.enrol(list)).rejects.toEqual(refusal("play.field.long"));
    expect(await logins()).toHaveLength(4);
  });
});

describe("a slip", () => {
  it("stays until it is dismissed or its password changes, and is in no row or backup as text", async () => {
    const { teacher, student, backend } = await school();
    const [ada, tom] = [await student(teacher, "ada.lark"), await student(teacher, "tom.finch")];
    expect(JSON.stringify((await backend.store.find("slip")).map(({ encrypted }) => encrypted))).not.toContain(
      ada.password,
    );
    expect(await backupOf(backend)).not.toContain('"slip"');
    await teacher.dismissSlips({ accountIds: [ada.id] });
    await tom.changePassword({ current: tom.password, next: "all my own words" });
    expect(await teacher.slips()).toMatchObject([{ login: "ada.lark2", group: "7B" }]);
  });

  it("can be made again, which ends the old password", async () => {
    const { teacher, student, backend } = await school();
    const old = await student(teacher, "ada.lark");
    await teacher.renewSlips({ accountIds: [old.id] });
    await expect(visitor(backend).signIn({ login: "ada.lark", password: old.password })).rejects.toThrow();
    expect((await student(teacher, "ada.lark")).id).toBe(old.id);
    const accountIds = [(await teacher.profile())!.id];
    await expect(teacher.renewSlips({ accountIds })).rejects.toEqual(refusal("hosting.class.players-only"));
    await expect(teacher.removeStudents({ accountIds })).rejects.toEqual(refusal("hosting.class.players-only"));
  });
});

describe("a student", () => {
  it("can't rename or delete themselves unless the host allows it", async () => {
    const { teacher, student, groupId } = await school();
    const tom = await student(teacher, "tom.finch");
    await expect(tom.editAccount({ name: "Ada Lark" })).rejects.toEqual(refusal("desk.student.name-locked"));
    await expect(tom.deleteAccount(tom)).rejects.toEqual(refusal("desk.student.delete-locked"));
    expect(await tom.editAccount({ name: "Tom Finch", country: "Wales" })).toMatchObject({ country: "Wales" });
    await teacher.editGroup({ groupId, selfService: true });
    await expect(tom.editAccount({ login: "ada" })).rejects.toEqual(refusal("desk.student.login-locked"));
    await tom.editAccount({ name: "Tommy" });
    await tom.deleteAccount(tom);
    expect(await teacher.groups()).toMatchObject([{ size: 2 }]);
  });

  it("is told apart from a namesake on a board, and from anyone who takes the name", async () => {
    const { teacher, student, player, groupId } = await school();
    await teacher.editGroup({ groupId, selfService: true });
    const { id: challengeId } = await teacher.setChallenge(MAP);
    const tom = await student(teacher, "tom.finch");
    // The second letter is Cyrillic.
    await tom.editAccount({ name: "Adа Lark" });
    const players = [tom, await student(teacher, "ada.lark"), await student(teacher, "ada.lark2")];
    for (const service of [...players, await player("stranger", { name: "Ada Lark" })]) {
      await playOut(service, await service.startChallengeMap({ challengeId }));
    }
    const subject = { type: "challenge", id: challengeId } as const;
    const { standings } = await tom.leaderboard({ subject });
    expect(standings.map(({ group, tag }) => `${group} ${tag}`).sort()).toEqual([
      "7B ada.lark",
      "7B ada.lark2",
      "7B tom.finch",
      expect.stringMatching(/^null #\w{4}$/),
    ]);
    expect((await tom.leaderboard({ subject, groupId })).standings).toHaveLength(3);
    await expect((await player("eve")).leaderboard({ subject, groupId })).rejects.toEqual(
      refusal("desk.group.not-yours"),
    );
  });
});

describe("a group", () => {
  async function afterAYear() {
    const site = await school();
    const { teacher, student, groupId } = site;
    await enrolled(teacher, "8A", "Eve Wren");
    const { id: challengeId } = await teacher.setChallenge({ ...MAP, groupId, attempts: 2 });
    const tom = await student(teacher, "tom.finch");
    await playOut(tom, await tom.startChallengeMap({ challengeId }), 20);
    const hero = await tom.createHero({ name: "Bran", class: "mage" });
    await tom.startMap({ heroId: hero.id, mode: "campaign" });
    return {
      ...site,
      tom,
      progress: await teacher.progress({ groupId }),
      work: await teacher.studentWork({ accountId: tom.id }),
    };
  }

  it("comes back whole from a backup of everything", async () => {
    const { backend, teacher, groupId, progress } = await afterAYear();
    const again = await restored(await backupOf(backend));
    expect(await again.teacher.groups()).toEqual(await teacher.groups());
    expect(await again.teacher.progress({ groupId })).toEqual(progress);
    expect(await again.teacher.challenges()).toEqual(await teacher.challenges());
  });

  it("is exported with nobody else and no password, removed without a trace, and can be imported again", async () => {
    const { backend, teacher, groupId, tom, progress, work, logins } = await afterAYear();
    let file = "";
    for await (const text of printBackup("everything", 0, groupRecords(teacher, groupId))) file += text;
    expect(file).not.toMatch(new RegExp(`eve\\.wren|${tom.password}`));

    await teacher.removeStudents({ accountIds: progress.players.map(({ accountId }) => accountId) });
    await teacher.removeGroup({ groupId });
    expect(await logins()).toEqual(["eve.wren", "teacher"]);
    expect(await backupOf(backend)).not.toMatch(new RegExp(`${groupId}|${tom.id}`));

    const again = await restored(file);
    expect(await again.teacher.progress({ groupId })).toEqual(progress);
    expect(await again.teacher.studentWork({ accountId: tom.id })).toEqual(work);
    await again.teacher.renewSlips({ accountIds: [tom.id] });
    expect((await again.student(again.teacher, "tom.finch")).id).toBe(tom.id);
  });

  it("comes back with the students who were kept, and beside a new group of its name", async () => {
    const { backend, teacher, groupId } = await afterAYear();
    let file = "";
    for await (const text of printBackup("everything", 0, groupRecords(teacher, groupId))) file += text;
    await teacher.removeGroup({ groupId });
    await enrolled(teacher, "7b", "Ida Berg");
    const { warnings } = await importBackup(
      async () => backend,
      () => [Buffer.from(file)],
      () => {},
    );
    expect(warnings).toMatchObject([{ code: "files.backup.group", values: { name: "7B (2)" } }]);
    expect((await teacher.groups()).map(({ name, size }) => `${name}: ${size}`)).toEqual([
      "7b: 1",
      "7B (2): 3",
      "8A: 1",
    ]);
  });

  it("is found by its first list after it is renamed", async () => {
    const { teacher, groupId } = await school();
    await teacher.editGroup({ groupId, name: "7B Computing" });
    expect(await teacher.enrol(listOf("7b", "Ada Lark", "Ada Lark", "Tom Finch"))).toEqual({
      created: [],
      remaining: 0,
    });
    expect(await teacher.groups()).toMatchObject([{ name: "7B Computing", size: 3 }]);
  });

  it("is removed without a student whom another desk has moved out", async () => {
    const { teacher, groupId, tom, progress, logins } = await afterAYear();
    await teacher.moveStudents({ accountIds: [tom.id], groupId: (await teacher.createGroup({ name: "8A" })).id });
    await removeMembers(
      teacher,
      groupId,
      progress.players.map(({ accountId }) => accountId),
      () => {},
    );
    expect(await logins()).toEqual(["eve.wren", "teacher", "tom.finch"]);
  });

  it("has its name on a challenge whose title another shares", async () => {
    const { teacher, groupId } = await school();
    for (const group of [groupId, undefined, undefined]) await teacher.setChallenge({ ...MAP, groupId: group });
    const titled = withDistinctTitles(await teacher.challenges(), await teacher.groups());
    expect(titled.map(({ title }) => title).sort()).toEqual(["Week 1", "Week 1 (2)", "Week 1 (7B)"]);
  });

  it("leaves its students in no group when it is removed alone, and keeps its name to itself", async () => {
    const { teacher, groupId } = await school();
    const other = await teacher.createGroup({ name: "8A" });
    await expect(teacher.editGroup({ groupId: other.id, name: "7b" })).rejects.toEqual(refusal("desk.group.taken"));
    await teacher.removeGroup({ groupId });
    expect((await teacher.roster({})).people[0]).toMatchObject({ enrolled: true, groupId: null });
    await enrolled(teacher, "8A", "Tom Finch");
    expect(await teacher.groups()).toMatchObject([{ name: "8A", size: 1 }]);
  });
});
