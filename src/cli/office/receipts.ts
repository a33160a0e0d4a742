import { formatDay, message, type Problem, warning } from "../../chess/index.js";
import type { CheckedReport, OpenPoint, Placement, Receipt } from "../../office/index.js";
import { reasonMessage } from "../../rating/index.js";
import type { Context } from "../context.js";
import { printIndented, printTable } from "./print.js";

/** In a register with no ids, a name stands for one. */
function forShell(text: string): string {
  return /^[\w=.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function optionFor(point: OpenPoint): string {
  if (point.kind === "entrant") {
    const answers = [point.candidates[0]!.member.id, "new", "guest"];
    return answers.map((answer) => `--match ${forShell(`${point.entrant + 1}=${answer}`)}`).join(" | ");
  }
  if (point.kind === "duplicate") return `--replaces ${point.report} | --part-of ${point.report} | --confirm duplicate`;
  if (point.message.code === "open.future-report") return "--event reported=…";
  if (point.kind === "future") return "--event start=… --event end=… | --round-date ROUND=DATE";
  if (point.kind === "undated") return "--round-date ROUND=DATE | --confirm undated";
  if (point.kind === "correction") return "--confirm correction";
  if (point.kind === "time-control") return "--event time_control=… | --confirm time-control";
  if (point.kind === "federation") return "--confirm federation [--event abroad=yes]";
  return point.kind === "no-witness"
    ? "--event witness=… | --confirm no-witness"
    : `--confirm ${point.kind} | --reject ${point.kind}`;
}

function printDifferences(context: Context, { added, differences }: Pick<Receipt, "added" | "differences">): void {
  const lines = [...(added > 0 ? [message("desk.adds", { count: added })] : []), ...differences];
  for (const line of lines.length > 0 ? lines : [message("desk.no-difference")]) printIndented(context, line, 2);
}

/** For an instalment or a correction. */
export function printChanges(
  context: Context,
  report: Pick<Receipt, "is" | "eventId" | "added" | "differences">,
): void {
  if (report.is !== "instalment" && report.is !== "correction") return;
  printIndented(context, message(`desk.is.${report.is}`, { id: String(report.eventId) }));
  printDifferences(context, report);
}

export function printOpen(context: Context, id: number, open: readonly OpenPoint[]): void {
  const isStranger = (point: OpenPoint): boolean => point.kind === "entrant" && point.candidates.length === 0;
  for (const point of open) {
    printIndented(context, point.message);
    if (point.kind === "duplicate") printDifferences(context, point);
    for (const { member, evidence } of point.kind === "entrant" ? point.candidates : []) {
      printIndented(
        context,
        message("desk.candidate", { id: member.id, name: member.name, evidence, count: evidence.length }),
        2,
      );
    }
    if (!isStranger(point))
      printIndented(context, message("desk.settle-with", { id: String(id), option: optionFor(point) }), 2);
    if (point.kind === "future" && point.game !== undefined)
      printIndented(context, message("desk.redate-game", { id: String(id), game: String(point.game + 1) }), 2);
  }
  if (open.some(isStranger)) printIndented(context, message("desk.settle-strangers", { id: String(id) }));
}

export function placementText(
  { words }: Context,
  lists: readonly Placement[],
  namesPools = lists.some(({ pool }) => pool !== lists[0]!.pool),
): string {
  return lists
    .map(
      ({ pool, list, standing }) =>
        words.text("desk.placement", { list: formatDay(list), standing: standing.replace("-", "_") }) +
        (namesPools ? ` [${pool}]` : ""),
    )
    .join(", ");
}

export function printReceipts(context: Context, receipts: readonly Receipt[]): void {
  for (const receipt of receipts) {
    const { id, event, state, copy, open, lists } = receipt;
    context.print(
      message("desk.receipt", {
        id: String(id),
        event,
        state: copy ? "copy" : state === "applied" ? "accepted" : state,
        lists: placementText(context, lists),
      }),
    );
    printChanges(context, receipt);
    printOpen(context, id, open);
  }
}

/** What `--dry-run` shows. */
export function printChecks(context: Context, reports: readonly CheckedReport[]): void {
  for (const report of reports) {
    printReceipts(context, [report]);
    const rows = report.entrants.map(({ reported, is, id, name }, index) => [
      index + 1,
      reported,
      context.words.text(`entrant.${is}`),
      id,
      id && name,
    ]);
    printTable(context, ["rank", "entrant", "is", "id", "name"], rows, "  ");
    for (const { names, reason } of report.uncounted)
      printIndented(context, message("staff.uncounted.named", { names: names.join("; "), why: reasonMessage(reason) }));
  }
}

/** What an officer must not miss, on standard error whatever the format. */
export function warnOfReceipts(context: Context, receipts: readonly Receipt[]): void {
  const problems = receipts.flatMap(({ id, event, state, copy, unchanged, lists }): Problem[] => {
    const values = { id: String(id), event };
    if (copy) return [warning("desk.copy", { ...values, state })];
    if (state === "held") return [warning("desk.held", values)];
    if (unchanged) return [warning("desk.unchanged", values)];
    return lists.flatMap(({ list, standing, excluded }) => [
      ...(standing === "published" ? [warning("desk.on-published-list", { ...values, list: formatDay(list) })] : []),
      ...(excluded && state === "accepted" && standing !== "before-opening"
        ? [warning("event.not-counted", { event, why: reasonMessage(excluded) })]
        : []),
    ]);
  });
  context.report([...problems, ...receipts.flatMap((receipt) => (receipt.copy ? [] : receipt.warnings))]);
}
