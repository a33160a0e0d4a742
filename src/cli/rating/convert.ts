import { error, Refusal } from "../../chess/index.js";
import { convertToTrf } from "../../formats/index.js";
import { EventNames, eventReference } from "../../rating/index.js";
import type { Context } from "../context.js";
import { checkOutput, deliver } from "../output/destination.js";
import { type ReportFileOptions, readReportFiles } from "../report-files.js";

interface ConvertOptions extends ReportFileOptions {
  readonly to: "trf16" | "trf26";
  readonly only?: string;
  readonly output?: string;
}

const EVENTS_NAMED = 20;

export async function convert(context: Context, path: string, options: ConvertOptions): Promise<void> {
  await checkOutput(options, [path]);
  const reports = context.accept(await readReportFiles(context, [path], options));
  const events = reports.flatMap((report) => report.events);
  const chosen = options.only === undefined ? [...events.keys()] : new EventNames(events).find(options.only);
  if (chosen.length !== 1) {
    throw new Refusal(
      error("cli.which-event", { events: events.slice(0, EVENTS_NAMED).map(eventReference) }, { file: path }),
    );
  }
  const event = events[chosen[0]!]!;
  const { source } = reports.find((report) => report.events.includes(event))!;
  const version = options.to === "trf26" ? 26 : 16;
  await deliver(
    context,
    options,
    context.accept(await convertToTrf(source, event, { encoding: options.encoding, version })),
  );
}
