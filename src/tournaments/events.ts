import { type Bye, type ChessEvent, createEntrant, createEvent, Games } from "../chess/index.js";
import type { Colour } from "./dutch/index.js";
import { pairedIn } from "./history.js";
import type { Board, Contest, Format, PlayerKey, RequestedBye, Tournament } from "./model.js";
import { createParticipant } from "./steps/entries.js";
import { PAIRING_SYSTEMS } from "./systems/index.js";
import { asPlayed } from "./teams/views.js";

/** The event to rate or to write, with its entrants by pairing number. Until it ends, it has the byes to come too. */
export function toEvent(tournament: Tournament): ChessEvent {
  const { details, format, state, witness } = tournament;
  const { players, rounds } = asPlayed(tournament);
  const entrants = new Map(players.map(({ key }, index) => [key, index]));
  const games = rounds.flatMap(({ boards, date }, index) =>
    boards.map((board) => {
      const [white, black] = [entrants.get(board.white)!, entrants.get(board.black)!];
      return { ...board, white, black, round: index + 1, date: board.date ?? date };
    }),
  );
  const lastRound = state === "open" && format.system === "swiss" ? format.rounds : rounds.length;
  const byes = [
    ...rounds.flatMap(({ byes }, index) =>
      byes.map((key) => ({ entrant: entrants.get(key)!, round: index + 1, kind: "pairing" as const })),
    ),
    ...players.flatMap(({ requestedByes, withdrawn }, entrant) => {
      // So that a program which pairs the next round from the event leaves them out too.
      const isAbsent = withdrawn && requestedByes.every(({ round }) => round !== rounds.length + 1);
      const absence = isAbsent ? [{ round: rounds.length + 1, kind: "zero" as const }] : [];
      return [...requestedByes, ...absence].map((bye) => ({ entrant, ...bye }));
    }),
  ];
  return createEvent({
    ...details,
    system: format.system,
    witness,
    rounds: rounds.length || null,
    entrants: players.map(createEntrant),
    games: Games.of(games),
    byes: byes.filter(({ round }) => round <= lastRound).sort((a, b) => a.round - b.round || a.entrant - b.entrant),
  });
}

/** What a pairing program's file holds beside its event. */
export interface ReportedContest {
  /** Each of its games and byes has a round, and `rounds` is the last that is paired. */
  readonly event: Pick<ChessEvent, "entrants" | "games" | "byes" | "rounds">;
  readonly format: Format;
  /** By entrant. They become the players' keys. */
  readonly startingRanks: readonly number[];
  /** Null to take it from round 1. */
  readonly initialColour: Colour | null;
  /** The entrants who are not to be paired in the next round. */
  readonly absentNextRound: readonly number[];
}

export function contestOfEvent(reported: ReportedContest): Contest {
  const { event, format, startingRanks: keys } = reported;
  const rounds = Array.from({ length: event.rounds ?? 0 }, () => ({
    date: null,
    boards: [] as Board[],
    byes: [] as PlayerKey[],
    byHand: false,
  }));
  for (const { white, black, round, result, rated, coloursKnown } of event.games) {
    rounds[round! - 1]!.boards.push({ white: keys[white]!, black: keys[black]!, result, rated, coloursKnown });
  }
  const absences = reported.absentNextRound.map(
    (entrant): Bye => ({ entrant, round: rounds.length + 1, kind: "zero" }),
  );
  // A bye of the event's own replaces an absence, as it comes later.
  const requests = keys.map(() => new Map<number, RequestedBye>());
  for (const { entrant, round, kind } of [...absences, ...event.byes]) {
    if (kind === "pairing" && round! <= rounds.length) rounds[round! - 1]!.byes.push(keys[entrant]!);
    else requests[entrant]!.set(round!, { round: round!, kind: kind === "pairing" ? "full" : kind });
  }
  const players = event.entrants.map((entrant, index) => ({
    ...createParticipant(keys[index]!, entrant),
    requestedByes: [...requests[index]!.values()],
  }));
  const initialColour = reported.initialColour ?? initialColourOf({ players, rounds });
  return { format, tieBreaks: PAIRING_SYSTEMS[format.system].defaultTieBreaks, initialColour, players, rounds };
}

/** In round 1 the higher ranked of a pair has the initial colour if their number among those paired is odd. */
export function initialColourOf({ players, rounds: [first] }: Pick<Contest, "players" | "rounds">): Colour {
  if (!first) return "white";
  const paired = pairedIn(first);
  const coloured = first.boards.filter(({ coloursKnown }) => coloursKnown !== false);
  for (const [index, { key }] of players.filter(({ key }) => paired.has(key)).entries()) {
    const board = coloured.find(({ white, black }) => white === key || black === key);
    if (board) return (index % 2 === 0) === (board.white === key) ? "white" : "black";
  }
  return "white";
}
