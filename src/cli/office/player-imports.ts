import { hasErrors, message, Refusal } from "../../chess/index.js";
import { sourceOfFile } from "../../formats/index.js";
import { RECEIPT_DAYS, under } from "../../json/index.js";
import {
  importRegister,
  listImports,
  listPools,
  type RegisterFileOptions,
  refusalsOf,
  undoImport,
} from "../../office/index.js";
import type { Context } from "../context.js";
import { checkEncoding } from "../report-files.js";
import type { OfficeOptions } from "./options.js";
import { MOST_CHANGES_SHOWN, printChanges } from "./player-changes.js";
import { printTable, respond } from "./print.js";
import { printReceipts } from "./receipts.js";
import { withOffice } from "./session.js";

function printMembers(context: Context, title: string, members: readonly { id: string; name: string }[]): void {
  if (members.length === 0) return;
  context.io.out(`${title}\n`);
  const shown = members.slice(0, MOST_CHANGES_SHOWN);
  printTable(
    context,
    ["id", "name"],
    shown.map(({ id, name }) => [id, name]),
    "  ",
  );
  if (shown.length < members.length) context.print(message("staff.more", { count: members.length - shown.length }));
}

export async function importFile(
  context: Context,
  path: string,
  options: OfficeOptions & RegisterFileOptions,
): Promise<void> {
  checkEncoding(options.encoding);
  const { effect: _effect, ...outcome } = await withOffice(context, options, async (office, actor) =>
    importRegister(office, actor, await sourceOfFile(path), options),
  );
  const { id, added, changed, unchanged, released, warnings, doubts } = outcome;
  const counts = { added: added.length, changed: changed.length, unchanged };
  context.report(warnings);
  respond(
    context,
    options,
    { ...outcome, added: added.map(({ id, name }) => ({ id, name })) },
    () => {
      printChanges(context, changed);
      if (options.dryRun)
        printMembers(context, context.words.text("staff.import.added", { count: added.length }), added);
      context.print(message(options.dryRun ? "staff.import.would" : "desk.imported", counts));
      if (!options.dryRun) printReceipts(context, released);
    },
    ["changed.withheld.list", ...under("released", RECEIPT_DAYS)],
  );
  const open = refusalsOf(doubts, path);
  if (hasErrors(open)) throw new Refusal(open);
  if (options.dryRun) return context.tell(message("staff.import.not-yet"));
  if (added.length + changed.length === 0) return;
  context.tell(message("desk.can-be-undone", { id: String(id) }));
  if (options.correction) context.tell(message("desk.may-need-revising"));
}

export async function list(context: Context, options: OfficeOptions): Promise<void> {
  const { words } = context;
  const imports = await withOffice(context, options, listImports);
  const rows = imports.map(({ id, at, actor, action, undone }) => [
    id,
    at.slice(0, 10),
    actor,
    words.say(action),
    undone ? words.text("staff.import.undone") : null,
  ]);
  respond(context, options, imports, () => printTable(context, ["id", "when", "who", "what", "state"], rows));
}

export function undo(
  context: Context,
  id: number | undefined,
  options: OfficeOptions & { dryRun?: boolean },
): Promise<void> {
  return withOffice(context, options, async (office, actor) => {
    const undoing = await undoImport(office, actor, id, options);
    const { restored, removed, kept } = undoing;
    const counts = { restored: restored.length, removed: removed.length, kept: kept.length };
    respond(context, options, undoing, () => {
      printChanges(context, restored);
      printMembers(context, context.words.text("desk.undo-removed"), removed);
      printMembers(context, context.words.text("desk.undo-kept"), kept);
      context.print(message(options.dryRun ? "desk.undo-would" : "desk.undo-done", counts));
    });
    const hasLists = (await listPools(office)).some(({ lastList }) => lastList !== null);
    if (hasLists && !options.dryRun && restored.length > 0) context.tell(message("desk.may-need-revising"));
  });
}
