import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { accepted, hasErrors, isoDay } from "../../src/chess/index.js";
import { checkEvent } from "../../src/formats/checks.js";
import { looksLikePgn, readPgn } from "../../src/formats/pgn/index.js";
import { damaged, expectSound, listed, summaryOf } from "./report-support.js";

const USUAL = {
  Event: "Cup",
  Date: "2025.03.01",
  Round: "1",
  White: "Arvelo, Tomin",
  Black: "Beskari, Luma",
  Result: "1-0",
};

/** Nine lines, and one more for each further tag. */
function game(tags = {}, moves = `1. e4 e5 2. Nf3 ${tags.Result ?? "1-0"}`) {
  const lines = Object.entries({ ...USUAL, ...tags }).map(([name, value]) => `[${name} "${value}"]\n`);
  return `${lines.join("")}\n${moves}\n\n`;
}

const read = (text, event) => readPgn(text, { file: "cup.pgn", event });
const eventsOf = (text, event) => accepted(read(text, event));
const gamesOf = (text) => eventsOf(text).flatMap((event) => [...event.games]);
const resultsOf = (text) => gamesOf(text).map(({ result }) => result);
const problemsOf = (text) => listed(read(text).problems);

const TWO_GAMES =
  game({ WhiteElo: "2150", WhiteFideId: "99000011", BlackElo: "?", TimeControl: "5400+30" }) +
  game({ Date: "2025.03.02", Round: "2.4", White: "Corlan, Edvi", Result: "1/2-1/2" });

test("an ordinary file", () => {
  const [event] = eventsOf(TWO_GAMES);
  expect(problemsOf(TWO_GAMES)).toEqual([]);
  expect(summaryOf(event)).toMatchObject({
    players: 3,
    games: 2,
    start: "2025-03-01",
    end: "2025-03-02",
    minutes: 120,
  });
  expect(event.entrants[0]).toMatchObject({ name: "Arvelo, Tomin", rating: 2150, fideId: "99000011" });
  expect(event.games.at(1)).toMatchObject({ white: 2, black: 1, result: "1/2-1/2", round: 2, line: 14 });
});

test.each([
  ["CR line ends", TWO_GAMES.replaceAll("\n", "\r")],
  ["no blank lines", TWO_GAMES.replaceAll("\n\n", "\n")],
  ["doubled line ends", TWO_GAMES.replaceAll("\n", "\n\n")],
  ["all on one line", TWO_GAMES.replaceAll("\n", " ")],
  ["a title above", `Games of round 1 (e4 specials)\n\n${TWO_GAMES}`],
  ["tags in lower case", TWO_GAMES.replace(/\[\w+/g, (name) => name.toLowerCase())],
  ["curly quotes", TWO_GAMES.replace(/"(.*)"/g, "“$1”")],
  ["half signs", TWO_GAMES.replaceAll("1/2", "½")],
  ["dates with the day first", TWO_GAMES.replace(/2025\.03\.(\d\d)/g, "$1.03.2025")],
  ["comments and variations", TWO_GAMES.replaceAll("e5", 'e5 {a\n[Result "0-1"] 0-1} (1... c5 0-1) [#] +- ; 0-1\n')],
  ["no moves at all", TWO_GAMES.replaceAll("1. e4 e5 2. Nf3 ", "")],
  ["only tags", TWO_GAMES.replace(/^1\. e4.*/gm, "")],
])("the same games with %s", (_, text) => {
  const withoutLines = (games) => games.map((game) => ({ ...game, line: null }));
  expect(looksLikePgn(text)).toBe(true);
  expect(withoutLines(gamesOf(text))).toEqual(withoutLines(gamesOf(TWO_GAMES)));
});

test("quotes in a tag, escaped or not", () => {
  const [event] = eventsOf(game({ Event: 'The \\"[Big]\\" Cup', TimeControl: "90'+30\"" }));
  expect([event.name, summaryOf(event).minutes]).toEqual(['The "[Big]" Cup', 120]);
});

describe("results", () => {
  test("a game in which a player made no move is a forfeit", () => {
    const text = game() + game({ Round: "2" }, "1. d4 (1. e4 e5) 1-0") + game({ Round: "3", Result: "0-1" }, "0-1");
    expect(resultsOf(text)).toEqual(["1-0", "+/-", "-/+"]);
    expect(problemsOf(text)).toEqual(["warning pgn.no-move:10", "warning pgn.no-move:19"]);
  });

  test("a tag can say that it is one, but a loss on time is not", () => {
    expect(resultsOf(game({ Termination: "Forfeit" }, "1-0"))).toEqual(["+/-"]);
    expect(resultsOf(game({ Termination: "time forfeit" }, "1-0"))).toEqual(["1-0"]);
    expect(resultsOf(game() + game({ Result: "-/+" }, "-/+"))).toEqual(["1-0", "-/+"]);
  });

  test("one that is given only once is taken, with a warning", () => {
    expect(resultsOf(game({ Result: "*" }, "1. e4 e5 0-1") + game({}, "1. e4 e5 *"))).toEqual(["0-1", "1-0"]);
    expect(problemsOf(game({}, "1. e4 e5 *"))).toEqual(["warning pgn.result-once:6"]);
  });

  test("the same game twice counts once", () => {
    const text = game() + game({}, "1.e4 {again} e5 2.Nf3! 1-0") + game({}, "1. d4 d5 2. c4 1-0");
    expect([gamesOf(text).length, problemsOf(text)]).toEqual([2, ["warning pgn.game-twice:10"]]);
  });

  test.each([
    [{ Variant: "Standard" }, true],
    [{ Variant: "Chess960" }, false],
    [{ Variant: "Crazyhouse" }, false],
    [{ FEN: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1" }, true],
    [{ FEN: "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1" }, false],
  ])("with %j, rated is %s", (tags, rated) => {
    expect([gamesOf(game(tags))[0].rated, problemsOf(game(tags))]).toEqual([
      rated,
      rated ? [] : ["warning pgn.variant:1"],
    ]);
  });
});

describe("events", () => {
  const spansOf = (text) =>
    eventsOf(text).map((event) => `${event.name} ${summaryOf(event).start} ${event.games.length}`);

  test("are told apart by name, and by the time that they were held", () => {
    const weekly = ["2025.03.01", "2025.03.08"].flatMap((day) => ["1", "2"].map((Round) => game({ Date: day, Round })));
    expect(spansOf(game() + game({ Event: "Open" }))).toEqual(["Cup 2025-03-01 1", "Open 2025-03-01 1"]);
    expect(spansOf(game() + game({ Date: "2024.03.01" }))).toEqual(["Cup 2024-03-01 1", "Cup 2025-03-01 1"]);
    expect(spansOf(weekly.join(""))).toEqual(["Cup 2025-03-01 2", "Cup 2025-03-08 2"]);
    expect(spansOf(game({ Date: "2024.12.30" }) + game({ Round: "2" }))).toEqual(["Cup 2024-12-30 2"]);
  });

  test("are split by time control only where the minutes differ", () => {
    const text = ["900+10", "15 min + 10 sec", "180+2", "-"].map((TimeControl, at) =>
      game({ TimeControl, Round: at + 1 }),
    );
    expect(spansOf(text.join(""))).toEqual(["Cup 2025-03-01 3", "Cup (180+2) 2025-03-01 1"]);
    expect(problemsOf(game({ TimeControl: "90+30" }))).toEqual(["warning pgn.minutes-or-seconds:7"]);
  });

  test("take their dates from other tags, or from the option", () => {
    const undated = { Date: "2025.??.??" };
    expect(spansOf(game({ ...undated, UTCDate: "2025.04.05" }))).toEqual(["Cup 2025-04-05 1"]);
    expect(spansOf(game({ ...undated, EventDate: "2025.04.06" }))).toEqual(["Cup 2025-04-06 1"]);
    expect(summaryOf(eventsOf(game({ EndDate: "2026.01.20" }))[0]).end).toBe("2026-01-20");
    expect(summaryOf(eventsOf(game(undated), { start: isoDay("2025-04-07") })[0]).start).toBe("2025-04-07");
    expect(problemsOf(game(undated))).toEqual(["error pgn.no-dates:1"]);
  });
});

describe("players", () => {
  const withId = game({ WhiteFideId: "99000011" });
  const second = (tags) => game({ Round: "2", ...tags });

  test("are one entrant with and without their id, in either order", () => {
    for (const text of [withId + second({ White: "Tomin ARVELO" }), second() + withId]) {
      expect(eventsOf(text)[0].entrants.map(({ fideId }) => fideId)).toEqual(["99000011", null]);
    }
    expect(eventsOf(withId + second({ White: "Arvelo,T", WhiteFideId: "99000011" }))[0].entrants).toHaveLength(2);
  });

  test("are not merged with a namesake, or with another who has their id", () => {
    const namesakes = withId + second({ WhiteFideId: "99000019" }) + game({ Round: "3" });
    expect([eventsOf(namesakes)[0].entrants.length, problemsOf(namesakes)]).toEqual([4, ["warning pgn.namesakes:21"]]);
    const [event] = eventsOf(withId + second({ White: "Corlan, Edvi", WhiteFideId: "99000011" }));
    expect(listed(checkEvent(event))).toEqual(["error check.id-shared:11"]);
  });

  test("have a bye against a placeholder", () => {
    const [event] = eventsOf(game() + second({ White: "BYE", Result: "0-1" }));
    expect([event.entrants.length, event.byes]).toEqual([2, [{ entrant: 1, round: 2, kind: "pairing" }]]);
    expect(problemsOf(game({ Black: "?" }))).toEqual(["warning report.unknown-opponent:1"]);
  });
});

describe("bad input", () => {
  test.each([
    ["results that disagree", game({}, "1. e4 e5 0-1"), "error pgn.results-disagree:6"],
    ["an unknown result", game({ Result: "2-1" }, "1. e4 e5 *"), "error pgn.unknown-result:6"],
    ["meeting oneself", game({ Black: "Arvelo, Tomin" }), "error report.meets-self:1"],
    ["a rating that is none", game({ WhiteElo: "21500" }), "error report.bad-rating:7"],
    ["a day that doesn't exist", game({ Date: "2025.02.30" }), "error report.unreadable-date:2"],
    ["an ambiguous date", game({ Date: "01/03/2025" }), "error report.ambiguous-date:2"],
    ["a broken tag", game().replace('Tomin"', "Tomin"), "error pgn.unreadable-tag:4"],
    ["a missing player", game().replace(/\[Black.*/, ""), "error pgn.missing-tag:1"],
    ["a comment left open", game({}, "1. e4 {oh e5 1-0") + game({}, "1. e4 {ah} e5 1-0"), "error pgn.open-comment:8"],
    ["a cut in a tag", game() + game().slice(0, 20), "error pgn.cut-in-tags:11"],
    ["a cut before the result", game().slice(0, -5), "error pgn.cut-before-result:1"],
  ])("%s", (_, text, expected) => expect(problemsOf(text)).toEqual([expected]));

  test("a file cut anywhere within a game is refused", () => {
    for (let length = TWO_GAMES.lastIndexOf("[Event") + 1; length < TWO_GAMES.lastIndexOf("-1/2"); length++) {
      expect([length, hasErrors(read(TWO_GAMES.slice(0, length)).problems)]).toEqual([length, true]);
    }
  });

  test("damage never crashes the reader", () => {
    const pieces = [...'[]{}()"\\;%\n*?', "0-1", '[Event "X"]', '[Black "BYE"]', '[FEN "/"]', '[TimeControl "1"]'];
    fc.assert(
      fc.property(damaged(TWO_GAMES, pieces), (text) => expectSound(read(text))),
      { numRuns: 800 },
    );
  });
});

test.each(["1. ε4 ε5 2. Ιζ3 1-0", "1. 5254 5755 2.7163 1-0"])("%s is a played game", (moves) => {
  expect(resultsOf(game() + game({ Round: "2" }, moves))).toEqual(["1-0", "1-0"]);
});

test.each([
  [{ BroadcastName: "Spring Open" }, "Spring Open"],
  [{}, "cup"],
])("a broadcast whose Event names each game is one event: %j", (tags, name) => {
  const text =
    game({ ...tags, Event: "Round 1: Arvelo - Beskari", Round: "?" }) +
    game({ ...tags, Event: "Round 2", Round: "?", Black: "Corvin, Ela" });
  expect(eventsOf(text).map((event) => [event.name, [...event.games].map(({ round }) => round)])).toEqual([
    [name, [1, 2]],
  ]);
});
