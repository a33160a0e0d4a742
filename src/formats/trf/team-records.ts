import type { Colour, Forfeit, LineUp, StatedTeam, TeamTerms } from "../../chess/index.js";
import { tidy } from "../report-fields.js";
import type { TrfRecord, TrfRecords } from "./records.js";
import { BYE_CODES } from "./rounds.js";
import { type EachRecord, figuresOf, isRound, pointsByCode, wholeNumbersOf } from "./special-records.js";

export const TEAM_NAME_WIDTH = 32;
const MEMBER_WIDTH = 5;
/** Record 310 has a team's scores and rank before this column. */
const FIRST_MEMBER_COLUMN = 72;

const FORFEITS: Readonly<Record<string, Forfeit>> = { "+-": "+/-", "-+": "-/+", "--": "-/-" };
const MATCH_OUTCOMES: Readonly<Record<string, string>> = { W: "win", D: "draw", L: "loss" };

/** Members are taken from the line's end, so that it doesn't matter how the team's name was padded. */
function statedTeam({ code, text, value }: TrfRecord, index: number): StatedTeam {
  const start = code === "013" ? 4 : 8;
  const isInColumns = code === "310" && text.length >= FIRST_MEMBER_COLUMN - 1;
  const players: number[] = [];
  let end = text.length;
  const limit = isInColumns ? FIRST_MEMBER_COLUMN : start + MEMBER_WIDTH;
  for (; end > limit && /^. *\d+$/.test(text.slice(end - MEMBER_WIDTH, end)); end -= MEMBER_WIDTH) {
    players.unshift(Number(text.slice(end - MEMBER_WIDTH + 1, end)));
  }
  return {
    number: code === "013" ? index + 1 : Number.parseInt(value, 10),
    name: tidy(text.slice(start, Math.min(start + TEAM_NAME_WIDTH, end + 1))),
    players: players.filter((rank) => rank > 0),
  };
}

/** In the order of their numbers. Those of record 013 are numbered as they come. */
export function readTeams(records: readonly TrfRecord[]): StatedTeam[] {
  const teams = records.map(statedTeam);
  return teams.filter(({ name, number }) => name !== "" && number > 0).sort((a, b) => a.number - b.number);
}

export function readTeamTerms(records: TrfRecords, each: EachRecord): TeamTerms | null {
  const teams = readTeams(records.all(records.first("310") ? "310" : "013"));
  if (teams.length === 0) return null;
  const known = new Set(teams.map(({ number }) => number));
  const unseen = new Set(known);
  each("310", ({ value }) => (unseen.delete(Number.parseInt(value, 10)) ? [] : null));
  const areTwo = (a = 0, b = 0): boolean => a !== b && known.has(a) && known.has(b);
  const [allocated] = each("320", (record) => allocatedByes(record, known));
  return {
    teams,
    colours: each("352", (record) => coloursOf(record))[0]?.colours ?? null,
    matchPoints: Object.fromEntries(each("362", matchPointsOf).map(({ outcome, points }) => [outcome, points])),
    bye: allocated?.bye ?? null,
    byes: [
      ...(allocated?.byes ?? []),
      ...(hasTeamByes(records) ? each("240", (record) => requestedByes(record, known)) : []),
    ],
    forfeits: each("330", (record) => {
      const forfeit = FORFEITS[record.value.slice(0, 2)];
      const [round, home, away] = wholeNumbersOf(record, record.text.search(/[+-]/) + 2) ?? [];
      return forfeit && isRound(round) && areTwo(home, away) ? { round, home: home!, away: away!, forfeit } : null;
    }),
    lineUps: each("300", (record): LineUp | null => {
      const [round, team, opponent, ...ranks] = wholeNumbersOf(record) ?? [];
      if (!isRound(round) || !areTwo(team, opponent)) return null;
      return { round, team: team!, opponent: opponent!, players: ranks.map((rank) => rank || null) };
    }),
  };
}

/** An individual event may list its players' clubs as teams, and then its byes are the players'. */
export function hasTeamByes(records: TrfRecords): boolean {
  if (!records.first("013", "310")) return false;
  const [code, description = ""] = [records.first("192")?.value, records.first("092")?.value];
  if (code) return /team/i.test(code);
  return !/individual/i.test(description) && (/team/i.test(description) || records.first("310", "352") !== undefined);
}

function coloursOf({ value }: TrfRecord): { colours: Colour[] } | null {
  const letters = value.toUpperCase().replaceAll(" ", "");
  return /^[WB]{1,99}$/.test(letters)
    ? { colours: [...letters].map((letter) => (letter === "W" ? "white" : "black")) }
    : null;
}

/** Some programs add other codes, such as one for the bye, whose points are record 320's to give. */
function matchPointsOf({ value }: TrfRecord): { outcome: string; points: number }[] | null {
  const stated = (pointsByCode(value) ?? []).flatMap(([code, points]) => {
    const outcome = MATCH_OUTCOMES[code.replace(/^T/, "")];
    return outcome ? { outcome, points } : [];
  });
  return stated.length > 0 ? stated : null;
}

/** Each round has four columns, and may be blank. */
function allocatedByes(record: TrfRecord, known: ReadonlySet<number>): Pick<TeamTerms, "bye" | "byes"> | null {
  const [match, game, ...figures] = figuresOf(record) ?? [];
  if (!match || !game || figures.some(({ value }) => value !== 0 && !known.has(value))) return null;
  const inColumns = figures.every(({ end }) => end >= 17 && end % 4 === 1);
  const byes = figures.map(({ value: team, end }, index) => ({
    team,
    round: inColumns ? (end - 13) / 4 : index + 1,
    kind: "pairing" as const,
  }));
  return { bye: { match: match.value, game: game.value }, byes: byes.filter(({ team }) => team !== 0) };
}

function requestedByes(record: TrfRecord, known: ReadonlySet<number>): TeamTerms["byes"] | null {
  const letter = /^[fhz]\b/i.exec(record.value)?.[0];
  const [round, ...numbers] = wholeNumbersOf(record, letter ? record.text.indexOf(letter) + 1 : 3) ?? [];
  const teams = numbers.filter((team) => team !== 0);
  if (!isRound(round) || !teams.every((team) => known.has(team))) return null;
  return teams.map((team) => ({ team, round, kind: BYE_CODES.get(letter?.toLowerCase() ?? "z")! }));
}
