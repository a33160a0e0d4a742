import { error, formatDay, message, type Problem, Refusal, warning } from "../../chess/index.js";
import {
  changeSettings,
  createTournament,
  found,
  type NewTournament,
  type Overruling,
  refuseAny,
  type Settings,
  type Tournament,
} from "../../tournaments/index.js";
import { loadAccount } from "../accounts/accounts.js";
import { isOfficer } from "../accounts/roles.js";
import type { Office, Session } from "../office.js";
import { loadPool, type Pool, type PoolName, rulebookOf } from "../pools.js";
import { nextId } from "../storage/queries.js";
import { mayOrganise, type Runner } from "./access.js";
import { poolWithId } from "./ratings.js";
import { type Change, PLAIN_TERMS, recordChange, type StoredTournament, storedOf } from "./stored.js";
import { NO_AFFAIRS } from "./teams/affairs.js";
import { requireShort } from "./texts.js";

export interface EventSettings extends Omit<Settings, "federation"> {
  /** Lets members ask for entry on the event's page. */
  readonly takesRequests?: boolean | undefined;
  /** Files each result as it comes, to be rated before the event ends. */
  readonly asItGoes?: boolean | undefined;
  /** The name of the account that runs it; null for none but officers. */
  readonly owner?: string | null | undefined;
}

export type NewEvent = EventSettings & Omit<NewTournament, "federation"> & Overruling & { readonly pool?: PoolName };

/** An event's class and type decide how it is rated, and `asItGoes` when, so as in a report they need an officer's word. */
export function checkSettings(runner: Runner, settings: EventSettings): void {
  const { name, city, arbiter, deputies, type, owner } = settings;
  requireShort({ name, city, arbiter, deputies, type, class: settings.class, timeControl: settings.timeControl?.text });
  if (!isOfficer(runner) && [type, settings.class, owner, settings.asItGoes].some((value) => value !== undefined)) {
    throw new Refusal(error("running.officers-only"));
  }
}

export async function ownerOf(
  session: Session,
  name: string | null | undefined,
  present: number | null,
): Promise<number | null> {
  if (name === undefined) return present;
  if (name === null) return null;
  const account = await loadAccount(session, name);
  if (!mayOrganise(account)) throw new Refusal(error("running.not-an-arbiter", { name: account.name }));
  return account.id;
}

/** Said while it can still be put right, since the desk would hold the report. */
export async function settingWarnings(session: Session, { pool, tournament }: StoredTournament): Promise<Problem[]> {
  const { needs = [] } = rulebookOf(session.office, await poolWithId(session, pool));
  return found(
    !tournament.details.timeControl && needs.includes("time-control") && warning("running.needs-time-control"),
  );
}

/** Not yet stored. It is of the federation whose rulebook the pool has. */
export async function blankFor(
  { db, office }: Session,
  runner: Runner,
  pool: Pool,
  tournament: Tournament,
): Promise<StoredTournament> {
  const details = { ...tournament.details, federation: rulebookOf(office, pool).federation ?? null };
  return {
    id: await nextId(db, "tournaments"),
    pool: pool.id,
    owner: runner.id,
    tournament: { ...tournament, details },
    members: new Map(),
    takesRequests: false,
    stamp: 0,
    report: null,
    filed: null,
    delay: null,
    season: null,
    asItGoes: false,
    affairs: NO_AFFAIRS,
    firstSection: null,
    open: PLAIN_TERMS,
  };
}

/** The twin of an event that is still as it was announced is most often the same one, sent again. */
export async function requireNoTwin(
  { db }: Session,
  { pool, tournament: { details, format, players } }: StoredTournament,
  { anyway }: Overruling,
): Promise<void> {
  const { name, start } = details;
  const query = db.selectFrom("tournaments").selectAll();
  const rows = await query.where((eb) => eb.and({ pool, start, system: format.system, state: "open" })).execute();
  const isTwin = ({ rounds, details, players: entered }: Tournament): boolean =>
    details.name === name && rounds.length === 0 && entered.length === players.length;
  const twin = rows.map(storedOf).find(({ tournament }) => isTwin(tournament));
  if (twin && !anyway)
    throw new Refusal(warning("running.announced-already", { name, date: formatDay(start), id: String(twin.id) }));
}

/** Gives the new tournament's id. It is public from now on. */
export function announceTournament(office: Office, runner: Runner, fields: NewEvent): Promise<number> {
  return office.writeAside(async (session) => {
    if (!mayOrganise(runner)) throw new Refusal(error("running.organisers-only"));
    if (fields.format.system === "challenge") throw new Refusal(error("challenge.fixed"));
    checkSettings(runner, fields);
    const blank = await blankFor(session, runner, await loadPool(session, fields.pool), createTournament(fields));
    await requireNoTwin(session, blank, fields);
    await recordChange(session, runner, blank, {
      owner: await ownerOf(session, fields.owner, blank.owner),
      takesRequests: fields.takesRequests ?? false,
      asItGoes: fields.asItGoes ?? false,
      action: message("running.did.create"),
    });
    return blank.id;
  });
}

export async function applySettings(
  session: Session,
  runner: Runner,
  stored: StoredTournament,
  settings: EventSettings,
): Promise<Change> {
  checkSettings(runner, settings);
  const { asItGoes = stored.asItGoes } = settings;
  const tournament = changeSettings(stored.tournament, settings);
  refuseAny(
    found(
      stored.asItGoes && !asItGoes && stored.report !== null && error("running.filed-in-part"),
      stored.season !== null && !tournament.teams && error("tournament.has-teams"),
    ),
  );
  return {
    tournament,
    asItGoes,
    takesRequests: settings.takesRequests ?? stored.takesRequests,
    owner: await ownerOf(session, settings.owner, stored.owner),
    action: message("running.did.settings"),
  };
}
