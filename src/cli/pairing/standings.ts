import { error, message, type Problem, Refusal, warning } from "../../chess/index.js";
import { type TrfTournament, writeCsv } from "../../formats/index.js";
import { problemJson } from "../../json/index.js";
import {
  type Contest,
  found,
  readRanking,
  type Standings,
  standingsOf,
  startingNumberOf,
  type TeamStandings,
  type TieBreakEdition,
  teamStandingsOf,
} from "../../tournaments/index.js";
import type { Context } from "../context.js";
import { standingsText, teamStandingsText } from "./tables.js";
import { aboutFile, colourProblems, faultsFor, inFile, readTrfFile, type TrfFileOptions } from "./trf-file.js";

interface StandingsOptions extends TrfFileOptions {
  readonly tieBreaks?: string;
  readonly edition?: `${TieBreakEdition}`;
  readonly players?: boolean;
  readonly format?: "table" | "csv" | "json";
}

const ONLY_FOR_PAIRING = ["XXA", "XXC", "XXP", "250", "260"];

export async function standings(context: Context, file: string, options: StandingsOptions): Promise<void> {
  const trf = await readTrfFile(context, file, options);
  const { contest, problems } = aboutFile(file, () => rankingOf(trf, options));
  const players = standingsOf(contest);
  const teams = contest.teams && teamStandingsOf(contest);
  const warnings = inFile(file, [...problems, ...unfinishedGames(trf), ...(teams ?? players).warnings]);
  context.report(warnings);
  const { name } = trf.event;
  const round = contest.rounds.length;
  if (options.format === "csv") context.io.out(teams ? teamsCsv(teams) : standingsCsv(players));
  else if (options.format === "json") {
    const remarks = warnings.map((problem) => problemJson(problem, context.words));
    context.printJson({
      event: name,
      round,
      ...standingsJson(players),
      ...(teams && teamsJson(teams)),
      warnings: remarks,
    });
  } else {
    context.print(message("standings.heading", { name, round }));
    context.io.out(`\n${teams ? teamStandingsText(teams, context.words) : standingsText(players, context.words)}`);
  }
}

function rankingOf(trf: TrfTournament, options: StandingsOptions): { contest: Contest; problems: readonly Problem[] } {
  const { contest, problems } = readWithTieBreaks(trf, options);
  const faults = faultsFor(contest, trf, ONLY_FOR_PAIRING);
  if (contest.tieBreaks.some((code) => code === "BPG" || code === "BWG")) faults.push(...colourProblems(trf));
  if (faults.length > 0) throw new Refusal(faults);
  const edition = options.edition && (Number(options.edition) as TieBreakEdition);
  return { contest: { ...contest, ...(edition && { edition }) }, problems };
}

function readWithTieBreaks(trf: TrfTournament, options: StandingsOptions): ReturnType<typeof readRanking> {
  const codes = options.tieBreaks?.split(/[\s,;]+/).filter(Boolean);
  // What a team event's records give by hand is the teams', and so are its tie-breaks.
  const file = options.players && trf.teamTerms ? { ...trf, teamTerms: null, pointsByHand: [], tieBreaks: [] } : trf;
  try {
    const reading = readRanking(file, options.system ?? trf.event.system, codes ?? file.tieBreaks);
    return options.players ? { ...reading, problems: [] } : reading;
  } catch (cause) {
    if (!(cause instanceof Refusal) || codes || !cause.message.startsWith("standings.")) throw cause;
    throw new Refusal([...cause.problems, error("standings.tie-breaks-of-file")]);
  }
}

function unfinishedGames({ event }: TrfTournament): Problem[] {
  const count = [...event.games].filter(({ result }) => result === "*").length;
  return found(count > 0 && warning("standings.unfinished-games", { count }));
}

function teamsCsv({ tieBreaks, rows }: TeamStandings): string {
  return writeCsv({
    columns: ["rank", "team", "name", "match_points", "game_points", "matches", ...tieBreaks],
    rows: rows.map(({ rank, team, matchPoints, gamePoints, played, tieBreaks: figures }) => [
      rank,
      startingNumberOf(team.key),
      team.name,
      matchPoints,
      gamePoints,
      played,
      ...figures,
    ]),
  });
}

function teamsJson({ tieBreaks, rows }: TeamStandings): object {
  const teams = rows.map(({ rank, team, matchPoints, gamePoints, won, drawn, lost, tieBreaks: figures }) => ({
    rank,
    team: startingNumberOf(team.key),
    name: team.name,
    match_points: matchPoints,
    game_points: gamePoints,
    won,
    drawn,
    lost,
    tie_breaks: figures,
  }));
  return { team_tie_breaks: tieBreaks, teams };
}

function standingsCsv({ tieBreaks, rows }: Standings): string {
  return writeCsv({
    columns: ["rank", "starting_rank", "name", "rating", "points", "games", ...tieBreaks],
    rows: rows.map(({ rank, player, points, games, tieBreaks: figures }) => [
      rank,
      player.key,
      player.name,
      player.rating,
      points,
      games,
      ...figures,
    ]),
  });
}

function standingsJson({ tieBreaks, rows }: Standings): object {
  const players = rows.map(({ rank, player: { key, name, rating }, points, games, tieBreaks: figures }) => ({
    rank,
    starting_rank: key,
    name,
    rating,
    points,
    games,
    tie_breaks: figures,
  }));
  return { tie_breaks: tieBreaks, players };
}
