import { type Day, error, formatDay, later, Refusal, type Result, warning } from "../../chess/index.js";
import { found, missingResults, playerOf, refuseAny, requireOpen, roundOf } from "../checks.js";
import type { Board, PlayerKey, Tournament } from "../model.js";
import { editionOf } from "../standings/codes.js";
import { isDrawn } from "../systems/bracket.js";
import { isOver, systemOf } from "../systems/index.js";
import { bracketOf } from "../systems/knockout.js";
import { asPaired } from "../teams/views.js";
import { lastDayOfPlay } from "./dates.js";
import { type Overruling, refuseBreaches } from "./rounds.js";

export interface ResultEntry {
  /** Both count from 1. */
  readonly round: number;
  readonly board: number;
  /** `*` clears it. */
  readonly result: Result;
  /** Left out, the game stays rated or unrated as it is. */
  readonly rated?: boolean;
  /** The day on which a correspondence game ended. Left out, it keeps the one that it has. */
  readonly date?: Day | undefined;
}

/**
 * Enters or corrects a result of any round. Later rounds stay as they were paired, so a correction that would change
 * who has gone through to a game already paired is refused until that round is taken back.
 */
export function enterResult(tournament: Tournament, entry: ResultEntry): Tournament {
  const { round, board, result, rated } = entry;
  requireOpen(tournament);
  const { boards, date: began } = roundOf(tournament, round);
  const before = boards[board - 1];
  if (!before) throw new Refusal(error("tournament.no-such-board", { round, board }));
  const { through, date: ended, ...plain } = before;
  const date = result === "*" ? undefined : (entry.date ?? ended);
  if (date !== undefined && began !== null && date < began) {
    throw new Refusal(error("match.before-start", { date: formatDay(date), start: formatDay(began) }));
  }
  const kept = {
    ...plain,
    ...(through && result === before.result && { through }),
    ...(date !== undefined && { date }),
  };
  const changed = withBoard(tournament, before, { ...kept, result, rated: rated ?? before.rated });
  return { ...changed, details: { ...changed.details, end: later(changed.details.end, date ?? changed.details.end) } };
}

/** The arbiter settles a drawn tie, instead of any further games, or changes an earlier ruling on it. */
export function sendThrough(tournament: Tournament, key: PlayerKey): Tournament {
  requireOpen(tournament);
  const { name } = playerOf(tournament, key);
  const { format } = tournament;
  const ties = bracketOf(tournament)?.stages.flat() ?? [];
  const tie = ties.findLast(({ players, games }) => players.includes(key) && games.length > 0);
  if (!tie || !("playOffGames" in format) || !isDrawn(tie, format)) {
    throw new Refusal(error("knockout.no-drawn-tie", { name }));
  }
  const last = tie.games.at(-1)!;
  return withBoard(tournament, last, { ...last, through: key });
}

function withBoard(tournament: Tournament, before: Board, after: Board): Tournament {
  const rounds = tournament.rounds.map((round) => {
    const index = round.boards.indexOf(before);
    return index < 0 ? round : { ...round, boards: round.boards.with(index, after) };
  });
  const changed = { ...tournament, rounds };
  refuseAny(systemOf(tournament).checkCorrection?.(tournament, changed) ?? []);
  return changed;
}

export interface Finishing extends Overruling {
  /** The event's last day, if that was not the planned one. */
  readonly end?: Day;
}

/** Needs every result. With rounds still to pair, it takes `anyway`. */
export function finishTournament(
  tournament: Tournament,
  { anyway, end = tournament.details.end }: Finishing = {},
): Tournament {
  requireOpen(tournament);
  const { rounds, details, format, witness } = tournament;
  const lastDate = lastDayOfPlay(tournament);
  const dates = { start: formatDay(details.start), end: formatDay(end) };
  const problems = found(
    rounds.length === 0 && error("tournament.not-started"),
    format.system === "challenge" && witness === null && error("challenge.needs-master"),
    end < lastDate && error("tournament.rounds-outside", dates),
    ...missingResults(asPaired(tournament)),
    rounds.length > 0 && !isOver(tournament) && warning("tournament.rounds-left"),
  );
  refuseBreaches(problems, anyway);
  return { ...tournament, details: { ...details, end }, state: "finished", edition: editionOf(tournament) };
}

/** For a correction after the end. A challenge then needs a Master's confirmation again. */
export function reopenTournament(tournament: Tournament): Tournament {
  if (tournament.state !== "finished") throw new Refusal(error("tournament.not-finished"));
  return { ...tournament, state: "open", witness: null, edition: editionOf(tournament) };
}

/** Calls the event off for good, or declines a challenge. If results are in, that takes `anyway`. */
export function cancelTournament(tournament: Tournament, { anyway }: Overruling = {}): Tournament {
  requireOpen(tournament);
  const count = asPaired(tournament)
    .rounds.flatMap(({ boards }) => boards)
    .filter(({ result }) => result !== "*").length;
  refuseBreaches(found(count > 0 && warning("tournament.has-results", { count })), anyway);
  return { ...tournament, state: "cancelled" };
}
