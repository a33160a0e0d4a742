// A season is a ladder of divisions, each of which is a team event like any other.
import { error, message, Refusal } from "../../../chess/index.js";
import { createTournament, found, isWholeIn, refuseAny, type Tournament } from "../../../tournaments/index.js";
import { isOfficer } from "../../accounts/roles.js";
import type { Office, Session } from "../../office.js";
import { loadPool, type PoolName, rulebookOf } from "../../pools.js";
import { asId, nextId } from "../../storage/queries.js";
import { mayRun, type Runner } from "../access.js";
import { poolWithId } from "../ratings.js";
import { blankFor, checkSettings, type NewEvent, ownerOf } from "../settings.js";
import { loadTournament, recordChange, type StoredTournament } from "../stored.js";
import type { TournamentTables } from "../tables.js";
import { requireShort } from "../texts.js";

export interface Division {
  /** A tournament's. */
  readonly id: number;
  readonly name: string;
}

export interface Season extends Omit<TournamentTables["seasons"], "divisions"> {
  /** From the top down. */
  readonly divisions: readonly Division[];
}

export interface SeasonSettings {
  readonly name?: string | undefined;
  /** How many teams go up from each division, and down into it. */
  readonly movers?: number | undefined;
  /** The name of the account that runs it; null for none but officers. */
  readonly controller?: string | null | undefined;
}

/** Each division starts with the same terms, and can then be changed as any event can. */
export interface NewSeason extends Pick<NewEvent, "start" | "end" | "timeControl" | "teamPlay">, SeasonSettings {
  readonly name: string;
  readonly pool?: PoolName;
  readonly divisions: readonly string[];
  readonly cycles?: number | undefined;
}

/** How long a season is taken to be, unless its end is given. */
export const USUAL_MONTHS = 8;
const MOST_DIVISIONS = 20;
export const MOST_MOVERS = 8;

export async function loadSeason({ db }: Session, id: number): Promise<Season> {
  const row = await db.selectFrom("seasons").selectAll().where("id", "=", asId(id)).executeTakeFirst();
  if (!row) throw new Refusal(error("league.unknown", { id: String(id) }));
  return { ...row, divisions: JSON.parse(row.divisions) };
}

export async function loadOwnSeason(session: Session, runner: Runner, id: number): Promise<Season> {
  const season = await loadSeason(session, id);
  if (!mayRun(runner, season)) throw new Refusal(error("running.not-yours"));
  return season;
}

export async function saveSeason({ db }: Session, season: Season): Promise<void> {
  const { name, movers, divisions } = season;
  requireShort({ name });
  refuseAny(
    found(
      name.trim() === "" && error("tournament.needs-name"),
      !isWholeIn(movers, 0, MOST_MOVERS) && error("league.bad-movers", { most: MOST_MOVERS }),
      !isWholeIn(divisions.length, 1, MOST_DIVISIONS) && error("league.needs-divisions", { most: MOST_DIVISIONS }),
    ),
  );
  const row = { ...season, name: name.trim(), divisions: JSON.stringify(divisions) };
  const insert = db.insertInto("seasons").values(row);
  await insert.onConflict((conflict) => conflict.column("id").doUpdateSet(row)).execute();
}

/** The same terms, with nobody entered. */
export function emptied({ keptApart: _apart, acceleration, ...terms }: Tournament): Tournament {
  return {
    ...terms,
    ...(acceleration === "baku" && { acceleration }),
    teams: [],
    players: [],
    rounds: [],
    adjustments: [],
    state: "open",
    lastKey: 0,
  };
}

/** Stores a division at the foot of a season, which is then still to be saved. */
export async function withDivision(
  session: Session,
  runner: Runner,
  season: Season,
  givenName: string,
  terms: Tournament,
): Promise<Season> {
  const name = givenName.trim();
  requireShort({ name });
  refuseAny(
    found(
      name === "" && error("league.needs-division-name"),
      season.divisions.some((other) => other.name === name) && error("entry.twice", { name }),
      season.divisions.length >= MOST_DIVISIONS && error("league.needs-divisions", { most: MOST_DIVISIONS }),
    ),
  );
  const tournament = { ...emptied(terms), details: { ...terms.details, name: eventName(season, name) } };
  const blank = await blankFor(session, runner, await poolWithId(session, season.pool), tournament);
  const action = message("running.did.create");
  await recordChange(session, runner, blank, { owner: season.owner, season: season.id, asItGoes: true, action });
  return { ...season, divisions: [...season.divisions, { id: blank.id, name }] };
}

function eventName(season: Season, division: string): string {
  return `${season.name.trim()} – ${division}`;
}

/** Its matches are rated as they are played, and that is for an officer to say. Gives the season's id. */
export function startLeague(office: Office, runner: Runner, fields: NewSeason): Promise<number> {
  return office.writeAside(async (session) => {
    if (!isOfficer(runner)) throw new Refusal(error("running.officers-only"));
    const { name, start, end, timeControl, teamPlay = {}, cycles, movers = 2 } = fields;
    checkSettings(runner, { name, timeControl });
    const pool = await loadPool(session, fields.pool);
    const twins = session.db.selectFrom("seasons").select("id").where("pool", "=", pool.id);
    if (await twins.where("name", "=", name.trim()).executeTakeFirst())
      throw new Refusal(error("league.exists", { name }));
    // Without it, the desk would hold the first match, and a captain couldn't say why.
    if (!timeControl && rulebookOf(office, pool).needs?.includes("time-control")) {
      throw new Refusal(error("league.needs-time-control"));
    }
    const format = { system: "round-robin", cycles } as const;
    const terms = createTournament({ name, start, end, timeControl, teamPlay, format });
    let season: Season = {
      id: await nextId(session.db, "seasons"),
      pool: pool.id,
      owner: await ownerOf(session, fields.controller, null),
      previous: null,
      name,
      movers,
      divisions: [],
    };
    for (const division of fields.divisions) season = await withDivision(session, runner, season, division, terms);
    await saveSeason(session, season);
    return season.id;
  });
}

/** It has the terms of the lowest division. */
export function addDivision(office: Office, runner: Runner, id: number, name: string): Promise<void> {
  return office.writeAside(async (session) => {
    const season = await loadOwnSeason(session, runner, id);
    const { tournament } = await loadTournament(session, season.divisions.at(-1)!.id);
    await saveSeason(session, await withDivision(session, runner, season, name, tournament));
  });
}

/** Its divisions follow a new controller, and those that are named after it a new name. */
export function changeSeason(office: Office, runner: Runner, id: number, settings: SeasonSettings): Promise<void> {
  return office.writeAside(async (session) => {
    const before = await loadOwnSeason(session, runner, id);
    const { name = before.name, movers = before.movers, controller } = settings;
    checkSettings(runner, { owner: controller });
    const season = { ...before, name, movers, owner: await ownerOf(session, controller, before.owner) };
    await saveSeason(session, season);
    for (const division of season.divisions) {
      const stored = await loadTournament(session, division.id);
      const { details, state } = stored.tournament;
      const follows = name !== before.name && state === "open" && details.name === eventName(before, division.name);
      const changes: Partial<StoredTournament> = {
        ...(season.owner !== before.owner && { owner: season.owner }),
        ...(follows && {
          tournament: { ...stored.tournament, details: { ...details, name: eventName(season, division.name) } },
        }),
      };
      if (Object.keys(changes).length === 0) continue;
      await recordChange(session, runner, stored, { ...changes, action: message("running.did.settings") });
    }
  });
}
