import { type Day, error, formatDay, type Problem, warning } from "../../chess/index.js";
import { editionJson } from "../../json/index.js";
import type { Words } from "../../messages/index.js";
import {
  type Edition,
  type ExplainedRow,
  explainLive,
  explainRating,
  getList,
  getListRemarks,
  getPool,
  getRatingFile,
  type ListRow,
  previewList,
  previewRating,
  queryOf,
  type RatingLayout,
  rulebookOf,
} from "../../office/index.js";
import { type Context, UsageError, withoutNotes } from "../context.js";
import { deliver, formatOf, privately } from "../output/destination.js";
import { explanationData, explanationText } from "../output/explanation.js";
import { printable } from "../output/text-table.js";
import type { OfficeOptions } from "./options.js";
import { deliverTable } from "./print.js";
import { withOffice } from "./session.js";

function named(rows: readonly ListRow[], words: Words): readonly ListRow[] {
  return rows.map((row) => (row.anonymous ? { ...row, name: words.text("desk.anonymous") } : row));
}

function editionRemarks(edition: Edition, words: Words): string[] {
  const { origin, number, published, appealsUntil, cause, retracted } = edition;
  if (origin !== "computed") return [words.text(`list.origin.${origin}`)];
  return [
    words.text("desk.edition", { number, published: formatDay(published) }),
    retracted ? words.text("list.retracted") : "",
    appealsUntil === null ? "" : words.text("desk.appeals-until", { until: formatDay(appealsUntil) }),
    printable(words.sayAll(cause, " ")),
  ].filter(Boolean);
}

/** Beside a list's or an explanation's own keys, the cause is one text. */
function editionMarks(edition: Edition, words: Words): Record<string, unknown> {
  return { ...editionJson(edition, words), cause: words.sayAll(edition.cause, " ") || null };
}

type ShowOptions = OfficeOptions & { edition?: number; for?: RatingLayout; births?: boolean };

function showForPairing(
  context: Context,
  on: Day | undefined,
  layout: RatingLayout,
  options: ShowOptions,
): Promise<void> {
  const { pool, edition, births = false } = options;
  return withOffice(context, options, async (office) => {
    const file = await getRatingFile(
      office,
      { pool, on, edition },
      { layout, births, warn: (problem) => context.report([problem]) },
    );
    const destination = births ? privately(options) : options;
    if (typeof file === "string") return deliver(context, destination, file);
    const format = options.format ?? (formatOf(options) === "table" ? "csv" : formatOf(options));
    await deliverTable(context, { ...options, format }, file);
  });
}

export function show(context: Context, on: Day | undefined, options: ShowOptions): Promise<void> {
  if (options.for !== undefined) return showForPairing(context, on, options.for, options);
  if (options.births) throw new UsageError(error("cli.births-need-layout"));
  return withOffice(context, options, async (office) => {
    const { words } = context;
    const format = formatOf(options);
    const { edition, rows } = await getList(office, { pool: options.pool, on, edition: options.edition });
    const { uncounted, warnings } =
      format === "json" ? await getListRemarks(office, queryOf(edition)) : { uncounted: [], warnings: [] };
    const list = {
      rulebook: rulebookOf(office, edition),
      date: edition.list,
      settings: edition.settings,
      rows: named(rows, words),
    };
    const marks = { remarks: editionRemarks(edition, words), extra: editionMarks(edition, words) };
    const { renderList } = await import("../output/list.js");
    await deliver(
      context,
      options,
      await renderList({ ...list, ...marks, uncounted: () => uncounted, warnings }, format, words),
    );
  });
}

export function preview(context: Context, on: Day | undefined, options: OfficeOptions): Promise<void> {
  return withOffice(context, options, async (office) => {
    const { words } = context;
    const live = await previewList(office, { pool: options.pool, on });
    const { pool, list: date, settings, rows, uncounted, warnings } = live;
    const format = formatOf(options);
    const mark: Problem[] = format === "table" ? [] : [warning("desk.unofficial")];
    context.report([...mark, ...withoutNotes(warnings)]);
    const list = {
      rulebook: rulebookOf(office, live),
      date,
      settings,
      rows: named(rows, words),
      uncounted: () => uncounted,
      warnings,
    };
    const marks = { remarks: [words.text("desk.unofficial")], extra: { pool, official: false, unofficial: true } };
    const { renderList } = await import("../output/list.js");
    await deliver(context, options, await renderList({ ...list, ...marks }, format, words));
  });
}

export function explain(
  context: Context,
  player: string,
  options: OfficeOptions & { on?: Day; edition?: number; live?: boolean },
): Promise<void> {
  return withOffice(context, options, async (office) => {
    const { words } = context;
    const pool = await getPool(office, options.pool);
    const query = { pool: pool.name, on: options.on, edition: options.edition };
    const isLive = options.live || (pool.lastList === null && options.edition === undefined);
    const found: ExplainedRow & { edition?: Edition } = await (isLive ? previewRating : explainRating)(
      office,
      player,
      query,
    );
    const { explanation, edition } = found;
    const { name, change } = named([found.row], words)[0]!;
    const course =
      isLive && options.on === undefined ? (await explainLive(office, found.row.id, pool.name)).course : [];
    const earlier = course.filter(({ list }) => list < explanation.list);
    if (options.format === "json") {
      const marks = edition ? editionMarks(edition, words) : { pool: pool.name, official: false, unofficial: true };
      return context.printJson({
        rules: pool.rules,
        date: explanation.list,
        ...marks,
        name,
        change,
        ...explanationData(explanation, words),
        ...(isLive && { earlier: earlier.map((each) => explanationData(each, words)) }),
      });
    }
    const remarks = edition ? editionRemarks(edition, words) : [words.text("desk.unofficial")];
    const texts = (course.length > 0 ? course : [explanation]).map((each) =>
      explanationText(each, name, rulebookOf(office, pool), words),
    );
    context.io.out(`${[...texts, ...remarks].join("\n")}\n`);
  });
}
