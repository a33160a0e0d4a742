import { isDeepStrictEqual } from "node:util";
import { asPlayed, type Tournament } from "../../tournaments/index.js";
import type { Office } from "../office.js";
import { loadReport } from "../reports/stored.js";
import type { Runner } from "./access.js";
import { file } from "./filing.js";
import { type Step, takeSteps } from "./steps.js";
import { type LoadedTournament, loadTournament } from "./stored.js";
import { inOneTransaction } from "./transaction.js";

/** All that the ratings take from an event that is filed as it goes. */
function filedPartOf({ tournament, members, asItGoes }: LoadedTournament) {
  const { name, start, timeControl, class: grade, type } = tournament.details;
  const { players, rounds } = asPlayed(tournament);
  const who = new Map(players.map((player) => [player.key, members.get(player.key) ?? [player.name, player.rating]]));
  const games = rounds.flatMap(({ boards, date }, round) =>
    boards
      .filter(({ result }) => asItGoes && result !== "*")
      .map((game) => [round, game.date ?? date, who.get(game.white), who.get(game.black), game.result, game.rated]),
  );
  return games.length > 0 && { games, details: [name, start, timeControl, grade, type] };
}

/**
 * Takes steps in turn, all or none, on the tournament as the last writer left it, and gives it as they leave it.
 * Where it is rated as it goes, the results that they bring or change are filed in the same transaction.
 */
export async function runTournament(
  office: Office,
  runner: Runner,
  id: number,
  ...steps: readonly Step[]
): Promise<Tournament> {
  const load = (from: Office): Promise<LoadedTournament> => from.read((session) => loadTournament(session, id));
  const marksIt = steps.some((step) => step.do === "settings" && step.settings.asItGoes);
  if (!marksIt && !(await load(office)).asItGoes) return takeSteps(office, runner, id, ...steps);
  return inOneTransaction(office, async (inner) => {
    const before = await load(inner);
    await takeSteps(inner, runner, id, ...steps);
    const after = await load(inner);
    const { report } = after;
    const isWithdrawn =
      report !== null && (await inner.read((session) => loadReport(session, report))).state === "withdrawn";
    if (!isWithdrawn && !isDeepStrictEqual(filedPartOf(before), filedPartOf(after)))
      await file(inner, runner, after, false);
    return after.tournament;
  });
}
