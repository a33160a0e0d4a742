import { formatDay, message } from "../../chess/index.js";
import { readDecisions, sourceOfFile } from "../../formats/index.js";
import { DECISION_DAYS, under } from "../../json/index.js";
import {
  type DecisionImport,
  type DecisionView,
  enterDecision,
  getCountry,
  importDecisions,
  listDecisions,
  type NewDecision,
  revokeDecision,
} from "../../office/index.js";
import type { Context } from "../context.js";
import { titledName } from "../output/list.js";
import { checkEncoding } from "../report-files.js";
import type { OfficeOptions } from "./options.js";
import { printTable, respond } from "./print.js";
import { placementText } from "./receipts.js";
import { withOffice } from "./session.js";

function printDecisions(context: Context, decisions: readonly DecisionView[]): void {
  const rows = decisions.map((decision) => {
    const { id, date, kind, player, playerName, playerTitle, event, value, revoked, note } = decision;
    const standing = decision.lapsed ? context.words.text("desk.event-withdrawn") : placementText(context, [decision]);
    const list = revoked ? context.words.text("state.revoked") : standing;
    return [
      id,
      formatDay(date),
      kind,
      player,
      playerName && titledName(playerName, playerTitle),
      event,
      value,
      list,
      note,
    ];
  });
  printTable(context, ["id", "date", "kind", "player", "name", "event", "value", "list", "note"], rows);
}

function tell(
  context: Context,
  options: OfficeOptions,
  data: DecisionView | DecisionImport,
  decisions: readonly DecisionView[],
): void {
  respond(context, options, data, () => printDecisions(context, decisions), [
    ...DECISION_DAYS,
    ...under("added", DECISION_DAYS),
  ]);
  if (decisions.some(({ standing }) => standing === "published")) context.tell(message("desk.may-need-revising"));
}

export function importFile(
  context: Context,
  path: string,
  options: OfficeOptions & { encoding?: string },
): Promise<void> {
  checkEncoding(options.encoding);
  return withOffice(context, options, async (office, actor) => {
    const decisions = context.accept(
      await readDecisions(await sourceOfFile(path), { ...options, country: await getCountry(office) }),
    );
    const outcome = await importDecisions(office, actor, decisions, options.pool);
    tell(context, options, outcome, outcome.added);
    context.tell(message("desk.decisions-imported", { added: outcome.added.length, known: outcome.known }));
  });
}

export async function add(
  context: Context,
  kind: string,
  options: OfficeOptions & Omit<NewDecision, "kind">,
): Promise<void> {
  const decision = await withOffice(context, options, (office, actor) =>
    enterDecision(office, actor, { ...options, kind }),
  );
  tell(context, options, decision, [decision]);
}

export async function revoke(context: Context, id: number, options: OfficeOptions): Promise<void> {
  const decision = await withOffice(context, options, (office, actor) => revokeDecision(office, actor, id));
  tell(context, options, decision, [decision]);
}

export async function list(context: Context, options: OfficeOptions & { player?: string }): Promise<void> {
  const decisions = await withOffice(context, options, (office) => listDecisions(office, options));
  respond(
    context,
    options,
    decisions,
    () => (decisions.length > 0 ? printDecisions(context, decisions) : context.tell(message("desk.none"))),
    DECISION_DAYS,
  );
}
