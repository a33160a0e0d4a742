import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { secondsFor60Moves } from "../../src/chess/index.js";
import { formatTimeControl, parseTimeControl } from "../../src/formats/time-control.js";

const minutesOf = (text, bare = "minutes") => {
  const control = parseTimeControl(text, bare);
  return control && secondsFor60Moves(control) / 60;
};

describe("minutes for 60 moves", () => {
  test.each([
    ["90+30", 120],
    ["120", 120],
    ["3 + 2", 5],
    ["2.5+0", 2.5],
    ["90'+30\"", 120],
    ["90’ + 30’’", 120],
    ["90' + 30", 120],
    ["90m+30s", 120],
    ["90 min + 30 sec/move", 120],
    ["90+30/move", 120],
    ["90 min 30 sec", 120],
    ["90min/30sec", 120],
    ["5400+30", 120],
    ["Rapid 15+10", 25],
    ["Standard: 90 min + 30 sec", 120],
    ["90+30 Fischer", 120],
    ["1:30 + 10 from move 1", 100],
    ["1:30:00+30", 120],
    ["1h30 + 30s", 120],
    ["1h 30m + 30s", 120],
    ["1h30' + 30\"", 120],
    ["1,5 h + 30 s", 120],
    ["1.30 h + 30 s", 120],
    ["1½ hours + 30 s", 120],
    ["1 hour and 30 minutes with 30 seconds increment", 120],
    ["an hour and a half plus 30 seconds", 120],
    ["2 x 15 min", 15],
    ["G/60 d5", 65],
    ["G/90;+30", 120],
    ["G90 +30", 120],
    ["game in 60", 60],
    ["P-15", 15],
    ["40/90, SD/30, inc 30", 150],
    ["40/90+30, 30+30", 150],
    ["40/90+30+30", 150],
    ["90/40+30+30", 150],
    ["40/120, 60", 180],
    ["40/120,60", 180],
    ["40/120, 20/60, 15+30", 180],
    ["40/2h, 20/1h, 30'", 180],
    ["90'/40 + 30' + 30\"", 150],
    ["90'/40m + 30'/end + 30\"/m", 150],
    ["90 min/40 moves + 30 min + 30 sec/move", 150],
    ["90min/40moves+30min/end+30sec increment per move starting from move 1", 150],
    ["100'x40mm + 50'x20mm + 30\" from move 1", 180],
    ["90 minutes plus 30 sec plus 30 min after 40 moves", 150],
    ["90 min + 30 s, 30 min added at move 40", 150],
    ["90 minutes for the first 40 moves, then 30 minutes, with 30 seconds per move from the 1st move", 150],
    ["40 moves in 2 hours, 20 moves in 1 hour, 15 min + 30 s from move 61", 180],
    ["120 min for 40 moves, 30 min for the rest, 30 s per move from move 41", 160],
    ["All moves in 90 minutes, plus 10 seconds per move", 100],
    ["120 minutes per player per game", 120],
    ["60 min + 1 min per move", 120],
    ["90 λεπτά + 30 δευτερόλεπτα ανά κίνηση από την 1η κίνηση", 120],
    ["90΄ για 40 κινήσεις + 15΄ + 30΄΄ ανά κίνηση", 135],
    ["90 minut na 40 posunięć + 30 minut + 30 sekund na ruch", 150],
    ["1,5 godziny na partię dla zawodnika", 90],
    ["90 minuti x 40 mosse + 30 minuti per finire + 30 secondi a mossa dalla mossa 1", 150],
    ["90 דקות + 30 שניות למסע החל ממסע 1", 120],
    ["שעה וחצי בתוספת 30 שניות לכל מהלך", 120],
    ["90 minutos más 30 segundos por jugada", 120],
    ["90 Min. für 40 Züge, 30 Min. für den Rest, 30 Sek. pro Zug ab dem 1. Zug", 150],
    ["1h30 pour 40 coups puis 30 mn, avec 30 s par coup", 150],
    ["10 moves in 50 days", 300 * 1440],
    ["50 dni na 10 posunięć", 300 * 1440],
    ["10/50 days", 300 * 1440],
    ["3 days per move", 180 * 1440],
    ["1/259200", 180 * 1440],
  ])("%s is %d", (text, minutes) => expect(minutesOf(text)).toBe(minutes));

  test.each([
    ["5400+30", 120],
    ["180+2", 5],
    ["600", 10],
    ["40/6000+30:20/3000+30:1500+30", 180],
    ["40/5400:1800+30", 130],
    ["40/5400+30, 1800+30", 150],
    ["1/259200", 180 * 1440],
    ["15 min. + 10 s. per move", 25],
    ["300 + 3 sec", 8],
    ["180 sec + 2 sec", 5],
  ])("%s is %d where bare numbers are seconds", (text, minutes) => expect(minutesOf(text, "seconds")).toBe(minutes));

  test.each([
    "",
    "0",
    "rapid",
    "moves/time, increment",
    "25/10",
    "90/30",
    "10/50",
    "40/2, SD/1",
    "40/120+60",
    "3:00+2",
    "90+30+30",
    "30 sec per move",
    "9 rounds",
    "two hours for 40 moves, then 30 minutes",
    "1 hour and a half",
    "90 min + 30 s from move 20",
    "15+10 or 25+5",
  ])("%j is not guessed at", (text) => expect(minutesOf(text)).toBeNull());
});

test("any text is read or declined", () => {
  const pieces = [
    "40",
    "90",
    "0",
    "1",
    "1.5",
    "/",
    "+",
    ",",
    ":",
    " ",
    "'",
    '"',
    "h",
    "min",
    "s",
    "move",
    "from",
    "after",
  ];
  const texts = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join("")),
  );
  fc.assert(
    fc.property(texts, fc.constantFrom("minutes", "seconds"), (text, bare) => {
      expect(minutesOf(text, bare) ?? 1).toBeGreaterThan(0);
    }),
    { numRuns: 2000 },
  );
});

test("what is written reads back the same", () => {
  const stage = (moves) =>
    fc.record({
      moves,
      seconds: fc.oneof(fc.integer({ min: 1, max: 9000 }), fc.constantFrom(60, 5400, 259_200)),
      increment: fc.oneof(fc.integer({ min: 0, max: 200 }), fc.constantFrom(0, 86_400)),
    });
  const moves = fc.integer({ min: 1, max: 60 });
  const stages = fc
    .tuple(fc.array(stage(moves), { maxLength: 2 }), stage(fc.option(moves)))
    .map((parts) => parts.flat());
  fc.assert(
    fc.property(stages, fc.constantFrom("minutes", "seconds"), (stages, bare) => {
      expect(parseTimeControl(formatTimeControl({ text: "", stages }, bare), bare).stages).toEqual(stages);
    }),
    { numRuns: 1000 },
  );
});
