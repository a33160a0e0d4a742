import { closeSync, existsSync, openSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { Kysely, SqliteDialect, sql } from "kysely";
import { error, Refusal } from "../../chess/index.js";
import { type Database, PATIENCE_MS, type StoredRow, transact } from "./database.js";
import type { Db, Tables } from "./tables.js";

/** SQLite's own wait stops the whole process, so a writer never waits there, and sleeps between tries. */
const WRITER_TIMEOUT_MS = 0;
const READER_TIMEOUT_MS = 10_000;
const PURGE_PATIENCE_MS = 30_000;
const RETRY_MS = 25;
const OWNER_ONLY = 0o600;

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
  const open = (timeout: number): Db => {
    const database = async (): Promise<Sqlite.Database> => new Sqlite(path, { fileMustExist: true, timeout });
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
      const reader = idleReaders.pop() ?? open(READER_TIMEOUT_MS);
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
