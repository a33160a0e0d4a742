import { describe, expect, it } from "vitest";
import { formatDay, isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { findRulebook } from "../../src/rulebooks/index.js";
import { DATABASES, newOffice, OFFICER, open, refusal, reportCsv } from "./support.js";

const WIN = reportCsv("Spring", "2025-03-02", ["1 2 1-0"]);
const LOSS = reportCsv("Spring", "2025-03-02", ["1 2 0-1"]);

describe.each(DATABASES)("lists on %s", (database) => {
  it("refuses an open period and a held report, unless told to go on", async () => {
    const { add, office, setToday } = await newOffice(database);
    const publish = (anyway) => api.publishLists(office, OFFICER, { through: isoDay("2025-07-01"), anyway });
    await add(WIN);
    setToday("2025-05-31");
    expect(await refusal(publish())).toBe("office.period-open");
    await add(reportCsv("Open", "2025-04-02", ["Xenia_Zorn 1 1-0"]));
    setToday("2025-06-01");
    expect(await refusal(publish())).toBe("office.held-report-due");
    expect((await publish(true)).editions).toMatchObject([
      { number: 1, published: isoDay("2025-06-01"), appealsUntil: isoDay("2025-07-01") },
    ]);
    expect((await publish(true)).editions).toEqual([]);
  });

  it("puts a late report on the next list, and changes no published one silently", async () => {
    const { add, publish, ratings, revise } = await newOffice(database);
    await add(WIN);
    await publish("2025-07-01");
    await add(reportCsv("Late", "2025-04-02", ["3 4 1-0"]));
    expect(await revise()).toEqual([]);
    expect(
      (await add(reportCsv("Mislaid", "2025-04-09", ["1 2 1-0"], { reported: "2025-04-10" }))).lists[0].standing,
    ).toBe("published");
    expect(await ratings()).toMatchObject({ 1: 1515 });
    expect(await refusal(publish("2026-01-01"))).toBe("office.needs-revising");
    expect(await revise()).toEqual(["2025-07-01 2"]);
    expect([await ratings(), await ratings("2025-07-01", 1)]).toMatchObject([{ 1: 1530, 3: 1700 }, { 1: 1515 }]);
  });

  it("says who would move on every later list and why, and keeps the officer's reason private", async () => {
    const { add, replace, publish, office, revise, setToday } = await newOffice(database);
    await add(WIN);
    setToday("2025-09-02");
    await add(reportCsv("Autumn", "2025-09-02", ["1 3 1/2-1/2"]), { history: true });
    await publish("2026-01-01");
    await replace(1, LOSS);
    const version = await office.version();
    const { lists } = await api.previewRevision(office);
    expect(await office.version()).toBe(version);
    expect(
      lists.map(({ moves }) =>
        Object.fromEntries(moves.map(({ id, why }) => [id, why.map(({ code }) => code).join()])),
      ),
    ).toEqual([
      { 1: "move.games", 2: "move.games" },
      { 1: "move.previous", 2: "move.previous", 3: "move.opponents" },
    ]);
    await revise();
    const list = await api.getList(office, {});
    expect(list.edition.cause).toEqual([{ code: "cause.corrected", values: { event: "Spring" } }]);
    expect(JSON.stringify(list)).not.toMatch(/private reason|1980/);
    expect((await api.getHistory(office, "1")).map(({ edition, rating }) => [edition, rating])).toEqual([
      [2, 1485],
      [2, 1493],
    ]);
  });

  it("makes no edition where no row moves", async () => {
    const { add, replace, publish, revise } = await newOffice(database);
    await add(WIN);
    await publish("2026-01-01");
    await replace(1, reportCsv("Spring Cup", "2025-03-02", ["2 1 0-1"]));
    expect(await revise()).toEqual([]);
  });

  it("is not held up by a member who joined before a published list but was entered after it", async () => {
    const { add, publish, ratings, revise, replace } = await newOffice(database);
    await add(WIN);
    await publish("2025-07-01");
    await add(reportCsv("June", "2025-06-20", ["Xenia_Zorn 1 1-0"]), { strangers: "members" });
    expect(await revise()).toEqual([]);
    await publish("2026-07-01");
    expect(
      [await ratings("2025-07-01"), await ratings("2026-01-01"), await ratings()].map((list) => "5" in list),
    ).toEqual([false, true, true]);
    await replace(1, LOSS);
    await revise();
    expect(await ratings("2025-07-01")).toHaveProperty("5", null);
  });

  it("keeps a published list when all that fell on it is withdrawn", async () => {
    const { add, publish, ratings, revise, office } = await newOffice(database);
    await add(WIN);
    await publish("2026-01-01");
    await api.withdrawReport(office, OFFICER, 1);
    expect(await revise()).toEqual(["2025-07-01 2", "2026-01-01 2"]);
    expect(await ratings("2025-07-01")).toMatchObject({ 1: 1500, 2: 1500 });
  });

  it("changes settings from a date on, and explains an edition as it was made whatever the code says now", async () => {
    const { add, publish, ratings, office, address, setToday } = await newOffice(database);
    await add(WIN);
    await publish("2025-07-01");
    const before = await api.explainRating(office, "Alma Arden");
    const change = (from) =>
      api.changeSettings(office, OFFICER, { from: isoDay(from), settings: { k: "40,10,10,10" } });
    expect(await refusal(change("2025-07-01"))).toBe("office.setting-reaches-back");
    await change("2025-07-02");
    setToday("2025-09-02");
    await add(reportCsv("Autumn", "2025-09-02", ["2 1 1-0"]));
    await publish("2026-01-01");
    expect(await ratings()).toMatchObject({ 2: 1490 });

    const upgraded = await open(address, {
      findRulebook: (id) => ({
        ...findRulebook(id),
        version: findRulebook(id).version + 1,
        open: (rating, ...rest) => findRulebook(id).open(rating.becomes(1000, null, { code: "step.start" }), ...rest),
      }),
    });
    expect(await api.explainRating(upgraded, "1", { on: isoDay("2025-07-01") })).toEqual(before);
    expect((await api.previewRevision(upgraded)).cause).toMatchObject([{ code: "cause.rulebook" }]);
  });

  it("enters a decision once, and revokes it", async () => {
    const { add, publish, ratings, revise, office } = await newOffice(database);
    await add(WIN);
    const points = { kind: "points", player: "Cleo Corvin", value: "20" };
    expect(await api.enterDecision(office, OFFICER, points)).toMatchObject({
      id: 1,
      player: "3",
      list: isoDay("2025-07-01"),
    });
    expect(await refusal(api.enterDecision(office, OFFICER, points))).toBe("office.decision-known");
    expect(await refusal(api.enterDecision(office, OFFICER, { kind: "bonus" }))).toBe("decision.unknown-kind");
    await api.enterDecision(office, OFFICER, { kind: "points", report: 1, value: "5" });
    await publish("2025-07-01");
    expect(await ratings()).toMatchObject({ 1: 1520, 3: 1720 });
    await api.revokeDecision(office, OFFICER, 1);
    await api.withdrawReport(office, OFFICER, 1);
    await revise();
    expect(await ratings()).toMatchObject({ 1: 1500, 3: 1700 });
    expect((await api.listDecisions(office)).map(({ revoked }) => revoked)).toEqual([true, false]);
  });

  it("keeps a decision with its event when another gets the same name and start", async () => {
    const { add, publish, ratings, office } = await newOffice(database);
    await add(WIN);
    await api.enterDecision(office, OFFICER, { kind: "points", event: "Spring", value: "5" });
    await add(reportCsv("Spring", "2025-03-02", ["3 4 1/2-1/2"]), { distinct: true });
    await publish("2025-07-01");
    expect(await ratings()).toMatchObject({ 1: 1520, 3: 1708 });
  });

  it("previews live ratings that follow every write, by any process", async () => {
    const { add, office, address } = await newOffice(database);
    const other = await open(address);
    await add(WIN);
    expect(await api.previewRating(other, "1")).toMatchObject({
      row: { rating: 1515 },
      explanation: { games: [{ event: 1 }] },
    });
    await api.withdrawReport(office, OFFICER, 1);
    const { official, rows } = await api.previewList(other);
    expect([official, rows.find(({ id }) => id === "1").rating]).toEqual([false, 1500]);
  });

  it("moves in from an old system's list, and compares the next with that system's", async () => {
    const { add, office, setToday } = await newOffice(database, { opening: isoDay("2025-01-01") });
    expect((await add(reportCsv("Old", "2024-10-02", ["3 4 1-0"]), { history: true })).lists[0].standing).toBe(
      "before-opening",
    );
    await add(WIN);
    const theirs = [
      ["1", null, 1515],
      [null, "Belk, Boris", 1486],
      ["3", null, 1700],
      ["77", "Nobody Known", 1600],
    ];
    const rows = theirs.map(([id, name, rating], line) => ({ id, name, rating, date: null, line }));
    const { agreeing, discrepancies } = await api.checkList(office, rows, { on: isoDay("2025-07-01") });
    expect([agreeing, ...discrepancies.map(({ kind, id }) => `${kind} ${id}`)]).toEqual([
      2,
      "differs 2",
      "unknown 77",
      "only-ours 4",
    ]);
    setToday("2025-12-05");
    const [{ toPublish, next }] = (await api.getDesk(office)).pools;
    expect([...toPublish, next.list].map(formatDay)).toEqual(["2025-07-01", "2026-01-01", "2026-07-01"]);
  });
});
