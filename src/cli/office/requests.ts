import { type Day, formatDay, formatDayOrNull, message } from "../../chess/index.js";
import { REQUEST_DAYS } from "../../json/index.js";
import {
  answerRequests,
  askForLicences,
  askForTransfer,
  listRequests,
  type OfficeRequest,
} from "../../office/index.js";
import type { Context } from "../context.js";
import { titledName } from "../output/list.js";
import type { OfficeOptions } from "./options.js";
import { printTable, respond } from "./print.js";
import { withOffice } from "./session.js";

export function printRequests(context: Context, requests: readonly OfficeRequest[]): void {
  const { words } = context;
  const rows = requests.map(({ id, kind, event, player, playerName, playerTitle, club, day, filed, state }) => [
    id,
    [words.text(`request.kind.${kind}`), event].filter(Boolean).join(": "),
    player,
    titledName(playerName, playerTitle),
    club,
    formatDayOrNull(day),
    formatDay(filed),
    words.text(`state.${state}`),
  ]);
  printTable(context, ["id", "kind", "player", "name", "club", "date", "filed", "state"], rows);
}

function deliver(context: Context, options: OfficeOptions, requests: readonly OfficeRequest[]): void {
  respond(context, options, requests, () => printRequests(context, requests), REQUEST_DAYS);
}

export async function list(
  context: Context,
  options: OfficeOptions & { club?: string; state?: OfficeRequest["state"] },
): Promise<void> {
  const { club, state } = options;
  const requests = await withOffice(context, options, (office) => listRequests(office, { club, state }));
  if (requests.length === 0) context.tell(message("staff.requests.none"));
  deliver(context, options, requests);
}

export function transfer(
  context: Context,
  player: string,
  options: OfficeOptions & { club: string; from?: Day },
): Promise<void> {
  return withOffice(context, options, async (office, actor) =>
    deliver(context, options, [await askForTransfer(office, actor, { ...options, player })]),
  );
}

export function licence(
  context: Context,
  players: readonly string[],
  options: OfficeOptions & { club: string; until: Day },
): Promise<void> {
  return withOffice(context, options, async (office, actor) =>
    deliver(context, options, await askForLicences(office, actor, { ...options, players })),
  );
}

export function answer(
  context: Context,
  ids: readonly number[],
  state: "granted" | "declined",
  options: OfficeOptions & { date?: Day },
): Promise<void> {
  return withOffice(context, options, async (office, actor) =>
    deliver(context, options, await answerRequests(office, actor, ids, state, options.date)),
  );
}
