import { type Day, error, formatDay, hasErrors, later, type Problem, Refusal, warning } from "../../chess/index.js";
import { found, refuseAny, requireOpen, roundOf, sideOf } from "../checks.js";
import { afterRound } from "../history.js";
import type { Contest, Forfeit, Pair, Pairing, Round, Tournament } from "../model.js";
import { checkPairing, nextPairing } from "../pairing.js";
import { systemOf } from "../systems/index.js";
import { asPaired } from "../teams/views.js";

export interface Overruling {
  /** Goes ahead in spite of what the step would otherwise be refused with a warning for. */
  readonly anyway?: boolean;
}

export function pairNextRound(tournament: Tournament, date: Day): Tournament {
  requireNextRound(tournament, date);
  return withRound(tournament, date, roundFrom(tournament, nextPairing(tournament), false));
}

/** A refusal that holds only warnings lists the rules that the pairing breaks, and `anyway` overrules it. */
export function pairByHand(
  tournament: Tournament,
  date: Day,
  pairing: Pairing,
  { anyway }: Overruling = {},
): Tournament {
  requireNextRound(tournament, date);
  refuseBreaches(checkPairing(tournament, pairing), anyway);
  return withRound(tournament, date, roundFrom(tournament, pairing, true));
}

/** Replaces the latest round's pairing. Boards that stay the same keep their results, and no other may have one. */
export function alterPairing(tournament: Tournament, pairing: Pairing, { anyway }: Overruling = {}): Tournament {
  requireOpen(tournament);
  const latest = latestRound(tournament);
  const { boards } = latestRound(asPaired(tournament));
  const earlier = afterRound(tournament, tournament.rounds.length - 1);
  const places = pairing.pairs.map((pair) =>
    boards.findIndex(({ white, black }) => white === pair[0] && black === pair[1]),
  );
  const lost = placesWithResults(tournament).filter((place) => !places.includes(place));
  const ofResults = lost.map((place) => error("pairing.board-has-result", { board: place + 1 }));
  refuseBreaches([...ofResults, ...checkPairing(earlier, pairing)], anyway);
  const round = roundFrom(earlier, pairing, true);
  const keeping = <Item>(fresh: readonly Item[], old: readonly Item[] = []): Item[] =>
    fresh.map((item, index) => old[places[index]!] ?? item);
  const altered = {
    ...round,
    date: latest.date,
    boards: keeping(round.boards, latest.boards),
    ...(round.matches && { matches: keeping(round.matches, latest.matches) }),
  };
  return { ...tournament, rounds: [...earlier.rounds, altered] };
}

/** Unpairs the latest round. If results are in, that takes `anyway`. */
export function takeBackRound(tournament: Tournament, { anyway }: Overruling = {}): Tournament {
  requireOpen(tournament);
  const round = tournament.rounds.length;
  const count = placesWithResults(tournament).length;
  refuseBreaches(found(count > 0 && warning("tournament.round-has-results", { round, count })), anyway);
  // Points given by hand in that round stay, as of the round before it.
  const adjustments = tournament.adjustments?.map((given) =>
    given.round === round ? { ...given, round: round - 1 || null } : given,
  );
  return { ...afterRound(tournament, round - 1), ...(adjustments && { adjustments }) };
}

export function refuseBreaches(problems: readonly Problem[], anyway = false): void {
  if (!anyway || hasErrors(problems)) refuseAny(problems);
}

function latestRound(contest: Contest): Round {
  return roundOf(contest, Math.max(contest.rounds.length, 1));
}

function requireNextRound(tournament: Tournament, date: Day): void {
  requireOpen(tournament);
  if (tournament.format.system === "challenge") throw new Refusal(error("challenge.not-accepted"));
  const earliest = tournament.rounds.at(-1)?.date ?? tournament.details.start;
  if (date < earliest) {
    throw new Refusal(error("tournament.round-too-early", { date: formatDay(date), earliest: formatDay(earliest) }));
  }
}

/** A round after the planned end moves the end. */
export function withRound(tournament: Tournament, date: Day, round: Omit<Round, "date">): Tournament {
  const { details, rounds } = tournament;
  return {
    ...tournament,
    details: { ...details, end: later(details.end, date) },
    rounds: [...rounds, { ...round, date }],
  };
}

export function roundFrom(contest: Contest, { pairs, bye }: Pairing, byHand: boolean): Omit<Round, "date"> {
  const { isRated, ...terms } = systemOf(contest).terms?.(asPaired(contest)) ?? {};
  const round = { byes: bye === null ? [] : [bye], byHand, ...terms };
  if (contest.teams) {
    const matches = pairs.map((pair) => ({
      home: pair[0],
      away: pair[1],
      date: null,
      forfeit: forfeitAtPairing(contest, pair),
      boards: [],
    }));
    return { boards: [], matches, ...round };
  }
  const boards = pairs.map((pair) => ({
    white: pair[0],
    black: pair[1],
    result: forfeitAtPairing(contest, pair) ?? ("*" as const),
    rated: isRated?.(pair) ?? true,
  }));
  return { boards, ...round };
}

function forfeitAtPairing(contest: Contest, pair: Pair): Forfeit | null {
  const [whiteLeft, blackLeft] = pair.map((key) => sideOf(contest, key).withdrawn);
  if (whiteLeft) return blackLeft ? "-/-" : "-/+";
  return blackLeft ? "+/-" : null;
}

/** Of the latest round's boards or matches, from 0, those that someone has entered a result or a card for. */
function placesWithResults(contest: Contest): number[] {
  const { boards, matches } = latestRound(asPaired(contest));
  return boards.flatMap(({ white, black, result }, place) => {
    const hasResult = result !== "*" && result !== forfeitAtPairing(contest, [white, black]);
    return hasResult || matches?.[place]?.boards.length ? place : [];
  });
}
