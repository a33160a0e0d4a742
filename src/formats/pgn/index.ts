import {
  type Bye,
  type Checked,
  type ChessEvent,
  createEvent,
  type Day,
  type EventDetails,
  earlier,
  error,
  type GameFields,
  Games,
  groupBy,
  later,
  note,
  reversed,
  warning,
  whiteHalfPoints,
} from "../../chess/index.js";
import { LARGEST_PGN, tooLarge } from "../limits.js";
import { isBye } from "../placeholders.js";
import { ProblemList } from "../problems.js";
import { byeScoring, nameOfFile, systemNamed } from "../report-fields.js";
import type { ReadOptions } from "../source.js";
import { type DatedGame, dateGames, editionsOf } from "./editions.js";
import { Entrants } from "./entrants.js";
import { readTaggedGames, type TaggedGame } from "./tagged-games.js";
import { type Part, TimeControls } from "./time-controls.js";

const SNIFFED_CHARACTERS = 64 * 1024;

export function looksLikePgn(text: string): boolean {
  return /^[ \t]{0,9}\[ ?(Event|Site|Date|Round|White|Black|Result) {0,9}["“]/im.test(
    text.slice(0, SNIFFED_CHARACTERS),
  );
}

export function readPgn(text: string, options: ReadOptions): Checked<ChessEvent[]> {
  if (text.length > LARGEST_PGN) return { value: [], problems: [tooLarge(LARGEST_PGN, options.file)] };
  const problems = new ProblemList(options.file);
  const given = options.event ?? {};
  const games = dateGames(readTaggedGames(text, problems), given.start !== undefined, problems);
  const isRefused = problems.hasErrors;
  const timeControls = new TimeControls(given.timeControl ?? null, problems);
  const events: ChessEvent[] = [];
  for (const namesakes of groupBy(games, ({ tagged }) => tagged.event.normalize().toLowerCase()).values()) {
    const name = namesakes[0]!.tagged.event || (given.name ?? nameOfFile(options.file));
    for (const edition of editionsOf(namesakes)) {
      for (const [index, part] of timeControls.split(edition).entries()) {
        const { line } = part.games[0]!.tagged;
        const partName = index === 0 ? name : `${name} (${part.timeControl!.text})`;
        if (index > 0) problems.add(note("pgn.other-time-control", { event: name, part: partName }), line);
        const span = spanOf(part.games, given) ?? spanOf(edition, given);
        if (span) events.push(eventOf(partName, span, part, problems));
        else if (!isRefused) problems.add(error("pgn.no-dates", { event: name }), line);
      }
    }
  }
  return { value: events, problems: problems.byLine() };
}

type Span = Pick<EventDetails, "start" | "end">;

function spanOf(games: readonly DatedGame[], given: Partial<EventDetails>): Span | null {
  const known = (days: (Day | null)[]): Day[] => days.filter((day) => day !== null);
  const days = known(games.flatMap(({ day, eventDay }) => [day, eventDay]));
  const start = days.length > 0 ? days.reduce(earlier) : (given.start ?? given.end);
  if (start === undefined) return null;
  const ends = known(games.flatMap(({ day, endDay }) => [day, endDay]));
  return { start, end: ends.length > 0 ? ends.reduce(later, start) : (given.end ?? start) };
}

function eventOf(name: string, span: Span, { timeControl, games }: Part, problems: ProblemList): ChessEvent {
  const taggedGames = games.map(({ tagged }) => tagged);
  const variants = taggedGames.filter(({ variant }) => variant !== "");
  if (variants[0]) {
    const values = { event: name, variant: variants[0].variant, count: variants.length };
    problems.add(warning("pgn.variant", values), variants[0].line);
  }
  const { site, eventType, line } = taggedGames[0]!;
  return createEvent({
    name,
    ...span,
    ...gamesOf(games, new Entrants(taggedGames, problems), problems),
    timeControl,
    system: systemNamed(eventType),
    city: site && !site.includes("://") ? site : null,
    rounds: taggedGames.reduce((last, { round }) => Math.max(last, round ?? 0), 0) || null,
    file: problems.file,
    line,
  });
}

function gamesOf(
  taggedGames: readonly DatedGame[],
  entrants: Entrants,
  problems: ProblemList,
): Pick<ChessEvent, "entrants" | "games" | "byes"> {
  const games: GameFields[] = [];
  const byes: Bye[] = [];
  for (const { tagged, day } of taggedGames) {
    const { round, board, result, line } = tagged;
    const [white, black] = [entrants.indexOf(tagged.white, line), entrants.indexOf(tagged.black, line)];
    if (white === null || black === null) {
      const bye = byeOf(tagged, white, black, problems);
      if (bye) byes.push(bye);
    } else if (white === black) problems.add(error("report.meets-self", { name: tagged.white.name }), line);
    else {
      const [whiteRating, blackRating] = [tagged.white.rating, tagged.black.rating];
      games.push({
        white,
        black,
        result,
        round,
        board,
        date: day,
        whiteRating,
        blackRating,
        rated: tagged.variant === "",
        line,
      });
    }
  }
  return { entrants: entrants.list, games: Games.of(games), byes };
}

function byeOf(tagged: TaggedGame, white: number | null, black: number | null, problems: ProblemList): Bye | null {
  const entrant = white ?? black;
  if (entrant === null) {
    problems.add(warning("pgn.no-players"), tagged.line);
    return null;
  }
  const [player, nobody] = white === null ? [tagged.black, tagged.white] : [tagged.white, tagged.black];
  if (!isBye(nobody.name)) {
    problems.add(warning("report.unknown-opponent", { name: player.name, opponent: nobody.name || "?" }), tagged.line);
  }
  const result = white === null ? reversed(tagged.result) : tagged.result;
  if (result === "-/-") return { entrant, round: tagged.round, kind: "zero" };
  return { entrant, round: tagged.round, kind: result === "*" ? "pairing" : byeScoring(whiteHalfPoints(result)) };
}
