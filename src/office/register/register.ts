import { createPlayer, groupBy, type Player } from "../../chess/index.js";
import { Matcher } from "../../identity/index.js";
import type { Session } from "../office.js";
import { combine } from "./combine.js";
import { loadRecords, type MemberRecord, type Opening } from "./records.js";

/** The records with their merges applied. Applying them on reading is what lets a merge be undone. */
export class Register {
  /** One for each person. */
  readonly people: MemberRecord[];
  private readonly indexes = new Map<number, number>();
  private readonly absorbed: Map<number | null, MemberRecord[]>;
  private byKey: Map<number, MemberRecord> | undefined;
  private byId: Map<string, MemberRecord> | undefined;
  private builtMatcher: Matcher | undefined;

  constructor(readonly records: readonly MemberRecord[]) {
    this.absorbed = groupBy(records, ({ mergedInto }) => mergedInto);
    this.people = (this.absorbed.get(null) ?? []).map((record, index) => {
      this.indexes.set(record.key, index);
      const others = this.mergedInto(record.key);
      for (const { key } of others) this.indexes.set(key, index);
      return others.reduce(combine, record);
    });
  }

  get matcher(): Matcher {
    this.builtMatcher ??= new Matcher(this.people);
    return this.builtMatcher;
  }

  /** The index among `people` of whoever a record now is. */
  indexOf(key: number): number {
    return this.indexes.get(key)!;
  }

  person(key: number): MemberRecord {
    return this.people[this.indexOf(key)]!;
  }

  /** The record itself, merged away or not. */
  record(key: number): MemberRecord {
    this.byKey ??= new Map(this.records.map((record) => [record.key, record]));
    return this.byKey.get(key)!;
  }

  recordWithId(id: string): MemberRecord | undefined {
    this.byId ??= new Map(this.records.map((record) => [record.id, record]));
    return this.byId.get(id);
  }

  get hasMerges(): boolean {
    return this.people.length < this.records.length;
  }

  /** The records that were merged into this one, directly or not. */
  mergedInto(key: number): MemberRecord[] {
    return this.absorbed.get(key)?.flatMap((record) => [record, ...this.mergedInto(record.key)]) ?? [];
  }

  /** The people as a pool's rulebook sees them. Of merged records, the first with a rating opens. */
  players(openings: ReadonlyMap<number, Opening>): Player[] {
    return this.people.map((person) => {
      let opening = openings.get(person.key);
      for (const { key } of this.mergedInto(person.key)) {
        const other = openings.get(key);
        if (opening?.rating == null)
          opening = other?.rating == null ? { ...other, ...opening } : { ...opening, ...other };
      }
      return Object.assign(createPlayer(person), opening);
    });
  }
}

/** The register as it was after a write; by default, as it is. */
export function loadRegister(session: Session, seq?: number): Promise<Register> {
  const load = async (at?: number): Promise<Register> => new Register(await loadRecords(session, at));
  if (seq !== undefined && seq < session.registerVersion) return load(seq);
  // A transfer that was entered ahead changes a member's club on its day.
  return session.office.cached(session, `register ${session.today}`, session.registerVersion, load, "register");
}

/** Numbers for new members, from above the highest numeric id in the register or among `wanted`. */
export function unusedIds({ records }: Register, wanted: readonly (string | null)[] = []): () => string {
  const ids = [...records.map(({ id }) => id), ...wanted];
  let last = ids.reduce((most, id) => (id !== null && /^\d{1,15}$/.test(id) ? Math.max(most, Number(id)) : most), 0);
  return () => String(++last);
}
