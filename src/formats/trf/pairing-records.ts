import { type Colour, error, type PairingTerms, type Problem, type Scoring, USUAL_SCORING } from "../../chess/index.js";
import { MOST_TRF_ROUNDS } from "../limits.js";
import type { ProblemList } from "../problems.js";
import type { Roster } from "./players.js";
import { numbersIn, type TrfRecords } from "./records.js";
import { BYE_CODES, type TrfBye } from "./rounds.js";
import { type EachRecord, eachRecordOf, pointsByCode, readSpecialRecords } from "./special-records.js";
import { hasTeamByes, readTeamTerms } from "./team-records.js";

type Outcomes = Readonly<Record<string, readonly (keyof Scoring)[]>>;

const TRF26_OUTCOMES: Outcomes = {
  W: ["win", "forfeitWin", "full", "pairing"],
  D: ["draw", "half"],
  L: ["loss"],
  A: ["zero", "forfeitLoss"],
  P: ["pairing"],
  // A game with no result scores nothing until it has one.
  X: [],
  // Some programs add the letters that byes have in a player's line.
  F: ["full"],
  H: ["half"],
  Z: ["zero"],
  U: ["pairing"],
};

const BBP_OUTCOMES: Outcomes = { ...TRF26_OUTCOMES, F: ["forfeitLoss"] };

const XXS_OUTCOMES: Outcomes = {
  W: ["win", "forfeitWin", "full"],
  D: ["draw", "half"],
  L: ["loss"],
  WW: ["win"],
  WD: ["draw"],
  WL: ["loss"],
  BW: ["win"],
  BD: ["draw"],
  BL: ["loss"],
  FW: ["forfeitWin"],
  FL: ["forfeitLoss"],
  PAB: ["pairing"],
  FPB: ["full"],
  HPB: ["half"],
  ZPB: ["zero"],
};

/** What a TRF tells a pairing program. */
export interface PairingRecords extends PairingTerms {
  /** The system, as records 192 and 092 have it. */
  readonly stated: { readonly code: string | null; readonly description: string | null };
  readonly totalRounds: number | null;
  readonly initialColour: Colour | null;
  /** FIDE's codes, such as `BH/C1`, in their order. */
  readonly tieBreaks: readonly string[];
  /** Of these records, those that can't be followed, each with its code as the value `record`. They bar no rating. */
  readonly faults: readonly Problem[];
}

export function readPairingRecords(records: TrfRecords, { players }: Roster): PairingRecords {
  const faults = unsupportedOf(records);
  const each = eachRecordOf(records, faults);
  const teamTerms = readTeamTerms(records, each);
  const teams = new Set(teamTerms?.teams.map(({ number }) => number));
  const known = teams.size > 0 && records.first("352") ? teams : players;
  return {
    stated: { code: records.first("192")?.value ?? null, description: records.first("092")?.value ?? null },
    totalRounds: Number.parseInt(records.first("142", "XXR")?.value ?? "", 10) || null,
    initialColour: initialColourOf(records),
    scoring: scoringOf(each),
    tieBreaks:
      records
        .first("212", "202")
        ?.value.toUpperCase()
        .match(/[^\s,;]+/g) ?? [],
    ...readSpecialRecords(each, (number) => known.has(number) || teams.has(number)),
    teamTerms,
    faults,
  };
}

function initialColourOf(records: TrfRecords): Colour | null {
  for (const { value } of records.all("152", "XXC")) {
    if (/^w$|white/i.test(value)) return "white";
    if (/^b$|black/i.test(value)) return "black";
  }
  return null;
}

function scoringOf(each: EachRecord): Scoring | null {
  const stated = [
    ...["BBW", "BBD", "BBL", "BBZ", "BBF", "BBU"].flatMap((code) =>
      each(code, ({ value }) => pointsByOutcome(BBP_OUTCOMES, code.slice(2) + value)),
    ),
    ...each("XXS", ({ value }) => pointsByOutcome(XXS_OUTCOMES, value)),
    ...each("162", ({ value }) => pointsByOutcome(TRF26_OUTCOMES, value)),
  ];
  const scoring = Object.assign({ ...USUAL_SCORING }, ...stated);
  return JSON.stringify(scoring) === JSON.stringify(USUAL_SCORING) ? null : scoring;
}

/** Null if it has a code that stands for no outcome. */
function pointsByOutcome(outcomes: Outcomes, text: string): Partial<Scoring> | null {
  const pairs = pointsByCode(text);
  if (!pairs?.every(([code]) => outcomes[code])) return null;
  // A code for several outcomes gives way to one for fewer, as a win does to the pairing's bye.
  pairs.sort(([a], [b]) => outcomes[b]!.length - outcomes[a]!.length);
  return Object.fromEntries(pairs.flatMap(([code, points]) => outcomes[code]!.map((outcome) => [outcome, points])));
}

/** Pairing by the order of the lines, and points that depend on the colour. */
function unsupportedOf(records: TrfRecords): Problem[] {
  const points = new Map(records.all("XXS").flatMap(({ value }) => pointsByCode(value) ?? []));
  const isByColour = ["W", "D", "L"].some((result) => points.get(`W${result}`) !== points.get(`B${result}`));
  return [
    ...records.all("XXC").filter(({ value }) => /rank/i.test(value)),
    ...(isByColour ? records.all("XXS") : []),
  ].map(({ code, line }) => error("trf.unsupported-record", { record: code }, { line }));
}

/** The byes of `240` records that the players' own lines don't have yet. In a team event they are the teams'. */
export function announcedByes(records: TrfRecords, { players }: Roster, problems: ProblemList): TrfBye[] {
  if (hasTeamByes(records)) return [];
  const byes = new Map<string, TrfBye>();
  for (const { value, line } of records.all("240")) {
    const kind = BYE_CODES.get(/^[fhz]\b/i.exec(value)?.[0].toLowerCase() ?? "z")!;
    const [round = 0, ...ranks] = numbersIn(value);
    if (round < 1 || round > MOST_TRF_ROUNDS) {
      if (value !== "") problems.add(error("trf.unreadable-bye"), line);
      continue;
    }
    for (const rank of ranks.filter((rank) => rank > 0)) {
      const player = players.get(rank);
      const cell = player?.cells[round - 1];
      if (!player) problems.add(error("trf.no-such-player", { rank }), line);
      else if (!cell?.opponent && !BYE_CODES.has(cell?.result ?? ""))
        byes.set(`${rank} ${round}`, { player, round, kind });
    }
  }
  return [...byes.values()];
}
