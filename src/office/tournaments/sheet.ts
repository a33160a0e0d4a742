// An event as scripts get it, from the commands and from the API alike. Players go by pairing number.
import { formatDay, formatDayOrNull, type Message } from "../../chess/index.js";
import {
  bracketOf,
  groupStandings,
  type PlayerKey,
  type Standings,
  standingsOf,
  type Tournament,
  teamScores,
} from "../../tournaments/index.js";
import { phaseOf, plannedRounds, type TournamentSummary } from "./listing.js";
import type { NewRating } from "./new-ratings.js";
import { openSheet } from "./opens/sheet.js";
import type { TournamentView } from "./reading.js";
import { teamSheet } from "./teams/sheet.js";

type Numbers = (key: PlayerKey) => number;

export function pairingNumbers({ players }: Tournament): Numbers {
  const numbers = new Map(players.map(({ key }, index) => [key, index + 1]));
  return (key) => numbers.get(key)!;
}

export function summarySheet({ takesRequests, start, end, ...summary }: TournamentSummary) {
  return { ...summary, start: formatDay(start), end: formatDay(end), takes_requests: takesRequests };
}

function tableSheet({ tieBreaks, rows }: Standings, numberOf: Numbers) {
  return {
    tie_breaks: [...tieBreaks],
    rows: rows.map(({ rank, player, points, games, tieBreaks: figures }) => {
      return { rank, number: numberOf(player.key), name: player.name, points, games, tie_breaks: [...figures] };
    }),
  };
}

function playSheet(tournament: Tournament, numberOf: Numbers) {
  const stages = bracketOf(tournament)?.stages ?? [];
  return {
    pairings: tournament.rounds.map(({ date, boards, byes }, index) => ({
      round: index + 1,
      date: formatDayOrNull(date),
      boards: boards.map(({ white, black, result, rated, date: ended = null }, board) => {
        return {
          board: board + 1,
          white: numberOf(white),
          black: numberOf(black),
          result,
          rated,
          ended: formatDayOrNull(ended),
        };
      }),
      bye: byes.length > 0 && !tournament.teams ? numberOf(byes[0]!) : null,
    })),
    standings: tableSheet(standingsOf(tournament), numberOf),
    groups: groupStandings(tournament).map((table) => tableSheet(table, numberOf)),
    teams: tournament.format.system === "scheveningen" ? teamScores(tournament) : [],
    bracket: stages.map((ties) =>
      ties.map(({ players, winner }) => ({ players: players.map(numberOf), winner: winner && numberOf(winner) })),
    ),
  };
}

/** All of it is public. */
export function tournamentSheet(view: TournamentView, ratings: readonly NewRating[], say: (what: Message) => string) {
  const { id, pool, tournament, outcome } = view;
  const { name, start, end, city, arbiter, timeControl } = tournament.details;
  const numberOf = pairingNumbers(tournament);
  return {
    id,
    pool,
    name,
    system: tournament.format.system,
    phase: phaseOf(tournament),
    start: formatDay(start),
    end: formatDay(end),
    city,
    arbiter,
    witness: tournament.witness,
    time_control: timeControl?.text ?? null,
    rounds: plannedRounds(tournament),
    takes_requests: view.takesRequests,
    duties: view.duties.map((duty) => {
      return { message: say(duty), article: duty.article, due: formatDayOrNull(duty.due) };
    }),
    players: tournament.players.map(({ key, id, name, rating, title, team, withdrawn, requestedByes }) => {
      return { number: numberOf(key), id, name, rating, title, team, withdrawn, byes: [...requestedByes] };
    }),
    correspondence: tournament.correspondence ?? false,
    as_it_goes: view.asItGoes,
    ...playSheet(tournament, numberOf),
    team_event: teamSheet(view),
    ...openSheet(view),
    outcome: outcome && {
      report: outcome.report,
      state: outcome.state,
      list: formatDayOrNull(outcome.list),
      message: say(outcome.says),
    },
    ratings: ratings.map(({ previousCategory, withOthers, ...row }) => ({
      ...row,
      previous_category: previousCategory,
      with_other_events: withOthers,
    })),
  };
}

export type TournamentSheet = ReturnType<typeof tournamentSheet>;
