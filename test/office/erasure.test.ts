import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inflateRawSync } from "node:zlib";
import { describe, expect, it, vi } from "vitest";
import { accepted, error, Refusal } from "../../src/chess/index.js";
import { readReport, sourceOfBytes, writeXlsx } from "../../src/formats/index.js";
import { Needs } from "../../src/office/erasure/needs.js";
import { Redactor } from "../../src/office/erasure/redactor.js";
import * as api from "../../src/office/index.js";
import { PERSONAL_DATA } from "../../src/office/storage/personal-data.js";
import { folderWith, ratebookOn } from "../support/cli.js";
import { DATABASES, dump, newOffice, OFFICER, PLAYERS, refusal, reportCsv, submissionOf } from "./support.js";

const FAMILY = `${PLAYERS}
5,"Garcia Lopez, Maria",1990,f,Rooks,1400
6,"Garcia Lopez, Pedro",1988,m,Rooks,1450
7,"Lopez, Maria",1970,f,Knights,1600`;
const QUIRK = `${PLAYERS}\n5,Zebedee Quirk,1990,m,Rooks,1400`;

/** All that the office holds, as text. */
async function everything(office) {
  const { uploads, explanations, ...tables } = await dump(office);
  const packed = [...uploads.map(({ bytes }) => bytes), ...explanations.map(({ lines }) => lines)];
  return JSON.stringify([
    tables,
    uploads.map(({ name }) => name),
    packed.map((bytes) => bytes && String(inflateRawSync(bytes))),
  ]);
}

it("says of every column of text or bytes what erasure does with it, in storage/personal-data.ts", async () => {
  const { office } = await newOffice("sqlite");
  const tables = await office.read(({ db }) => db.introspection.getTables());
  const stored = tables.flatMap(({ name, columns }) =>
    columns.flatMap((column) => (/integer/i.test(column.dataType) ? [] : `${name}.${column.name}`)),
  );
  const declared = Object.entries(PERSONAL_DATA).flatMap(([name, { columns }]) =>
    Object.keys(columns).map((column) => `${name}.${column}`),
  );
  expect(declared.sort()).toEqual(stored.sort());
});

describe("a person in a text", () => {
  const traces = {
    names: ["Garcia Lopez, Maria"],
    contacts: ["+30 691 234 5678 (since 2020-01-01), maria@example.org"],
    others: ["Garcia Lopez, Pedro", "Lopez, Maria", "Maria Garcia Lopez Ruiz", "Marta Garcia"],
  };
  it.each([
    ["Simul of MARÍA GARCÍA-LÓPEZ", "Simul of […]", false],
    ["Pedro Garcia Lopez Cup", null, false],
    ["Maria won", null, false],
    ["Lopez, Maria won", null, true],
    ["The Garcia Lopez Memorial", null, true],
    ["Maria Garcia Lopez Ruiz", null, true],
    ["Pedro Garcia Lopez, Maria Smith", null, true],
    ["Memoriał Marii Lopezowej", null, true],
    ["Ask M. Garcia", null, true],
    ["Marta Garcia won", null, false],
    ["A Garcia won", null, false],
    ["Ring 0691-2345678 or write to MARIA@example.org.", "Ring […] or write to […].", false],
    ["Paid on 2020-01-01, receipt 6912345679", null, false],
  ])("%s", (text, redacted, isDoubtful) => {
    const redactor = new Redactor(traces);
    expect([redactor.text(text), redactor.doubts.length]).toEqual([redacted ?? text, Number(isDoubtful)]);
    const answered = new Redactor(
      traces,
      redactor.doubts.map(({ key }) => key),
    );
    expect(answered.text(text).includes("[…]")).toBe(isDoubtful || redacted !== null);
  });
});

describe.each(DATABASES)("erasure on %s", (database) => {
  it("takes only what is hers, and shows the doubtful texts first", async () => {
    const { office, add, publish, revise } = await newOffice(database, { players: FAMILY });
    await add(reportCsv("Pedro Garcia Lopez Cup", "2025-03-01", ["6 1 1-0"]));
    await add(reportCsv("Simul of Maria Lopez", "2025-03-02", ["Lopez,_Maria 2 1-0"]));
    await add(reportCsv("Garcia Lopez Memorial", "2025-03-03", ["3 4 1-0"]));
    await add(reportCsv("Spring", "2025-03-04", ["Maria_Garcia_Lopez 3 1-0"]));
    await publish("2025-07-01");
    const appeal = { club: "Rooks", evidence: "A scoresheet" };
    await api.fileAppeal(office, OFFICER, {
      ...appeal,
      player: "6",
      claim: "Pedro Garcia Lopez won",
      filedBy: "Garcia Lopez, Pedro",
    });
    await api.fileAppeal(office, OFFICER, { ...appeal, player: "5", claim: "Maria won" });

    const before = await dump(office);
    const preview = await api.previewErasure(office, OFFICER, "5");
    expect(await dump(office)).toEqual(before);
    expect([preview.uploads, preview.doubts.map(({ text }) => text)]).toEqual([
      1,
      ["Simul of Maria Lopez", "Garcia Lopez Memorial"],
    ]);
    await api.anonymiseMember(office, OFFICER, "5", { also: [preview.doubts[1].key] });

    const names = (await Promise.all([1, 2, 3, 4].map((id) => api.getEvent(office, id))))
      .map(({ details }) => details.name)
      .sort();
    expect(names).toEqual(["Pedro Garcia Lopez Cup", "Simul of Maria Lopez", "Spring", "[…] Memorial"]);
    const kept = await Promise.all([1, 2, 3, 4].map(async (id) => (await api.getUpload(office, id)) !== null));
    expect(kept).toEqual([true, true, false, false]);
    expect(await api.listAppeals(office, { club: "Rooks" })).toMatchObject([
      { claim: "Pedro Garcia Lopez won", filedBy: "Garcia Lopez, Pedro" },
      { claim: "[…]", state: "open" },
    ]);
    expect(await revise()).toEqual([]);
  });

  it("leaves a held report that may be a namesake's until the officer says that it is hers", async () => {
    const { office, add } = await newOffice(database, { players: `${QUIRK}\n6,Zebedee Quirk,1961,m,Knights,1800` });
    await add(reportCsv("Spring", "2025-03-02", ["Zebedee_Quirk 1 1-0"]));
    const { doubts, uploads } = await api.anonymiseMember(office, OFFICER, "5");
    expect([uploads, doubts]).toMatchObject([0, [{ text: "Zebedee Quirk (Spring)", erased: false }]]);
    expect((await api.getReportFile(office, 1)).reported[0].name).toBe("Zebedee Quirk");
  });

  it("asks about a held report's misspelling of her name, and leaves a guest with a longer one", async () => {
    const { office, add } = await newOffice(database, { players: QUIRK });
    await add(reportCsv("Spring", "2025-03-02", ["Zebedee_Quirck 1 1-0"]));
    await add(reportCsv("Zebedee Quirk Ortega Cup", "2025-03-03", ["Zebedee_Quirk_Ortega 2 1-0"]));
    await api.settleReport(office, OFFICER, 2, { answers: [{ entrant: "Zebedee Quirk Ortega", is: "guest" }] });
    const { doubts } = await api.previewErasure(office, OFFICER, "5");
    expect(doubts.map(({ text }) => text)).toEqual(["Zebedee Quirck (Spring)", "Zebedee Quirk Ortega Cup"]);
    expect((await api.anonymiseMember(office, OFFICER, "5", { also: [doubts[0].key] })).uploads).toBe(1);
    expect(await everything(office)).not.toMatch(/Quirck/);
    expect(await api.getUpload(office, 2)).not.toBeNull();
  });

  it("takes a file that names her where no reader looks, and no file of others whose names meet in hers", async () => {
    const players = `${QUIRK}\n6,Ivo Zebedee,1961,m,Knights,1800\n7,Quirk Olsen,1961,m,Knights,1800`;
    const { office, add } = await newOffice(database, { players });
    await add(reportCsv("Spring", "2025-03-02", ["1 2 1-0"], { remark: "Scored by QUIRK, Zebedee" }));
    await add(reportCsv("Summer", "2025-03-03", ["Ivo_Zebedee Quirk_Olsen 1-0"]).replaceAll('"', ""));
    const columns = ["event", "date", "time_control", "white", "black", "result", "remark"];
    const bytes = await writeXlsx({
      columns,
      rows: [["Autumn", "2025-03-04", "90+30", "3", "4", "1-0", "Zebedee Quirk"]],
    });
    const events = accepted(await readReport(sourceOfBytes("autumn.xlsx", bytes)));
    await api.addReports(office, OFFICER, [{ file: { name: "autumn.xlsx", bytes }, events }], { from: "officer" });
    await api.anonymiseMember(office, OFFICER, "5");
    const kept = await Promise.all([1, 2, 3].map(async (id) => (await api.getUpload(office, id)) !== null));
    expect(kept).toEqual([false, true, false]);
  });

  it("reaches others' contacts and notes, her account, her offices and the database's files", async () => {
    const { office, address } = await newOffice(database, { players: QUIRK });
    await api.editMember(office, OFFICER, "5", { contact: "691 234 5678", email: "zq@example.org" });
    await api.editMember(office, OFFICER, "1", {
      contact: "c/o Zebedee Quirk, 6912345678",
      note: "Ask zq@example.org",
    });
    await api.editMember(office, OFFICER, "1", { contact: "Her own" });
    await api.editMember(office, OFFICER, "2", { contact: "691 234 5678" });
    const password = "four unrelated words here";
    const account = await api.createAccount(office, OFFICER, {
      name: "zquirk",
      role: "arbiter",
      player: "5",
      email: "zeb@example.net",
      password,
    });
    const token = await api.createToken(office, account, "Zeb’s laptop");
    await api.addOfficial(office, account, "Rooks", { role: "Secretary", player: "5", contact: "Quirk Lane 1" });
    await api.addOfficial(office, account, "Knights", { role: "Coach", name: "Quirk, Zebedee" });

    const { doubts, accounts } = await api.previewErasure(office, OFFICER, "5");
    expect([accounts, doubts.map(({ text }) => text)]).toEqual([1, ["691 234 5678"]]);
    await api.anonymiseMember(office, { name: "officer", why: "Quirk asked" }, "5", { also: [doubts[0].key] });
    const TRACES = /zeb|quirk|example\.|691 ?234/i;
    expect(await everything(office)).not.toMatch(TRACES);
    for (const file of database === "sqlite" ? readdirSync(dirname(address)) : []) {
      expect(TRACES.test(readFileSync(join(dirname(address), file), "latin1")), file).toBe(false);
    }
    expect(await api.getMemberFile(office, "1")).toMatchObject({ contact: "Her own", note: "Ask […]" });
    expect([token.length > 0, (await api.getAccount(office, account.id)).state]).toEqual([true, "disabled"]);
  });

  it("keeps her out when a file brings her back", async () => {
    const players = "name,rating\nAlma Arden,1500\nBoris Belk,1500\nZebedee Quirk,1400";
    const { office, add, replace, importPlayers } = await newOffice(database, { players });
    const simul = (result) =>
      reportCsv("Simul of Zebedee Quirk", "2025-03-02", [
        "Zebedee_Quirk Alma_Arden 1-0",
        `Zebedee_Quirk Boris_Belk ${result}`,
      ]);
    await add(simul("1-0"));
    const { id } = await api.anonymiseMember(office, OFFICER, "Zebedee Quirk");

    expect(await importPlayers(players)).toMatchObject({
      added: [],
      warnings: [{ code: "office.import-erased", line: 4 }],
    });
    expect(await add(simul("1-0"))).toMatchObject({ copy: true });
    expect(await replace(1, simul("0-1"))).toMatchObject({ id: 1, state: "accepted", event: "Simul of […]" });
    const withAnother = (result) =>
      `${simul("0-1")}\n${reportCsv("Duel", "2025-03-08", [`Alma_Arden Boris_Belk ${result}`]).split("\n")[1]}`;
    const [copy, duel] = await api.addReports(office, OFFICER, [await submissionOf(withAnother("1-0"))], {
      from: "officer",
    });
    expect([copy.copy, duel.event]).toEqual([true, "Duel"]);
    await replace(duel.id, withAnother("0-1"));
    expect((await api.listMemberEvents(office, id))[0].games.length).toBe(2);
    expect(await everything(office)).not.toMatch(/zebedee|quirk/i);
    expect((await api.createMember(office, OFFICER, { name: "Zebedee Quirk" })).anonymous).toBe(false);
  });

  it("doesn't give her games to a namesake when one of her events is replaced", async () => {
    const { office, add, settle, replace } = await newOffice(database, {
      players: `${QUIRK}\n6,Zebedee Quirk,1961,m,Knights,1800`,
    });
    const spring = (result) => reportCsv("Spring", "2025-03-02", ["Zebedee_Quirk 1 1-0", `Zebedee_Quirk 2 ${result}`]);
    await add(spring("1-0"));
    await settle(1, { answers: [{ entrant: "Zebedee Quirk", is: "member", player: "5" }] });
    await api.anonymiseMember(office, OFFICER, "5");
    await replace(1, spring("0-1"));
    await add(reportCsv("Summer", "2025-03-09", ["Zebedee_Quirk 3 1-0"]));
    const entered = async (id) => (await api.getEvent(office, id)).entrants[0].member.id;
    expect([await entered(1), await entered(2)]).toEqual(["5", "6"]);
  });

  it("is unfinished until the database's files have been rewritten", async () => {
    const { office } = await newOffice(database, { players: QUIRK });
    vi.spyOn(office.database, "purge").mockRejectedValueOnce(
      new Refusal(error("office.database-failed", { cause: "disk is full" })),
    );
    expect(await api.anonymiseMember(office, OFFICER, "5")).toMatchObject({
      purged: false,
      faults: [{ code: "office.database-failed" }],
    });
    expect(await api.listUnfinishedErasures(office)).toEqual(["5"]);
    expect((await api.anonymiseMember(office, OFFICER, "5")).purged).toBe(true);
    expect(await api.listUnfinishedErasures(office)).toEqual([]);
  });
});

it("doesn't close the last administrator's account", async () => {
  const { office } = await newOffice("sqlite", { players: QUIRK });
  await api.createAccount(office, OFFICER, {
    name: "zq",
    role: "administrator",
    player: "5",
    password: "four unrelated words here",
  });
  expect(await refusal(api.anonymiseMember(office, OFFICER, "5"))).toBe("account.last-administrator");
});

it("finds her name where it straddles two of the pieces that a file is unpacked in", async () => {
  const { office } = await newOffice("sqlite", { players: QUIRK });
  const csv = reportCsv("Spring", "2025-03-02", ["1 2 1-0"]);
  const bytes = Buffer.from(`${csv.padEnd(2 ** 17 - "Zebed".length, "\n")}Zebedee Quirk\n`);
  const submission = { ...(await submissionOf(csv)), file: { name: "long.csv", bytes } };
  await api.addReports(office, OFFICER, [submission], { from: "officer" });
  expect((await api.anonymiseMember(office, OFFICER, "5")).uploads).toBe(1);
});

it("reads under the write lock only the files that may name her, and any that has come meanwhile", async () => {
  const { office, add } = await newOffice("sqlite", { players: QUIRK });
  await add(reportCsv("Spring", "2025-03-02", ["1 2 1-0"]));
  const write = office.write.bind(office);
  vi.spyOn(office, "write").mockImplementationOnce(async (...args) => {
    await add(reportCsv("Summer", "2025-03-03", ["3 4 1-0"], { remark: "Scored by Zebedee Quirk" }));
    return write(...args);
  });
  const read = vi.spyOn(Redactor.prototype, "isNamedIn");
  expect((await api.anonymiseMember(office, OFFICER, "5")).uploads).toBe(1);
  expect(read.mock.calls.join()).not.toContain("Spring");
  read.mockRestore();
});

it("replays nothing for others' corrections, and nothing while it holds the write lock", async () => {
  const { office, add, publish, replace, revise } = await newOffice("sqlite", { players: QUIRK });
  const spring = (result) => reportCsv("Spring", "2025-03-02", ["1 2 1-0", "1 3 1-0", `3 4 ${result}`]);
  await add(spring("1-0"));
  await add(reportCsv("Simul", "2025-03-03", ["5 2 1-0"]));
  await publish("2025-07-01");
  for (const result of ["0-1", "1-0", "0-1"]) {
    await replace(1, spring(result));
    await revise();
  }
  await api.editMember(office, OFFICER, "1", { note: "Paid" });
  const listen = vi.spyOn(Needs.prototype, "listen");
  await api.anonymiseMember(office, OFFICER, "5");
  // Today's facts, and the last edition's.
  expect(listen.mock.calls.map(([session]) => "seq" in session)).toEqual([false, false]);
  listen.mockRestore();
});

it("lists the doubtful texts in a terminal, and takes back the office's own TRF", async () => {
  const games = reportCsv("Garcia Lopez Memorial", "2025-03-02", ["5 1 1-0", "5 2 1-0"]);
  const path = folderWith({ "players.csv": FAMILY, "games.csv": games });
  const run = (line) => ratebookOn("2025-03-10", ...line.split(" "), "--db", path("office.db"));
  for (const line of [
    "init --rules gr-eso",
    `players import ${path("players.csv")}`,
    `reports add ${path("games.csv")}`,
  ])
    await run(line);
  const asked = await run("players anonymise 5 --why asked");
  const [, key] = /--also (\w+)/.exec(asked.err);
  expect([asked.code, asked.err]).toEqual([1, expect.stringContaining("Garcia Lopez Memorial")]);
  expect((await run("players anonymise 5 --why asked --yes --also 00000000")).code).toBe(1);
  expect((await run(`players anonymise 5 --why asked --yes --also ${key}`)).code).toBe(0);
  await run(`reports trf 1 --output ${path("own.trf")}`);
  expect(await run(`reports replace 1 ${path("own.trf")} --why same`)).toMatchObject({ code: 0 });
  expect(JSON.parse((await run("reports list --format json")).out)).toMatchObject([{ id: 1, state: "accepted" }]);
});
