import { type Message, message } from "../../../chess/index.js";
import type { TeamSheet, TournamentSheet } from "../../../office/index.js";
import { tieBreakDecimals } from "../../../tournaments/index.js";
import type { Context } from "../../context.js";
import type { TextCell } from "../../output/text-table.js";
import { printSection } from "../section.js";

type Match = TeamSheet["matches"][number];

const FIGURES = ["played", "won", "drawn", "lost", "gamePoints", "matchPoints"];

const teamName = ({ teams }: TeamSheet, number: number): string => teams[number - 1]!.name;
const playerName = ({ players }: TournamentSheet, number: number | null): string =>
  number ? players[number - 1]!.name : "–";

export function printRosters(context: Context, { players }: TournamentSheet, teams: TeamSheet["teams"]): void {
  for (const { number, name, club, captain, venue, withdrawn, roster } of teams) {
    const { words } = context;
    const facts = [
      club,
      captain && `${words.text("team.captain")} ${players.find(({ id }) => id === captain)?.name ?? captain}`,
      venue,
      withdrawn && words.text("running.withdrawn"),
    ];
    const rows = roster.map((player, index): TextCell[] => {
      const { id, name, rating } = players[player - 1]!;
      return [index + 1, id ?? words.text("running.guest"), name, rating];
    });
    const title = [`${number}. ${name}`, ...facts.filter(Boolean)].join(" · ");
    printSection(context, title, null, rows.length > 0 ? rows : [[words.text("team.order-hint", { count: 0 })]]);
  }
}

/** Each with the `ROUND.NUMBER` by which commands name it. */
export function printFixtures(context: Context, sheet: TeamSheet, matches: readonly Match[]): void {
  const { words } = context;
  const rows = matches.map(({ round, number, date, home, away, state, game_points: points, under_review }) => [
    `${round}.${number}`,
    state === "postponed" ? null : date,
    teamName(sheet, home),
    state === "played" || state === "forfeited" ? points.join(" - ") : null,
    teamName(sheet, away),
    under_review ? words.text("match.queried") : words.text("match.state", { state }),
  ]);
  const header = ["pair.match", "column.date", "match.home", "running.result", "match.away", "column.state"];
  printSection(
    context,
    message("team.fixtures"),
    header.map((code) => words.text(code)),
    rows,
  );
}

export function printCard(context: Context, sheet: TournamentSheet, match: Match): void {
  const { words } = context;
  const teams = sheet.team_event!;
  printFixtures(context, teams, [match]);
  const rows = match.boards.map(({ board, home, away, home_colour: colour, result, counts_as: ruled }) => [
    board,
    words.text(`pair.${colour}`),
    playerName(sheet, home),
    result,
    playerName(sheet, away),
    ruled === result ? null : `${words.text("match.ruled")} ${ruled}`,
  ]);
  const header = [
    words.text("pair.board"),
    "",
    teamName(teams, match.home),
    words.text("running.result"),
    teamName(teams, match.away),
  ];
  printSection(context, message("match.card"), header, rows);
}

export function printTable(
  context: Context,
  title: Message | string,
  { tie_breaks: codes, rows }: TeamSheet["table"],
  remark?: (team: number) => string | null,
): void {
  const { words } = context;
  const header = [
    words.column("rank"),
    words.text("standings.team"),
    ...FIGURES.map((figure) => words.text("team.figure-short", { figure })),
  ];
  const lines = rows.map(
    ({ rank, team, name, played, won, drawn, lost, game_points, match_points, tie_breaks: figures }) => [
      ...[rank, name, played, won, drawn, lost, game_points.toFixed(1), match_points],
      ...figures.map((figure, column) => figure?.toFixed(tieBreakDecimals(codes[column]!))),
      remark?.(team),
    ],
  );
  printSection(context, title, [...header, ...codes], lines);
}

export function printTeamStandings(context: Context, sheet: TeamSheet): void {
  printTable(context, message("team.table"), sheet.table);
  const rows = sheet.by_hand.map(({ team, match_points, game_points, note }) => [
    teamName(sheet, team),
    match_points,
    game_points,
    note,
  ]);
  const header = ["standings.team", "standings.match-points", "standings.game-points", "column.why"];
  printSection(
    context,
    message("team.deductions"),
    header.map((code) => context.words.text(code)),
    rows,
  );
}

export function printBoardPrizes(context: Context, sheet: TournamentSheet, teams: TeamSheet): void {
  const rows = teams.board_prizes.map(({ board, rank, player, team, points, games }) => [
    ...[board, rank, playerName(sheet, player), teamName(teams, team), `${points}/${games}`],
    Math.round((100 * points) / games),
  ]);
  if (rows.length === 0) context.tell(message("team.no-games"));
  const header = ["pair.board", "column.rank", "column.name", "standings.team", "column.score"];
  printSection(context, message("team.board-prizes"), [...header.map((code) => context.words.text(code)), "%"], rows);
}
