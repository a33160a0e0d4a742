import { describe, expect, it } from "vitest";
import { isoDay } from "../../../src/chess/index.js";
import {
  readDecisions,
  readPublishedList,
  readRegister,
  readRegisterTable,
  sourceOfFile,
} from "../../../src/formats/index.js";
import { accepted, found, lines, source } from "./support.js";

const playersOf = (...rows) => accepted(readRegister(source(lines(...rows))));

describe("the register", () => {
  it("reads every column", async () => {
    const [player] = await playersOf(
      "id,name,aliases,sex,born,registered,left,club,federation,fide_id,member,rating,games,peak,status,category," +
        "fide_rating,fide_rapid,otb_rating,performance,performance_games,k",
      '007,"Roe, Ann",Roe A.; Ρόου | Rowe,F,2001,2015,2020,Rooks,gre,91.0,No,"1,500",0,1 600,Inactive,IIc,1700,0,1800,1900,7,20',
    );
    expect(player).toMatchObject({
      ...{ id: "007", name: "Roe, Ann", aliases: ["Roe A.", "Ρόου", "Rowe"], sex: "f", born: "2001" },
      ...{ registered: isoDay("2015-01-01"), left: isoDay("2020-12-31"), club: "Rooks", federation: "GRE" },
      ...{ fideId: "91", member: false, rating: 1500, games: 0, peak: 1600, status: "inactive", category: "IIc" },
      ...{ fideRating: 1700, fideRapid: null, otbRating: 1800, performance: 1900, performanceGames: 7, k: 20 },
      ...{ updates: [], line: 2 },
    });
  });

  it.each([
    ["Επώνυμο;Όνομα;Φύλο;ΕΛΟ;Μέλος", "Γ;1.500;Ναι"],
    ["Nazwisko;Imię;Płeć;Ranking;Członek", "K;1500,0;tak"],
    ["Cognome;Nome;Sesso;Elo;Socio", "F;1500;sì"],
    ["שם משפחה;שם פרטי;מין;מד כושר;חבר", "נ;1500;כן"],
  ])("reads the header %s, and takes the name for the id", async (header, rest) => {
    expect(await playersOf(header, `Roe;Ann;${rest}`)).toMatchObject([
      { id: "Roe, Ann", name: "Roe, Ann", sex: "f", rating: 1500, member: true },
    ]);
  });

  it("leaves out a repeated header and a row of totals", async () => {
    const players = await playersOf("id,name,games", "1,Ann,3", "id,name,games", "2,Bob,4", "Total,,7");
    expect(players.map(({ id }) => id)).toEqual(["1", "2"]);
  });

  it("says which fields the file has", async () => {
    const { columns } = await accepted(readRegisterTable(source(lines("id,surname,FIDE rating", "1,Roe,"))));
    expect([...columns]).toEqual(["id", "name", "fideRating"]);
  });

  it("refuses bad rows all at once, and one id twice with both lines", async () => {
    const checked = await readRegister(
      source(lines("id,name,rating", "1,Ann,15.5", "2,Bob,", "2,Cy,", ",,1500", "9.9E+07,Dee,#N/A", "5,Eve,15000")),
    );
    expect(found(checked)).toEqual([
      "2 cell.not-a-rating",
      "4 register.id-twice",
      "5 register.nobody",
      "6 cell.rounded-id",
      "6 cell.spreadsheet-error",
      "7 cell.not-a-rating",
    ]);
    expect(checked.problems[1].values).toEqual({ id: "2", firstLine: "3" });
  });

  it("refuses a table of games, and a missing file", async () => {
    expect(found(await readRegister(source(lines("white,black,result"))))).toEqual(["null register.other-table"]);
    await expect(sourceOfFile("no/such.csv")).rejects.toMatchObject({ problems: [{ code: "file.missing" }] });
  });
});

describe("decisions", () => {
  it("have their kinds, numbers and dates in one spelling", async () => {
    const decisions = await accepted(
      readDecisions(
        source(
          lines(
            "Date;Kind;Player;Event;Value",
            "01/03/2024;Game-Date;7.0;Open @ 02/03/2024;3 = 13/03/2024",
            "01/03/2024;POINTS;Roe, Ann;Blitz @ Home;−12,0",
          ),
        ),
      ),
    );
    expect(decisions).toMatchObject([
      { date: isoDay("2024-03-01"), kind: "game-date", player: "7", event: "Open@2024-03-02", value: "3=2024-03-13" },
      { kind: "points", player: "Roe, Ann", event: "Blitz @ Home", value: "-12", note: null, line: 3 },
    ]);
  });

  it("need a date and a kind", async () => {
    const checked = await readDecisions(source(lines("date,kind,player", ",points,1", "2024-03-01,,1")));
    expect(found(checked)).toEqual(["2 table.empty-cell", "3 table.empty-cell"]);
  });
});

describe("a published list", () => {
  it("has several marks for the unrated", async () => {
    const rows = await accepted(readPublishedList(source(lines("ΑΜ;ΕΛΟ", "1;ΧΒ", "2;0", "3;-", "4;", "5;1205"))));
    expect(rows.map(({ rating }) => rating)).toEqual([null, null, null, null, 1205]);
    expect(rows[4]).toMatchObject({ id: "5", name: null, rating: 1205, date: null, line: 6 });
  });
});

describe("a register typed by hand", () => {
  it("may leave out a row's last cells", async () => {
    const players = await playersOf("id,name,rating,born,club", "1,Ann,1500", "2,Bob", "3,Cy,,1980");
    expect(players.map(({ rating, born }) => [rating, born])).toEqual([
      [1500, null],
      [null, null],
      [null, "1980"],
    ]);
  });

  it.each(["1,Ann,1980\n", "Printed on Monday\n", "1,Ann,15"])("refuses the doubtful short row %j", async (row) => {
    expect(found(await readRegister(source(`id,name,rating,born\n${row}`)))).toEqual(["2 table.row-short"]);
  });

  it("has nobody born in a year to come", async () => {
    const players = await playersOf("name,born", "Ann,15/3/39", "Bob,15/3/85", "Cy,25/12/15");
    expect(players.map(({ born }) => born)).toEqual(["1939-03-15", "1985-03-15", "2015-12-25"]);
  });
});
