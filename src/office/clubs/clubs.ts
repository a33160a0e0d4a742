import { compareText, error, type Problem, Refusal, warning } from "../../chess/index.js";
import { foldName, SearchIndex } from "../../identity/index.js";
import type { Session, Writing } from "../office.js";
import { insertAll, nextId } from "../storage/queries.js";
import type { Tables } from "../storage/tables.js";

/** Public. */
export interface ClubRecord {
  readonly id: number;
  readonly name: string;
  /** Other names that mean it. Case, accents, punctuation and the order of words never matter. */
  readonly spellings: readonly string[];
}

export function clubKey(name: string): string {
  return foldName(name) || name.trim();
}

/** The office's clubs, with their merges applied. */
export class Clubs {
  /** By name. */
  readonly all: readonly ClubRecord[];
  private readonly byId = new Map<number, ClubRecord>();
  private readonly byKey = new Map<string, ClubRecord>();
  private index: SearchIndex | undefined;

  constructor(private readonly rows: readonly Tables["clubs"][]) {
    this.all = rows
      .filter(({ merged_into }) => merged_into === null)
      .map(({ id, name, spellings }): ClubRecord => ({ id, name, spellings: JSON.parse(spellings) }))
      .sort((a, b) => compareText(a.name, b.name));
    for (const club of this.all) {
      this.byId.set(club.id, club);
      for (const name of [club.name, ...club.spellings]) this.byKey.set(clubKey(name), club);
    }
    for (const { id, merged_into } of rows) if (merged_into !== null) this.byId.set(id, this.byId.get(merged_into)!);
  }

  /** For one that was merged away, the one that was kept. */
  withId(id: number): ClubRecord | undefined {
    return this.byId.get(id);
  }

  /** Its own, and those of the clubs that were merged into it. */
  idsOf(club: ClubRecord): number[] {
    return this.rows.flatMap(({ id, merged_into }) => ((merged_into ?? id) === club.id ? id : []));
  }

  named(name: string): ClubRecord | undefined {
    return this.byKey.get(clubKey(name));
  }

  /** By any spelling of its name, or by its id. Refuses one that is not known. */
  find(reference: string | number): ClubRecord {
    const name = String(reference).trim();
    const club = (typeof reference === "string" ? this.named(name) : undefined) ?? this.withId(Number(name));
    if (club) return club;
    throw new Refusal(error("office.unknown-club", { name }));
  }

  /** By any part of a name, in any script; best first. */
  search(text: string, limit = this.all.length): ClubRecord[] {
    this.index ??= new SearchIndex(this.all.map(({ name, spellings }) => ({ name, aliases: spellings })));
    return this.index.search(text, limit).map((at) => this.all[at]!);
  }
}

export function loadClubs(session: Session): Promise<Clubs> {
  return session.office.cached(
    session,
    "club records",
    session.registerVersion,
    async () => new Clubs(await session.db.selectFrom("clubs").selectAll().execute()),
  );
}

export interface Admission {
  /** A club's own name, for each of the names that were given. */
  readonly names: ReadonlyMap<string, string>;
  /** They name the clubs that were not known. */
  readonly warnings: Problem[];
  /** The names of those, for `createClubs`. */
  readonly fresh: readonly string[];
}

const MOST_NAMED = 50;

/** Finds the clubs that an officer has named, and tells which are not known. */
export async function findClubs(session: Session, given: Iterable<string>): Promise<Admission> {
  const clubs = await loadClubs(session);
  const created = new Map<string, string>();
  const names = new Map<string, string>();
  for (const text of new Set(given)) {
    const name = clubs.named(text)?.name ?? created.get(clubKey(text));
    if (name === undefined) created.set(clubKey(text), text.trim());
    names.set(text, name ?? text.trim());
  }
  const fresh = [...created.values()];
  if (fresh.length === 0) return { names, warnings: [], fresh };
  const shown = fresh.slice(0, MOST_NAMED);
  const alike = shown.flatMap((name) =>
    clubs.search(name, 1).map((like) => warning("clubs.alike", { name, like: like.name })),
  );
  return { names, fresh, warnings: [warning("clubs.created", { count: fresh.length, clubs: shown }), ...alike] };
}

export async function createClubs(writing: Writing, { fresh }: Admission): Promise<void> {
  if (fresh.length === 0) return;
  const first = await nextId(writing.db, "clubs");
  const rows = fresh.map((name, at) => ({
    id: first + at,
    seq: writing.seq,
    name,
    spellings: "[]",
    merged_into: null,
  }));
  await insertAll(writing.db, "clubs", rows);
  writing.registerVersion = writing.seq;
}

/** The own name of the club that an officer has named, which is created if it is not known. */
export async function admitClub(writing: Writing, name: string | null | undefined): Promise<string | null> {
  if (!name?.trim()) return null;
  const admission = await findClubs(writing, [name]);
  await createClubs(writing, admission);
  return admission.names.get(name)!;
}

/** The club's own name for any of its spellings. An unknown name stays as it is. */
export async function properClubName(session: Session, name: string): Promise<string> {
  return (await loadClubs(session)).named(name)?.name ?? name;
}
