import { addMonths, type Day, error, message, Refusal } from "../../../chess/index.js";
import { foldName } from "../../../identity/index.js";
import {
  addDivision,
  atTerminal,
  changeSeason,
  getSeason,
  listSeasons,
  moveTeam,
  type Office,
  type Runner,
  seasonSheet,
  startLeague,
  startNextSeason,
  USUAL_MONTHS,
} from "../../../office/index.js";
import type { Overruling } from "../../../tournaments/index.js";
import type { Context } from "../../context.js";
import type { OfficeOptions } from "../../office/options.js";
import { printFields, printTable as printRows, respond } from "../../office/print.js";
import { withOffice } from "../../office/session.js";
import { orNull, type TeamTermOptions, teamTermsOf } from "../entries.js";
import { timeControlOf, withRemedy } from "../session.js";
import { printTable } from "./print.js";

interface SeasonOptions extends OfficeOptions, TeamTermOptions, Overruling {
  readonly name?: string;
  readonly division?: readonly string[];
  readonly start?: Day;
  readonly end?: Day;
  readonly cycles?: number;
  readonly movers?: number;
  readonly controller?: string;
  readonly timeControl?: string;
}

/** Does the work, which gives a season's id or leaves it at `id`, and prints that season. */
function withSeason(
  context: Context,
  options: OfficeOptions,
  work: (office: Office, runner: Runner) => Promise<number>,
): Promise<void> {
  return withOffice(context, options, async (office, actor) => {
    const sheet = seasonSheet(await getSeason(office, await work(office, atTerminal(actor)).catch(withRemedy)));
    respond(context, options, sheet, () => {
      const { words } = context;
      printFields(context, { id: sheet.id, name: sheet.name, dates: sheet.start && `${sheet.start} – ${sheet.end}` });
      for (const { id, name, table, ...moves } of sheet.divisions) {
        const wayOf = (team: number): string | null => {
          const way = (["up", "down"] as const).find((each) => moves[each].includes(team));
          return way && table.rows.some(({ played }) => played > 0) ? words.text("league.way", { way }) : null;
        };
        const title = message("league.cli.division", { name, id: String(id), teams: table.rows.length });
        if (table.rows.length === 0) context.print(title);
        printTable(context, title, table, wayOf);
      }
    });
  });
}

export function create(context: Context, name: string, options: SeasonOptions): Promise<void> {
  return withSeason(context, options, (office, runner) => {
    const {
      pool,
      start = office.today(),
      end = addMonths(start, USUAL_MONTHS),
      cycles = 2,
      movers,
      controller,
    } = options;
    const { division: divisions = [context.words.text("league.first-division")] } = options;
    const terms = { timeControl: timeControlOf(options.timeControl), ...teamTermsOf({ boards: 4, ...options }) };
    return startLeague(office, runner, { pool, name, start, end, cycles, movers, controller, divisions, ...terms });
  });
}

export function list(context: Context, options: OfficeOptions): Promise<void> {
  return withOffice(context, options, async (office) => {
    const seasons = await listSeasons(office, options.pool);
    respond(context, options, seasons, () => {
      if (seasons.length === 0) context.tell(message("league.none"));
      printRows(
        context,
        ["id", "name", "pool"],
        seasons.map(({ id, name, pool }) => [id, name, pool]),
      );
    });
  });
}

export function show(context: Context, id: number, options: OfficeOptions): Promise<void> {
  return withSeason(context, options, async () => id);
}

export function set(context: Context, id: number, options: SeasonOptions): Promise<void> {
  const settings = { name: options.name, movers: options.movers, controller: orNull(options.controller) };
  return withSeason(context, options, (office, runner) => changeSeason(office, runner, id, settings).then(() => id));
}

export function division(context: Context, id: number, name: string, options: OfficeOptions): Promise<void> {
  return withSeason(context, options, (office, runner) => addDivision(office, runner, id, name).then(() => id));
}

/** The team goes by its name, and the division by its name or its event's number. */
export function move(
  context: Context,
  id: number,
  team: string,
  target: string,
  options: OfficeOptions,
): Promise<void> {
  return withSeason(context, options, async (office, runner) => {
    const { divisions } = await getSeason(office, id);
    const to = divisions.find((each) => foldName(each.name) === foldName(target) || String(each.id) === target);
    if (!to) throw new Refusal(error("league.needs-other-division"));
    const named = divisions
      .filter((each) => each !== to)
      .flatMap(({ id: from, tournament }) =>
        tournament.teams!.flatMap(({ key, name }) => (foldName(name) === foldName(team) ? { from, team: key } : [])),
      );
    if (named.length !== 1) throw new Refusal(error("team.cli.which", { team, count: named.length }));
    await moveTeam(office, runner, id, { ...named[0]!, to: to.id });
    return id;
  });
}

export function next(context: Context, id: number, name: string, options: SeasonOptions): Promise<void> {
  return withSeason(context, options, async (office, runner) => {
    const start = options.start ?? addMonths((await getSeason(office, id)).start ?? office.today(), 12);
    return startNextSeason(office, runner, id, { name, start, anyway: options.anyway });
  });
}
