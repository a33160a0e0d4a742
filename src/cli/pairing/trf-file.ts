import { error, isPlayed, type Problem, Refusal } from "../../chess/index.js";
import { readTournamentFile, sourceOfFile, type TrfTournament } from "../../formats/index.js";
import type { Contest } from "../../tournaments/index.js";
import type { Context } from "../context.js";
import { checkEncoding } from "../report-files.js";
import type { FILE_SYSTEMS } from "./commands.js";

export interface TrfFileOptions {
  readonly encoding?: string;
  readonly system?: (typeof FILE_SYSTEMS)[number];
}

const ONLY_FOR_RATING = ["report.unreadable-time-control", "trf.unreadable-birth"];

export async function readTrfFile(
  context: Context,
  file: string,
  { encoding }: TrfFileOptions,
): Promise<TrfTournament> {
  checkEncoding(encoding);
  const { value, problems } = await readTournamentFile(await sourceOfFile(file), { encoding, westernIfUnknown: true });
  return context.accept({ value, problems: problems.filter(({ code }) => !ONLY_FOR_RATING.includes(code)) });
}

const OF_TEAMS = ["240", "300", "310", "320", "330", "352", "362"];

/** Of the records that can't be followed, those that this contest would rest on. */
export function faultsFor({ teams }: Contest, { faults }: TrfTournament, ignored: readonly string[] = []): Problem[] {
  return faults.filter(({ values }) => ![...ignored, ...(teams ? [] : OF_TEAMS)].includes(String(values?.record)));
}

export function colourProblems({ event }: TrfTournament): Problem[] {
  const game = [...event.games].find(({ coloursKnown, result }) => !coloursKnown && isPlayed(result));
  return game ? [error("pair.colours-unknown", { round: game.round! }, { line: game.line })] : [];
}

/** The tournaments room knows of no files, so this names the file in its refusals. */
export function aboutFile<Value>(file: string, work: () => Value): Value {
  try {
    return work();
  } catch (cause) {
    throw cause instanceof Refusal ? new Refusal(inFile(file, cause.problems)) : cause;
  }
}

export function inFile(file: string, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, file }));
}
