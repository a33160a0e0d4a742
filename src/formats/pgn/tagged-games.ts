import {
  error,
  HIGHEST_BOARD,
  HIGHEST_RATING,
  HIGHEST_ROUND,
  isForfeit,
  type Result,
  warning,
} from "../../chess/index.js";
import { fold } from "../fold.js";
import { MOST_PGN_GAMES } from "../limits.js";
import type { ProblemList } from "../problems.js";
import { idOf, tidy } from "../report-fields.js";
import { isBareZeros, parseResult } from "../results.js";
import { hasMovetext, type PgnGame, type PgnTag, scanGames } from "./scan.js";

/** A player, as one game names them. */
export interface Mention {
  readonly name: string;
  readonly fideId: string | null;
  readonly rating: number | null;
  readonly title: string | null;
  readonly team: string | null;
  readonly federation: string | null;
}

/** One game of the file. A text is empty where the game doesn't say. */
export interface TaggedGame {
  readonly event: string;
  readonly site: string;
  readonly eventType: string;
  readonly date: PgnTag | null;
  readonly eventDate: PgnTag | null;
  readonly endDate: PgnTag | null;
  readonly timeControl: PgnTag | null;
  readonly round: number | null;
  readonly board: number | null;
  readonly white: Mention;
  readonly black: Mention;
  readonly result: Result;
  /** Empty for chess. */
  readonly variant: string;
  readonly line: number;
}

const FORFEITS: Partial<Record<Result, Result>> = { "1-0": "+/-", "0-1": "-/+", "1/2-1/2": "-/-" };
/** A "time forfeit" is a played game. */
const NOT_PLAYED = /^(unplayed|notplayed|forfeit(ed)?|default(ed)?|walkover|noshow|nostart)$/;
const CHESS = /^(|standard|chess|normal|classical|orthodox)$/;
/** A broadcast whose source named no event has `Round 3` or `Round 3: White - Black` in its place. */
const ROUND_AS_EVENT = /^(?:round|game) (\d{1,4})(?:$|: )/i;
const USUAL_PIECES = "rnbqkbnr";
/** What tells two games of the same players and moves apart. */
const IDENTIFYING_TAGS = ["event", "round", "date", "utcdate", "utctime", "time", "starttime", "white", "black"];

export function readTaggedGames(text: string, problems: ProblemList): TaggedGame[] {
  const read: { tagged: TaggedGame; plies: number; termination: string }[] = [];
  const firstLines = new Map<string, number>();
  let [last, count, hasMoves, hasEndings] = [null as PgnGame | null, 0, false, false];
  for (const game of scanGames(text, problems)) {
    if (++count > MOST_PGN_GAMES) {
      problems.add(error("pgn.too-many-games", { limit: MOST_PGN_GAMES }), game.line);
      return [];
    }
    last = game;
    hasMoves ||= game.plies > 0;
    hasEndings ||= hasMovetext(game);
    const tagged = game.broken ? null : taggedGameOf(game, problems);
    if (!tagged || isRepeat(game, tagged, firstLines, problems)) continue;
    read.push({ tagged, plies: game.plies, termination: fold(textOf(game, "termination")) });
  }
  if (!last) problems.add(error("pgn.no-games"));
  else if (hasEndings && isUnended(last)) problems.add(error("pgn.cut-before-result"), last.line);
  return read.map(({ tagged, plies, termination }) => {
    const said = termination === "unplayed" || (plies < 2 && NOT_PLAYED.test(termination));
    const forfeit = said || (hasMoves && plies < 2) ? FORFEITS[tagged.result] : undefined;
    if (forfeit && !said) problems.add(warning("pgn.no-move", namesOf(tagged)), tagged.line);
    return forfeit ? { ...tagged, result: forfeit } : tagged;
  });
}

/** A forfeit has no sign of its own that could close the moves, and `0-0` there is castling. */
function isUnended(game: PgnGame): boolean {
  if (game.ending !== null || game.broken) return false;
  const tagged = parseResult(textOf(game, "result"));
  if (tagged === null) return true;
  return !isForfeit(tagged) && tagged !== "0-0" && tagged !== parseResult(game.closingComment.split(" ")[0]!);
}

function namesOf({ white, black }: Pick<TaggedGame, "white" | "black">): Record<"white" | "black", string> {
  return { white: white.name || "?", black: black.name || "?" };
}

/** The first of these tags to say something. */
function tagOf({ tags }: PgnGame, ...names: string[]): PgnTag | null {
  for (const name of names) {
    const tag = tags.get(name);
    if (tag && /[^\s?./-]/.test(tag.value)) return { value: tidy(tag.value), line: tag.line };
  }
  return null;
}

function textOf(game: PgnGame, name: string): string {
  return tidy(game.tags.get(name)?.value ?? "").replace(/^\?+$/, "");
}

function taggedGameOf(game: PgnGame, problems: ProblemList): TaggedGame | null {
  const missing = ["White", "Black"].find((side) => !game.tags.has(side.toLowerCase()));
  if (missing) {
    problems.add(error("pgn.missing-tag", { tag: missing }), game.line);
    return null;
  }
  const [white, black] = [mentionOf(game, "white", problems), mentionOf(game, "black", problems)];
  const result = resultOf(game, namesOf({ white, black }), problems);
  if (result === null) return null;
  const event = textOf(game, "event");
  const broadcastRound = ROUND_AS_EVENT.exec(event)?.[1];
  const round = Number(/\d+/.exec(textOf(game, "round"))?.[0] ?? broadcastRound);
  const board = Number(/^\d+$/.exec(textOf(game, "board"))?.[0]);
  const date = tagOf(game, "date");
  return {
    event: broadcastRound === undefined && event !== "" ? event : textOf(game, "broadcastname"),
    site: textOf(game, "site"),
    eventType: textOf(game, "eventtype"),
    date: date && !date.value.includes("?") ? date : tagOf(game, "utcdate", "date"),
    eventDate: tagOf(game, "eventdate"),
    endDate: tagOf(game, "enddate"),
    timeControl: tagOf(game, "timecontrol"),
    round: round >= 1 && round <= HIGHEST_ROUND ? round : null,
    board: board >= 1 && board <= HIGHEST_BOARD ? board : null,
    white,
    black,
    result,
    variant: variantOf(game),
    line: game.line,
  };
}

function mentionOf(game: PgnGame, side: "white" | "black", problems: ProblemList): Mention {
  const name = textOf(game, side);
  const elo = tagOf(game, `${side}elo`);
  // Servers put a question mark after a provisional rating.
  const rating = Number(/^\d+(?=\??$)/.exec(elo?.value ?? "")?.[0]);
  if (elo && /\d/.test(elo.value) && !(rating <= HIGHEST_RATING)) {
    problems.add(error("report.bad-rating", { name, rating: elo.value, highest: HIGHEST_RATING }), elo.line);
  }
  return {
    name,
    fideId: idOf(textOf(game, `${side}fideid`).replace(/^-1$/, "")),
    rating: rating > 0 && rating <= HIGHEST_RATING ? rating : null,
    title: tagOf(game, `${side}title`)?.value ?? null,
    team: tagOf(game, `${side}team`)?.value ?? null,
    federation: /^[A-Z]{3}$/.exec(tagOf(game, `${side}fed`, `${side}country`)?.value ?? "")?.[0] ?? null,
  };
}

function resultOf(game: PgnGame, names: Record<"white" | "black", string>, problems: ProblemList): Result | null {
  const written = textOf(game, "result");
  const line = game.tags.get("result")?.line ?? game.line;
  const ending = game.ending === null ? null : parseResult(game.ending);
  const isPenalized = isBareZeros(written) && game.plies >= 2;
  const tagged = written === "" ? ending : isPenalized ? "0-0" : parseResult(written);
  if (tagged === null) {
    problems.add(
      written ? error("pgn.unknown-result", { result: written }) : error("pgn.missing-tag", { tag: "Result" }),
      line,
    );
    return null;
  }
  if (ending === null || ending === tagged || FORFEITS[ending] === tagged) return tagged;
  const values = { ...names, tag: written, ending: game.ending! };
  if (tagged !== "*" && ending !== "*") {
    problems.add(error("pgn.results-disagree", values), line);
    return null;
  }
  const result = tagged === "*" ? ending : tagged;
  if (FORFEITS[result]) problems.add(warning("pgn.result-once", { ...values, result }), line);
  return result;
}

/** Not every program tags Chess960, but its first position gives it away. */
function variantOf(game: PgnGame): string {
  const variant = textOf(game, "variant");
  const [pieces = "", ...ranks] = textOf(game, "fen").split(" ")[0]!.split("/");
  const isOpening = ranks.join("/") === `pppppppp/8/8/8/8/PPPPPPPP/${pieces.toUpperCase()}`;
  const named = fold(variant);
  if (named === "fromposition" && isOpening && pieces === USUAL_PIECES) return "";
  if (!CHESS.test(named)) return variant;
  return isOpening && pieces !== USUAL_PIECES ? "Chess960" : "";
}

/** With neither moves nor a round, two equal results may well be two games. */
function isRepeat(game: PgnGame, tagged: TaggedGame, firstLines: Map<string, number>, problems: ProblemList): boolean {
  if (game.plies < 2 && tagged.round === null) return false;
  const key = [...IDENTIFYING_TAGS.map((name) => textOf(game, name)), tagged.result, game.plies, game.movesHash].join(
    "\n",
  );
  const other = firstLines.get(key);
  if (other === undefined) firstLines.set(key, game.line);
  else problems.add(warning("pgn.game-twice", { ...namesOf(tagged), other }), game.line);
  return other !== undefined;
}
