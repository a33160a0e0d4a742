// Small TRFs, written by hand.
import { folderWith, ratebook } from "../support/cli.js";

export const onText = (command, text, ...options) =>
  ratebook(command, folderWith({ "e.trf": text })("e.trf"), ...options);

function cellOf(cell) {
  const [, opponent = "0000", colour = "-", result] = /^(?:(\d+)([wb]))?(.)$/.exec(cell);
  return `${opponent.padStart(4)} ${colour} ${result}`;
}

/** Each row is a rating and then the rounds, such as `2200 4w1 2b= H`. */
export function playersFile(rows, ...records) {
  const lines = rows.map((row, index) => {
    const [rating, ...cells] = row.split(/ +/);
    const head = `001 ${String(index + 1).padStart(4)}      Player ${index + 1}`.padEnd(48) + rating;
    return head.padEnd(91) + cells.map(cellOf).join("  ");
  });
  return ["012 Invented", "042 2026/10/01", ...records, ...lines, ""].join("\n");
}

const OTHER_SIDE = { 1: "0", "=": "=", 0: "1" };

/** Teams of four. Each round lists its matches, such as `1-3:11=0`, with the home team's result on each board. */
export function teamsFile(count, rounds, ...records) {
  const cells = Array.from({ length: 4 * count }, () => rounds.map(() => "Z"));
  for (const [round, matches] of rounds.entries()) {
    for (const [, home, away, results] of matches.matchAll(/(\d)-(\d):(\S+)/g)) {
      for (const [board, result] of [...results].entries()) {
        const [own, other] = [home, away].map((team) => 4 * (team - 1) + board);
        cells[own][round] = `${other + 1}${"wb"[board % 2]}${result}`;
        cells[other][round] = `${own + 1}${"bw"[board % 2]}${OTHER_SIDE[result]}`;
      }
    }
  }
  const teams = Array.from({ length: count }, (_, team) => {
    const players = [1, 2, 3, 4].map((board) => String(4 * team + board).padStart(5));
    return `310   ${team + 1} Team ${team + 1}`.padEnd(72) + players.join("");
  });
  const rows = cells.map((own) => `2000 ${own.join(" ")}`);
  return playersFile(rows, "352 WBWB", ...records, ...teams);
}

/** By starting number. */
export async function standingsOf(text, ...options) {
  const answer = await onText("standings", text, "--format", "json", ...options);
  if (answer.code !== 0) throw new Error(answer.err);
  const { players, teams } = answer.json();
  return teams?.sort((a, b) => a.team - b.team) ?? players.sort((a, b) => a.starting_rank - b.starting_rank);
}

export const SWISS = [
  "2200 4w1 2b= 3w1 6b1",
  "2100 5b1 1w= 6w+ 3b0",
  "2000 6w= 4b+ 1b0 2w1",
  "1900 1b0 3w- H   Z",
  "1800 2w0 6b0 U   F",
  "1700 3b= 5w1 2b- 1w0",
];

/** Teams 5 and 3 have the allocated bye, team 4 forfeits to team 5, and then takes a half-point bye. */
export const teamSwiss = (...records) =>
  teamsFile(
    5,
    ["1-3:11== 4-2:====", "2-1:0===", "1-5:1010 3-2:000="],
    "192 FIDE_TEAM",
    "320  1.0  2.0 005 003",
    "330 +-   2   5   4",
    "240 H   3    4",
    ...records,
  );
