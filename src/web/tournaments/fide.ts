import { exportTournament, isOfficer } from "../../office/index.js";
import { fideScreen } from "../desk/reports/fide.js";
import type { WebContext } from "../env.js";
import { ownTournament, pathOf } from "./request.js";

/** Only an officer's file has birth dates. */
export async function showFideReport(c: WebContext): Promise<Response> {
  const view = await ownTournament(c);
  const births = isOfficer(c.var.user!);
  const { missing } = await exportTournament(c.var.office, view.id, { births });
  const back = [pathOf(view, "/run/settings"), view.tournament.details.name] as const;
  return fideScreen(c, back, pathOf(view, births ? "/run/trf" : "/trf"), missing);
}
