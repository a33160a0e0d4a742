import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { sql } from "kysely";
import { error, message, Refusal } from "../chess/index.js";
import { closeRestoredAccess, loadAccess } from "./accounts/restoring.js";
import { type Actor, Office, type OfficeOptions } from "./office.js";
import { connect, type Database, isPostgres, type StoredRow } from "./storage/database.js";
import { migrate, SCHEMA_VERSION, schemaVersion } from "./storage/migrations.js";
import type { Db, Tables } from "./storage/tables.js";

const MOST_ROWS = 500;
const MOST_BYTES = 4 * 1024 * 1024;

async function using<Result>(
  address: string,
  create: boolean,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await connect(address, create);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

async function copyRows(rows: AsyncIterable<StoredRow>, db: Db, table: string): Promise<void> {
  let batch: StoredRow[] = [];
  let bytes = 0;
  const flush = async (): Promise<void> => {
    if (batch.length > 0)
      await db
        .insertInto(table as keyof Tables)
        .values(batch as never)
        .execute()
        .catch((cause) => {
          throw new TargetFailure(table, { cause });
        });
    [batch, bytes] = [[], 0];
  };
  for await (const row of rows) {
    for (const value of Object.values(row)) bytes += (value as { length?: number } | null)?.length ?? 0;
    if (batch.push(row) >= MOST_ROWS || bytes > MOST_BYTES) await flush();
  }
  await flush();
}

/** Carries a failure of the target through the source's transaction, which would take it for its own. */
class TargetFailure extends Error {}

async function copyTables(tables: readonly string[], source: Database, to: Db): Promise<void> {
  for (const table of tables.toReversed()) await sql`delete from ${sql.table(table)}`.execute(to);
  await source
    .read(async (from) => {
      for (const table of tables) await copyRows(source.scan(from, table), to, table);
    })
    .catch((failure) => {
      throw failure instanceof TargetFailure ? failure.cause : failure;
    });
}

/** Writes one consistent state of the office to a SQLite file, while others go on reading and writing. */
export async function backUpOffice(office: Office, file: string, { overwrite = false } = {}): Promise<void> {
  const { database } = office;
  if (isPostgres(file) || resolve(file) === resolve(database.label)) throw new Refusal(error("office.backup-target"));
  if (existsSync(file) && (!overwrite || existsSync(`${file}-wal`)))
    throw new Refusal(error("office.backup-exists", {}, { file }));
  // It gets its name only once it is whole.
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await using(partial, true, (backup) =>
      backup.write(async (to) => {
        await migrate(to, backup);
        // From the file's own catalogue, so that a table added by a migration is never left out.
        await copyTables(await backup.tableNames(to), database, to);
      }),
    );
    (await import("./storage/sqlite.js")).seal(partial);
    await rename(partial, file);
  } finally {
    for (const suffix of ["", "-wal", "-shm"]) await rm(partial + suffix, { force: true });
  }
}

/** A backup from an older release is migrated as a copy, so that the file itself is only ever read. */
async function usingBackup<Result>(file: string, work: (backup: Database) => Promise<Result>): Promise<Result> {
  if (isPostgres(file) || !existsSync(file))
    throw new Refusal(error("office.not-a-backup", {}, { file: isPostgres(file) ? null : file }));
  const found = await using(file, false, (backup) => backup.read((db) => schemaVersion(db, backup)));
  if (found === 0) throw new Refusal(error("office.not-a-backup", {}, { file }));
  if (found === SCHEMA_VERSION) return using(file, false, work);
  const folder = await mkdtemp(join(tmpdir(), "ratebook-"));
  try {
    await copyFile(file, join(folder, "backup")).catch(({ message: cause }: Error) => {
      throw new Refusal(error("office.database-failed", { cause }, { file: folder }));
    });
    return await using(join(folder, "backup"), false, async (copy) => {
      await copy.write((db) => migrate(db, copy));
      return work(copy);
    });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export interface RestoreOptions extends Pick<OfficeOptions, "clock"> {
  /** Replaces an office that is there. */
  readonly overwrite?: boolean | undefined;
}

export interface Restored {
  /** The names of accounts that have got back a way in, or a role, that they had lost since the backup. */
  readonly revived: readonly string[];
}

async function restoreInto(
  target: Database,
  backup: Database,
  actor: Actor,
  options: RestoreOptions,
): Promise<Restored> {
  await target.read((db) => schemaVersion(db, target));
  return target.write(async (to) => {
    await migrate(to, target);
    const { version, turn } = await to.selectFrom("office").selectAll().executeTakeFirstOrThrow();
    if (version > 0 && !options.overwrite)
      throw new Refusal(error("office.restore-occupied", {}, { file: target.label }));
    const access = await loadAccess(to);
    await copyTables(await backup.read(backup.tableNames), backup, to);
    const revived = await closeRestoredAccess(to, access);
    // Processes that are running must not take what they have cached for the restored office's.
    await to.updateTable("office").set({ version }).where("version", "<", version).execute();
    await to.updateTable("office").set({ turn }).where("turn", "<", turn).execute();
    await new Office(target, options).writeWithin(to, actor, async (writing) => {
      writing.registerVersion = writing.seq;
      writing.log(message("log.restored"));
    });
    return { revived };
  });
}

/** Fills a SQLite file or a PostgreSQL database from a backup, all or nothing. */
export async function restoreOffice(
  address: string,
  file: string,
  actor: Actor,
  options: RestoreOptions = {},
): Promise<Restored> {
  if (resolve(file) === resolve(address)) throw new Refusal(error("office.backup-target"));
  return usingBackup(file, (backup) => using(address, true, (target) => restoreInto(target, backup, actor, options)));
}
