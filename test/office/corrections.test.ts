import { describe, expect, it } from "vitest";
import { readBundle, verifyBundle } from "../../src/analysis/index.js";
import { formatDay, isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { findRulebook } from "../../src/rulebooks/index.js";
import { DATABASES, newOffice, OFFICER, open, refusal, reportCsv } from "./support.js";

const spring = (result) => reportCsv("Spring", "2025-03-02", [`1 2 ${result}`]);
const autumn = (result) => reportCsv("Autumn", "2025-09-02", [`1 3 ${result}`]);
const codes = (messages) => messages.map(({ code }) => code).join();

async function twoLists(database) {
  const desk = await newOffice(database, { today: "2025-09-10" });
  await desk.add(spring("1-0"), { history: true });
  await desk.add(autumn("1/2-1/2"), { history: true });
  await desk.publish("2026-01-01");
  return desk;
}

/** Every edition with its rows, and whether its bundle gives them. */
async function everyEdition(office) {
  const editions = {};
  for (const { list: on, number: edition, rules } of await api.listEditions(office)) {
    const { value, problems } = await api.proveEdition(office, { on, edition });
    expect([...problems, ...verifyBundle(findRulebook(rules), readBundle(value.bytes))]).toEqual([]);
    const { rows } = await api.getList(office, { on, edition });
    editions[`${formatDay(on)} ${edition}`] = rows.map(({ id, previous, rating }) => `${id} ${previous} ${rating}`);
  }
  return editions;
}

describe.each(DATABASES)("a correction carried forward on %s", (database) => {
  it("leaves the editions, and starts the next list from the corrected ratings with a step that adds up", async () => {
    const { office, replace, revise, publish, ratings, add } = await twoLists(database);
    const before = await everyEdition(office);
    await replace(1, spring("0-1"));
    const { lists } = await api.reviseLists(office, OFFICER, { forward: true });
    expect(lists.map(({ edition, moves }) => [edition, moves?.length])).toEqual([
      [null, undefined],
      [null, 3],
    ]);
    expect(await revise()).toEqual([]);
    expect(await everyEdition(office)).toEqual(before);
    expect(await api.listNotices(office)).toMatchObject([{ kind: "forward", cause: [{ code: "cause.corrected" }] }]);

    await add(reportCsv("Winter", "2025-12-30", ["1 4 1-0"]));
    await publish("2027-01-01");
    const { row, explanation } = await api.explainRating(office, "1", { on: isoDay("2026-07-01") });
    expect(row).toMatchObject({ previous: 1522, rating: 1521, change: -1 });
    expect(explanation.steps.slice(0, 2)).toMatchObject([
      { code: "step.previous", rating: "1522" },
      { code: "step.carried", change: "-29", rating: "1493" },
    ]);
    expect(explanation.steps.reduce((sum, { change }) => sum + Number(change), 1522)).toBeCloseTo(1521);
    expect((await api.getEventRatings(office, 3)).entrants[0].own).toEqual({ previous: 1493, rating: 1521 });
    const idle = await api.explainRating(office, "2", { on: isoDay("2026-07-01") });
    expect([idle.row.change, codes(idle.explanation.steps)]).toEqual([30, "step.previous,step.carried,step.no-games"]);
    expect((await api.explainRating(office, "2")).row).toMatchObject({ previous: 1515, change: 0 });
    expect(await everyEdition(office)).toMatchObject(before);
    expect([await revise(), await ratings("2026-01-01")]).toMatchObject([[], { 1: 1522 }]);
  });

  it("lets a later revision redo only the lists that it moves", async () => {
    const { office, replace, revise, publish } = await twoLists(database);
    await replace(1, spring("0-1"));
    await revise({ forward: true });
    await publish("2026-07-01");
    await replace(2, autumn("1-0"));
    expect(await revise()).toEqual(["2026-01-01 2", "2026-07-01 2"]);
    const editions = await everyEdition(office);
    expect(editions["2025-07-01 1"]).toContain("2 1500 1485");
    expect(editions["2026-01-01 2"]).toContain("2 1485 1515");
    expect(editions["2026-07-01 2"]).toContain("2 1515 1515");
    await api.anonymiseMember(office, OFFICER, "2");
    expect([await revise(), await everyEdition(office)]).toEqual([[], editions]);
  });

  it("takes in a corrected rulebook, whose older editions say what made them", async () => {
    const { address } = await twoLists(database);
    const old = findRulebook("gr-eso");
    const corrected = { ...old, version: old.version + 1, filedOn: () => isoDay("2025-09-02") };
    const office = await open(address, { findRulebook: () => corrected, clock: () => new Date("2026-07-01T12:00") });
    const { cause } = await api.reviseLists(office, OFFICER, { forward: true });
    expect(codes(cause)).toContain("cause.rulebook");
    await api.publishLists(office, OFFICER, { through: isoDay("2026-07-01") });
    expect((await api.proveEdition(office, {})).problems).toEqual([]);
    expect(codes((await api.proveEdition(office, { on: isoDay("2025-07-01") })).problems)).toBe("bundle.outdated");
  });
});

describe.each(DATABASES)("publishing by mistake on %s", (database) => {
  it("publishes nothing past the period now open, whatever it is told", async () => {
    const { office, add } = await newOffice(database);
    await add(spring("1-0"));
    const publish = (date) => api.publishLists(office, OFFICER, { through: isoDay(date), anyway: true });
    expect(await refusal(publish("2062-01-01"))).toBe("office.period-not-begun");
    expect((await publish("2025-07-01")).editions.length).toBe(1);
  });

  it("takes the latest lists back with a notice, and never gives an edition's number again", async () => {
    const { office, replace, publish, ratings } = await twoLists(database);
    const retract = (from) => api.retractLists(office, OFFICER, { from: isoDay(from), cause: "Too early" });
    expect(await refusal(retract("2026-01-02"))).toBe("office.nothing-to-retract");
    expect(await retract("2026-01-01")).toEqual({ lists: [isoDay("2026-01-01")], inForce: isoDay("2025-07-01") });
    expect([await ratings(), await ratings("2026-01-01", 1)]).toMatchObject([{ 1: 1515 }, { 1: 1522 }]);
    expect(await api.listNotices(office)).toMatchObject([
      { kind: "retraction", cause: [{ values: { text: "Too early" } }] },
    ]);

    await replace(2, autumn("1-0"));
    expect(await publish("2026-01-01")).toMatchObject([{ number: 2, retracted: false }]);
    expect((await api.explainRating(office, "1")).explanation.games).toMatchObject([{ score: "1" }]);
    expect(Object.keys(await everyEdition(office))).toEqual(["2025-07-01 1", "2026-01-01 1", "2026-01-01 2"]);
    expect((await retract("2020-01-01")).inForce).toBeNull();
    expect((await api.getPool(office)).lastList).toBeNull();
  });
});

it("gives each edition and each row its own cause", async () => {
  const { office, add, publish, importPlayers } = await newOffice("sqlite", { rules: "fide", today: "2025-03-10" });
  await importPlayers("id,name\n5,Alma Ardent");
  await add(reportCsv("December", "2024-12-02", ["3 4 1-0"]), { history: true });
  await add(reportCsv("March", "2025-03-02", ["3 2 1-0"]), { history: true });
  await publish("2025-04-01");
  await api.withdrawReport(office, OFFICER, 2);
  await api.mergeMembers(office, OFFICER, "1", "5");
  await importPlayers("id,name,registered\n6,Edda Ekdal,2024");
  const { lists } = await api.reviseLists(office, OFFICER);
  const reasons = (moves) => Object.fromEntries(moves.map(({ id, why }) => [id, codes(why)]));
  expect(codes(lists[0].cause).split(",").sort()).toEqual(["cause.member", "cause.merge"]);
  expect(reasons(lists[0].moves)).toEqual({ 5: "move.merged-away", 6: "move.entered" });
  expect(lists.at(-1).cause[0]).toEqual({ code: "cause.withdrawn", values: { event: "March" } });
  expect(reasons(await api.getEditionChanges(office, {}))).toEqual({
    2: "move.games",
    3: "move.games",
    5: "move.merged-away",
    6: "move.entered",
  });
});

it("lets others write while it works a revision out, and takes in what they wrote", async () => {
  const { office, replace, ratings } = await twoLists("sqlite");
  await replace(1, spring("0-1"));
  let meanwhile = null;
  const onProgress = () => {
    meanwhile ??= api.withdrawReport(office, OFFICER, 2);
  };
  await api.reviseLists(office, OFFICER, { onProgress });
  await meanwhile;
  expect(await ratings()).toMatchObject({ 1: 1485, 3: 1700 });
});
