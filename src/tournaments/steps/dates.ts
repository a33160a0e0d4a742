import { addDays, type Day, earlier, error, formatDay, later } from "../../chess/index.js";
import { found, refuseAny, requireOpen, roundOf } from "../checks.js";
import type { Round, Tournament } from "../model.js";

/** Of its rounds, and of the matches and games that have their own. */
export function daysOfPlay({ rounds }: Pick<Tournament, "rounds">): Day[] {
  return rounds.flatMap((round) =>
    [round, ...round.boards, ...(round.matches ?? [])].flatMap(({ date }) => date ?? []),
  );
}

export function lastDayOfPlay(tournament: Pick<Tournament, "rounds" | "details">): Day {
  return daysOfPlay(tournament).reduce(later, tournament.details.start);
}

/** In a league, a match that has been played keeps the day on its card. */
function onDay({ format }: Tournament, round: Round, date: Day): Round {
  const matches = round.matches?.map((match) =>
    format.system === "round-robin" && match.boards.length > 0 ? { ...match, date: match.date ?? round.date } : match,
  );
  return { ...round, date, ...(matches && { matches }) };
}

/**
 * Rounds stay in their order; `along` moves the later ones by as many days. An event that ended with its last round
 * still does, so that a mistyped year leaves no trace.
 */
export function dateRound(tournament: Tournament, round: number, date: Day, along = false): Tournament {
  requireOpen(tournament);
  const { details } = tournament;
  const shift = date - (roundOf(tournament, round).date ?? date);
  const rounds = tournament.rounds.map((each, index) => {
    if (index === round - 1) return onDay(tournament, each, date);
    return along && index >= round && each.date !== null ? onDay(tournament, each, addDays(each.date, shift)) : each;
  });
  const clash = (other: number, isWrong: (day: Day) => boolean) => {
    const day = rounds[other - 1]?.date ?? null;
    const values = { round, date: formatDay(date), other, day: formatDay(day ?? date) };
    return day !== null && isWrong(day) && error("tournament.rounds-out-of-order", values);
  };
  refuseAny(
    found(
      clash(round - 1, (day) => day > date),
      clash(round + 1, (day) => day < date),
    ),
  );
  const start = earlier(details.start, date);
  const last = daysOfPlay({ rounds }).reduce(later);
  const end = lastDayOfPlay(tournament) === details.end ? last : later(details.end, last);
  return { ...tournament, rounds, details: { ...details, start, end } };
}
