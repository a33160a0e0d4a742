import { type Day, earlier, error, formatDay, later } from "../../chess/index.js";
import { found, refuseAny, requireOpen, roundOf } from "../checks.js";
import type { Tournament } from "../model.js";

/** Of its rounds, and of the matches and games that have their own. */
export function daysOfPlay({ rounds }: Pick<Tournament, "rounds">): Day[] {
  return rounds.flatMap((round) =>
    [round, ...round.boards, ...(round.matches ?? [])].flatMap(({ date }) => date ?? []),
  );
}

export function lastDayOfPlay(tournament: Pick<Tournament, "rounds" | "details">): Day {
  return daysOfPlay(tournament).reduce(later, tournament.details.start);
}

/** Rounds stay in their order. An event that ended with its last round still does, so a mistyped year leaves no trace. */
export function dateRound(tournament: Tournament, round: number, date: Day): Tournament {
  requireOpen(tournament);
  const { details } = tournament;
  const dated = { ...roundOf(tournament, round), date };
  const rounds = tournament.rounds.with(round - 1, dated);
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
