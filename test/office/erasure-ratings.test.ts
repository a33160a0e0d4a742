import { describe, expect, it } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { DATABASES, newOffice, OFFICER, PLAYERS, reportCsv } from "./support.js";

const JUNIOR = `${PLAYERS}\n5,Zebedee Quirk,2016,m,Rooks,1400`;
const THREE_GAMES = ["5 3 0-1", "5 4 0-1", "5 2 0-1"];

/** The editions whose facts don't give their rows. */
async function unprovable(office) {
  const failed = [];
  for (const { list, number } of await api.listEditions(office)) {
    const { problems } = await api.proveEdition(office, { on: list, edition: number });
    if (problems.length > 0) failed.push([list, number]);
  }
  return failed;
}

describe.each(DATABASES)("erasure on %s moves no rating", (database) => {
  it("in a first edition, however often it has been corrected", async () => {
    const { office, add, publish, replace, revise } = await newOffice(database, { players: JUNIOR });
    await add(reportCsv("Spring", "2025-03-02", THREE_GAMES));
    await publish("2025-07-01");
    // With two games nobody's age is asked.
    for (const result of ["1-0", "0-1", "1-0", "0-1", "1-0", "0-1"]) {
      await replace(1, reportCsv("Spring", "2025-03-02", ["5 3 0-1", `5 4 ${result}`]));
      await revise();
    }
    await api.anonymiseMember(office, OFFICER, "5");
    expect(await unprovable(office)).toEqual([]);
  });

  it("where an opponent's correction takes a bonus away, and leaves the row as it was", async () => {
    const players = (rivals) =>
      `id,name,born,rating\n5,Zebedee Quirk,2016,1580\n6,Gita Grau,,${rivals}\n7,Hana Ito,,${rivals}\n8,Ivo Lund,,${rivals}`;
    const desk = await newOffice(database, { players: players(1200) });
    const { office, add, publish, revise, ratings } = desk;
    await add(reportCsv("Spring", "2025-03-02", ["5 6 1-0", "5 7 1-0", "5 8 1/2-1/2"]));
    await publish("2025-07-01");
    const first = (await ratings())[5];
    await desk.importPlayers(players(1522), { correction: true });
    expect(await revise()).toEqual(["2025-07-01 2"]);
    expect((await ratings())[5]).toBe(first);
    await api.anonymiseMember(office, OFFICER, "5");
    expect(await unprovable(office)).toEqual([]);
  });

  it("in a retracted edition", async () => {
    const { office, add, publish } = await newOffice(database, { players: JUNIOR });
    await add(reportCsv("Spring", "2025-03-02", THREE_GAMES));
    await publish("2025-07-01");
    await api.retractLists(office, OFFICER, { from: isoDay("2025-07-01") });
    await api.withdrawReport(office, OFFICER, 1);
    await api.anonymiseMember(office, OFFICER, "5");
    expect(await unprovable(office)).toEqual([]);
  });

  it("through a merged record with another year of birth", async () => {
    const players = `${PLAYERS}\n5,Zebedee Quirk,1966,m,Rooks,1400\n6,Zeb Quirk,2016,m,Rooks,`;
    const { office, add, publish, revise } = await newOffice(database, { players });
    await api.mergeMembers(office, OFFICER, "5", "6");
    await add(reportCsv("Spring", "2025-03-02", THREE_GAMES));
    await publish("2025-07-01");
    await api.anonymiseMember(office, OFFICER, "5");
    expect([await revise(), await unprovable(office)]).toEqual([[], []]);
  });

  it("of those who met a Greek guest, whose games don't count", async () => {
    const { office, importPlayers, add, publish, revise } = await newOffice(database);
    await importPlayers("id,name,member,federation,fide_rating\n5,Zebedee Quirk,no,GRE,2100");
    await add(reportCsv("Spring", "2025-03-02", ["5 1 0-1"]));
    await publish("2025-07-01");
    await api.anonymiseMember(office, OFFICER, "5");
    expect([await revise(), await unprovable(office)]).toEqual([[], []]);
    expect((await api.getMemberFile(office, "5")).federation).toBeNull();
  });
});
