// A club asks for a member of another to be transferred to it, or for its members' licences to be renewed.
import { addMonths, type Day, error, formatDay, Refusal } from "../../chess/index.js";
import { loadClubs } from "../clubs/clubs.js";
import type { Actor, Office, Writing } from "../office.js";
import { amendMember } from "../register/edit.js";
import { type FoundMember, findPerson } from "../register/lookup.js";
import { clubOn } from "../register/transfers.js";
import { addRequest, loadRequests, type OfficeRequest } from "./requests.js";
import type { RequestKind } from "./tables.js";

/** A day further ahead is most likely a mistyped year. */
const MOST_MONTHS_AHEAD = 36;

function checkDay({ today }: Writing, day: Day): void {
  const last = addMonths(today, MOST_MONTHS_AHEAD);
  if (today <= day && day <= last) return;
  throw new Refusal(error("request.bad-day", { day: formatDay(day), first: formatDay(today), last: formatDay(last) }));
}

async function findUnasked(writing: Writing, player: string, kind: RequestKind, club: string): Promise<FoundMember> {
  const found = await findPerson(writing, player, { isPublic: true });
  const { id, name, anonymous } = found.person;
  if (anonymous) throw new Refusal(error("office.is-anonymous", { id }));
  const open = (await loadRequests(writing, { members: found.keys, club, state: "open" })).find(
    (other) => other.kind === kind,
  );
  if (open) throw new Refusal(error("request.still-open", { id: String(open.id), player: name || id }));
  return found;
}

export interface TransferRequest {
  /** The club that asks, and that the member is to join. */
  readonly club: string;
  readonly player: string;
  /** By default, today. */
  readonly from?: Day | undefined;
}

export function askForTransfer(office: Office, actor: Actor, request: TransferRequest): Promise<OfficeRequest> {
  return office.write(actor, async (writing) => {
    const { from = writing.today } = request;
    checkDay(writing, from);
    const { name: club } = (await loadClubs(writing)).find(request.club);
    const { person } = await findUnasked(writing, request.player, "transfer", club);
    if (clubOn(person, from) === club) {
      throw new Refusal(
        error("request.in-club-already", { player: person.name || person.id, club, day: formatDay(from) }),
      );
    }
    return addRequest(writing, { kind: "transfer", member: person.key, club, day: from });
  });
}

export async function grantTransfer(writing: Writing, { player, club, day }: OfficeRequest): Promise<void> {
  await amendMember(writing, player, { club }, { from: day! });
}

export interface LicenceRequest {
  readonly club: string;
  readonly players: readonly string[];
  /** The licences' last day. */
  readonly until: Day;
}

/** One request for each member. */
export function askForLicences(office: Office, actor: Actor, request: LicenceRequest): Promise<OfficeRequest[]> {
  return office.write(actor, async (writing) => {
    const { until } = request;
    checkDay(writing, until);
    if (request.players.length === 0) throw new Refusal(error("request.nobody-chosen"));
    const { name: club } = (await loadClubs(writing)).find(request.club);
    const filed: OfficeRequest[] = [];
    for (const player of new Set(request.players)) {
      const { person } = await findUnasked(writing, player, "licence", club);
      if (person.club !== club) throw new Refusal(error("request.not-own-player", { club }));
      if (person.licensedUntil !== null && person.licensedUntil >= until) {
        const values = { player: person.name || person.id, until: formatDay(person.licensedUntil) };
        throw new Refusal(error("request.licensed-already", values));
      }
      filed.push(await addRequest(writing, { kind: "licence", member: person.key, club, day: until }));
    }
    return filed;
  });
}

/** It never shortens a licence that has been renewed meanwhile. */
export async function grantLicence(writing: Writing, { player, day }: OfficeRequest): Promise<void> {
  const { licensedUntil } = (await findPerson(writing, player)).person;
  if (licensedUntil === null || licensedUntil < day!) await amendMember(writing, player, { licensedUntil: day });
}
