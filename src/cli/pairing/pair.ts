import { error, hasErrors, message, note, type Problem, Refusal, warning } from "../../chess/index.js";
import type { TrfTournament } from "../../formats/index.js";
import { problemJson } from "../../json/index.js";
import {
  type Colour,
  type Contest,
  found,
  isSaidToBeAccelerated,
  namesTeams,
  nextPairing,
  otherSystem,
  type Pair,
  readContest,
  recheckRounds,
  type Surplus,
  startingNumberOf,
} from "../../tournaments/index.js";
import { type Context, EXIT } from "../context.js";
import { differencesText, pairingText } from "./tables.js";
import { aboutFile, colourProblems, faultsFor, inFile, readTrfFile, type TrfFileOptions } from "./trf-file.js";

interface PairOptions extends TrfFileOptions {
  readonly check?: boolean;
  readonly rounds?: number;
  readonly initialColour?: Colour;
  readonly format?: "table" | "json";
}

export async function pair(context: Context, file: string, options: PairOptions): Promise<void> {
  const contest = await readPairable(context, file, options);
  const pairing = aboutFile(file, () => nextPairing(contest));
  if (options.format === "json")
    context.printJson({ pairs: numbered(pairing.pairs), bye: pairing.bye && startingNumberOf(pairing.bye) });
  else context.io.out(pairingText(contest, pairing, context.words));
}

export async function check(context: Context, file: string, options: PairOptions): Promise<void> {
  const { words } = context;
  const contest = await readPairable(context, file, options);
  if (contest.rounds.length === 0) throw new Refusal(error("pair.nothing-to-check", {}, { file }));
  const checks = recheckRounds(contest);
  const differing = checks.filter(({ agrees }) => !agrees);
  if (differing.length > 0) context.exitCode = EXIT.refused;
  if (options.format === "json") {
    const rounds = checks.map(({ problems, played, expected, ...round }) => ({
      ...round,
      played: surplusJson(played),
      expected: surplusJson(expected),
      problems: inFile(file, problems).map((problem) => problemJson(problem, words)),
    }));
    return context.printJson({ agrees: differing.length === 0, rounds });
  }
  for (const round of differing) context.io.out(differencesText(contest, round, words));
  const counts = { rounds: checks.length, count: differing.length };
  context.print(differing.length === 0 ? message("pair.all-agree", counts) : message("pair.some-differ", counts));
}

async function readPairable(context: Context, file: string, options: PairOptions): Promise<Contest> {
  const trf = await readTrfFile(context, file, options);
  const totalRounds = options.rounds ?? trf.totalRounds;
  const initialColour = options.initialColour ?? trf.initialColour;
  const other = options.system ? null : otherSystem(trf.stated);
  if (other) throw new Refusal(error("pair.other-system", other, { file }));
  const system = options.system ?? trf.event.system ?? "swiss";
  const { contest, problems: ofTeams } = aboutFile(file, () =>
    readContest({ ...trf, totalRounds, initialColour }, system),
  );
  const problems = inFile(file, [
    ...faultsFor(contest, trf),
    ...(options.system ? [] : [...ofTeams, ...unclearTeams(trf, contest)]),
    ...colourProblems(trf),
    ...roundsProblems(trf, totalRounds, ["swiss", "match"].includes(contest.format.system), options),
    ...found(
      isSaidToBeAccelerated(trf.stated) && !contest.acceleration?.length && warning("pair.acceleration-unknown"),
    ),
  ]);
  if (hasErrors(problems)) throw new Refusal(problems);
  context.report(problems);
  if (initialColour === null && contest.rounds.length === 0 && system !== "round-robin") {
    context.report([note("pair.colour-assumed", {}, { file })]);
  }
  return contest;
}

/** Before any game, nothing but the file's own word tells teams that play from players' clubs. */
function unclearTeams({ teamTerms, stated }: TrfTournament, { teams, rounds, format }: Contest): Problem[] {
  const isUnclear = teamTerms !== null && !teams && rounds.length === 0 && namesTeams(stated) === null;
  return found(isUnclear && format.system !== "scheveningen" && error("pair.teams"));
}

/** Teams go by their numbers, as players go by their starting ranks. */
function numbered(pairs: readonly Pair[]): number[][] {
  return pairs.map((pair) => pair.map(startingNumberOf));
}

function surplusJson({ pairs, byes }: Surplus): object {
  return { pairs: numbered(pairs), byes: byes.map(startingNumberOf) };
}

/** A Swiss pairs its last round by rules of its own, so it has to know which that is. */
function roundsProblems(
  trf: TrfTournament,
  total: number | null,
  isNeeded: boolean,
  { check }: PairOptions,
): Problem[] {
  const paired = trf.event.rounds ?? 0;
  if (total !== null) return total < paired ? [error("pair.more-rounds-than-total", { paired, total })] : [];
  if (!isNeeded) return [];
  return [check ? note("pair.rounds-assumed", { paired }) : error("pair.rounds-unknown")];
}
