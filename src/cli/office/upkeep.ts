import { formatDay, message, warning } from "../../chess/index.js";
import { DESK_DAYS } from "../../json/index.js";
import { backUpOffice, getDesk, getMovingIn, type LogEntry, readLog, restoreOffice } from "../../office/index.js";
import type { Context } from "../context.js";
import { printAppeals } from "./appeals.js";
import type { OfficeOptions } from "./options.js";
import { printIndented, printTable, respond } from "./print.js";
import { printReceipts } from "./receipts.js";
import { printDuties } from "./reports.js";
import { printRequests } from "./requests.js";
import { actorOf, addressOf, withOffice } from "./session.js";

export async function desk(context: Context, options: OfficeOptions): Promise<void> {
  const [waiting, movingIn] = await withOffice(
    context,
    options,
    async (office) => [await getDesk(office), await getMovingIn(office)] as const,
  );
  const { pools, held, appeals, duties, requests, erasures } = waiting;
  context.report(erasures.map((id) => warning("staff.anonymise.unfinished", { id })));
  respond(
    context,
    options,
    waiting,
    () => {
      if (movingIn.some(({ opening, hasMembers }) => opening === null && !hasMembers))
        context.print(message("desk.start"));
      for (const { pool, opening, hasOpeningRatings, hasReports } of movingIn) {
        const step = !hasOpeningRatings ? "register" : hasReports ? "compare" : "reports";
        if (opening !== null) context.print(message("desk.moving-in", { pool, opening: formatDay(opening), step }));
      }
      for (const { pool, toRevise, toPublish, next } of pools) {
        if (toRevise.length > 0)
          context.print(message("desk.to-revise", { pool, count: toRevise.length, first: formatDay(toRevise[0]!) }));
        if (toPublish.length > 0)
          context.print(
            message("desk.to-publish", { pool, count: toPublish.length, last: formatDay(toPublish.at(-1)!) }),
          );
        if (next)
          context.print(
            message("desk.next-list", { pool, list: formatDay(next.list), closes: formatDay(next.closes) }),
          );
      }
      context.print(message("desk.waiting", { held: held.length, appeals: appeals.length, duties: duties.length }));
      printReceipts(context, held);
      printAppeals(context, appeals);
      if (requests.length > 0) context.print(message("desk.open-requests", { count: requests.length }));
      printRequests(context, requests);
      printDuties(context, duties);
      for (const { what } of waiting.reminders) printIndented(context, what, 0);
    },
    DESK_DAYS,
  );
}

export function printLog(context: Context, entries: readonly LogEntry[], indent = ""): void {
  const rows = entries.map(({ at, actor, action, member, report, why }) => {
    return [`${at.slice(0, 10)} ${at.slice(11, 16)}Z`, actor, context.words.say(action), report, member, why];
  });
  printTable(context, ["when", "who", "what", "report", "player", "why"], rows, indent);
}

export async function log(
  context: Context,
  options: OfficeOptions & { player?: string; report?: number; limit: number },
): Promise<void> {
  const { player: member, report, limit } = options;
  const entries = await withOffice(context, options, (office) => readLog(office, { member, report, limit }));
  respond(context, options, entries, () => printLog(context, entries));
}

export async function backup(
  context: Context,
  file: string,
  options: OfficeOptions & { overwrite?: boolean },
): Promise<void> {
  await withOffice(context, options, (office) => backUpOffice(office, file, options));
  respond(context, options, { file }, () => context.print(message("desk.backed-up", { file })));
}

export async function restore(
  context: Context,
  file: string,
  options: OfficeOptions & { overwrite?: boolean },
): Promise<void> {
  const { revived } = await restoreOffice(addressOf(context, options), file, actorOf(context, options), options);
  respond(context, options, { file, revived }, () => context.print(message("desk.restored", { file })));
  if (revived.length > 0) context.report([warning("desk.revived", { names: revived.join(", ") })]);
}
