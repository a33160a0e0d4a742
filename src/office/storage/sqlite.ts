import { closeSync, existsSync, openSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { Kysely, type SqliteDatabase, SqliteDialect, sql } from "kysely";
import { LRUCache } from "lru-cache";
import { error, Refusal } from "../../chess/index.js";
import { type Database, PATIENCE_MS, type StoredRow, transact } from "./database.js";
import type { Db, Tables } from "./tables.js";

/** SQLite's own wait stops the whole process, so a writer never waits there, and sleeps between tries. */
const WRITER_TIMEOUT_MS = 0;
const READER_TIMEOUT_MS = 10_000;
const PURGE_PATIENCE_MS = 30_000;
const RETRY_MS = 25;
const OWNER_ONLY = 0o600;
const MOST_PREPARED = 100;
/** A server has many readers, and the system keeps the file's pages for them all. */
const READER_CACHE_KB = 1024;

/** Failures of the file or the disk, as against mistakes in a query. */
const FAULTS = /^(SQLITE_(NOTADB|CORRUPT|CANTOPEN|READONLY|FULL|IOERR|PERM|BUSY)|E[A-Z]+$)/;

function codeOf(cause: unknown): string {
  return String((cause as { code?: unknown } | null)?.code ?? "");
}

function asRefusal(cause: unknown, file: string): unknown {
  const code = codeOf(cause);
  if (code === "SQLITE_NOTADB") return new Refusal(error("office.not-a-database", {}, { file }));
  if (code.startsWith("SQLITE_BUSY")) return new Refusal(error("office.busy", {}, { file }));
  if (!FAULTS.test(code)) return cause;
  return new Refusal(error("office.database-failed", { cause: (cause as Error).message }, { file }));
}

async function whenFree(attempt: () => Promise<unknown>): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(RETRY_MS)) {
    try {
      await attempt();
      return;
    } catch (cause) {
      if (!codeOf(cause).startsWith("SQLITE_BUSY") || Date.now() > deadline) throw cause;
    }
  }
}

async function beginWriting(db: Db): Promise<void> {
  await whenFree(async () => {
    await sql`pragma journal_mode = wal`.execute(db);
    await sql`pragma synchronous = full`.execute(db);
    await sql`begin immediate`.execute(db);
  });
}

async function purge(db: Db): Promise<boolean> {
  await whenFree(() => sql`vacuum`.execute(db));
  for (const deadline = Date.now() + PURGE_PATIENCE_MS; Date.now() < deadline; await sleep(RETRY_MS)) {
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (rows[0]?.busy === 0) return true;
  }
  return false;
}

/** Preparing a small query takes longer than running it, and Kysely prepares each one anew. */
function asReader(database: Sqlite.Database): SqliteDatabase {
  database.pragma(`cache_size = -${READER_CACHE_KB}`);
  const prepared = new LRUCache<string, Sqlite.Statement>({
    max: MOST_PREPARED,
    memoMethod: (text) => database.prepare(text),
  });
  return { prepare: (text) => prepared.memo(text), close: () => void database.close() };
}

export function connectSqlite(file: string, create: boolean): Database {
  const refuse = (cause: unknown): never => {
    throw asRefusal(cause, file);
  };
  if (!existsSync(file)) {
    if (!create) throw new Refusal(error("office.missing", {}, { file }));
    try {
      closeSync(openSync(file, "a", OWNER_ONLY));
    } catch (cause) {
      refuse(cause);
    }
  }
  const path = resolve(file);
  const connections: Db[] = [];
  const open = (timeout: number, adapt = (opened: Sqlite.Database): SqliteDatabase => opened): Db => {
    const database = async (): Promise<SqliteDatabase> => adapt(new Sqlite(path, { fileMustExist: true, timeout }));
    const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
    connections.push(db);
    return db;
  };
  const writer = open(WRITER_TIMEOUT_MS);
  const idleReaders: Db[] = [];

  return {
    label: file,
    blobType: "blob",
    read(work) {
      const reader = idleReaders.pop() ?? open(READER_TIMEOUT_MS, asReader);
      return transact(reader, (db) => sql`begin`.execute(db), work)
        .catch(refuse)
        .finally(() => idleReaders.push(reader));
    },
    write: (work) => transact(writer, beginWriting, work).catch(refuse),
    async tableNames(db) {
      const query = sql<{ name: string }>`
        select name from sqlite_master where type = 'table' and name not like 'sqlite!_%' escape '!' order by rowid`;
      return (await query.execute(db)).rows.map(({ name }) => name);
    },
    scan: (db, table) =>
      db
        .selectFrom(table as keyof Tables)
        .selectAll()
        .stream() as AsyncIterable<StoredRow>,
    purge: () => writer.connection().execute(purge).catch(refuse),
    async close() {
      for (const db of connections.splice(0)) await db.destroy();
    },
  };
}

/** Takes a closed file out of WAL mode, so that it can be read where nothing can be written beside it. */
export function seal(file: string): void {
  const database = new Sqlite(resolve(file), { fileMustExist: true });
  database.pragma("journal_mode = delete");
  database.close();
}
