import { type Day, formatDay, formatDayOrNull, message, type Problem, warning } from "../../chess/index.js";
import type { Words } from "../../messages/index.js";
import { getCountry } from "../../office/country.js";
import {
  checkList,
  type Edition,
  type ExplainedRow,
  explainRating,
  getList,
  getListRemarks,
  getPool,
  type ListRow,
  previewList,
  previewRating,
  rulebookOf,
} from "../../office/index.js";
import { type Context, EXIT, withoutNotes } from "../context.js";
import { deliver, formatOf } from "../output/destination.js";
import { explanationJson, explanationText } from "../output/explanation.js";
import { printable } from "../output/text-table.js";
import type { OfficeOptions } from "./options.js";
import { printTable, respond, sayAll } from "./print.js";
import { withOffice } from "./session.js";

function named(rows: readonly ListRow[], words: Words): readonly ListRow[] {
  return rows.map((row) => (row.anonymous ? { ...row, name: words.text("desk.anonymous") } : row));
}

function editionRemarks({ number, published, appealsUntil, cause }: Edition, words: Words): string[] {
  return [
    words.text("desk.edition", { number, published: formatDay(published) }),
    appealsUntil === null ? "" : words.text("desk.appeals-until", { until: formatDay(appealsUntil) }),
    printable(sayAll(words, cause, " ")),
  ].filter(Boolean);
}

function editionJson(
  { pool, number, published, appealsUntil, rulesVersion, cause }: Edition,
  words: Words,
): Record<string, unknown> {
  const dates = { published: formatDay(published), appeals_until: formatDayOrNull(appealsUntil) };
  return {
    pool,
    official: true,
    edition: number,
    ...dates,
    rules_version: rulesVersion,
    cause: sayAll(words, cause, " ") || null,
  };
}

export function show(
  context: Context,
  on: Day | undefined,
  options: OfficeOptions & { edition?: number },
): Promise<void> {
  return withOffice(context, options, async (office) => {
    const { words } = context;
    const format = formatOf(options);
    const { edition, rows } = await getList(office, { pool: options.pool, on, edition: options.edition });
    const query = { pool: edition.pool, on: edition.list, edition: edition.number };
    const { uncounted, warnings } =
      format === "json" ? await getListRemarks(office, query) : { uncounted: [], warnings: [] };
    const list = {
      rulebook: rulebookOf(office, edition),
      date: edition.list,
      settings: edition.settings,
      rows: named(rows, words),
    };
    const marks = { remarks: editionRemarks(edition, words), extra: editionJson(edition, words) };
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
    if (options.format === "json") {
      const marks = edition ? editionJson(edition, words) : { pool: pool.name, official: false, unofficial: true };
      return context.printJson({
        rules: pool.rules,
        date: explanation.list,
        ...marks,
        name,
        change,
        ...explanationJson(explanation, words),
      });
    }
    const remarks = edition ? editionRemarks(edition, words) : [words.text("desk.unofficial")];
    context.io.out(`${explanationText(explanation, name, rulebookOf(office, pool), words)}\n${remarks.join("\n")}\n`);
  });
}

export function check(
  context: Context,
  path: string,
  options: OfficeOptions & { on?: Day; encoding?: string },
): Promise<void> {
  return withOffice(context, options, async (office) => {
    const { readPublishedList, sourceOfFile } = await import("../../formats/index.js");
    (await import("../report-files.js")).checkEncoding(options.encoding);
    const published = context.accept(
      await readPublishedList(await sourceOfFile(path), { ...options, country: await getCountry(office) }),
    );
    const outcome = await checkList(office, published, options);
    const { list, agreeing, discrepancies } = outcome;
    respond(context, options, outcome, () => {
      const rows = discrepancies.map(({ kind, id, name, ours, theirs, line }) => [
        line,
        id,
        name,
        ours ?? "-",
        theirs ?? "-",
        context.words.text(`discrepancy.${kind}`),
      ]);
      printTable(context, ["line", "id", "name", "ours", "theirs", "note"], rows);
      context.print(message("desk.checked", { list: formatDay(list), agreeing, differing: discrepancies.length }));
    });
    if (discrepancies.length > 0) context.exitCode = EXIT.refused;
  });
}
