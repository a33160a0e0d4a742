import { sql } from "kysely";
import type { Db } from "./tables.js";

export type StoredRow = Record<string, unknown>;

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  /** Its address for messages, with no password. */
  readonly label: string;
  readonly blobType: "blob" | "bytea";
  /** Works on one consistent snapshot, and waits for no writer. */
  read<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /** Works as the only writer. All of it is stored, or none. */
  write<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /** In the order in which they were created. */
  tableNames(db: Db): Promise<string[]>;
  /** A whole table, without holding it in memory. */
  scan(db: Db, table: string): AsyncIterable<StoredRow>;
  /** Rewrites the files, so that nothing deleted lingers in them. False if a reader prevented that. */
  purge(): Promise<boolean>;
  close(): Promise<void>;
}

/** How long a writer waits for the one before it. */
export const PATIENCE_MS = 10 * 60_000;

export function isPostgres(address: string): boolean {
  return /^postgres(ql)?:\/\//i.test(address);
}

/** Only with `create` does a missing SQLite file come into being. */
export async function connect(address: string, create: boolean): Promise<Database> {
  if (isPostgres(address)) return (await import("./postgres.js")).connectPostgres(address);
  return (await import("./sqlite.js")).connectSqlite(address, create);
}

export function transact<Result>(
  pool: Db,
  begin: (db: Db) => Promise<unknown>,
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  return pool.connection().execute(async (db) => {
    try {
      await begin(db);
      const result = await work(db);
      await sql`commit`.execute(db);
      return result;
    } catch (cause) {
      // After some failures the database has rolled back by itself, and the first error is the one to tell.
      await sql`rollback`.execute(db).catch(() => undefined);
      throw cause;
    }
  });
}
