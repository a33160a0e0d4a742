import { error, formatDay, formatDayOrNull, message, Refusal } from "../../chess/index.js";
import { REPORT_DAYS } from "../../json/index.js";
import { noteText } from "../../messages/explanation.js";
import {
  type EventDuty,
  getEvent,
  getEventTables,
  getFideReport,
  getReportFile,
  getUpload,
  listDuties,
  listReports,
  type ReportState,
} from "../../office/index.js";
import type { Context } from "../context.js";
import { deliver, privately } from "../output/destination.js";
import { printable } from "../output/text-table.js";
import type { OfficeOptions } from "./options.js";
import { deliverTable, printFields, printTable, respond } from "./print.js";
import { placementText, printChanges, printOpen } from "./receipts.js";
import { withOffice } from "./session.js";

export async function list(
  context: Context,
  options: OfficeOptions & { state?: ReportState; player?: string },
): Promise<void> {
  const { pool, state, player } = options;
  const { reports } = await withOffice(context, options, (office) => listReports(office, { pool, state, player }));
  respond(
    context,
    options,
    reports,
    () => {
      const rows = reports.map(({ id, event, end, reported, state, lists }) => {
        return [
          id,
          event,
          formatDay(end),
          formatDay(reported),
          context.words.text(`state.${state}`),
          placementText(context, lists),
        ];
      });
      printTable(context, ["id", "event", "end", "reported", "state", "list"], rows);
      if (rows.length === 0) context.tell(message("desk.none"));
    },
    ["start", "end", "reported", "lists.list"],
  );
}

export function printDuties({ io, words }: Context, duties: readonly EventDuty[]): void {
  for (const duty of duties) {
    const { report, event, due, fee, sendsTrf, done } = duty;
    const sentences = [
      words.text("desk.duty", { id: String(report), event, duty: noteText(duty, words) }),
      due === null ? "" : words.text("inspect.due", { due: formatDay(due) }),
      fee ? words.text("inspect.fee", fee) : "",
      sendsTrf && !done ? words.text("desk.duty-trf", { id: String(report) }) : "",
      done ? words.text("desk.duty-met") : "",
    ];
    io.out(printable(`${sentences.filter(Boolean).join(" ")}\n`));
  }
}

export function show(context: Context, id: number, options: OfficeOptions): Promise<void> {
  return withOffice(context, options, async (office) => {
    const { words } = context;
    const report = await getReportFile(office, id);
    const duties = await listDuties(office, id);
    const { details, entrants, reported } = report;
    respond(
      context,
      options,
      { event: details.name, ...report, duties },
      () => {
        printFields(context, {
          event: details.name,
          state: words.text(`state.${report.state}`),
          dates: `${formatDay(details.start)} – ${formatDay(details.end)}`,
          reported: formatDayOrNull(
            report.instalments.findLast((one) => one.report === id)?.reported ?? details.reported,
          ),
          list: placementText(context, report.lists, true),
          time_control: details.timeControl?.text,
          system: details.system,
          games: report.games.length,
          sender: report.sender,
        });
        if (report.asItGoes !== null)
          context.print(message("web.event.as-it-goes", { date: formatDay(report.asItGoes) }));
        if (report.instalments.length > 1) {
          context.io.out("\n");
          printTable(
            context,
            ["report", "reported", "rounds", "games", "list"],
            report.instalments.map((one) => [
              one.report,
              formatDay(one.reported),
              [...new Set(one.rounds)].join("–"),
              one.games,
              placementText(context, one.lists),
            ]),
          );
        }
        const rows = entrants.map(({ member, is, rating }, index) => {
          return [index + 1, reported[index]!.name, rating, words.text(`entrant.${is}`), member?.id, member?.name];
        });
        context.io.out("\n");
        printTable(context, ["rank", "entrant", "rating", "is", "id", "name"], rows);
        context.io.out("\n");
        printTable(
          context,
          ["revision", "state", "file"],
          report.versions.map(({ number, state, file }) => [number, words.text(`state.${state}`), file]),
        );
        printChanges(context, report);
        printOpen(context, id, report.open);
        printDuties(context, duties);
      },
      REPORT_DAYS,
    );
  });
}

/** Numbered as `reports correct --game` takes them. */
export async function games(context: Context, id: number, options: OfficeOptions): Promise<void> {
  const event = await withOffice(context, options, (office) => getEvent(office, id));
  const rows = event.games.map(({ round, date, white, black, result }, index) => ({
    game: index + 1,
    round,
    date: formatDayOrNull(date),
    white: event.entrants[white]!.name,
    black: event.entrants[black]!.name,
    result,
  }));
  if (options.format === "json") context.printJson(rows);
  else printTable(context, ["game", "round", "date", "white", "black", "result"], rows.map(Object.values));
}

export async function file(
  context: Context,
  id: number,
  options: OfficeOptions & { revision?: number },
): Promise<void> {
  const upload = await withOffice(context, options, (office) => getUpload(office, id, options.revision));
  if (!upload) throw new Refusal(error("desk.no-file", { id: String(id) }));
  await deliver(context, privately(options), upload.bytes);
}

export async function trf(context: Context, id: number, options: OfficeOptions & { to: string }): Promise<void> {
  const version = options.to === "trf26" ? 26 : 16;
  const { bytes, missing } = await withOffice(context, options, (office) => getFideReport(office, id, version));
  context.report(missing);
  await deliver(context, privately(options), bytes);
}

export async function table(context: Context, id: number, options: OfficeOptions): Promise<void> {
  const [derived] = await withOffice(context, options, (office) => getEventTables(office, id));
  if (!derived) throw new Refusal(error("desk.no-table", { id: String(id) }));
  context.tell(derived.title);
  await deliverTable(context, options, { columns: derived.columns, rows: derived.rows });
}
