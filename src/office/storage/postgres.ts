import { Kysely, PostgresDialect, PostgresQueryCompiler, type QueryCompiler, sql } from "kysely";
import pg from "pg";
import { error, Refusal } from "../../chess/index.js";
import { type Database, PATIENCE_MS, type StoredRow, transact } from "./database.js";
import type { Db, Tables } from "./tables.js";

/** Any number does, if every process uses the same. */
const WRITERS_LOCK = 0x5261_7465;
const CONNECT_TIMEOUT_MS = 30_000;
const ROWS_PER_FETCH = 200;
const LOCK_NOT_AVAILABLE = "55P03";
/** SQLSTATE classes and system errors that come from the server or the network, and not from a query. */
const FAULTS = /^(08|25006|28|3D|3F|42501|53|57|58|E[A-Z_]+$)/;

/** PostgreSQL fails on a NUL in a text, which SQLite takes. */
class Compiler extends PostgresQueryCompiler {
  protected override addParameter(value: unknown): void {
    super.addParameter(typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value);
  }
}

class Dialect extends PostgresDialect {
  override createQueryCompiler(): QueryCompiler {
    return new Compiler();
  }
}

function labelOf(address: string): string {
  if (!URL.canParse(address)) return "postgres://";
  const { protocol, host, pathname } = new URL(address);
  return `${protocol}//${host}${pathname}`;
}

function openPool(connectionString: string, max: number): Db {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    max,
    types,
    Client: class extends pg.Client {
      // Set here and not on the pool, where it would also limit the wait for a free connection.
      constructor(config?: pg.ClientConfig) {
        super({ ...config, connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
        // A lost connection fails its next query. Unheard, it would end the process.
        this.on("error", () => undefined);
      }
    },
  });
  pool.on("error", () => undefined);
  return new Kysely<Tables>({ dialect: new Dialect({ pool }) });
}

function beginWriting(db: Db): Promise<unknown> {
  const statements = `begin; set local lock_timeout = ${PATIENCE_MS}; select pg_advisory_xact_lock(${WRITERS_LOCK})`;
  return sql.raw(statements).execute(db);
}

async function tableNames(db: Db): Promise<string[]> {
  const query = sql<{ name: string }>`
    select relname as name from pg_class
    where relkind = 'r' and relnamespace = (select oid from pg_namespace where nspname = current_schema()) order by oid`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

async function* scan(db: Db, table: string): AsyncIterable<StoredRow> {
  await sql`declare scan cursor for select * from ${sql.table(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<StoredRow>`fetch ${sql.lit(ROWS_PER_FETCH)} from scan`.execute(db);
    if (rows.length === 0) break;
    yield* rows;
  }
  await sql`close scan`.execute(db);
}

export async function connectPostgres(address: string): Promise<Database> {
  const file = labelOf(address);
  const failed = (cause: unknown): Refusal => {
    const { message, code } = cause as NodeJS.ErrnoException;
    return new Refusal(error("office.database-failed", { cause: message || String(code) }, { file }));
  };
  const refuse = (cause: unknown): never => {
    const { code = "" } = cause as NodeJS.ErrnoException;
    if (code === LOCK_NOT_AVAILABLE) throw new Refusal(error("office.busy", {}, { file }));
    throw FAULTS.test(code) ? failed(cause) : cause;
  };
  // Writers queue for a connection of their own, so that no number of them can starve the readers.
  const [readers, writer] = [openPool(address, 10), openPool(address, 1)];
  const close = async (): Promise<void> => void (await Promise.all([readers.destroy(), writer.destroy()]));
  try {
    await sql`select 1`.execute(readers);
  } catch (cause) {
    await close();
    throw failed(cause);
  }
  return {
    label: file,
    blobType: "bytea",
    read: (work) =>
      transact(readers, (db) => sql`begin isolation level repeatable read read only`.execute(db), work).catch(refuse),
    write: (work) => transact(writer, beginWriting, work).catch(refuse),
    tableNames,
    scan,
    async purge() {
      for (const table of await tableNames(writer)) {
        await sql`vacuum (full, analyze) ${sql.table(table)}`.execute(writer).catch(refuse);
      }
      return true;
    },
    close,
  };
}
