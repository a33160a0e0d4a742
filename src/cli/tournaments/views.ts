import { error, formatDay, message, Refusal } from "../../chess/index.js";
import {
  atTerminal,
  exportTournament,
  getTournamentFile,
  listSteps,
  listTournaments,
  summarySheet,
} from "../../office/index.js";
import type { Context } from "../context.js";
import type { OfficeOptions } from "../office/options.js";
import { printTable, respond } from "../office/print.js";
import { withOffice } from "../office/session.js";
import { deliver, privately } from "../output/destination.js";
import { printEvent, printPaired, printRound, printStandings } from "./print.js";
import { withEvent } from "./session.js";

export function list(
  context: Context,
  kind: "tournaments" | "challenges",
  options: OfficeOptions & { readonly limit: number },
): Promise<void> {
  const { words } = context;
  return withOffice(context, options, async (office) => {
    const { tournaments } = await listTournaments(office, { kind, pool: options.pool, limit: options.limit });
    if (options.format === "json") return context.printJson(tournaments.map(summarySheet));
    if (tournaments.length === 0) context.tell(message("running.none", { kind }));
    const rows = tournaments.map(({ id, name, start, system, phase, players, result }) => {
      const state = words.text(`running.phase.${phase}`, { system });
      return [
        id,
        name,
        formatDay(start),
        words.text(`system.${system}`),
        state,
        kind === "challenges" ? result : players,
      ];
    });
    printTable(context, ["id", "event", "date", "system", "state", kind === "challenges" ? "score" : "players"], rows);
  });
}

export function show(context: Context, id: number, options: OfficeOptions): Promise<void> {
  return withEvent(context, options, printEvent, async () => id);
}

export function pairings(
  context: Context,
  id: number,
  options: OfficeOptions & { readonly round?: number },
): Promise<void> {
  const print: typeof printRound = (_, sheet) => {
    const round = options.round ?? (sheet.pairings.length || 1);
    if (round > sheet.pairings.length) throw new Refusal(error("tournament.no-such-round", { round }));
    if (options.round === undefined) printPaired(context, sheet);
    else printRound(context, sheet, round);
  };
  return withEvent(context, options, print, async () => id);
}

export function standings(context: Context, id: number, options: OfficeOptions): Promise<void> {
  return withEvent(context, options, printStandings, async () => id);
}

export function requests(context: Context, id: number, options: OfficeOptions): Promise<void> {
  return withOffice(context, options, async (office, actor) => {
    const { waiting } = await getTournamentFile(office, atTerminal(actor), id);
    const rows = waiting.map(({ id, name, club, rating }) => ({ id, name, club, rating }));
    respond(context, options, rows, () => {
      if (rows.length === 0) context.tell(message("running.no-waiting"));
      printTable(context, ["id", "name", "club", "rating"], rows.map(Object.values));
    });
  });
}

export function log(context: Context, id: number, options: OfficeOptions): Promise<void> {
  return withOffice(context, options, async (office) => {
    const steps = await listSteps(office, id);
    const rows = steps.map(({ at, actor, action }) => [at.slice(0, 19), actor, context.words.say(action)]);
    respond(context, options, steps, () => printTable(context, ["when", "who", "what"], rows));
  });
}

export function exportTrf(
  context: Context,
  id: number,
  options: OfficeOptions & { readonly to: "trf16" | "trf26"; readonly births?: boolean },
): Promise<void> {
  return withOffice(context, options, async (office) => {
    const { bytes, missing } = await exportTournament(office, id, {
      version: options.to === "trf26" ? 26 : 16,
      births: options.births,
    });
    context.report(missing);
    await deliver(context, options.births ? privately(options) : options, bytes);
  });
}
