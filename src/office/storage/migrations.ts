import type { ColumnDataType } from "kysely";
import { error, Refusal } from "../../chess/index.js";
import type { Database } from "./database.js";
import type { Db } from "./tables.js";

/** Only these, so that a row means the same in both databases. A `?` allows null. */
type ColumnType = `${"integer" | "text" | "blob"}${"" | "?"}`;

export interface Schema {
  readonly db: Db;
  table(name: string, columns: Readonly<Record<string, ColumnType>>, primaryKey: readonly string[]): Promise<void>;
  /** One that allows no null needs a value for the rows that are there. */
  column(table: string, name: string, type: ColumnType, value?: number | string): Promise<void>;
  index(table: string, columns: readonly string[]): Promise<void>;
}

export type Migration = (schema: Schema) => Promise<void>;

/** Append only. A database's schema version is the number of these that it has had. */
const MIGRATIONS: readonly (() => Promise<Migration>)[] = [
  async () => (await import("./migrations/001-office.js")).createOffice,
  async () => (await import("./migrations/002-accounts.js")).createAccounts,
  async () => (await import("./migrations/003-tournaments.js")).createTournaments,
  async () => (await import("./migrations/004-tickets-and-accounts.js")).addTicketsAndWidenAccounts,
  async () => (await import("./migrations/005-clubs-and-requests.js")).addClubsAndKindsOfRequest,
  async () => (await import("./migrations/006-leagues.js")).addLeagues,
  async () => (await import("./migrations/007-carried-and-earlier-lists.js")).addCarriedAndEarlierLists,
  async () => (await import("./migrations/008-events.js")).createEvents,
  async () => (await import("./migrations/009-mail.js")).addMail,
  async () => (await import("./migrations/010-erasures.js")).addErasures,
  async () => (await import("./migrations/011-sections-and-prizes.js")).addSectionsAndPrizes,
  async () => (await import("./migrations/012-calendar-and-ledger.js")).addCalendarAndLedger,
];

export const SCHEMA_VERSION = MIGRATIONS.length;

function schemaOf(db: Db, database: Database): Schema {
  const typeOf = (declared: ColumnType): ColumnDataType => {
    const type = declared.replace("?", "") as "integer" | "text" | "blob";
    return type === "blob" ? database.blobType : type;
  };
  return {
    db,
    async table(name, columns, primaryKey): Promise<void> {
      let table = db.schema.createTable(name);
      for (const [column, declared] of Object.entries(columns)) {
        table = table.addColumn(column, typeOf(declared), (definition) =>
          declared.endsWith("?") ? definition : definition.notNull(),
        );
      }
      await table.addPrimaryKeyConstraint(`${name}_key`, primaryKey as never[]).execute();
    },
    async column(table, name, declared, value): Promise<void> {
      await db.schema
        .alterTable(table)
        .addColumn(name, typeOf(declared), (definition) =>
          declared.endsWith("?") ? definition : definition.notNull().defaultTo(value),
        )
        .execute();
    },
    async index(table, columns): Promise<void> {
      await db.schema
        .createIndex([table, "by", ...columns].join("_"))
        .on(table)
        .columns([...columns])
        .execute();
    },
  };
}

export function checkSchema(found: number, database: Database): void {
  if (found <= SCHEMA_VERSION) return;
  throw new Refusal(error("office.newer-schema", { found, known: SCHEMA_VERSION }, { file: database.label }));
}

/** 0 for an empty database. Refuses another program's, and one from a newer release. */
export async function schemaVersion(db: Db, database: Database): Promise<number> {
  const tables = await database.tableNames(db);
  if (tables.length === 0) return 0;
  if (!tables.includes("office")) throw new Refusal(error("office.foreign-database", {}, { file: database.label }));
  const { schema } = await db.selectFrom("office").select("schema").executeTakeFirstOrThrow();
  checkSchema(schema, database);
  return schema;
}

/** Call it inside a write, so that a failed migration leaves nothing behind. */
export async function migrate(db: Db, database: Database): Promise<void> {
  const found = await schemaVersion(db, database);
  for (const load of MIGRATIONS.slice(found)) await (await load())(schemaOf(db, database));
  await db.updateTable("office").set({ schema: SCHEMA_VERSION }).execute();
}
