// Pairings and standings as text, with each player under their key.
import type { Words } from "../../messages/index.js";
import {
  type Contest,
  type Pairing,
  type PlayerKey,
  pointsOf,
  type RoundCheck,
  type Standings,
  type Surplus,
  sidesOf,
  startingNumberOf,
  type TeamStandings,
  tieBreakDecimals,
} from "../../tournaments/index.js";
import { printable, type TextCell, textTable } from "../output/text-table.js";

export function pairingText(contest: Contest, { pairs, bye }: Pairing, words: Words): string {
  const points = pointsOf(contest);
  const names = namesOf(contest);
  const side = (key: PlayerKey): TextCell[] => [startingNumberOf(key), names.get(key), points.get(key)!.toFixed(1)];
  const heading = (colour: string): string[] => [words.text("pair.number"), colour, words.text("standings.points")];
  const header = [
    contest.teams ? words.text("pair.match") : words.text("pair.board"),
    ...heading(words.text("pair.white")),
    ...heading(words.text("pair.black")),
  ];
  const rows: TextCell[][] = pairs.map(([white, black], board) => [board + 1, ...side(white), ...side(black)]);
  if (bye !== null) rows.push([null, ...side(bye), null, words.text("pair.bye")]);
  return `${words.text("pair.round", { round: contest.rounds.length + 1 })}\n\n${textTable(header, rows)}`;
}

export function differencesText(
  contest: Contest,
  { round, played, expected, problems }: RoundCheck,
  words: Words,
): string {
  const names = namesOf(contest);
  const side = (key: PlayerKey): TextCell[] => [startingNumberOf(key), names.get(key)];
  const rowsOf = (label: string, { pairs, byes }: Surplus): TextCell[][] => [
    ...pairs.map(([white, black]) => [label, ...side(white), ...side(black)]),
    ...byes.map((key) => [label, ...side(key), null, words.text("pair.bye")]),
  ];
  const rows = [...rowsOf(words.text("pair.in-file"), played), ...rowsOf(words.text("pair.by-rules"), expected)];
  const causes = problems.map((problem) => `  ${printable(words.say(problem))}\n`).join("");
  return `${words.text("pair.round-differs", { round })}\n${causes}${textTable(null, rows, "  ")}\n`;
}

export function standingsText({ tieBreaks, rows }: Standings, words: Words): string {
  const header = [
    words.text("column.rank"),
    words.text("pair.number"),
    words.text("column.name"),
    words.text("column.rating"),
    words.text("standings.points"),
    ...tieBreaks,
  ];
  const decimals = tieBreaks.map(tieBreakDecimals);
  const lines = rows.map(({ rank, player, points, tieBreaks: figures }) => [
    rank,
    player.key,
    player.name,
    player.rating,
    points.toFixed(1),
    ...figures.map((figure, column) => figure?.toFixed(decimals[column])),
  ]);
  return textTable(header, lines);
}

export function teamStandingsText({ tieBreaks, rows }: TeamStandings, words: Words): string {
  const header = [
    words.text("column.rank"),
    words.text("pair.number"),
    words.text("standings.team"),
    words.text("standings.match-points"),
    words.text("standings.game-points"),
    ...tieBreaks,
  ];
  const decimals = tieBreaks.map(tieBreakDecimals);
  const lines = rows.map(({ rank, team, matchPoints, gamePoints, tieBreaks: figures }) => [
    rank,
    startingNumberOf(team.key),
    team.name,
    matchPoints,
    gamePoints.toFixed(1),
    ...figures.map((figure, column) => figure?.toFixed(decimals[column])),
  ]);
  return textTable(header, lines);
}

function namesOf(contest: Contest): Map<PlayerKey, string> {
  return new Map(sidesOf(contest).map(({ key, name }) => [key, name]));
}
