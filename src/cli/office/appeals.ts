import { formatDay, message } from "../../chess/index.js";
import { APPEAL_DAYS } from "../../json/index.js";
import { noteText } from "../../messages/explanation.js";
import { correctionText, movedText } from "../../messages/notices.js";
import {
  type Appeal,
  decideAppeal,
  escalateAppeal,
  fileAppeal,
  getAppeal,
  listAppeals,
  type NewAppeal,
  nameCorrection,
  type Verdict,
} from "../../office/index.js";
import type { Context } from "../context.js";
import { titledName } from "../output/list.js";
import { warningOfNewClubs } from "./clubs.js";
import type { OfficeOptions } from "./options.js";
import { printFields, printTable, respond } from "./print.js";
import { withOffice } from "./session.js";

function printAppeal(context: Context, appeal: Appeal): void {
  const { words } = context;
  const { id, player, playerName, list, edition, fee, refund, correction, moved, state, steps, evidence } = appeal;
  printFields(context, {
    id,
    player: `${titledName(playerName, appeal.playerTitle)} (${player})`,
    list: formatDay(list),
    edition,
    rating: appeal.contested,
    filed: formatDay(appeal.filed),
    sender: appeal.filedBy,
    club: appeal.club,
    claim: appeal.claim,
    evidence,
    fee: fee && `${fee.amount} ${fee.currency}`,
    state: words.text(`state.${state}`),
    instance: words.say(appeal.instance),
    refund:
      refund && words.text("desk.refund", { returned: String(refund.returned), why: noteText(refund.why, words) }),
  });
  const rows = steps.map(({ date, instance, outcome, reasons }) => [
    formatDay(date),
    words.say(instance),
    words.text(`state.${outcome}`),
    reasons,
  ]);
  printTable(context, ["date", "instance", "state", "why"], rows, "  ");
  if (correction) context.io.out(`${correctionText(correction, words, formatDay)}\n`);
  else if (state === "upheld" && moved)
    context.io.out(`${movedText(moved, words, formatDay)}\n  ratebook appeals corrected ${id}\n`);
  else if (state === "upheld") context.print(message("desk.appeal-awaits-correction"));
  else if (state === "dismissed" && evidence === null) context.print(message("desk.appeal-no-evidence"));
}

export function printAppeals(context: Context, appeals: readonly Appeal[]): void {
  const { words } = context;
  const rows = appeals.map(({ id, player, playerName, playerTitle, list, filed, state, instance }) => {
    return [
      id,
      player,
      titledName(playerName, playerTitle),
      formatDay(list),
      formatDay(filed),
      words.text(`state.${state}`),
      words.say(instance),
    ];
  });
  printTable(context, ["id", "player", "name", "list", "filed", "state", "instance"], rows);
}

function tell(context: Context, options: OfficeOptions, appeal: Appeal): void {
  respond(context, options, appeal, () => printAppeal(context, appeal), APPEAL_DAYS);
}

export async function file(
  context: Context,
  player: string,
  options: OfficeOptions & Omit<NewAppeal, "player">,
): Promise<void> {
  tell(
    context,
    options,
    await warningOfNewClubs(context, options, (office, actor) => fileAppeal(office, actor, { ...options, player })),
  );
}

export async function decide(context: Context, id: number, options: OfficeOptions & Verdict): Promise<void> {
  tell(
    context,
    options,
    await withOffice(context, options, (office, actor) => decideAppeal(office, actor, id, options)),
  );
}

export async function escalate(context: Context, id: number, options: OfficeOptions): Promise<void> {
  tell(context, options, await withOffice(context, options, (office, actor) => escalateAppeal(office, actor, id)));
}

export async function corrected(
  context: Context,
  id: number,
  options: OfficeOptions & { edition?: number },
): Promise<void> {
  const appeal = await withOffice(context, options, (office, actor) =>
    nameCorrection(office, actor, id, options.edition),
  );
  tell(context, options, appeal);
}

export async function show(context: Context, id: number, options: OfficeOptions): Promise<void> {
  tell(context, options, await withOffice(context, options, (office) => getAppeal(office, id)));
}

export async function list(context: Context, options: OfficeOptions & { state?: Appeal["state"] }): Promise<void> {
  const appeals = await withOffice(context, options, (office) => listAppeals(office, options));
  respond(
    context,
    options,
    appeals,
    () => (appeals.length > 0 ? printAppeals(context, appeals) : context.tell(message("desk.none"))),
    APPEAL_DAYS,
  );
}
