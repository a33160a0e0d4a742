// The sections of one event are tournaments that point to the first of them. Each is paired, ranked and filed by itself.

import { error, type Message, message, Refusal, warning } from "../../../chess/index.js";
import {
  changeSettings,
  correctPlayer,
  found,
  type Limits,
  limitsText,
  type Participant,
  type PlayerKey,
  playerOf,
  refuseAny,
  removePlayer,
  requestBye,
  type Tournament,
} from "../../../tournaments/index.js";
import type { Office, Session } from "../../office.js";
import { nextId } from "../../storage/queries.js";
import { mayRun, type Runner, requireRunner } from "../access.js";
import { enterGuest, enterMember } from "../entries.js";
import {
  type Change,
  type LoadedTournament,
  loadTournament,
  PLAIN_TERMS,
  recordChange,
  type StoredTournament,
  saveTournament,
  withRegister,
} from "../stored.js";
import { requireShort } from "../texts.js";
import { changeTerms, checkLimits, checkTerms, type OpenTerms, type TermChanges } from "./terms.js";

const MOST_SECTIONS = 30;

/** Public. */
export interface Section extends Pick<OpenTerms, "limits"> {
  readonly id: number;
  /** Null for a first section that has none. */
  readonly name: string | null;
}

export function sectionLabel({ name }: Section): Message {
  return name !== null ? message("opens.named-section", { name }) : message("opens.main-section");
}

/** In the order in which they were made; none if the event has only the one. */
export async function sectionsOf({ db }: Session, { firstSection }: StoredTournament): Promise<Section[]> {
  if (firstSection === null) return [];
  const query = db.selectFrom("tournaments").select(["id", "open_terms"]).where("first_section", "=", firstSection);
  const rows = await query.where("state", "!=", "cancelled").orderBy("id").execute();
  return rows.map(({ id, open_terms }) => {
    const { section, limits }: OpenTerms = open_terms === null ? PLAIN_TERMS : JSON.parse(open_terms);
    return { id, name: section, limits };
  });
}

export async function otherSections(session: Session, stored: StoredTournament): Promise<LoadedTournament[]> {
  const others: LoadedTournament[] = [];
  for (const { id } of await sectionsOf(session, stored))
    if (id !== stored.id) others.push(await loadTournament(session, id));
  return others;
}

function requireNewName(sections: readonly Section[], name: string): void {
  if (sections.some((section) => section.name?.toLowerCase() === name.toLowerCase())) {
    throw new Refusal(error("opens.section-twice", { name }));
  }
}

export interface NewSection {
  /** Left empty, it is named by its limits. */
  readonly name: string;
  readonly limits: Limits;
}

/** It starts with this section's settings and arbiters, and no players or prizes. Gives its id. */
export function addSection(office: Office, runner: Runner, id: number, { name, limits }: NewSection): Promise<number> {
  return office.writeAside(async (session) => {
    const model = await loadTournament(session, id);
    requireRunner(runner, model);
    const first = model.firstSection === null ? model : await loadTournament(session, model.firstSection);
    const sections = await sectionsOf(session, model);
    const section = name.trim() || limitsText(limits);
    refuseAny(
      found(
        section === "" && error("opens.section-needs-name"),
        (model.season !== null || model.tournament.teams !== undefined) && error("opens.players-only"),
        sections.length >= MOST_SECTIONS && error("opens.too-many-sections", { limit: MOST_SECTIONS }),
      ),
    );
    requireNewName(sections, section);
    const open = { ...model.open, section, limits, categories: [] };
    checkTerms(runner, model.open, open);
    const {
      adjustments: _adjustments,
      keptApart: _apart,
      edition: _edition,
      acceleration,
      ...plain
    } = model.tournament;
    const tournament = changeSettings(
      { ...plain, players: [], rounds: [], state: "open", lastKey: 0 },
      { name: `${first.tournament.details.name} – ${section}`, acceleration: acceleration === "baku" ? "baku" : null },
    );
    requireShort({ name: tournament.details.name });
    const unplayed = { members: new Map(), stamp: 0, report: null, filed: null, delay: null };
    const blank = {
      ...model,
      ...unplayed,
      id: await nextId(session.db, "tournaments"),
      firstSection: first.id,
      open,
      tournament,
    };
    await saveTournament(session, { ...first, firstSection: first.id });
    await recordChange(session, runner, blank, { action: message("running.did.create") });
    return blank.id;
  });
}

/** The arbiters are the whole event's, so they are set in each section that has the same owner. */
export async function termsChange(
  session: Session,
  runner: Runner,
  stored: StoredTournament,
  changes: TermChanges,
): Promise<Change> {
  const change = await changeTerms(session, runner, stored, changes);
  const others = (await sectionsOf(session, stored)).filter(({ id }) => id !== stored.id);
  if (changes.section) requireNewName(others, changes.section);
  const { arbiters } = change.open!;
  for (const other of changes.arbiters ? await otherSections(session, stored) : []) {
    if (other.owner !== stored.owner || String(other.open.arbiters) === String(arbiters)) continue;
    await recordChange(session, runner, other, { open: { ...other.open, arbiters }, action: change.action });
  }
  return change;
}

/** An entry that is outside the limits, or that another section has, takes `anyway`. */
export async function checkedEntry(
  session: Session,
  stored: StoredTournament,
  change: Change,
  anyway = false,
): Promise<Change> {
  if (anyway || (stored.firstSection === null && Object.keys(stored.open.limits).length === 0)) return change;
  const after = await withRegister(session, { ...stored, ...change });
  const { id, name } = playerOf(after.tournament, after.tournament.lastKey);
  for (const { tournament } of await otherSections(session, stored)) {
    const isThere = tournament.players.some((player) => !player.withdrawn && player.id === id && player.name === name);
    if (isThere) throw new Refusal(warning("opens.in-other-section", { name, event: tournament.details.name }));
  }
  checkLimits(after);
  return change;
}

/** Gives the latest entry another's rating and title, and those of its byes that this section has rounds for. */
function withTermsOf({ rating, title, requestedByes }: Participant, tournament: Tournament): Tournament {
  const { format, lastKey } = tournament;
  return requestedByes
    .filter(({ round }) => format.system === "swiss" && round <= format.rounds)
    .reduce((all, bye) => requestBye(all, lastKey, bye), correctPlayer(tournament, lastKey, { rating, title }));
}

/** Takes a player who hasn't been paired out of this section, and enters them in another. */
export async function moveChange(
  session: Session,
  runner: Runner,
  stored: LoadedTournament,
  { player, to, anyway }: { readonly player: PlayerKey; readonly to: number; readonly anyway?: boolean },
): Promise<Change> {
  const target = (await otherSections(session, stored)).find(({ id }) => id === to);
  if (!target) throw new Refusal(error("opens.no-such-section", { section: String(to) }));
  if (!mayRun(runner, target)) throw new Refusal(error("running.not-yours"));
  const entry = playerOf(stored.tournament, player);
  const tournament = removePlayer(stored.tournament, player);
  const added = entry.id === null ? enterGuest(target, entry) : await enterMember(session, target, entry.id);
  const entered = { ...added, tournament: withTermsOf(entry, added.tournament!) };
  if (!anyway) checkLimits(await withRegister(session, { ...target, ...entered }));
  await recordChange(session, runner, target, entered);
  return { tournament, action: message("running.did.remove", { player }) };
}
