import { describe, expect, it } from "vitest";
import { columnOf, createPlayer, isoDay, MEMBER_FIELDS, specOf } from "../../src/chess/index.js";
import { readRegister, sourceOfBytes, writeCsv } from "../../src/formats/index.js";
import en from "../../src/messages/en/column.json" with { type: "json" };
import * as api from "../../src/office/index.js";
import { newOffice, OFFICER, PLAYERS, refusal, reportCsv } from "./support.js";

const SAMPLES = {
  name: "Zora Zell",
  spellings: "Sora Sell; Z. Zell",
  text: "Pawns",
  remark: "Rings on Sundays",
  federation: "GRE",
  "fide-id": "4200001",
  email: "zora@example.org",
  sex: "f",
  birth: "1990-04-05",
  "first-day": "2020-02-03",
  "last-day": "2030-04-05",
  "yes-no": "no",
  rating: "1777",
  "decimal-rating": "1666",
  count: "12",
  factor: "20",
  title: "WFM",
  status: "provisional",
  history: "all-wins",
};
const CELLS = Object.fromEntries(MEMBER_FIELDS.map((field) => [columnOf(field), SAMPLES[specOf(field).type]]));
const read = (csv) => readRegister(sourceOfBytes("players.csv", Buffer.from(csv)));
const texts = (cells) => Object.fromEntries(Object.entries(cells).map(([name, cell]) => [name, String(cell)]));

describe("the table of a member's fields", () => {
  it("has a heading for each, and each comes through a form, a download and a file alike", async () => {
    expect(Object.keys(CELLS).filter((column) => !en[`column.${column}`])).toEqual([]);
    const { office } = await newOffice("sqlite");
    const fields = await api.fieldsOfCells(CELLS);
    const file = await api.createMember(office, OFFICER, { ...fields, id: "9" });
    expect(texts(api.memberCells({ ...file, ...file.openings["gr-eso"] }))).toEqual({ id: "9", ...CELLS });

    const { contact, note, ...inFile } = CELLS;
    const { value, problems } = await read(writeCsv({ columns: Object.keys(inFile), rows: [Object.values(inFile)] }));
    expect([value, problems]).toEqual([
      [createPlayer({ ...fields, id: fields.name, contact: null, note: null, line: 2 })],
      [],
    ]);
    const [exported] = (await read(writeCsv(api.registerTable([file])))).value;
    expect(exported).toMatchObject({
      title: "WFM",
      email: "zora@example.org",
      iccfRating: 1777,
      aliases: fields.aliases,
    });
  });

  it("shows the public no private field, and erasure leaves only what ratings rest on", async () => {
    const { office } = await newOffice("sqlite");
    await api.createMember(office, OFFICER, { ...(await api.fieldsOfCells(CELLS)), id: "9" });
    const shown = Object.keys(await api.getMember(office, "9"));
    expect(shown.sort().join(" ")).toBe(
      "ageGroup anonymous club federation fideId fideRapid fideRating id member name sex title",
    );
    await api.anonymiseMember(office, OFFICER, "9");
    const { details } = await office.read(({ db }) =>
      db.selectFrom("members").selectAll().where("id", "=", "9").executeTakeFirst(),
    );
    expect(details).not.toMatch(/Zell|Pawns|Sundays|GRE|4200001|example|WFM|licensed|1990/);
  });

  it("reads decimals, and gives none to a rulebook of whole ratings", async () => {
    const { value } = await read('id,rating\n1,1500.25\n2,"1500,5"\n3,1.500\n4,950.125');
    expect(value.map(({ rating }) => rating)).toEqual([1500.25, 1500.5, 1500, 950.125]);
    const { importPlayers, office } = await newOffice("sqlite");
    expect(await refusal(importPlayers("id,name,rating\n9,Zora Zell,1500.5"))).toBe("register.fraction");
    expect(await refusal(api.editMember(office, OFFICER, "1", { peak: 1600.5 }))).toBe("register.fraction");
  });

  it("leaves out another program's title or address with a warning, and refuses one that is typed", async () => {
    const { value, problems } = await read('name,title,email\nAnn,Dr,"a@example.org, b@example.org"\nBob,wg,-\nCy,I,');
    expect(value.map(({ title, email }) => [title, email])).toEqual([
      [null, null],
      ["WGM", null],
      [null, null],
    ]);
    expect(problems.map(({ severity, line }) => `${severity} ${line}`)).toEqual([
      "warning 2",
      "warning 2",
      "warning 4",
    ]);
    expect(await refusal(api.fieldsOfCells({ email: "a@example.org\nBcc: b@example.org" }))).toBe("cell.not-an-email");
    expect(await refusal(api.fieldsOfCells({ title: "Dr" }))).toBe("cell.not-a-choice");
  });

  it("clears a field that a merged record supplied, and parting them gives it back", async () => {
    const { office } = await newOffice("sqlite", { players: PLAYERS });
    const other = { name: "A. Arden", contact: "555", fideRating: 1800, otbRating: 1700, federation: "GRE", id: "5" };
    await api.createMember(office, OFFICER, other);
    await api.mergeMembers(office, OFFICER, "1", "5");
    const { changes } = await api.editMember(office, OFFICER, "1", { contact: null, fideRating: null, aliases: [] });
    expect(changes.map(({ field, after }) => [field, after])).toEqual([
      ["aliases", null],
      ["fideRating", null],
      ["contact", null],
    ]);
    const cleared = { contact: null, fideRating: null, aliases: [], otbRating: 1700, federation: "GRE" };
    expect(await api.getMemberFile(office, "1")).toMatchObject(cleared);
    await api.unmergeMember(office, OFFICER, "1");
    expect(await api.getMemberFile(office, "5")).toMatchObject(other);
  });
});

describe("a change of club", () => {
  it("holds from its day, and every list shows the club of its date", async () => {
    const { add, publish, office, setToday } = await newOffice("sqlite");
    const clubOnList = async (on) =>
      (await api.getList(office, { on: isoDay(on) })).rows.find(({ id }) => id === "1").club;
    await add(reportCsv("Spring", "2025-03-02", ["1 2 1-0"]));
    await publish("2025-07-01");
    await api.editMember(office, OFFICER, "1", { club: "Pawns" });
    await api.editMember(office, OFFICER, "1", { club: "Knights" }, { from: isoDay("2025-09-01") });
    expect([(await api.getMember(office, "1")).club, await clubOnList("2025-07-01")]).toEqual(["Pawns", "Rooks"]);
    setToday("2025-09-01");
    expect((await api.listClubMembers(office, "Knights")).map(({ id }) => id)).toContain("1");
    await publish("2026-01-01");
    expect([await clubOnList("2025-07-01"), await clubOnList("2026-01-01")]).toEqual(["Rooks", "Knights"]);
    await api.editMember(office, OFFICER, "1", { club: "Bishops" }, { correction: true });
    expect([await clubOnList("2025-07-01"), await clubOnList("2026-01-01")]).toEqual(["Rooks", "Bishops"]);
    expect((await api.getMemberFile(office, "1")).clubs.map(({ club }) => club)).toEqual(["Rooks", "Pawns", "Bishops"]);
  });
});
