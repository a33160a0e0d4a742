import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatDay, secondsFor60Moves } from "../../../src/chess/index.js";
import { readDecisions, readPublishedList, readRegister, readReport } from "../../../src/formats/index.js";
import { invented } from "../../support/cases.js";
import { folderWith, ratebook } from "../../support/cli.js";
import { damaged, listed } from "../report-support.js";
import { accepted, byesOf, errorsOf, eventsOf, found, gamesOf, lines, source, span } from "./support.js";

const field = (name) => readFileSync(invented(`field/${name}`));
const download = (...rows) =>
  lines(
    "From the Tournament-Database of Chess-Results https://chess-results.com",
    "Harbour Open",
    "Federation : Greece ( GRE )",
    "Date : 2026/03/07",
    "Last update 09.03.2026 18:00:00",
    ...rows,
    "Annotation:",
    "Tie Break1: Buchholz",
    "Chess-Tournament-Results-Server: Chess-Results",
  );

describe("Chess-Results", () => {
  it("gives the event’s details, and its players’ titles", async () => {
    const read = await readReport(source(field("arbiters.xlsx")));
    const [event] = read.value;
    expect(read.problems).toEqual([]);
    expect(span(event)).toBe("Harbour Open 2026 2026-03-07 2026-03-08");
    expect(event).toMatchObject({
      city: "Exampleton",
      arbiter: "IA Mendrako, Ilos (99100091)",
      deputies: "FA Korvathi, Ena (99100092)",
    });
    expect([event.entrants[0].title, secondsFor60Moves(event.timeControl)]).toEqual(["FM", 7200]);
  });

  it("a crosstable by starting rank, with ids, both ratings and rating changes", async () => {
    const [event] = await eventsOf(
      download(
        "No.;;Name;Typ;ID;RtgI;RtgN;1.Rd;2.Rd;Pts.;Rk.;TB1;n;w;K;rtg+/-",
        "1;;Ann;U12;0;1900;1800;2w0;-½;0.5;3;1;1;0;20;-9",
        "2;;Bob;;0;0;1700;1b1;3w+;2;1;1;1;1;20;9",
        "3;;Cy;;7;0;0;-1;2b-;1;2;1;0;0;20;0",
      ),
    );
    expect(gamesOf(event)).toEqual(["1 Ann 0-1 Bob", "2 Bob +/- Cy"]);
    expect(byesOf(event)).toEqual(["2 Ann half", "1 Cy pairing"]);
    expect(event).toMatchObject({
      federation: "GRE",
      entrants: [{ id: null, rating: 1900, nationalRating: 1800 }, {}, { id: "7" }],
    });
  });

  it("is read under a title, off the margin, and with its titles retyped", async () => {
    const text = `Sent by Bob\n${download("RK;;NAME;RTG I;1.Rd;2.Rd;PTS", "1;;Ann;1900;2w1;2b1;2", "2;;Bob;0;1b0;1w0;0")}`;
    expect(await eventsOf(text.replace(/^(?=.)/gm, ";"))).toMatchObject([
      { name: "Harbour Open", entrants: [{ rating: 1900 }, {}] },
    ]);
  });

  it("a crosstable after one round", async () => {
    const [event] = await eventsOf(download("Rk.;;Name;1.Rd;Pts.", "1;;Ann;3w1;1", "2;;Bob;- - 1;1", "3;;Cy;1b0;0"));
    expect([gamesOf(event), byesOf(event)]).toEqual([["1 Ann 1-0 Cy"], ["1 Bob pairing"]]);
  });

  it("a double round robin", async () => {
    const [event] = await eventsOf(
      download("Rk.;;Name;Rtg;1;2;3;Pts.", "1;;Ann;0;* *;1 ½;+ 1;3.5", "2;;Bob;0;0 ½;* *;1;1.5", "3;;Cy;0;- 0;0;* *;0"),
    );
    expect(gamesOf(event)).toHaveLength(5);
  });

  it("pairings have their rounds’ dates, and each side’s rating", async () => {
    const [event] = await eventsOf(field("dated-rounds.xlsx"));
    expect(gamesOf(event).at(-1)).toBe("3 Hadrune, Pelia 1-0 Orbeki, Lunor");
    expect([event.name, formatDay(event.games.date(5)), event.entrants[1].rating]).toEqual([
      "Harbour Open 2026",
      "2026-03-08",
      1870,
    ]);
  });

  const PAIRINGS = ["Round 2", "Bo.;No.;;White;Pts.;Result;Pts.;;Black;No."];

  it("pairings with forfeits, byes, and games to come", async () => {
    const rows = [
      "1;1;;Ann *);1;+ - -;1;;Bob;2",
      "2;3;;Cy;0;;0;;Di;4",
      "3;5;;Ed;0;1;;;bye;",
      "4;6;;Flo;0;0;;;not paired;",
    ];
    const [event] = await eventsOf(download(...PAIRINGS, ...rows));
    expect([gamesOf(event), byesOf(event)]).toEqual([
      ["2 Ann +/- Bob", "2 Cy * Di"],
      ["2 Ed pairing", "2 Flo zero"],
    ]);
  });

  it("namesakes in pairings are not taken for one player", async () => {
    const rows = ["1;1;;Ann;0;1 - 0;0;;Bob;2", "2;3;;Ann;0;1 - 0;0;;Di;4"];
    expect(await errorsOf(download(...PAIRINGS, ...rows))).toEqual(["9 games.namesakes"]);
  });

  it("a match’s boards have teams, and no colours", async () => {
    const [event] = await eventsOf(
      download(
        "Round 1 on 2026/03/07 at 10:00",
        "Bo.;1;Bay;Rtg;-;2;Hill;Rtg;2 : 0",
        "1.1;FM;Ann;2010;-;;Bob;1930;1 - 0",
        "1.2;;Cy;1870;-;;;;+ - -",
        "Bo.;3;Lake;Rtg;-;4;Moor;Rtg;0 : 1",
        "2.1;;Di;0;-;;Ed;1500;0 - 1",
      ),
    );
    expect([gamesOf(event), byesOf(event)]).toEqual([["1 Ann 1-0 Bob", "1 Di 0-1 Ed"], ["1 Cy pairing"]]);
    expect(event.entrants.map(({ team }) => team)).toEqual(["Bay", "Hill", "Bay", "Lake", "Moor"]);
    expect(event.games.at(1)).toMatchObject({ board: 1, coloursKnown: false });
  });

  it.each([
    ["a ranking", "Rk.;SNo;;Name;Rtg;Pts.;TB1", "1;2;;Ann;1900;4;9"],
    ["teams’ results", "Rk.;Team;1;2;TB1", "1;Bay;*;2½;2", "2;Hill;1½;*;0"],
    ["a team’s scores", "Bo.;;Name;Rtg;1;2;Pts.", "1;;Ann;1900;0;1;1", "2;;Bob;1900;0;0;0"],
  ])("%s has no games, and is said to have none", async (_, ...rows) => {
    expect(await errorsOf(download(...rows))).toEqual(["null report.download-has-no-games"]);
  });

  it("a start list’s rating is FIDE’s under FIDE’s rules, and else the national one", async () => {
    const list = source(download("No.;;Name;ID;RtgI;RtgN;Club/City", "1;WFM;Ann;4;2010;1950;Bay"));
    expect(await accepted(readRegister(list))).toMatchObject([
      { id: "4", rating: 1950, fideRating: 2010, club: "Bay", title: "WFM" },
    ]);
    expect(await accepted(readRegister(list, { speed: "standard" }))).toMatchObject([{ rating: 2010 }]);
  });
});

describe("text crosstables", () => {
  const VEGA = field("vega.txt").toString();

  it("Vega’s dates have the day first", async () => {
    const [event] = await eventsOf(VEGA.replace("15/03", "08/03"));
    expect([span(event), event.city]).toEqual(["Harbour Open 2026-03-07 2026-03-08", "Exampleton"]);
    expect(byesOf(event)).toEqual(["2 Sintavo, Remik half", "1 Quorali, Densa pairing"]);
    expect(event.entrants.slice(0, 2)).toMatchObject([
      { title: "FM", federation: "ITA" },
      { title: null, rating: 1930 },
    ]);
  });

  it("Vega’s forfeits, absences and withdrawals", async () => {
    const text = VEGA.replace("+W3", "+F3")
      .replace("-B1", "-F1")
      .replace("=HPB", " -- ")
      .replace("Remik   ", "Remik(W)");
    const [event] = await eventsOf(text);
    expect(gamesOf(event).slice(0, 2)).toEqual([
      "1 Velmora, Tasin +/- Hadrune, Pelia",
      "1 Sintavo, Remik 0-1 Orbeki, Lunor",
    ]);
  });

  it("a line that lacks a result is refused", async () => {
    expect(await errorsOf(VEGA.replace("=HPB", ""))).toEqual(["11 crosstable.unreadable-line"]);
  });

  it.each([
    ["tabs", (cells) => cells.join("\t")],
    ["spaces", ([no, name, ...rest]) => no.padEnd(4) + name.padEnd(12) + rest.map((cell) => cell.padEnd(7)).join("")],
  ])("Swiss Perfect’s signs are forfeits, with %s", async (_, join) => {
    const rows = [
      ["No", "Name", "Loc Id", "Total", "1", "2"],
      ["1", "Ann", "7", "2", "2:W", "3:+"],
      ["2", "Bob", "", "0", "1:L", ":"],
      ["3", "Cy", "9", "0.5", ":D", "1:-"],
    ];
    const [event] = await eventsOf(lines("Date: 2026-03-07", ...rows.map(join)));
    expect([gamesOf(event), byesOf(event)]).toEqual([["1 Ann 1-0 Bob", "2 Ann +/- Cy"], ["1 Cy half"]]);
  });
});

it.each([
  ["open.TUNX", "\x93\xff\x89\x44\0\0\0\0\x01\0\0\0", "file.swiss-manager"],
  ["open.bin", "\0\x01\0\0Standard Jet DB\0\x01\0\0", "file.papi"],
  ["open.xls", "<!DOCTYPE html>\n<table>\n<tr><td>Name</td></tr>", "file.web-page"],
  [
    "open.txt",
    "---\n Pair | Player Name     |Total|Round|\n Num  | USCF ID / Rtg (Pre->Post) | Pts |  1  |",
    "file.us-chess",
  ],
  ["SortedPairs.txt", "Open: Pairing of round 3 sorted by name\n", "file.vega"],
  ["open.pdf", "%PDF-1.7\n", "file.pdf"],
])("%s is named for what it is", async (name, content, code) => {
  const file = source(Buffer.from(content, "latin1"), name);
  for (const read of [readReport, readRegister]) expect(found(await read(file))).toEqual([`null ${code}`]);
});

it("a report or FIDE’s list is named for what it is where a table is wanted", async () => {
  for (const name of ["penalty.trf", "estimate.pgn"]) {
    for (const read of [readRegister, readDecisions, readPublishedList]) {
      expect(found(await read(source(field(name), name)))).toEqual(["null table.is-report"]);
    }
  }
  expect(found(await readPublishedList(source(field("fide-otit-foa.txt"))))).toEqual(["null table.is-fide-list"]);
});

it("damage never crashes these readers", async () => {
  const samples = [
    field("vega.txt").toString(),
    "Date: 2026-03-07\nNo  Name    Total 1    2\n1   Ann     1     2:W  :\n2   Bob     0     1:L  :\n",
    download("Rk.;;Name;ID;RtgI;1.Rd;2.Rd;Pts.", "1;;Ann;0;1900;2w1;2b;1", "2;;Bob;0;0;1b0;1w;0"),
    download("Round 1", "Bo.;No.;;White;Result;;Black;No.", "1;1;;Ann;1 - 0;;Bob;2"),
    download("Round 1", "Bo.;1;Bay;Rtg;-;2;Hill;Rtg;1 : 0", "1.1;FM;Ann;2010;-;;Bob;1930;1 - 0"),
  ];
  const texts = fc.oneof(...samples.map((text) => damaged(text, [";", "\n", "|", ":", " ", "-", "0"])));
  const isSound = async (text) => {
    const { value, problems } = await readReport(source(text));
    listed(problems);
    for (const { games, entrants } of value)
      for (const { white, black } of games) expect(entrants[white] && entrants[black]).toBeTruthy();
  };
  await fc.assert(fc.asyncProperty(texts, isSound), { numRuns: 600 });
});

it("a PGN’s 90+30 is asked about where the time control matters", async () => {
  const path = folderWith({ "open.pgn": field("braced-result.pgn").toString().replaceAll("5400+30", "90+30") });
  const rate = (...args) => ratebook("rate", path("open.pgn"), "--format", "json", "--rules", ...args);
  expect(await rate("fide")).toMatchObject({ code: 1, err: expect.stringContaining("--event time_control=90+30") });
  expect((await rate("fide", "--event", "time_control=90+30")).json().players[0].games).toBe(1);
  expect((await rate("club")).code).toBe(0);
});
