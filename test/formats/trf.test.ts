import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { accepted, formatDay, hasErrors, isoDay } from "../../src/chess/index.js";
import { LARGEST_TRF, MOST_TRF_LINES } from "../../src/formats/limits.js";
import { looksLikeTrf, readTrf, readTrfTournament } from "../../src/formats/trf/index.js";
import { damaged, expectSound, listed, summaryOf } from "./report-support.js";

const ROUND_DATES = `${"132".padEnd(91)}25/03/01  25/03/02  25/03/03`;

/** An invented event. Its players are on lines 8 to 12. */
const OPEN = `012 Harbour Open
042 2025/03/01
052 2025/03/03
062 5
092 Individual: Swiss-System
122 90 min + 30 sec/move
${ROUND_DATES}
001    1 m FM Arvelo, Tomin                     2150 GRE    99000011 1990/04/27  2.5    1     3 w 1     2 b =     5 w 1
001    2 w    Beskari, Luma                     1880 POL    99000012 2001/00/00  1.5    2     4 b +     1 w =     3 b 0
001    3 m    Corlan, Edvi                      1810 ITA    99000013             1.5    3     1 b 0     5 b D     2 w 1
001    4 m    Dunemar, Osk                                                       1.5    4     2 w -  0000 - U  0000 - H
001    5 w    Elsovi, Nara                      1700 ISR    99000015 1975/00/00  1.5    5  0000 - F     3 w D     1 b 0
`;

const read = (text, event) => readTrf(text, { file: "dir/open.trf", event });
const eventOf = (text, event) => accepted(read(text, event))[0];
const problemsOf = (text, event) => listed(read(text, event).problems);
const contentOf = (event) => ({ ...event, games: [...event.games] });
const dated = (start, end, rounds = "132") =>
  OPEN.replace("042 2025/03/01", `042 ${start}`).replace("052 2025/03/03", `052 ${end}`).replace(ROUND_DATES, rounds);

test("an ordinary file", () => {
  const event = eventOf(OPEN);
  expect(problemsOf(OPEN)).toEqual([]);
  expect(summaryOf(event)).toMatchObject({ players: 5, games: 5, forfeits: 1, end: "2025-03-03", minutes: 120 });
  expect(event).toMatchObject({ name: "Harbour Open", system: "swiss", rounds: 3 });
  expect(event.entrants[0]).toMatchObject({ title: "FM", rating: 2150, fideId: "99000011", born: "1990-04-27" });
  expect(event.entrants[1]).toMatchObject({ name: "Beskari, Luma", sex: "f", federation: "POL", born: "2001" });
  expect(event.games.at(1)).toMatchObject({ white: 3, black: 1, result: "-/+", round: 1, line: 9 });
  expect(event.games.at(3)).toMatchObject({ result: "1/2-1/2", rated: false, date: isoDay("2025-03-02") });
  expect(event.byes.map(({ kind }) => kind)).toEqual(["full", "pairing", "half"]);
});

describe("the same file, saved another way", () => {
  const toTabStops = (line) => line.replace(/.{8}/g, (eight) => eight.replace(/ {2,}$/, "\t"));
  test.each([
    ["CR line ends", OPEN.replaceAll("\n", "\r")],
    ["doubled returns", OPEN.replaceAll("\n", "\r\r\n")],
    ["no last line end", OPEN.trimEnd()],
    ["an end-of-file mark", `${OPEN.trimEnd()}\x1A`],
    ["trailing blanks", OPEN.replaceAll("\n", "          \n")],
    ["tab stops", OPEN.split("\n").map(toTabStops).join("\n")],
    ["tabs between fields", OPEN.replace(/ {2,}/g, "\t")],
    ["squeezed blanks", OPEN.replace(/ +/g, " ")],
    ["no-break spaces", OPEN.replaceAll(" ", "\u00A0")],
    ["a terminal's colours", OPEN.replace(/^001.*/m, "\x1B[31m$&\x1B[0m")],
    ["an indent", OPEN.replace(/^/gm, "  ")],
    ["decimal commas", OPEN.replaceAll(".5", ",5")],
    ["other letter case", OPEN.replace(/ [wb] /g, (colour) => colour.toUpperCase()).replace("- U", "- u")],
    ["blanks for 0000", OPEN.replaceAll("0000 -", "      ")],
    ["an old title", OPEN.replace("m FM", "m  f")],
  ])("%s", (_, text) => {
    expect(looksLikeTrf(text)).toBe(true);
    expect(contentOf(eventOf(text))).toEqual(contentOf(eventOf(OPEN)));
  });

  test.each([
    ["too long", "Arvelo-Montenaro y Belvedrin, Tomin Osvaldo", 0],
    ["ten too long", "Arvelo-Montenaro y Belvedrin, Tom Osvaldo J", 0],
    ["padded by characters", "Αρβέλος, Τομίν", 33],
    ["padded by bytes", "Αρβέλος, Τομίν", 21],
  ])("a name that is %s", (_, name, width) => {
    const text = OPEN.replace("Arvelo, Tomin".padEnd(33), name.padEnd(width));
    for (const variant of [text, text.replace(" 2.5 ", "     ")]) {
      expect(eventOf(variant).entrants[0]).toEqual({ ...eventOf(OPEN).entrants[0], name });
    }
  });

  test("a table whose ids start with zeros is no TRF", () => {
    expect(looksLikeTrf("white\tblack\tresult\n001\t002\t1-0\n012\t022\t0-1\n")).toBe(false);
  });
});

describe("bad input", () => {
  test.each([
    ["results that disagree", "2 b =", "2 b 1", ["error trf.results-disagree:8"]],
    ["colours that clash", "2 b =", "2 w =", ["error trf.colours-clash:8"]],
    ["an unknown result", "2 b =", "2 b X", ["error trf.unknown-result:8"]],
    ["an unknown colour", "2 b =", "2 x =", ["error trf.unknown-colour:8"]],
    ["meeting oneself", "2 b =", "1 b =", ["error report.meets-self:8"]],
    ["another opponent", "2 b =", "4 b =", ["error trf.one-sided:8", "error trf.one-sided:9"]],
    ["an opponent who isn't there", "0000 - U", "  17 w 1", ["error trf.no-such-opponent:11"]],
    ["a rating that is none", "1880", "18x0", ["error report.bad-rating:9"]],
    ["a garbled line", "1880 POL", "1880 POLAND", ["error trf.unreadable-player:9"]],
    ["a remark after the rounds", "5 w 1", "5 w 1  the winner", ["error trf.unreadable-round:8"]],
    ["a bye in no round", "062 5", "240 H   0    2", ["error trf.unreadable-bye:4"]],
    ["a day that doesn't exist", "2025/03/01", "2025/02/30", ["error report.unreadable-date:2"]],
    ["an end before the start", "2025/03/03", "2025/02/03", ["error trf.ends-before-start:3"]],
    ["points that don't add up", " 2.5 ", " 3.0 ", ["warning trf.points-differ:8"]],
    ["another count of players", "062 5", "062 6", ["warning trf.count-differs:4"]],
    ["a round in another year", "25/03/02", "24/03/02", ["warning trf.round-outside-dates:7"]],
    ["a time control in doubt", "90 min + 30 sec/move", "25/10", ["warning report.unreadable-time-control:6"]],
  ])("%s", (_, from, to, expected) => expect(problemsOf(OPEN.replace(from, to))).toEqual(expected));

  test("all problems are listed at once", () => {
    const text = OPEN.replace("3 w 1", "3 w +").replace("0000 - H", "0000 - X") + OPEN.split("\n")[7];
    expect(problemsOf(text)).toEqual([
      "error trf.results-disagree:8",
      "error trf.unknown-result:11",
      "error trf.rank-twice:13",
    ]);
  });

  test("a file cut anywhere is refused", () => {
    expect(problemsOf(OPEN.slice(0, -3))).toEqual(["error trf.cut-in-line:12"]);
    expect(problemsOf(OPEN.slice(0, OPEN.indexOf("001    4")))).toEqual(["error trf.players-missing:10"]);
    for (let length = 0; length < OPEN.length - 1; length++) {
      expect([length, hasErrors(read(OPEN.slice(0, length)).problems)]).toEqual([length, true]);
    }
  });

  test("a file past the limits is refused", () => {
    expect(problemsOf(OPEN.padEnd(LARGEST_TRF + 1))).toEqual(["error report.too-large:null"]);
    expect(problemsOf(OPEN + "\n".repeat(MOST_TRF_LINES))).toEqual(["error trf.too-many-lines:null"]);
    expect(problemsOf("001 ?\n".repeat(5000)).at(-1)).toBe("error file.more-errors:null");
  });

  test("damage never crashes the reader", () => {
    const pieces = ["\n", "\t", " ", "001 ", "0000", "9", "w", "=", "1.5", "\n240 H 2 9\n", "\nGRE    1 x", "\n013 "];
    fc.assert(
      fc.property(damaged(OPEN, pieces), (text) => expectSound(read(text))),
      { numRuns: 600 },
    );
  });
});

describe("dates", () => {
  const spanOf = (text, event) => [eventOf(text, event).start, eventOf(text, event).end].map(formatDay).join(" ");

  test.each([
    ["the rounds", dated("01/03/2025", "03/03/2025", ROUND_DATES), "2025-03-01 2025-03-03"],
    ["the rounds, month first", dated("03/01/2025", "03/03/2025", ROUND_DATES), "2025-03-01 2025-03-03"],
    ["the other date", dated("01/03/2025", "13/03/2025"), "2025-03-01 2025-03-13"],
    ["their order", dated("10/03/2025", "02/04/2025"), "2025-03-10 2025-04-02"],
    ["their distance", dated("25/03/01", "25/03/03"), "2025-03-01 2025-03-03"],
    ["a birth date", dated("01/03/2025", "03/03/2025").replace("1990/04/27", "27/04/1990"), "2025-03-01 2025-03-03"],
    ["the rounds alone", dated("", "", ROUND_DATES), "2025-03-01 2025-03-03"],
  ])("are settled by %s", (_, text, span) => expect(spanOf(text)).toBe(span));

  test("are otherwise refused, until the option settles them", () => {
    const [ambiguous, none] = [dated("01/03/2025", "03/03/2025"), dated("", "")];
    expect(problemsOf(ambiguous)).toEqual(["error report.ambiguous-date:2"]);
    expect(problemsOf(none)).toEqual(["error trf.no-dates:2"]);
    expect(problemsOf(dated("", "", "132 01/03/25 02/03/25"))).toEqual(["error trf.no-dates:2"]);
    expect(spanOf(ambiguous, { start: isoDay("2025-01-03") })).toBe("2025-01-03 2025-03-03");
    expect(spanOf(none, { start: isoDay("2025-01-03") })).toBe("2025-01-03 2025-01-03");
    expect(spanOf(OPEN, { start: isoDay("2025-01-03") })).toBe("2025-03-01 2025-03-03");
  });

  test("of rounds may be in another order than the header's", () => {
    const text = dated("2025/03/01", "2025/03/03", `${"132".padEnd(91)}01.03.25            03.03.25`);
    const dates = [...eventOf(text).games].map(({ date }) => date && formatDay(date));
    expect([...new Set(dates)]).toEqual(["2025-03-01", null, "2025-03-03"]);
  });
});

test("an event with no name takes the option's, or the file's", () => {
  const text = OPEN.replace("Harbour Open", "");
  expect([eventOf(text, { name: "Cup" }).name, eventOf(text).name]).toEqual(["Cup", "open"]);
});

test("a time control that the user gives answers the warning about the file's", () => {
  const timeControl = eventOf(OPEN).timeControl;
  expect(problemsOf(OPEN.replace("90 min + 30 sec/move", "25/10"), { timeControl })).toEqual([]);
});

test("a player called BYE is no player", () => {
  const event = eventOf(OPEN.replace("Dunemar, Osk", "BYE".padEnd(12)));
  expect(summaryOf(event)).toMatchObject({ players: 4, games: 5, forfeits: 0 });
  expect(event.byes).toContainEqual({ entrant: 1, round: 1, kind: "pairing" });
});

test("TRF26 gives national data, the time control and the system, and teams are read", () => {
  const national = (code, id) => `${code}    2 ${"".padEnd(38)} 1925 ATT ${id.padStart(11)}\n`;
  const teams = `013 ${"Λιμάνι 2".padEnd(26)}   1    2\n310   2 ${"Castle".padEnd(60)}  1     3    5\n`;
  const records = `172 GRE FIDON\n192 BERGER_ROUNDROBIN\n222 900+10\n${national("POL", "7")}${national("GRE", "A4417")}`;
  const event = eventOf(OPEN + records + teams);
  expect(event.entrants[1]).toMatchObject({ id: "A4417", nationalRating: 1925, rating: 1880, fideId: "99000012" });
  expect([event.system, summaryOf(event).minutes]).toEqual(["round-robin", 25]);
  expect(event.entrants.map(({ team }) => team)).toEqual(["Λιμάνι 2", "Λιμάνι 2", "Castle", null, "Castle"]);
});

describe("a tournament in progress", () => {
  const tournamentOf = (text) => accepted(readTrfTournament(text, { file: "open.trf" }));
  const undated = dated("", "");

  test("needs no dates, and may have games to come and players without any", () => {
    const text = `${undated.replace("5 w 1", "5 w").replace("1 b 0\n", "1 b\n")}001    9      Faldo, Iven\n`;
    const { event, startingRanks, scoring } = tournamentOf(text);
    expect([event.games.at(4).result, event.rounds, startingRanks, scoring]).toEqual([
      "*",
      3,
      [1, 2, 3, 4, 5, 9],
      null,
    ]);
  });

  test("tells who is not to be paired next", () => {
    const { event, absentNextRound } = tournamentOf(
      `${undated.replace("5 w 1", "5 w 1  0000 - Z")}XXZ 2\n240 H   4    5`,
    );
    expect(absentNextRound).toEqual([0, 1, 4]);
    expect(event.byes.at(-1)).toEqual({ entrant: 4, round: 4, kind: "half" });
  });

  test.each([
    ["XXR 7\nXXC black1", { totalRounds: 7, initialColour: "black" }],
    ["142 5\n152 W\n212 PTS,BH/C1, SB", { totalRounds: 5, initialColour: "white", tieBreaks: ["PTS", "BH/C1", "SB"] }],
    ["162  P 1.0    W 3.0    D 1.0", { scoring: { win: 3, draw: 1, half: 1, pairing: 1, forfeitWin: 3 } }],
    ["XXS W=3 D=1 PAB=.5", { scoring: { win: 3, draw: 1, pairing: 0.5 } }],
    ["BBW  3.0\nBBD  1.0", { scoring: { win: 3, draw: 1, pairing: 3 } }],
    ["XXP 1 2\n260   2   3    1    4", { keptApart: [{ keys: [1, 2] }, { keys: [1, 4], rounds: [2, 3] }] }],
    ["XXA    2       0.5", { acceleration: [{ numbers: [2, 2], rounds: [2, 2], points: 0.5 }] }],
    ["260 x", { faults: [{ code: "trf.unreadable-record" }] }],
  ])("reads %j", (records, expected) => expect(tournamentOf(undated + records)).toMatchObject(expected));
});

test("a national record is read when its name was cut by bytes in the middle of a letter", () => {
  const name = Buffer.from("Παπαχαραλαμπόπουλος").subarray(0, 33).toString();
  const event = eventOf(`${OPEN}GRE    2 m    ${name} 1925 GRE       A4417\n`);
  expect(event.entrants[1]).toMatchObject({ id: "A4417", nationalRating: 1925 });
});
