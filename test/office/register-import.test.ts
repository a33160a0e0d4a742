import { describe, expect, it, vi } from "vitest";
import { createPlayer, isoDay } from "../../src/chess/index.js";
import { isAnotherPerson } from "../../src/identity/index.js";
import * as api from "../../src/office/index.js";
import { folderWith, ratebookOn } from "../support/cli.js";
import { DATABASES, dump, newOffice, OFFICER, PLAYERS, refusal, reportCsv } from "./support.js";

const WIN = reportCsv("Spring", "2025-03-02", ["1 2 1-0"]);
const files = async (office) =>
  Promise.all((await api.listMemberFiles(office)).map(({ id }) => api.getMemberFile(office, id)));

describe.each(DATABASES)("an import on %s", (database) => {
  it("shows in a dry run what it then does, and does nothing else", async () => {
    const { office, importPlayers } = await newOffice(database);
    const file = "id,name,club\n1,Alma Arden,Pawns\n7,Gita Grau,Pawns";
    const before = await dump(office);
    const { id, ...shown } = await importPlayers(file, { dryRun: true });
    expect([id, await dump(office)]).toEqual([null, before]);
    const { effect } = shown;
    expect(await refusal(importPlayers(`${file}\n8,Hana Ito,`, { effect }))).toBe("staff.out-of-date");
    expect(await importPlayers(file, { effect })).toMatchObject(shown);
    expect(await refusal(importPlayers(file, { effect }))).toBe("staff.out-of-date");
  });

  it("clears nothing for a blank cell unless it is told to", async () => {
    const players =
      "id,name,born,club,member,status,rating,email\n1,Alma Arden,1980,Rooks,no,inactive,1500,a@example.org";
    const { office, importPlayers } = await newOffice(database, { players });
    const blank = "id,name,born,club,member,status,rating,email\n1,,,-,,,0,";
    expect(await importPlayers(blank)).toMatchObject({ changed: [], unchanged: 1 });
    const fields = async (csv, options) =>
      (await importPlayers(csv, { dryRun: true, ...options })).changed[0].changes.map(({ field }) => field);
    expect(await fields("id,member,status\n1,yes,active")).toEqual(["member", "status"]);
    expect(await fields(blank, { clearBlanks: true })).toEqual(["born", "club", "member", "email", "rating", "status"]);
    expect((await api.getMemberFile(office, "1")).email).toBe("a@example.org");
  });

  it("doesn't make a newcomer the holder of the same id on another sheet", async () => {
    const { office, importPlayers } = await newOffice(database);
    await api.createMember(office, OFFICER, { name: "Emil Eck" });
    const file = "id,name,born\n5,Fay Fink,2001\n6,Gita Grau,1999";
    expect(await refusal(importPlayers(file))).toBe("office.import-other-person");
    expect(await refusal(importPlayers(file, { correction: true }))).toBe("office.import-other-person");
    expect((await importPlayers(file, { dryRun: true })).doubts).toMatchObject([
      { id: "5", member: "Emil Eck", row: "Fay Fink (2001)", line: 2 },
    ]);
    expect(await importPlayers(file, { leaveOut: ["5"] })).toMatchObject({ added: [{ id: "6" }], changed: [] });
    expect((await importPlayers(file, { samePerson: ["5"] })).changed).toMatchObject([{ name: "Fay Fink" }]);
  });

  it("is undone whole: fields, dated values, openings, new members and new clubs", async () => {
    const { office, add, importPlayers } = await newOffice(database);
    await add(WIN);
    const [before, clubs] = [await files(office), await api.listClubs(office)];
    const first = await importPlayers(
      "id,name,club,fide_rating,rating\n1,Alma B. Arden,Pawns,1800,1555\n7,Gita Grau,Pawns,,1400",
      { from: isoDay("2025-06-01") },
    );
    await importPlayers("id,title\n7,FM\n2,CM");
    await api.undoImport(office, OFFICER);
    expect(await refusal(api.undoImport(office, OFFICER))).toBe("office.import-undone");
    const shown = await api.undoImport(office, OFFICER, first.id, { dryRun: true });
    expect(shown).toMatchObject({ import: { id: first.id }, removed: [{ id: "7" }], kept: [] });
    expect(shown.restored[0].changes.map(({ field }) => field)).toEqual(["name", "club", "fideRating", "rating"]);
    expect(await api.undoImport(office, OFFICER, first.id)).toEqual(shown);
    expect([await files(office), await api.listClubs(office)]).toEqual([before, clubs]);
    expect(JSON.stringify((await dump(office)).members)).not.toMatch(/Gita/);
    expect(await refusal(api.undoImport(office, OFFICER, first.id))).toBe("office.import-undone");
    expect((await api.listImports(office)).map(({ undone }) => undone)).toEqual([true, true, false]);
  });

  it("is undone around what has been changed or used since", async () => {
    const { office, add, importPlayers } = await newOffice(database);
    const { id } = await importPlayers("id,name,federation,title\n1,Alma Arden,GRE,WFM\n7,Gita Grau,,\n8,Hana Ito,,");
    await api.editMember(office, OFFICER, "1", { title: "WIM" });
    await add(reportCsv("Spring", "2025-03-02", ["7 2 1-0"]));
    expect(await api.undoImport(office, OFFICER, id)).toMatchObject({
      removed: [{ id: "8" }],
      kept: [{ id: "1" }, { id: "7" }],
    });
    expect(await api.getMember(office, "1")).toMatchObject({ federation: null, title: "WIM" });
  });

  it("shows what undoing puts back, though a transfer to come follows it", async () => {
    const { office, importPlayers } = await newOffice(database);
    await api.editMember(office, OFFICER, "1", { club: "Knights" }, { from: isoDay("2025-09-01") });
    await importPlayers("id,club\n1,Roks");
    const { restored } = await api.undoImport(office, OFFICER);
    expect(restored).toMatchObject([{ changes: [{ field: "club", before: "Roks", after: "Rooks" }] }]);
  });

  it("takes a correction back, so that no list needs revising", async () => {
    const { office, add, publish, revise, importPlayers } = await newOffice(database);
    await add(WIN);
    await publish("2025-07-01");
    await importPlayers("id,name,rating\n1,Alma Arden,1900\n7,Gita Grau,1400", { correction: true });
    await api.undoImport(office, OFFICER);
    expect(await revise()).toEqual([]);
  });
});

it.each([
  [false, "Alma Arden 1980 f", "Arden, Alma 1981 f"],
  [false, "Alma Arden", "Alma B. Arden"],
  [false, "Ann Roe 1980", "Anne Roe 1980"],
  [false, "Γιώργος Παππάς", "Pappas, Georgios"],
  [false, "Alma Arden #11", "Alma Belk #11"],
  [true, "Alma Arden 1980 f", "Alma Belk 1980 f"],
  [true, "Maria Nowak", "Marta Nowak"],
  [true, "Maria Nowak 2010", "M. Nowak 1975"],
  [true, "Jan Nowak 1975 #11", "Jan Nowak 2010 #12"],
  [true, "Emil Eck", "Fay Fink"],
])("another person is %s of %s and %s", (expected, ...texts) => {
  const [member, row] = texts.map((text) => {
    const [, name, born, sex, fideId] = /^(.+?)(?: (\d{4}))?(?: ([mf]))?(?: #(\d+))?$/.exec(text);
    return createPlayer({ id: "1", name, born, sex, fideId });
  });
  expect(isAnotherPerson(member, row)).toBe(expected);
});

it("previews, refuses and undoes in a terminal", async () => {
  const path = folderWith({
    "a.csv": PLAYERS,
    "b.csv": "id,name,club\n1,Alma Arden,\n2,Fay Fink,Rooks\n7,Gita Grau,Rooks",
  });
  const run = (line) => ratebookOn("2025-03-10", ...line.split(" "), "--db", path("office.db"));
  await run("init --rules club");
  await run(`players import ${path("a.csv")}`);
  const list = (await run("players list")).out;
  const dry = await run(`players import ${path("b.csv")} --dry-run --clear-blanks`);
  expect(dry).toMatchObject({
    code: 1,
    out: expect.stringMatching(/Rooks +-[\s\S]*Gita Grau[\s\S]*1 to add, 1 to change/),
  });
  expect(dry.err).toMatch(/b\.csv:3.*Boris Belk \(1975, m\).*Fay Fink.*--same-person 2/);
  expect((await run(`players import ${path("b.csv")} --dry-run --leave-out 2`)).code).toBe(0);
  expect((await run("players list")).out).toBe(list);
  expect((await run(`players import ${path("b.csv")} --same-person 2`)).err).toMatch(/undo-import 3/);
  expect((await run("players undo-import")).out).toMatch(/1 put back, 1 removed/);
  expect([(await run("players list")).out, (await run("players imports")).out]).toEqual([
    list,
    expect.stringContaining("Undone"),
  ]);
});

it("shows an import without the write lock, and works it out again if another write comes first", async () => {
  const { office, importPlayers } = await newOffice("sqlite");
  const file = "id,name,club\n8,Hal Ives,Bishops";
  const locked = vi.spyOn(office, "rehearse");
  expect((await importPlayers(file, { dryRun: true })).added).toHaveLength(1);
  expect(locked).not.toHaveBeenCalled();

  const write = office.write.bind(office);
  vi.spyOn(office, "write").mockImplementationOnce(async (...args) => {
    await api.createMember(office, OFFICER, { name: "Gus Lind", club: "BISHOPS" });
    return write(...args);
  });
  await importPlayers(file);
  const bishops = await api.listMemberFiles(office, "Bishops");
  expect(bishops.map(({ name, club }) => `${name}, ${club}`)).toEqual(["Gus Lind, BISHOPS", "Hal Ives, BISHOPS"]);
});
