import { type Message, message } from "../../chess/index.js";
import type { TournamentSheet } from "../../office/index.js";
import { groupLetter, tieBreakDecimals } from "../../tournaments/index.js";
import type { Context } from "../context.js";
import { printFields } from "../office/print.js";
import { titledName } from "../output/list.js";
import { printable, type TextCell } from "../output/text-table.js";
import { printSection } from "./section.js";
import { printFixtures, printRosters, printTeamStandings } from "./teams/print.js";

export function printPlayers(context: Context, sheet: TournamentSheet): void {
  const { players, team_event: teams } = sheet;
  if (teams) {
    printRosters(context, sheet, teams.teams);
    return;
  }
  const { words } = context;
  const rows = players.map(({ number, id, name, rating, team, withdrawn, byes }) => {
    const remarks = [
      team,
      withdrawn && words.text("running.withdrawn"),
      ...byes.map((bye) => words.text("running.bye-in", { ...bye })),
    ];
    return [number, id ?? words.text("running.guest"), name, rating, remarks.filter(Boolean).join("; ")];
  });
  const header = [words.text("pair.number"), ...["id", "name", "rating"].map((column) => words.column(column))];
  printSection(context, message("running.players"), header, rows);
}

/** What is in play: the latest round, all the games of a correspondence section, or the next of a league's fixtures. */
export function printPaired(context: Context, sheet: TournamentSheet): void {
  const next = sheet.team_event?.matches.find(({ state }) => state === "scheduled")?.round;
  const rounds = sheet.correspondence ? sheet.pairings.map(({ round }) => round) : [next ?? sheet.pairings.length];
  for (const round of rounds) printRound(context, sheet, round);
}

export function printRound(context: Context, sheet: TournamentSheet, round = sheet.pairings.length): void {
  const { pairings, players, team_event: teams } = sheet;
  if (teams) {
    printFixtures(
      context,
      teams,
      teams.matches.filter((match) => match.round === round),
    );
    const bye = teams.byes.find((given) => given.round === round);
    if (bye) context.io.out(`${teams.teams[bye.team - 1]!.name}: ${context.words.text("pair.bye")}\n`);
    return;
  }
  const { words } = context;
  const { boards, bye } = pairings[round - 1]!;
  const side = (number: number): TextCell[] => [number, players[number - 1]!.name];
  const rows = boards.map(({ board, white, black, result, ended }): TextCell[] => [
    board,
    ...side(white),
    result,
    ...side(black),
    ended,
  ]);
  if (bye !== null) rows.push([null, ...side(bye), null, null, words.text("pair.bye")]);
  const header = ["pair.board", "pair.number", "pair.white", "running.result", "pair.number", "pair.black"];
  printSection(
    context,
    message("pair.round", { round }),
    header.map((code) => words.text(code)),
    rows,
  );
}

function printRanking(
  context: Context,
  title: Message,
  { tie_breaks: codes, rows }: TournamentSheet["standings"],
): void {
  const { words } = context;
  const header = ["column.rank", "pair.number", "column.name", "standings.points"].map((code) => words.text(code));
  const lines = rows.map(({ rank, number, name, points, tie_breaks: figures }) => [
    rank,
    number,
    name,
    points.toFixed(1),
    ...figures.map((figure, column) => figure?.toFixed(tieBreakDecimals(codes[column]!))),
  ]);
  printSection(context, title, [...header, ...codes], lines);
}

export function printStandings(context: Context, sheet: TournamentSheet): void {
  if (sheet.team_event) {
    printTeamStandings(context, sheet.team_event);
    return;
  }
  const { groups, bracket, teams, players } = sheet;
  const nameOf = (number: number | null | undefined): string => (number ? players[number - 1]!.name : "");
  for (const [index, table] of groups.entries())
    printRanking(context, message("running.group", { letter: groupLetter(index) }), table);
  for (const ties of bracket) {
    const rows = ties.map(({ players: [a, b], winner }) => [nameOf(a), nameOf(b), winner && `→ ${nameOf(winner)}`]);
    printSection(context, message("running.stage", { ties: ties.length, players: 2 * ties.length }), null, rows);
  }
  printSection(
    context,
    message("running.teams"),
    null,
    teams.map(({ team, points }) => [team, points.toFixed(1)]),
  );
  printRanking(context, message("running.standings"), sheet.standings);
}

function printRatings(context: Context, { ratings }: TournamentSheet): void {
  const rows = ratings.map(
    ({ id, name, title, previous, rating, change, category, previous_category: before, with_other_events: shared }) => {
      const signed = change !== null && change > 0 ? `+${change}` : change;
      return [
        id,
        titledName(name, title),
        previous,
        rating,
        signed,
        before === null ? category : `${before} → ${category}`,
        shared ? context.words.text("running.with-others") : null,
      ];
    },
  );
  const categories = ratings.some(({ category }) => category !== null) ? ["category"] : [];
  const header = ["id", "name", "previous", "rating", "change", ...categories].map((column) =>
    context.words.column(column),
  );
  printSection(context, message("running.new-ratings"), header, rows);
}

export function printEvent(context: Context, sheet: TournamentSheet): void {
  const { words, io } = context;
  const { id, name, system, phase, start, end, time_control, rounds, outcome } = sheet;
  printFields(context, {
    id,
    event: name,
    system: words.text(`system.${system}`),
    dates: start === end ? start : `${start} – ${end}`,
    time_control,
    rounds: system === "challenge" ? null : rounds,
    state: words.text(`running.phase.${phase}`, { system }),
    report: outcome?.report,
  });
  for (const { message: text } of [...sheet.duties, ...(outcome ? [outcome] : [])]) io.out(`${printable(text)}\n`);
  if (sheet.pairings.length === 0) printPlayers(context, sheet);
  else if (phase === "playing" || system === "challenge") printPaired(context, sheet);
  if (sheet.pairings.length > 0 && system !== "challenge") printStandings(context, sheet);
  printRatings(context, sheet);
}
