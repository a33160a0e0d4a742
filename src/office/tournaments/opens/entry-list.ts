// Entries from a spreadsheet.

import { birthYear, createEntrant, error, type Message, message, type Player, Refusal } from "../../../chess/index.js";
import type { Match } from "../../../identity/index.js";
import {
  describeLimits,
  type EntryFields,
  enterPlayer,
  fits,
  MOST_PLAYERS,
  type Traits,
} from "../../../tournaments/index.js";
import type { Office, Session } from "../../office.js";
import { registerAround } from "../../register/lookup.js";
import type { MemberRecord } from "../../register/records.js";
import { loadRegister } from "../../register/register.js";
import { mayRun, type Runner, requireRunner } from "../access.js";
import { acceptRequests, checkedGuest, memberFields } from "../entries.js";
import { poolWithId, ratingsInForce } from "../ratings.js";
import { takesEntries } from "../requests.js";
import { type LoadedTournament, loadTournament, recordChange } from "../stored.js";
import { otherSections } from "./sections.js";
import { traitsOf } from "./terms.js";

export interface ListedEntry
  extends Pick<Player, "id" | "name" | "fideId" | "born" | "sex" | "federation" | "title" | "rating" | "line"> {
  /** As the file names it. */
  readonly section: string | null;
}

/** What becomes of one row. */
export interface EntryOutcome {
  readonly line: number | null;
  readonly name: string;
  /** The member's. */
  readonly id: string | null;
  readonly rating: number | null;
  readonly outcome: "member" | "guest" | "already" | "left-out";
  /** The id of the section. */
  readonly tournament: number | null;
  /** Why it is left out. */
  readonly why: Message | null;
}

const MOST_ROWS = 2 * MOST_PLAYERS;
const MOST_CANDIDATES = 4;

/** A section with the rows that it has taken so far. */
interface Filling {
  stored: LoadedTournament;
  readonly entered: number[];
  count: number;
}

interface Identified {
  readonly row: ListedEntry;
  readonly person: MemberRecord | null;
  readonly fields: EntryFields & Pick<Player, "rating" | "sex" | "born">;
  readonly doubt: Message | null;
}

/**
 * Enters everyone who is surely a member, or surely none. A row goes to the section that it names, or else to the
 * narrowest whose limits it meets. Rows that can't be entered are left out, each with its reason.
 */
export function enterList(
  office: Office,
  runner: Runner,
  id: number,
  rows: readonly ListedEntry[],
  dryRun = false,
): Promise<EntryOutcome[]> {
  const work = async (session: Session): Promise<EntryOutcome[]> => {
    const stored = await loadTournament(session, id);
    requireRunner(runner, stored);
    if (stored.tournament.teams || stored.tournament.format.system === "scheveningen")
      throw new Refusal(error("opens.players-only"));
    if (rows.length > MOST_ROWS) throw new Refusal(error("opens.too-many-rows", { limit: MOST_ROWS }));
    const all = [stored, ...(await otherSections(session, stored))].filter((section) => mayRun(runner, section));
    const sections = all.map((section): Filling => ({ stored: section, entered: [], count: 0 }));
    const people = await identify(session, stored, rows);
    const traits = people.map(({ fields, person }) => traitsOf(stored, fields, person));
    const breadth = new Map(sections.map((section) => [section, breadthOf(section, traits)]));
    const narrowestFirst = sections.toSorted((a, b) => breadth.get(a)! - breadth.get(b)!);
    const outcomes = people.map((one, index) => place(one, traits[index]!, narrowestFirst));
    for (const { stored: filled, entered, count } of dryRun ? [] : sections) {
      if (count === 0) continue;
      await acceptRequests(session, filled.id, entered);
      await recordChange(session, runner, filled, { action: message("opens.did.enter-list", { count }) });
    }
    return outcomes;
  };
  return dryRun ? office.read(work) : office.writeAside(work);
}

/** How many of the rows it could take. One with no limits is broader than any other. */
function breadthOf({ stored: { open } }: Filling, traits: readonly Traits[]): number {
  return traits.filter((own) => fits(open.limits, own)).length + Number(Object.keys(open.limits).length === 0);
}

async function identify(
  session: Session,
  { pool, tournament }: LoadedTournament,
  rows: readonly ListedEntry[],
): Promise<Identified[]> {
  const { matcher, people } = await loadRegister(session);
  const matches = rows.map((row) => matcher.match(createEntrant({ ...row, id: row.id === row.name ? null : row.id })));
  const personOf = (match: Match): MemberRecord | null => (match.kind === "player" ? people[match.index]! : null);
  const register = await registerAround(
    session,
    matches.flatMap((match) => personOf(match)?.key ?? []),
  );
  const ratings = await ratingsInForce(session, await poolWithId(session, pool), register, tournament.details.start);
  const doubtOf = (match: Match, row: ListedEntry): Message | null => {
    if (personOf(match)?.anonymous || (match.kind === "guest" && row.name === "")) {
      return message("office.unknown-player", { player: row.id });
    }
    if (match.kind !== "doubtful") return null;
    const candidates = match.candidates
      .slice(0, MOST_CANDIDATES)
      .map(({ index }) => `${people[index]!.name} (${people[index]!.id})`);
    return message("opens.row.doubtful", { candidates });
  };
  return rows.map((row, index) => {
    const person = personOf(matches[index]!);
    const { name, rating, sex, federation, fideId, title } = row;
    const born = row.born && String(birthYear(row.born));
    const fields = person
      ? { ...memberFields(person, ratings.get(person.key) ?? null), sex: person.sex, born: null }
      : { name, rating, sex, born, federation, fideId, title };
    return { row, person, fields, doubt: doubtOf(matches[index]!, row) };
  });
}

function place({ row, person, fields, doubt }: Identified, traits: Traits, sections: readonly Filling[]): EntryOutcome {
  const { name, rating, id = null } = doubt ? { ...row, id: null } : fields;
  const outcome = (
    kind: EntryOutcome["outcome"],
    section: Filling | null,
    why: Message | null = null,
  ): EntryOutcome => {
    return { line: row.line, name, id, rating, outcome: kind, tournament: section?.stored.id ?? null, why };
  };
  if (doubt) return outcome("left-out", null, doubt);
  const isTwin = (player: EntryFields): boolean => player.id === id && (id !== null || player.name === name);
  const holder = sections.find(({ stored }) => stored.tournament.players.some(isTwin));
  if (holder) return outcome("already", holder);
  const named =
    row.section === null || sections.length === 1 ? sections : sections.filter((one) => isNamed(one, row.section!));
  if (named.length === 0) return outcome("left-out", null, message("opens.no-such-section", { section: row.section! }));
  const fitting = named.filter(({ stored }) => fits(stored.open.limits, traits));
  const section = fitting.find(({ stored }) => takesEntries(stored.tournament)) ?? fitting[0];
  if (!section) {
    return outcome(
      "left-out",
      null,
      message("opens.row.outside", { limits: describeLimits(named.at(-1)!.stored.open.limits) }),
    );
  }
  try {
    const tournament = enterPlayer(section.stored.tournament, person ? fields : checkedGuest(fields));
    const members = person
      ? new Map(section.stored.members).set(tournament.lastKey, person.key)
      : section.stored.members;
    section.stored = { ...section.stored, tournament, members };
    section.count++;
    if (person) section.entered.push(person.key);
    return outcome(person ? "member" : "guest", section);
  } catch (cause) {
    if (!(cause instanceof Refusal)) throw cause;
    return outcome("left-out", null, cause.problems[0]!);
  }
}

function isNamed({ stored: { open, tournament } }: Filling, text: string): boolean {
  const folded = (name: string): string =>
    name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s.]+/g, "");
  const names =
    open.section === null ? ["main", "open", tournament.details.name] : [open.section, tournament.details.name];
  return names.some((name) => folded(name) === folded(text));
}
