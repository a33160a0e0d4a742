import { describe, expect, it } from "vitest";
import { formatDay, isoDay } from "../../src/chess/index.js";
import { parseTimeControl } from "../../src/formats/index.js";
import * as api from "../../src/office/index.js";
import { DATABASES, newOffice, OFFICER, PLAYERS, refusal, reportCsv, submissionOf } from "./support.js";

const GAMES = ["1 2 1-0", "3 4 1/2-1/2", "1 3 0-1"];
const SPRING = reportCsv("Spring", "2025-03-02", GAMES);
const kinds = ({ open }) => open.map(({ kind }) => kind);
const listOf = ({ lists }) => lists.map(({ list, standing }) => `${formatDay(list)} ${standing}`).join();

describe.each(DATABASES)("reports on %s", (database) => {
  it("dates a report by itself, the option, today, or for history its end, and keeps its file", async () => {
    const { add, office } = await newOffice(database, { today: "2025-06-10" });
    const report = (day, columns) => reportCsv(`E${day}`, `2024-11-${day}`, GAMES, columns);
    expect(listOf(await add(report(10)))).toBe("2026-01-01 upcoming");
    expect(listOf(await add(report(11), { history: true }))).toBe("2025-01-01 upcoming");
    expect(listOf(await add(report(12), { reported: isoDay("2025-05-31") }))).toBe("2025-07-01 upcoming");
    expect(listOf(await add(report(13, { reported: "2024-11-30" }), { reported: isoDay("2025-05-31") }))).toBe(
      "2025-01-01 upcoming",
    );
    expect((await api.getUpload(office, 2)).bytes.toString()).toBe(report(11));
  });

  it("holds a report with a namesake, ranks the candidates, and asks again while two could be meant", async () => {
    const { add, settle } = await newOffice(database, {
      players: `${PLAYERS}\n5,Alma Arden,2001,f,Pawns,1200`,
    });
    const report = (day) => reportCsv(`E${day}`, `2025-03-0${day}`, ["Alma_Arden 2 1-0"]);
    const [first] = [await add(report(1)), await add(report(2))];
    expect(first.state).toBe("held");
    expect(first.open[0].candidates.map(({ member }) => member.id).sort()).toEqual(["1", "5"]);
    const { receipt, released } = await settle(1, { answers: [{ entrant: "arden alma", is: "member", player: "5" }] });
    expect([receipt.state, released.map(({ id }) => id)]).toEqual(["accepted", []]);
    expect((await add(report(3))).open).toMatchObject([{ kind: "entrant", candidates: { length: 2 } }]);
  });

  it("remembers who a misspelt name is, until another member could be meant", async () => {
    const { add, settle, importPlayers } = await newOffice(database);
    const report = (day) => reportCsv(`E${day}`, `2025-03-0${day}`, ["Cleo_Cornvin 2 1-0"]);
    await add(report(1));
    await add(report(2));
    const { released } = await settle(1, { answers: [{ entrant: "Cleo Cornvin", is: "member", player: "3" }] });
    expect(released.map(({ id }) => id)).toEqual([2]);
    expect((await add(report(3))).state).toBe("accepted");
    await importPlayers("id,name\n6,Cleo Cornvin");
    expect((await add(report(4))).state).toBe("held");
  });

  it("asks again about a member's name that once was a guest's", async () => {
    const { add, settle } = await newOffice(database);
    const report = (day) => reportCsv(`E${day}`, `2025-03-0${day}`, ["Cleo_Corvin 2 1-0"]);
    await add(report(1));
    await settle(1, { answers: [{ entrant: "Cleo Corvin", is: "guest" }] });
    expect((await add(report(2))).open).toMatchObject([{ cause: { code: "open.was-another" } }]);
  });

  it("makes a stranger a guest or a member from the event's start, and accepts them once imported", async () => {
    const { add, settle, office, importPlayers } = await newOffice(database);
    await add(reportCsv("Open", "2025-03-02", ["Xenia_Zorn 1 1-0", "Yann_Quill 2 0-1"], { start: "2025-02-20" }));
    await settle(1, {
      answers: [
        { entrant: "Xenia Zorn", is: "new" },
        { entrant: "Yann Quill", is: "guest" },
      ],
    });
    expect(await api.getMemberFile(office, "Xenia Zorn")).toMatchObject({ id: "5", registered: isoDay("2025-02-20") });
    expect((await api.getEvent(office, 1)).entrants.filter(({ is }) => is === "guest").map(({ name }) => name)).toEqual(
      ["Yann Quill"],
    );
    await add(reportCsv("Later", "2025-03-05", ["Wanda_Moss 1 1-0"]));
    expect((await importPlayers("id,name\n9,Wanda Moss")).released).toMatchObject([{ id: 2, state: "accepted" }]);
  });

  it("makes one member of a stranger who is in several events", async () => {
    const { office } = await newOffice(database);
    const files = [
      reportCsv("B", "2025-03-02", ["Xenia_Zorn 1 1-0"]),
      reportCsv("A", "2025-02-02", ["ZORN,_Xenia 2 1-0"]),
    ];
    const receipts = await api.addReports(office, OFFICER, await Promise.all(files.map((csv) => submissionOf(csv))), {
      from: "officer",
      strangers: "members",
    });
    expect(receipts.map(({ state }) => state)).toEqual(["accepted", "accepted"]);
    expect((await api.listMemberFiles(office)).slice(4)).toMatchObject([{ registered: isoDay("2025-02-02") }]);
    expect((await api.listMemberEvents(office, "5")).map(({ name }) => name)).toEqual(["B", "A"]);
  });

  it("never lets a member meet themselves", async () => {
    const { add, settle } = await newOffice(database);
    await add(reportCsv("Open", "2025-03-02", ["Xenia_Zorn 1 1-0"]));
    expect(await refusal(settle(1, { answers: [{ entrant: "Xenia Zorn", is: "member", player: "1" }] }))).toBe(
      "office.entrants-clash",
    );
  });

  it("holds a foreign report and one with no time control, but not as history", async () => {
    const { add, settle } = await newOffice(database);
    const odd = (day) => reportCsv(`Odd ${day}`, `2025-03-0${day}`, GAMES, { federation: "ESP", time_control: "" });
    expect(kinds(await add(odd(1)))).toEqual(["federation", "time-control"]);
    expect((await add(odd(2), { history: true })).state).toBe("accepted");
    expect(kinds((await settle(1, { confirm: ["federation"] })).receipt)).toEqual(["time-control"]);
    const { receipt } = await settle(1, { details: { timeControl: parseTimeControl("10+0") } });
    expect(receipt).toMatchObject({ state: "accepted", lists: [{ excluded: { code: "too-fast" } }] });
  });

  it("counts an uploader's claims only once they are confirmed", async () => {
    const { add, settle, office } = await newOffice(database, { today: "2025-06-10" });
    const claimed = (day) => reportCsv("Late", `2025-03-0${day}`, GAMES, { reported: "2025-05-01", type: "1" });
    const receipt = await add(claimed(1), { from: "uploader", history: true });
    expect([kinds(receipt), listOf(receipt)]).toEqual([["reported", "type"], "2026-01-01 upcoming"]);
    expect(listOf((await settle(1, { confirm: ["reported"], reject: ["type"] })).receipt)).toBe("2025-07-01 upcoming");
    expect(await api.getEvent(office, 1)).toMatchObject({ state: "accepted", details: { type: null } });
  });

  it("holds an uploaded challenge until a witness is confirmed", async () => {
    const { add, settle } = await newOffice(database, { rules: "it-lot" });
    expect(
      kinds(await add(reportCsv("Duel", "2025-03-02", ["1 2 1-0"], { system: "challenge" }), { from: "uploader" })),
    ).toEqual(["no-witness"]);
    expect((await settle(1, { details: { witness: "4" } })).receipt).toMatchObject({
      state: "accepted",
      lists: [{ excluded: null }],
    });
  });

  it("recognises a second copy, and holds one that differs", async () => {
    const { add, settle, office, setToday } = await newOffice(database);
    await add(SPRING);
    setToday("2025-06-10");
    expect(await add(reportCsv("SPRING", "2025-03-02", GAMES.slice(0, 2)))).toMatchObject({ id: 1, copy: true });
    const corrected = reportCsv("Spring", "2025-03-02", [...GAMES.slice(0, 2), "1 3 1-0"]);
    expect(kinds(await add(corrected, { from: "uploader" }))).toEqual(["duplicate"]);
    expect(listOf((await settle(2, { replaces: 1 })).receipt)).toBe("2025-07-01 upcoming");
    expect((await api.listReports(office)).reports.map(({ state }) => state)).toEqual(["accepted", "applied"]);
    expect((await api.getEvent(office, 1)).games[2].result).toBe("1-0");
  });

  it.each(["guests", "members"])(
    "settles a held report that is sent again with its strangers as %s",
    async (strangers) => {
      const { add, office } = await newOffice(database);
      const report = reportCsv("Open", "2025-03-02", ["Xenia_Zorn 1 1-0", "Yann_Quill 2 0-1"]);
      await add(report);
      expect(await add(report, { strangers })).toMatchObject({ id: 1, copy: true, state: "accepted" });
      expect((await api.listReports(office)).total).toBe(1);
    },
  );

  it("recognises a copy whose guests have become members since", async () => {
    const { add, importPlayers } = await newOffice(database);
    const report = reportCsv("Open", "2025-03-02", ["Xenia_Zorn 1 1-0", "Xenia_Zorn 2 0-1", "1 2 1-0"]);
    await add(report, { strangers: "guests" });
    await importPlayers("id,name\n9,Xenia Zorn");
    expect(await add(report)).toMatchObject({ id: 1, copy: true });
  });

  it("keeps every version, and the accepted one until a doubtful correction is settled", async () => {
    const { add, replace, settle, office } = await newOffice(database);
    await add(SPRING);
    const held = await replace(1, reportCsv("Spring", "2025-03-02", [...GAMES, "Xenia_Zorn 4 1-0"]));
    expect([held.id, held.state, (await api.getEvent(office, 1)).games.length]).toEqual([2, "held", 3]);
    expect((await settle(2, { strangers: "guests" })).receipt).toMatchObject({ id: 1, state: "accepted" });
    await api.withdrawReport(office, OFFICER, 1);
    expect((await api.getReportFile(office, 1)).versions.map(({ state }) => state)).toEqual([
      "accepted",
      "accepted",
      "withdrawn",
    ]);
    expect((await api.getUpload(office, 1, 1)).bytes.toString()).toBe(SPRING);
    expect(await refusal(replace(1, SPRING))).toBe("office.report-closed");
    expect(await refusal(api.withdrawReport(office, { name: "officer" }, 1))).toBe("office.needs-why");
    expect(await refusal(api.getEvent(office, 2 ** 40))).toBe("office.unknown-report");
  });

  it("feeds several pools, each from its own opening ratings", async () => {
    const { add, office, importPlayers, publish, ratings } = await newOffice(database, { name: "main" });
    await api.createPool(office, OFFICER, { rules: "gr-eso", name: "second" });
    expect(await refusal(importPlayers("id,rating\n1,2000"))).toBe("office.which-pool");
    await importPlayers("id,rating\n1,2000\n2,2000", { pool: "second" });
    await add(SPRING, { pools: ["main"] });
    expect((await add(SPRING, { pools: ["second"] })).lists.map(({ pool }) => pool)).toEqual(["main", "second"]);
    for (const pool of ["main", "second"]) await publish("2025-07-01", { pool });
    expect([await ratings(undefined, 1, "main"), await ratings(undefined, 1, "second")]).toMatchObject([
      { 2: 1485 },
      { 2: 1990 },
    ]);
    await api.withdrawReport(office, OFFICER, 1, "second");
    expect((await api.getDesk(office)).pools.map(({ toRevise }) => toRevise.length)).toEqual([0, 1]);
  });

  it("takes an event made in the office, whose players are known", async () => {
    const { office, publish } = await newOffice(database);
    const made = await submissionOf(reportCsv("Evening", "2025-03-02", ["Someone Other 1-0"]));
    await api.addReports(office, OFFICER, [{ ...made, players: [["2", "1"]] }], { from: "officer" });
    expect(await api.getEventRatings(office, 1)).toBeNull();
    await publish("2025-07-01");
    expect((await api.getEventRatings(office, 1)).entrants).toMatchObject([
      { row: { change: 15 }, games: [{ entrant: 1, score: "1" }] },
      { row: { change: -15 } },
    ]);
  });

  it("reminds of the Israeli duty to FIDE until it is met", async () => {
    const players =
      "id,name,fide_id,fide_rating\n1,Alma Arden,11,1800\n2,Boris Belk,12,1800\n3,Cleo Corvin,13,1800\n4,Dario Dunst,14,1800";
    const { add, office } = await newOffice(database, { rules: "il-icf", players });
    await add(reportCsv("Spring", "2025-03-02", GAMES, { system: "swiss" }));
    expect((await api.getDesk(office)).duties.at(-1)).toMatchObject({
      report: 1,
      fee: { amount: 4, currency: "EUR" },
      sendsTrf: true,
    });
    expect(Buffer.from((await api.getFideReport(office, 1, 26)).bytes).toString()).toMatch(/Alma Arden +1800 ISR +11 /);
    expect((await api.getEventTables(office, 1))[0].name).toBe("youth-conversion");
    await api.completeDuties(office, OFFICER, 1);
    expect((await api.getDesk(office)).duties).toEqual([]);
  });
});
