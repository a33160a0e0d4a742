import { type Day, error, formatDay, message } from "../../chess/index.js";
import { editionJson, moveJson } from "../../json/index.js";
import { retractionText } from "../../messages/notices.js";
import {
  type Figures,
  getEdition,
  getEditionChanges,
  type Move,
  previewRetraction,
  previewRevision,
  type Revision,
  retractLists,
  reviseLists,
} from "../../office/index.js";
import { signed } from "../../rating/index.js";
import { type Context, UsageError } from "../context.js";
import { watched } from "./editions.js";
import type { OfficeOptions } from "./options.js";
import { printTable, respond } from "./print.js";
import { withOffice } from "./session.js";
import { printLog } from "./upkeep.js";

interface ReviseOptions extends OfficeOptions {
  readonly cause?: string;
  readonly dryRun?: boolean;
  readonly forward?: boolean;
  /** False for none. */
  readonly appeal?: number[] | false;
}

function printMoves(context: Context, moves: readonly Move[]): void {
  const { words } = context;
  const rows = moves.map(({ id, name, before, after, why }) => {
    const differs = (field: "status" | "category"): boolean => !!before && !!after && before[field] !== after[field];
    const text = (row: Figures | null): string =>
      [
        row?.rating ?? "-",
        differs("status") && words.text(`status.${row!.status}`),
        differs("category") && row!.category,
      ]
        .filter(Boolean)
        .join(" ");
    const change = before?.rating && after?.rating ? signed(after.rating - before.rating) : null;
    return [id, name, text(before), text(after), change, words.sayAll(why)];
  });
  printTable(context, ["id", "name", "before", "after", "change", "why"], rows, "  ");
}

function printRevision(context: Context, { lists, appeals, cause, forward }: Revision): void {
  const { words } = context;
  for (const { list, edition, moves, cause: own } of lists) {
    if (moves === null) continue;
    const values = { list: formatDay(list), count: moves.length };
    context.print(
      edition === null ? message("desk.forward-list", values) : message("desk.revised-list", { ...values, edition }),
    );
    printMoves(context, moves);
    if (!forward) context.print(message("desk.public-cause", { cause: words.sayAll(own, " ") }));
    context.io.out("\n");
  }
  if (forward) context.print(message("desk.public-cause", { cause: words.sayAll(cause, " ") }));
  for (const { id, playerName: name, before, after, corrects } of appeals) {
    const ratings = { before: String(before?.rating ?? "-"), after: String(after?.rating ?? "-") };
    context.print(message("desk.appeal-touched", { id: String(id), name, ...ratings, corrects: String(corrects) }));
  }
}

export async function revise(context: Context, options: ReviseOptions): Promise<void> {
  const { pool, cause, forward, appeal, dryRun = false } = options;
  if (!dryRun && options.why === undefined) throw new UsageError(error("desk.revise-needs-why"));
  const revision = await withOffice(context, options, (office, actor) =>
    watched(context, (onProgress) => {
      const request = { pool, cause, forward, appeals: appeal === false ? [] : appeal, onProgress };
      return dryRun ? previewRevision(office, request) : reviseLists(office, actor, request);
    }),
  );
  const lists = revision.lists.map(({ list, ...rest }) => ({ date: list, ...rest }));
  const count = lists.length;
  respond(
    context,
    options,
    { dryRun, ...revision, lists },
    () => {
      if (count === 0) return;
      printRevision(context, revision);
      if (!dryRun) return;
      context.print(message("desk.done-since"));
      printLog(context, revision.since, "  ");
    },
    ["lists.date", "appeals.list"],
  );
  if (forward) context.tell(message("desk.carried", { count }));
  else context.tell(dryRun ? message("desk.would-revise", { count }) : message("desk.revised", { count }));
  if (dryRun && forward) context.tell(message("desk.only-looked"));
  else if (dryRun && count > 1) context.tell(message("desk.or-forward"));
}

export async function retract(
  context: Context,
  from: Day,
  options: OfficeOptions & { cause?: string; dryRun?: boolean },
): Promise<void> {
  const { pool, cause, dryRun = false } = options;
  const request = { pool, from, cause };
  const retraction = await withOffice(context, options, (office, actor) =>
    dryRun ? previewRetraction(office, request) : retractLists(office, actor, request),
  );
  const json = { dryRun, retracted: retraction.lists.map(formatDay), lastList: retraction.inForce };
  respond(context, options, json, () => context.io.out(`${retractionText(retraction, context.words, formatDay)}\n`), [
    "lastList",
  ]);
  if (dryRun) context.tell(message("desk.only-looked"));
}

export function changes(
  context: Context,
  on: Day | undefined,
  options: OfficeOptions & { edition?: number },
): Promise<void> {
  return withOffice(context, options, async (office) => {
    const edition = await getEdition(office, { pool: options.pool, on, edition: options.edition });
    const moves = await getEditionChanges(office, { pool: edition.pool, on: edition.list, edition: edition.number });
    respond(
      context,
      options,
      { ...editionJson(edition, context.words), moves: moves.map((move) => moveJson(move, context.words)) },
      () => {
        context.print(
          message("desk.revised-list", { list: formatDay(edition.list), edition: edition.number, count: moves.length }),
        );
        if (edition.cause.length > 0)
          context.print(message("desk.public-cause", { cause: context.words.sayAll(edition.cause, " ") }));
        printMoves(context, moves);
      },
    );
  });
}
