import { describe, expect, it } from "vitest";
import { formatDay, isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { fileEvent } from "../../src/office/reports/file-event.js";
import { folderWith, ratebookOn } from "../support/cli.js";
import { DATABASES, newOffice, OFFICER, PLAYERS, refusal, submissionOf } from "./support.js";

const SIX = `${PLAYERS}\n5,Edda Elm,1970,f,Pawns,1600\n6,Fritz Falk,1966,m,Pawns,1800`;

/** Round, date, White, Black and result. */
const LEAGUE = [
  "1,2026-01-13,1,2,1-0",
  "1,2026-01-13,3,4,0-1",
  "2,2026-01-27,1,3,1/2-1/2",
  "2,2026-01-27,4,2,1-0",
  "3,2026-03-10,4,1,0-1",
  "3,2026-03-10,2,3,1-0",
];

function csv(rows, { event = "League", start = "2026-01-13", ...columns } = {}) {
  const details = { event, start, time_control: "90+30", ...columns };
  const header = [...Object.keys(details), "round,date,white,black,result"];
  return [header, ...rows.map((row) => [...Object.values(details), row])].map((cells) => cells.join()).join("\n");
}

const FIRST = LEAGUE.slice(0, 4);
const undated = (rows) => rows.map((row) => row.replace(/,[\d-]{10},/, ",,"));
const kinds = ({ open }) => open.map(({ kind }) => kind);
const listsOf = ({ lists }) => lists.map(({ list }) => formatDay(list));
const differing = ({ differences }) =>
  differences.map(({ code, values }) => (values.detail?.code ?? code).split(".").at(-1));

async function deskOn(database, rules, today = "2026-02-01") {
  const desk = await newOffice(database, { rules, players: SIX, today });
  const { office } = desk;
  return {
    ...desk,
    /** The number of games in each instalment, with its list. */
    instalments: async (id = 1) =>
      (await api.getEvent(office, id)).instalments.map((one) => `${one.games} ${listsOf(one)}`),
    rated: async () =>
      (await api.factsOfPool(office)).facts.events.reduce((sum, { event }) => sum + event.games.length, 0),
    toRevise: async () => (await api.previewRevision(office)).lists.map(({ list }) => formatDay(list)),
  };
}

describe.each(DATABASES)("an event on %s", (database) => {
  it.each([
    ["all its games so far", LEAGUE],
    ["only its new games", LEAGUE.slice(4)],
    ["a round again", LEAGUE.slice(2)],
  ])("counts each game once, on the list of the report that first gave it, when the next has %s", async (_, rows) => {
    const { add, setToday, instalments, rated, publish, toRevise, office } = await deskOn(database, "club");
    await add(csv(FIRST));
    await publish("2026-03-01");
    setToday("2026-03-12");
    expect(await add(csv(rows), { from: "uploader" })).toMatchObject({ id: 2, eventId: 1, is: "instalment", added: 2 });
    expect([await instalments(2), await rated(), await toRevise()]).toEqual([["4 2026-01-27", "2 2026-03-10"], 6, []]);
    expect((await api.listReports(office)).reports.map(listsOf)).toEqual([["2026-01-27"], ["2026-03-10"]]);
    expect((await api.listEvents(office)).reports).toMatchObject([{ id: 1, end: isoDay("2026-03-10") }]);
    for (const again of [FIRST, rows, LEAGUE]) expect((await add(csv(again))).copy).toBe(true);
  });

  it("passes a withdrawn report's games to the next that gives them, and drops the others", async () => {
    const { add, office, instalments, rated } = await deskOn(database, "club", "2026-03-12");
    await add(csv(FIRST));
    await add(csv(LEAGUE.slice(2)));
    await api.withdrawReport(office, OFFICER, 1);
    expect(await instalments()).toEqual(["4 2026-03-10"]);
    await api.withdrawReport(office, OFFICER, 2);
    expect([await rated(), (await api.getEvent(office, 1)).state]).toEqual([0, "withdrawn"]);
  });

  it("holds a decision by its key, through a new name and a namesake", async () => {
    const { add, office, settle, publish, ratings } = await deskOn(database, "gr-eso");
    await add(csv(["1,2026-01-13,1,2,1/2-1/2"]));
    await api.enterDecision(office, OFFICER, { kind: "points", event: "League", value: "5" });
    await settle(1, { details: { name: "Winter League" } });
    await add(csv(["1,2026-01-13,5,6,-/-"], { event: "Winter League" }), { distinct: true });
    await publish("2026-07-01");
    expect(await ratings()).toMatchObject({ 1: 1505, 2: 1505, 5: 1600 });
    expect(await api.listDecisions(office)).toMatchObject([{ report: 1, event: "Winter League" }]);
  });

  it("is corrected in a result, a player, a date and its name with no file", async () => {
    const { add, settle, office, publish, toRevise, instalments, setToday } = await deskOn(database, "club");
    await add(csv(FIRST));
    await publish("2026-02-01");
    setToday("2026-03-12");
    await add(csv(LEAGUE));
    const games = [
      { game: 0, result: "0-1" },
      { game: 1, black: "Edda Elm" },
      { game: 5, remove: true },
    ];
    await settle(2, { games, roundDates: [[2, isoDay("2026-01-28")]], details: { name: "Winter League" } });
    const event = await api.getEvent(office, 1);
    const shown = event.games.map(({ white, black, result, date }) =>
      [event.entrants[white].member.id, event.entrants[black].member.id, result, formatDay(date).slice(5)].join(" "),
    );
    expect(shown).toEqual(["1 2 0-1 01-13", "3 5 0-1 01-13", "1 3 1/2-1/2 01-28", "4 2 1-0 01-28", "4 1 0-1 03-10"]);
    expect([event.details.name, await instalments(), await toRevise()]).toEqual([
      "Winter League",
      ["4 2026-01-27", "1 2026-03-10"],
      ["2026-01-27"],
    ]);
    expect((await api.listMemberEvents(office, "5")).map(({ id }) => id)).toEqual([1]);
    expect(await refusal(settle(1, { games: [{ game: 9, result: "1-0" }] }))).toBe("office.unknown-game");
    expect(await refusal(settle(1, { games: [{ game: 0, white: "2" }] }))).toBe("office.entrants-clash");
    expect(await refusal(settle(1, { games: [{ game: 0, date: isoDay("2062-01-13") }] }))).toBe("open.future");
    // The arbiter still uses the old name.
    expect(await add(csv(["4,2026-03-11,1,6,1-0"]))).toMatchObject({ is: "instalment", eventId: 1 });
  });
});

describe("a report that may be of a known event", () => {
  it.each([
    [
      "a first day under its own name",
      [csv(LEAGUE.slice(0, 2), { event: "Cup (day 1)" }), csv(LEAGUE, { event: "Cup" })],
    ],
    ["one round beside the whole", [csv(LEAGUE), csv(LEAGUE.slice(2, 4), { event: "Round 2", start: "2026-01-27" })]],
    ["a part with no dates", [csv(LEAGUE), csv(undated(FIRST), { event: "Interim" })]],
  ])("waits for an officer if it is %s, and then each game counts once", async (_, [first, second]) => {
    for (const answer of [{ replaces: 1 }, { partOf: [1] }]) {
      const { add, settle, rated } = await deskOn("sqlite", "gr-eso", "2026-03-12");
      await add(first);
      expect((await add(second)).open).toMatchObject([{ kind: "duplicate", report: 1 }]);
      expect((await settle(2, answer)).receipt).toMatchObject({ eventId: 1, open: [] });
      expect(await rated()).toBe(6);
    }
  });

  const shifted = FIRST.map((row) => row.replace("-13", "-15").replace("-27", "-29"));
  it.each([
    ["its dates", csv(shifted, { start: "2026-01-15" }), ["start", "end", "date", "date", "date", "date"]],
    ["one player of four", csv(FIRST.map((row) => row.replace(/,4,/, ",5,"))), ["players", "players"]],
    ["its name", csv(FIRST, { event: "Winter League" }), ["event"]],
    ["its time control", csv(FIRST, { time_control: "60+30" }), ["time-control"]],
    ["a game that was never played", csv(FIRST.slice(1)), ["dropped"]],
  ])("is held as a correction of %s, and leaves the event as it gives it", async (_, corrected, differences) => {
    const { add, settle, office, setToday } = await deskOn("sqlite", "gr-eso");
    await add(csv(FIRST));
    setToday("2026-06-10");
    const { open } = await add(corrected);
    expect(differing(open[0])).toEqual(differences);
    expect(listsOf((await settle(2, { replaces: 1 })).receipt)).toEqual(["2026-07-01"]);
    const [[sent], { details, games }] = [(await submissionOf(corrected)).events, await api.getEvent(office, 1)];
    expect([sent, games]).toMatchObject([{ ...details, reported: null }, [...sent.games]]);
    expect((await add(corrected)).copy).toBe(true);
  });

  it("counts an uploader's dates by row once they are confirmed", async () => {
    const { add, settle, instalments } = await deskOn("sqlite", "fide", "2026-03-20");
    const rows = LEAGUE.map((row, index) => `${row},${index < 4 ? "2026-01-28" : "2026-03-12"}`);
    expect(kinds(await add(csv(rows).replace("result", "result,reported"), { from: "uploader" }))).toEqual([
      "reported",
    ]);
    await settle(1, { confirm: ["reported"] });
    expect(await instalments()).toEqual(["4 2026-02-01", "2 2026-04-01"]);
  });

  it("is asked about if it has the name and start and none of the players", async () => {
    const { add, settle, office } = await deskOn("sqlite", "gr-eso");
    await add(csv(FIRST));
    expect((await add(csv(["1,2026-01-13,5,6,1-0"]))).open[0].message.code).toBe("open.duplicate.section");
    await settle(2, { confirm: ["duplicate"] });
    expect(await add(csv(["1,2026-01-13,5,6,1-0", "2,2026-01-27,6,5,1-0"]))).toMatchObject({ eventId: 2, added: 1 });
    expect((await api.listEvents(office)).total).toBe(2);
  });

  it("waits for the held report before it, and knows that one's guests", async () => {
    const { add, settle, instalments } = await deskOn("sqlite", "club", "2026-03-12");
    await add(csv([...FIRST, "2,2026-01-27,5,Xenia Zorn,1-0"]));
    expect(kinds(await add(csv([LEAGUE[4], "3,2026-03-10,6,Xenia Zorn,1-0"])))).toEqual(["duplicate", "entrant"]);
    expect((await settle(1, { strangers: "guests" })).released).toMatchObject([{ id: 2, is: "instalment" }]);
    expect(await instalments()).toEqual(["5 2026-01-27", "2 2026-03-10"]);
  });

  it("joins events that were taken for two, each staying on its list", async () => {
    const { add, settle, instalments, rated, office } = await deskOn("sqlite", "club", "2026-03-12");
    await add(csv(LEAGUE.slice(0, 2), { event: "Cup (day 1)" }));
    await add(csv(LEAGUE.slice(2, 4), { event: "Cup (day 2)", start: "2026-01-27" }));
    expect(kinds(await add(csv(LEAGUE, { event: "Cup" })))).toEqual(["duplicate", "duplicate"]);
    expect((await settle(3, { partOf: [1] })).receipt.open).toMatchObject([{ report: 2 }]);
    await settle(3, { partOf: [1, 2] });
    expect([await instalments(2), await rated()]).toEqual([["2 2026-01-13", "2 2026-01-27", "2 2026-03-10"], 6]);
    expect((await api.listEvents(office, { state: "accepted" })).total).toBe(1);
  });

  it("is warned of games that a namesake with another start has, and shows what joining them does", async () => {
    const { add, settle, rated, office } = await deskOn("sqlite", "club", "2026-03-12");
    await add(csv(FIRST));
    const second = await add(csv(LEAGUE.with(3, "2,2026-01-27,4,5,1-0").slice(2), { start: "2026-01-27" }));
    expect(second).toMatchObject({ state: "accepted", warnings: [{ code: "office.games-in-both" }] });
    expect((await api.checkSettlement(office, { name: "officer" }, 2, { partOf: [1] })).receipt.warnings).toMatchObject(
      [
        { code: "office.joined", values: { count: 2 } },
        { code: "office.not-taken", values: { difference: { code: "identity.differs.players" } } },
      ],
    );
    expect(await rated()).toBe(8);
    await settle(2, { partOf: [1] });
    expect(await rated()).toBe(6);
  });

  it("leaves a published game where it is, whichever of two events joins the other", async () => {
    const { add, settle, publish, setToday, instalments, toRevise } = await deskOn("sqlite", "fide");
    await add(csv(FIRST));
    await publish("2026-03-01");
    setToday("2026-03-12");
    await add(csv(LEAGUE.slice(2), { start: "2026-01-27" }));
    await settle(1, { partOf: [2] });
    expect([await instalments(), await toRevise()]).toEqual([["4 2026-03-01", "2 2026-04-01"], []]);
  });

  it("says why a decision can't name one of two sections, and that it lapses with its event", async () => {
    const { add, office } = await deskOn("sqlite", "gr-eso");
    await add(csv(FIRST));
    await add(csv(["1,2026-01-13,5,6,1-0"]), { distinct: true });
    const decide = (names) => api.enterDecision(office, OFFICER, { kind: "points", value: "5", ...names });
    expect(await refusal(decide({ event: "League@2026-01-13" }))).toBe("decision.twin-events");
    await decide({ report: 2 });
    expect((await api.withdrawReport(office, OFFICER, 2)).warnings).toMatchObject([{ code: "office.decisions-lapse" }]);
    expect(await api.listDecisions(office)).toMatchObject([{ lapsed: true }]);
  });

  it("is held if it says that it was reported years from now", async () => {
    const { add, settle } = await deskOn("sqlite", "gr-eso");
    expect(kinds(await add(csv(FIRST, { reported: "2062-02-01" })))).toEqual(["future"]);
    expect(listsOf((await settle(1, { details: { reported: isoDay("2026-02-01") } })).receipt)).toEqual(["2026-07-01"]);
  });

  it("is held for a result after tomorrow, even as history, and the live list stays where it is", async () => {
    const { add, settle, office } = await deskOn("sqlite", "pl-kszgk");
    expect(kinds(await add(csv(["1,2062-01-13,1,2,1-0"], { start: "2062-01-13" }), { history: true }))).toEqual([
      "future",
    ]);
    expect((await add(csv(["1,2026-02-02,3,4,1-0"], { event: "Section", end: "2062-01-01" }))).state).toBe("accepted");
    expect(formatDay((await api.previewList(office)).list)).toBe("2027-01-01");
    const day = isoDay("2026-01-13");
    const { receipt } = await settle(1, { details: { start: day, end: day }, roundDates: [[1, day]] });
    expect([receipt.state, listsOf(receipt)]).toEqual(["accepted", ["2027-01-01"]]);
  });

  it("is held under the Israeli rules until its rounds have dates, if it spans two lists", async () => {
    const { add, settle } = await deskOn("sqlite", "il-icf", "2026-03-12");
    expect(kinds(await add(csv(undated(LEAGUE), { end: "2026-03-10" })))).toEqual(["undated"]);
    const roundDates = ["2026-01-13", "2026-01-27", "2026-03-10"].map((day, index) => [index + 1, isoDay(day)]);
    expect((await settle(1, { roundDates })).receipt.state).toBe("accepted");
    expect((await add(csv(undated(["1,2026-01-13,5,6,1-0"]), { event: "Short", end: "2026-01-20" }))).state).toBe(
      "accepted",
    );
  });
});

describe("replacing a report", () => {
  it.each([
    ["pl-kszgk", "2025-12-20", "2026-01-01", "2027-01-01", (rows) => rows],
    ["pl-kszgk", "2025-12-20", "2026-01-01", "2027-01-01", undated],
    ["il-icf", "2025-12-20", "2026-01-02", "2026-09-02", (rows) => rows],
    ["fide", "2025-12-20", "2026-01-01", "2026-09-01", (rows) => rows],
  ])(
    "with the grown file under %s leaves the published games where they are",
    async (rules, today, first, second, as) => {
      const { add, replace, publish, setToday, instalments, toRevise } = await deskOn("sqlite", rules, today);
      const rows = as(["1,2025-12-06,1,2,1-0", "1,2025-12-06,3,4,0-1", "2,2026-08-08,1,3,1-0"]);
      await add(csv(rows.slice(0, 2), { start: "2025-12-06", end: "2025-12-06" }));
      await publish(first);
      setToday("2026-08-10");
      expect(listsOf(await replace(1, csv(rows, { start: "2025-12-06", end: "2026-08-08" })))).toEqual([second]);
      expect([await instalments(), await toRevise()]).toEqual([[`2 ${first}`, `1 ${second}`], []]);
    },
  );

  it("moves a report of the past to the list of its corrected year", async () => {
    const { add, replace } = await deskOn("sqlite", "gr-eso");
    await add(csv(FIRST).replaceAll("2026", "2024"), { history: true });
    expect(listsOf(await replace(1, csv(FIRST)))).toEqual(["2026-07-01"]);
  });

  it.each([
    ["pl-kszgk", "2027-01-01", { time_control: "" }, (row) => row.replace(/^\d/, "1")],
    ["il-icf", "2026-03-02", {}, (row) => row],
  ])(
    "leaves a published list of %s alone when a file with only a start has grown",
    async (rules, list, details, as) => {
      const { add, replace, publish, instalments } = await deskOn("sqlite", rules);
      await add(csv(undated(FIRST).map(as), details), { history: rules === "pl-kszgk" });
      await publish(list);
      await replace(1, csv(undated(LEAGUE).map(as), details));
      expect(await instalments()).toEqual([`4 ${list}`, expect.stringMatching(/^2 /)]);
    },
  );

  it("puts a game that was left out on the event's own list", async () => {
    const { add, replace, publish, instalments, toRevise } = await deskOn("sqlite", "gr-eso");
    await add(csv(FIRST.slice(1)));
    await publish("2026-07-01");
    await replace(1, csv(FIRST));
    expect([await instalments(), await toRevise()]).toEqual([["4 2026-07-01"], ["2026-07-01"]]);
  });

  it("refuses another event's file until that is confirmed, and holds one that the office has", async () => {
    const { add, replace, rated } = await deskOn("sqlite", "gr-eso", "2026-03-12");
    await add(csv(FIRST));
    const other = csv(["1,2026-02-20,2,1,1-0", "1,2026-02-20,4,3,0-1", "2,2026-02-20,5,3,1-0"], {
      event: "Open",
      start: "2026-02-20",
    });
    expect(await refusal(replace(1, other))).toBe("office.another-event");
    const blitz = ["1,2026-01-13,1,2,0-1", "1,2026-01-13,3,4,1-0", "2,2026-01-13,1,3,1-0", "2,2026-01-13,4,2,1-0"];
    expect(await refusal(replace(1, csv(blitz, { event: "Blitz" })))).toBe("office.another-event");
    await add(other);
    expect((await replace(1, other, { anyway: true })).open).toMatchObject([{ kind: "duplicate", report: 2 }]);
    expect(await rated()).toBe(7);
  });
});

describe("a regulation that rates ended events", () => {
  it("lets an instalment wait for the stated end, unless the event is marked", async () => {
    const { add, settle, instalments, setToday } = await deskOn("sqlite", "il-icf", "2026-01-28");
    await add(csv(FIRST, { end: "2026-06-30" }));
    expect(await instalments()).toEqual(["4 2026-07-02"]);
    await settle(1, { asItGoes: true });
    setToday("2026-03-12");
    await add(csv(LEAGUE, { end: "2026-06-30" }));
    expect(await instalments()).toEqual(["4 2026-02-02", "2 2026-04-02"]);
  });

  it("files an event that is run in the office again and again, with no file", async () => {
    const { office, instalments, setToday } = await deskOn("sqlite", "il-icf", "2026-01-28");
    const file = async (report, rows) => {
      const submission = await submissionOf(csv(rows, { end: "2026-06-30" }));
      return office.write(OFFICER, (writing) => fileEvent(writing, { report, submission, asItGoes: true }));
    };
    const { id } = await file(null, FIRST);
    setToday("2026-03-12");
    expect(await file(id, LEAGUE.with(0, "1,2026-01-13,1,2,0-1").toSpliced(1, 1))).toMatchObject({ id, added: 2 });
    expect((await file(id, LEAGUE.with(0, "1,2026-01-13,1,2,0-1").toSpliced(1, 1))).copy).toBe(true);
    expect([await instalments(), (await api.getEvent(office, id)).games[0].result]).toEqual([
      ["3 2026-02-02", "2 2026-04-02"],
      "0-1",
    ]);
  });
});

it("lets no decision of 0 points change the order of two events of one name and date", async () => {
  const { add, office, importPlayers } = await deskOn("sqlite", "gr-eso");
  await importPlayers("id,name\n7,Nova Newcomb");
  for (const results of ["1-0 0-1 1-0 0-1 1-0", "0-1 0-1 0-1 0-1 0-1"])
    await add(csv(results.split(" ").map((result, at) => `${at + 1},2026-01-13,7,${at + 1},${result}`)), {
      distinct: true,
    });
  const { rows } = await api.previewList(office);
  for (const report of [1, 2]) {
    await api.enterDecision(office, OFFICER, { kind: "points", player: "1", value: "0", report });
    expect((await api.previewList(office)).rows).toEqual(rows);
    expect((await api.factsOfPool(office)).facts.events.map(({ event }) => event.name)).toEqual(["League", "League"]);
  }
});

it("keeps a league's first match on its list when a second is filed on the same day", async () => {
  const { office, instalments } = await deskOn("sqlite", "club");
  for (const [report, rows] of [
    [null, FIRST.slice(0, 2)],
    [1, FIRST],
  ]) {
    const submission = await submissionOf(csv(rows, { end: "2026-06-30" }));
    await office.write(OFFICER, (writing) => fileEvent(writing, { report, submission, asItGoes: true }));
  }
  expect(await instalments()).toEqual(["2 2026-01-13", "2 2026-01-27"]);
});

describe("the commands", { timeout: 60_000 }, () => {
  const byRow = `event,start,time_control,reported,round,date,white,black,result\n${LEAGUE.map(
    (row, index) => `League,2026-01-13,120+30,${index < 4 ? "2026-01-28" : "2026-03-12"},${row}`,
  ).join("\n")}`;
  const files = () =>
    folderWith({
      "players.csv": SIX,
      "first.csv": csv(FIRST, { time_control: "120+30", reported: "2026-01-28" }),
      "whole.csv": csv(LEAGUE, { time_control: "120+30", reported: "2026-03-12" }),
      "by-row.csv": byRow,
      "future.csv": csv(["1,2062-01-13,1,2,1-0"]),
    });
  const run = (...args) => ratebookOn("2026-12-31", ...args);
  const figures = ({ players }) => players.map(({ id, rating, games }) => [id, rating, games]);

  async function officeWith(path, rules, name) {
    const office = (...args) => run(...args, "--db", path(name));
    await office("init", "--rules", rules);
    await office("players", "import", path("players.csv"));
    return office;
  }

  it.each(["fide", "il-icf", "club"])(
    "give one list under %s from two reports and from dates by row, in `rate` and the office",
    async (rules) => {
      const path = files();
      const lists = [];
      for (const names of [["whole.csv", "first.csv"], ["by-row.csv"], ["first.csv", "by-row.csv"]]) {
        const reports = names.map((name) => path(name));
        const office = await officeWith(path, rules, `${lists.length}.db`);
        await office("reports", "add", ...reports);
        const rate = ["rate", "--rules", rules, "--players", path("players.csv"), ...reports, "--on"];
        for (const ask of [
          (day) => run(...rate, day, "--format", "json"),
          (day) => office("lists", "preview", day, "--format", "json"),
        ])
          lists.push([figures((await ask("2026-02-15")).json()), figures((await ask("2026-04-15")).json())]);
      }
      expect(lists[0].map((list) => list.find(([id]) => id === "1")[2])).toEqual([2, 1]);
      for (const list of lists) expect(list).toEqual(lists[0]);
    },
  );

  it("warn of a result in the future, check a report, and correct a game by its number", async () => {
    const path = files();
    expect(await run("rate", "--rules", "club", path("future.csv"))).toMatchObject({
      code: 0,
      err: expect.stringContaining("2062-01-13, which is in the future"),
    });
    const office = await officeWith(path, "club", "office.db");
    await office("reports", "add", path("first.csv"));
    expect((await office("reports", "add", path("whole.csv"), "--dry-run")).out).toMatch(
      /adds 2 new games.*member +4 +Dario Dunst/s,
    );
    expect((await office("reports", "correct", "1", "--result", "0-1", "--why", "x")).code).toBe(2);
    await office(
      "reports",
      "correct",
      "1",
      "--game",
      "2",
      "--result",
      "½-½",
      "--black",
      "6",
      "--why",
      "The scoresheet",
    );
    expect((await office("reports", "games", "1", "--format", "json")).json()).toMatchObject([
      {},
      { game: 2, black: "Fritz Falk", result: "1/2-1/2" },
      {},
      {},
    ]);
    expect((await office("reports", "add", path("whole.csv"))).out).toContain(
      "Cleo Corvin – Fritz Falk, round 1: the game becomes Cleo Corvin – Dario Dunst, 0-1",
    );
    await office("reports", "settle", "2", "--part-of", "1");
    expect((await office("reports", "show", "2")).out).toMatch(
      /1 +2026-01-28 +1–2 +4 +2026-01-27\n +2 +2026-03-12 +3 +2 +2026-03-10/,
    );
  });
});
