import type { Selectable } from "kysely";
import { LRUCache } from "lru-cache";
import { type Day, error, localDay, type Message, Refusal } from "../chess/index.js";
import type { Rulebook } from "../rating/index.js";
import { findRulebook } from "../rulebooks/index.js";
import { connect, type Database } from "./storage/database.js";
import { checkSchema, migrate, SCHEMA_VERSION, schemaVersion } from "./storage/migrations.js";
import { insertAll, nextId } from "./storage/queries.js";
import type { Db, Tables } from "./storage/tables.js";
import { type Ticket, turnOf, withTicket } from "./storage/tickets.js";

export interface OfficeOptions {
  /** Makes the office if there is none. */
  readonly create?: boolean | undefined;
  readonly clock?: (() => Date) | undefined;
  /** The only way from a stored rulebook's id to code. */
  readonly findRulebook?: ((id: string) => Rulebook | undefined) | undefined;
}

/** Who does something, and why. Both are private, and go into the log. */
export interface Actor {
  readonly name: string;
  readonly why?: string | undefined;
}

/** One consistent view of the office. */
export interface Session {
  readonly office: Office;
  readonly db: Db;
  readonly today: Day;
  /** The number of the last finished write. */
  readonly version: number;
  /** As `Office.turn` gave it when the session began. */
  readonly turn: number;
  /** The number of the last write that changed the register. */
  registerVersion: number;
}

/** What an entry of the log is about. People are named here by key, and never in its message. */
export interface Subject {
  readonly pool?: number | null;
  readonly member?: number | null;
  readonly report?: number | null;
}

export interface Writing extends Session {
  /** This write's number, which its facts carry. */
  readonly seq: number;
  /** As the log will have it. */
  actor: Actor;
  log(action: Message, subject?: Subject): void;
}

/** Enough for a few pools, and the events that are played on one day. The largest values have one slot for each kind. */
const MOST_CACHED = 64;
const OUTCOME = "outcome of ";

export class Office {
  readonly findRulebook: (id: string) => Rulebook | undefined;
  readonly now: () => Date;
  readonly database: Database;
  private cache = new LRUCache<string, { key: string; stamp: number; value: Promise<unknown> }>({ max: MOST_CACHED });

  constructor(
    private readonly connection: Database,
    options: OfficeOptions,
    readonly ticket?: Ticket,
  ) {
    this.database = ticket ? withTicket(connection, ticket) : connection;
    this.findRulebook = options.findRulebook ?? findRulebook;
    this.now = options.clock ?? (() => new Date());
  }

  /** The same office, for the writes of one request. */
  withTicket(ticket: Ticket): Office {
    const office = new Office(this.connection, { clock: this.now, findRulebook: this.findRulebook }, ticket);
    office.cache = this.cache;
    return office;
  }

  /** The same office, with nothing in its cache but what `outcomeOfReplay` has put there. */
  afresh(): Office {
    for (const slot of [...this.cache.keys()]) if (!slot.startsWith(OUTCOME)) this.cache.delete(slot);
    const office = new Office(this.connection, { clock: this.now, findRulebook: this.findRulebook });
    office.cache = this.cache;
    return office;
  }

  today(): Day {
    return localDay(this.now());
  }

  /** Goes up with every `write`, by any process. */
  version(): Promise<number> {
    return this.read(async ({ version }) => version);
  }

  /** Goes up with every `write` and every `writeAside`. */
  turn(): Promise<number> {
    return this.database.read(turnOf);
  }

  /** Both numbers, in one query. */
  state(): Promise<{ version: number; turn: number }> {
    return this.database.read((db) => this.stateIn(db));
  }

  read<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    return this.database.read(async (db) => work(await this.begin(db)));
  }

  /** Works as the only writer, all or nothing. Never start another write from inside one. */
  write<Result>(actor: Actor, work: (writing: Writing) => Promise<Result>): Promise<Result> {
    return this.database.write(async (db) => this.writeWithin(db, actor, work));
  }

  /** Does a write and takes it back, to show its effect first. The two can't disagree. */
  async rehearse<Result>(actor: Actor, work: (writing: Writing) => Promise<Result>): Promise<Result> {
    const undo = new Error("rehearsed");
    let result: Result;
    await this.connection
      .write(async (db) => {
        result = await this.writeWithin(db, actor, work);
        throw undo;
      })
      .catch((cause) => {
        if (cause !== undo) throw cause;
      });
    return result!;
  }

  /** A write that is no fact, such as a sign-in: it is not logged, and leaves `version` as it is. */
  writeAside<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    return this.database.write(async (db) => work(await this.takeTurn(db)));
  }

  /** A write that only counts requests. It uses up no ticket, and takes no turn. */
  tally<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    return this.connection.write(async (db) => work(await this.begin(db)));
  }

  /** As `write`, in a transaction that the caller has begun. */
  async writeWithin<Result>(db: Db, actor: Actor, work: (writing: Writing) => Promise<Result>): Promise<Result> {
    const session = await this.takeTurn(db);
    const seq = session.version + 1;
    const entries: (Subject & { action: Message })[] = [];
    const writing: Writing = { ...session, seq, actor, log: (action, subject) => entries.push({ ...subject, action }) };
    const result = await work(writing);

    const first = await nextId(db, "log");
    const common = { seq, at: this.now().toISOString(), actor: writing.actor.name, why: writing.actor.why || null };
    const rows = entries.map(({ action, pool = null, member = null, report = null }, index) => {
      return { id: first + index, ...common, action: JSON.stringify(action), pool, member, report };
    });
    await insertAll(db, "log", rows);
    await db.updateTable("office").set({ version: seq, register_version: writing.registerVersion }).execute();
    return result;
  }

  /**
   * Keeps a value for as long as `stamp`, the number of the last write that it depends on, stays
   * the same. Values too large to keep many of share a `slot`, which holds only the latest.
   */
  cached<Value>(
    session: Session,
    key: string,
    stamp: number,
    compute: () => Promise<Value>,
    slot = key,
  ): Promise<Value> {
    const known = this.cache.get(slot);
    // An unfinished write may yet be rolled back, and an older snapshot must not push a newer value out.
    if (stamp > session.version || (known?.key === key && known.stamp > stamp)) return compute();
    const entry = known?.key === key && known.stamp === stamp ? known : { key, stamp, value: compute() };
    this.cache.set(slot, entry);
    if (entry !== known) entry.value.catch(() => this.cache.get(slot) === entry && this.cache.delete(slot));
    return entry.value as Promise<Value>;
  }

  /** As `cached`, until the next write or day, for something small that it takes a whole replay to get again. */
  outcomeOfReplay<Value>(session: Session, name: string, compute: () => Promise<Value>): Promise<Value> {
    return this.cached(session, `${session.today}`, session.version, compute, OUTCOME + name);
  }

  forget(slot: string): void {
    this.cache.delete(slot);
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private async takeTurn(db: Db): Promise<Session> {
    const session = await this.begin(db);
    await db
      .updateTable("office")
      .set((eb) => ({ turn: eb("turn", "+", 1) }))
      .execute();
    return session;
  }

  private async stateIn(db: Db): Promise<Selectable<Tables["office"]>> {
    const state = await db.selectFrom("office").selectAll().executeTakeFirstOrThrow();
    checkSchema(state.schema, this.database);
    return state;
  }

  private async begin(db: Db): Promise<Session> {
    const { version, turn, register_version: registerVersion } = await this.stateIn(db);
    return { office: this, db, today: this.today(), version, turn, registerVersion };
  }
}

/** `address` is a file or a `postgres://` URL. An older schema is migrated, and a newer one refused untouched. */
export async function openOffice(address: string, options: OfficeOptions = {}): Promise<Office> {
  const database = await connect(address, options.create ?? false);
  try {
    const found = await database.read((db) => schemaVersion(db, database));
    if (found === 0 && !options.create) throw new Refusal(error("office.missing", {}, { file: database.label }));
    if (found < SCHEMA_VERSION) await database.write((db) => migrate(db, database));
    return new Office(database, options);
  } catch (cause) {
    await database.close();
    throw cause;
  }
}

/** For actions that undo or correct something, which the log has to explain. */
export function requireWhy({ why }: Actor): void {
  if (!why?.trim()) throw new Refusal(error("office.needs-why"));
}
