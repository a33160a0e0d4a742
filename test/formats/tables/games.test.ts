import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatDay, isoDay } from "../../../src/chess/index.js";
import { parseEventOptions, readReport } from "../../../src/formats/index.js";
import { byesOf, errorsOf, eventsOf, found, gamesOf, lines, source, span } from "./support.js";

const PLAIN = "date,round,white,black,result";

describe("what makes an event", () => {
  it("is its name and start", async () => {
    const events = await eventsOf(
      lines(
        "event,start,date,white,black,result",
        "Open,2024-03-01,2024-03-02,Ann,Bob,1-0",
        "Open,2025-03-01,,Ann,Bob,0-1",
        "Cup,,2024-05-03,Ann,Cy,1-0",
        "Open,,2024-03-04,Cy,Bob,1-0",
        "Cup,,2024-05-01,Bob,Cy,1-0",
      ),
    );
    expect(events.map(span)).toEqual([
      "Open 2024-03-01 2024-03-04",
      "Open 2025-03-01 2025-03-01",
      "Cup 2024-05-01 2024-05-03",
    ]);
    expect(events.map(({ games }) => games.length)).toEqual([2, 1, 2]);
  });

  it("is each challenge, with its own witness", async () => {
    const events = await eventsOf(
      lines(
        "event,date,system,witness,white,black,result",
        "Duel,2024-03-01,challenge,Max,Ann,Bob,1-0",
        "Duel,2024-03-01,challenge,Max,Ann,Bob,1-0",
        "Duel,2024-03-01,challenge,,Ann,Cy,1-0",
      ),
    );
    expect(events.map(({ witness }) => witness)).toEqual(["Max", "Max", null]);
  });

  it("is the file, if it has rounds and nobody plays twice in one", async () => {
    const events = await eventsOf(lines(PLAIN, "2024-03-01,1,Ann,Bob,1-0", "2024-03-08,2,Bob,Ann,1-0"));
    expect(events.map(span)).toEqual(["table 2024-03-01 2024-03-08"]);
  });

  it.each(["1", ""])("is otherwise each date (round “%s”)", async (round) => {
    const events = await eventsOf(lines(PLAIN, `2024-03-01,${round},Ann,Bob,1-0`, `2024-03-08,${round},Cy,Ann,1-0`));
    expect(events.map(({ name }) => name)).toEqual(["table 2024-03-01", "table 2024-03-08"]);
  });

  it("carries a name that is given once down to the rows below", async () => {
    const events = await eventsOf(
      lines(
        "event,start,time_control,white,black,result",
        "Open,2024-03-01,90+30,Ann,Bob,1-0",
        ",,,Cy,Dee,1-0",
        "Open,2025-03-01,15+10,,,",
        ",,,Ann,Dee,0-1",
      ),
    );
    expect(events.map((event) => [event.timeControl.text, event.games.length])).toEqual([
      ["90+30", 2],
      ["15+10", 1],
    ]);
  });

  it("doesn’t depend on the order of the rows", async () => {
    const rows = [
      "Open,2024-03-01,,1,2024-03-01,Ann,1,1500,Bob,,1-0",
      "Open,,swiss,2,2024-03-02,ANN,,1510,Cy,3,0-1",
      "open,,,3,2024-03-03,Cy,,1400,Bob,2,=",
      "Open,2025-03-01,,1,2025-03-01,Bob,2,1600,Ann,1,0-1",
      "Cup,,match,1,2024-06-01,,1,,Cy,3,+/-",
    ];
    const summary = async (order) =>
      (
        await eventsOf(
          lines("event,start,system,round,date,white,white_id,white_rating,black,black_id,result", ...order),
        )
      )
        .map((event) => [
          span(event),
          event.system,
          gamesOf(event).sort(),
          event.entrants.map(({ id, name, rating }) => `${id} ${name} ${rating}`).sort(),
        ])
        .sort();
    const expected = await summary(rows);
    expect(expected[1][3]).toEqual(["1 Ann 1500", "2 Bob null", "3 Cy 1400"]);
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(rows, { minLength: rows.length }), async (order) => {
        expect(await summary(order)).toEqual(expected);
      }),
      { numRuns: 40 },
    );
  });
});

describe("entrants", () => {
  it("keeps namesakes apart, and one id under two names", async () => {
    const { value } = await readReport(
      source(
        lines("date,white,white_id,black,black_id,result", "2024-03-01,Ann,1,Ann,2,1-0", "2024-03-01,Bob,1,Ann,,1-0"),
      ),
    );
    expect(value[0].entrants.map(({ name, id }) => `${name} ${id}`)).toEqual(["Ann 1", "Ann 2", "Bob 1", "Ann null"]);
  });

  it("makes byes of games against nobody, and leaves out a game with an unknown player", async () => {
    const rows = ["1,Ann,BYE,1-0", "1,ρεπό,Bob,=", "1,Cy,,bye", "1,Dee,bye,0-1", "2,Ann,Bob,1-0", "2,Cy,NN,1-0"];
    const checked = await readReport(source(lines(PLAIN, ...rows.map((row) => `2024-03-01,${row}`))));
    expect(found(checked, "warning")).toEqual(["7 games.unknown-player"]);
    expect(byesOf(checked.value[0])).toEqual(["1 Ann pairing", "1 Bob half", "1 Cy pairing", "1 Dee zero"]);
    expect(gamesOf(checked.value[0])).toEqual(["2 Ann 1-0 Bob"]);
  });

  it("reads FIDE ids, each game’s ratings, and the mark of an unrated game", async () => {
    const [{ entrants, games }] = await eventsOf(
      lines("date,WhiteFideId,BlackFideId,WhiteElo,BlackElo,result,rated", "2024-03-01,91,92,1500.0,0,1-0,no"),
    );
    expect(entrants.map(({ fideId }) => fideId)).toEqual(["91", "92"]);
    expect(games.at(0)).toMatchObject({ whiteRating: 1500, blackRating: null, rated: false, line: 2 });
  });
});

describe("a file as people save it", () => {
  it.each([
    "Spring games, 2024\r\n\r\nDATE;Round;White;Black;Result\r\n13/03/2024;1;Roe, Ann;Bob;½-½\r\n;;;;\r\n",
    "sep=|\ndate|round|white|black|result\n2024-03-13|1.0| Roe,\u00a0Ann |Bob|0,5-0,5",
    'date, round, white, black, result\r2024-03-13, 1, "Roe, Ann", Bob, draw\r',
    "Ημερομηνία\tΓύρος\tΛευκά\tΜαύρα\tΑποτέλεσμα\n13.3.2024\t1\tRoe, Ann\tBob\t=\n",
    "Data;Runda;Białe;Czarne;Wynik\n45364;R1;Roe, Ann;Bob;remis\n",
    "Data;Turno;Bianco;Nero;Risultato;\n13 marzo 2024;1;Roe, Ann;Bob;patta;\n",
    "תאריך;סיבוב;לבן;שחור;תוצאה\n13/3/2024;1;\u200fRoe, Ann;Bob;תיקו\n",
  ])("gives the same event: %j", async (text) => {
    const [event] = await eventsOf(text);
    expect([formatDay(event.start), ...gamesOf(event)]).toEqual(["2024-03-13", "1 Roe, Ann 1/2-1/2 Bob"]);
  });

  it("settles a date by one much further down", async () => {
    const filler = Array.from({ length: 5000 }, (_, index) => `03/04/2024,1,White ${index},Black ${index},1-0`);
    const [event] = await eventsOf(lines(PLAIN, ...filler, "03/14/2024,2,Ann,Bob,1-0"));
    expect(span(event)).toBe("table 2024-03-04 2024-03-14");
    expect(event.games.line(5000)).toBe(5002);
  });

  it("names unknown columns in a warning", async () => {
    const { problems } = await readReport(source(lines(`${PLAIN},Opening`, "2024-03-01,1,Ann,Bob,1-0,4")));
    expect(problems).toMatchObject([{ severity: "warning", line: 1, values: { columns: ["Opening"] } }]);
  });
});

describe("refusals", () => {
  it("lists every fault with its true line", async () => {
    const text = lines(
      `event,${PLAIN},system`,
      'Open,2024-03-01,1,"Roe,\nAnn",Bob,1-0,swiss',
      "",
      "Open,2024-03-01,2,Cy,Dee,2-0,",
      "Open,2024-03-01,2,Cy,cy,1-0,",
      "Open,2024-02-30,x,Cy,Dee,1-0,",
      "Open,2024-03-01,2,Cy,Dee,Jan-00,",
      "Open,2024-03-01,2,Cy,Dee,,",
      "Open,2024-03-01,2,Cy,,1-0,",
      "Open,2024-03-01,3,Cy,Dee,1-0,match",
      "Open,2024-03-01,3,Cy,Dee,1-0,",
      "Open,2024-03-01,4,Roe, Ann,Dee,1-0,swiss",
      "Open,2024-03-01,4,Cy",
      'Open,2024-03-01,4,"Cy',
    );
    expect((await errorsOf(text)).filter((error) => !error.includes("check."))).toEqual([
      "5 cell.not-a-result",
      "6 games.plays-self",
      "7 cell.not-a-date",
      "7 cell.not-a-round",
      "8 cell.result-turned-date",
      "9 games.no-result",
      "10 games.no-player",
      "11 games.rows-disagree",
      "12 games.row-twice",
      "13 table.row-long",
      "14 table.row-short",
      "15 table.bad-quotes",
    ]);
  });

  it.each([
    [lines(PLAIN, "03/04/2024,1,Ann,Bob,1-0"), "2 cell.ambiguous-date"],
    [`${PLAIN}\n2024-03-01,1,Ann,Bob,0-1\n2024-03-01,2,Bob,Ann,1`, "3 games.result-cut-short"],
    [lines("white,black", "Ann,Bob"), "1 table.missing-column"],
    [lines("white,black,result,Result", "Ann,Bob,1-0,0-1"), "1 table.column-twice"],
    [lines("white,black,result", "Ann,Bob,1-0"), "2 table.no-date"],
    [
      lines("event,start,white,black,result", "A,2024-01-01,a,b,1-0", "A,2025-01-01,a,b,1-0", "A,,a,b,1-0"),
      "4 games.which-start",
    ],
    [lines("id,name", "1,Ann"), "null report.is-register"],
    [lines("date,kind,player", "2024-03-01,points,1"), "null report.is-decisions"],
    ["Dear officer,\nhere are the results.", "null report.unknown-format"],
    [" \n", "null file.empty"],
    [Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0xa1]), "null file.old-excel"],
    [Buffer.from(Array.from({ length: 999 }, (_, index) => (index * index * 31) % 251)), "null file.binary"],
    [`${PLAIN}\n"${"x".repeat(1_100_000)}`, "2 table.row-too-long"],
  ])("refuses case %#", async (text, error) => {
    expect(await errorsOf(text)).toContain(error);
  });

  it("lists no more than a thousand errors, and says so", async () => {
    const { problems } = await readReport(source(lines(PLAIN, ...Array(1250).fill("2024-03-01,1,Ann,Bob,?"))));
    expect(problems).toHaveLength(1001);
    expect(problems.at(-1)).toMatchObject({ code: "file.more-errors", values: { count: 1000 } });
  });
});

describe("--event", () => {
  it("fills in only what the table leaves out", async () => {
    const { value } = parseEventOptions(["name=Cup", "start=2024-03-01", "Time_Control=15+10", "abroad=no"]);
    const [event] = await eventsOf(lines("white,black,result,abroad", "Ann,Bob,1-0,yes"), { event: value });
    expect(event).toMatchObject({
      name: "Cup",
      end: isoDay("2024-03-01"),
      abroad: true,
      timeControl: { text: "15+10" },
    });
  });

  it("refuses an unknown name and a bad value", () => {
    expect(found(parseEventOptions(["colour=red", "start", "system=lottery"]))).toEqual([
      "null event-option.unknown",
      "null event-option.unknown",
      "null cell.not-a-system",
    ]);
  });
});

describe("a table typed by hand", () => {
  it("may leave out a row's last cells", async () => {
    const text = `${PLAIN},time_control,city,note\n2024-03-01,1,Ann,Bob,1-0\n2024-03-01,1,Cy,Dee,0-1,90+30\n2024-03-02,2,Cy,Ann,1/2-1/2`;
    const checked = await readReport(source(text), {});
    expect(found(checked)).toEqual([]);
    expect(found(checked, "warning")).toEqual(["1 table.unknown-columns", "2 table.short-rows"]);
    expect(gamesOf(checked.value[0])).toEqual(["1 Ann 1-0 Bob", "1 Cy 0-1 Dee", "2 Cy 1/2-1/2 Ann"]);
  });

  it("is refused if it stops within its last row", async () => {
    expect(await errorsOf(`${PLAIN},city\n2024-03-01,1,Ann,Bob,1-0,Rome\n2024-03-01,1,Cy,Dee,1`)).toEqual([
      "3 table.row-short",
    ]);
  });

  it.each([
    ["Round 1", "date;white;black;result", "1.3.2024;Ann;Bob;1-0", "Round 2", "2.3.2024;Bob;Ann;1-0"],
    ["date;white;black;result", "1ος γύρος;;;", "1.3.2024;Ann;Bob;1-0", "Runda II:;;;", "2.3.2024;Bob;Ann;1-0"],
    ["date;runda;white;black;result", "1.3.2024;I;Ann;Bob;1-0", "2.3.2024;II;Bob;Ann;1-0"],
  ])("has its rounds as headings or in Roman numbers: %s", async (...rows) => {
    expect((await eventsOf(lines(...rows))).map(gamesOf)).toEqual([["1 Ann 1-0 Bob", "2 Bob 1-0 Ann"]]);
  });

  it.each([
    ["date,ID,White,Elo,Result,ID,Black,Elo", "2024-03-01,7,Ann,1500,1-0,8,Bob,1600"],
    ["date,Black,ID,Elo,White,ID,Elo,Result", "2024-03-01,Bob,8,1600,Ann,7,1500,1-0"],
  ])("gives a repeated title to each side: %s", async (...rows) => {
    const [{ entrants }] = await eventsOf(lines(...rows));
    expect(entrants.map(({ id, name, rating }) => `${id} ${name} ${rating}`)).toEqual(["7 Ann 1500", "8 Bob 1600"]);
  });
});
