import { type Day, error, later, message, Refusal } from "../../chess/index.js";
import { type Actor, type Office, requireWhy, type Writing } from "../office.js";
import { findPerson } from "../register/lookup.js";
import { grantEventAbroad } from "./abroad.js";
import { grantFideRating } from "./fide-rating.js";
import { grantLicence, grantTransfer } from "./membership.js";
import { loadOpenRequest, type OfficeRequest } from "./requests.js";
import type { RequestKind } from "./tables.js";

/** What granting does, in the write that answers. */
const GRANTS: Record<RequestKind, (writing: Writing, request: OfficeRequest) => Promise<void>> = {
  "event-abroad": grantEventAbroad,
  "fide-rating": grantFideRating,
  transfer: grantTransfer,
  licence: grantLicence,
};

/** The day that granting takes unless the officer gives another. A transfer never reaches back by itself. */
export function dayToGrant({ kind, day }: OfficeRequest, today: Day): Day | null {
  return kind === "transfer" && day !== null ? later(day, today) : day;
}

/** Answers them all, or none. Declining needs reasons: the actor's `why`. `day` takes the place of the one asked for. */
export function answerRequests(
  office: Office,
  actor: Actor,
  ids: readonly number[],
  state: "granted" | "declined",
  day?: Day,
): Promise<OfficeRequest[]> {
  return office.write(actor, async (writing) => {
    if (state === "declined") requireWhy(actor);
    const answered: OfficeRequest[] = [];
    for (const id of new Set(ids)) {
      const asked = await loadOpenRequest(writing, id);
      if (day !== undefined && asked.day === null) throw new Refusal(error("request.takes-no-day", { id: String(id) }));
      const request = state === "granted" ? { ...asked, day: day ?? dayToGrant(asked, writing.today) } : asked;
      if (state === "granted") await GRANTS[request.kind](writing, request);
      const answer = { state, day: request.day, answered: writing.seq };
      await writing.db.updateTable("requests").set(answer).where("id", "=", id).execute();
      const values = { id: String(id), state, kind: message(`request.kind.${request.kind}`) };
      const { person } = await findPerson(writing, request.player);
      writing.log(message("log.request-answered", values), { member: person.key, report: request.report });
      answered.push({ ...request, state, reasons: actor.why ?? null });
    }
    return answered;
  });
}
