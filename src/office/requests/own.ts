// What a member asks for in person.
import type { Office } from "../office.js";
import { findPerson } from "../register/lookup.js";
import { loadRequests, type OfficeRequest } from "./requests.js";

/** All that has been asked for about a member, by them or by a club. */
export function listOwnRequests(office: Office, player: string): Promise<OfficeRequest[]> {
  return office.read(async (session) => loadRequests(session, { members: (await findPerson(session, player)).keys }));
}
