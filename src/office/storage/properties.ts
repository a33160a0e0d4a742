// The office's few values that belong to no pool, such as its name.
import type { Db, Tables } from "./tables.js";

type PropertyName = Tables["properties"]["name"];

export async function loadProperty(db: Db, name: PropertyName): Promise<string | null> {
  const row = await db.selectFrom("properties").select("value").where("name", "=", name).executeTakeFirst();
  return row?.value ?? null;
}

/** Null removes it. */
export async function storeProperty(db: Db, name: PropertyName, value: string | null): Promise<void> {
  await db.deleteFrom("properties").where("name", "=", name).execute();
  if (value !== null) await db.insertInto("properties").values({ name, value }).execute();
}
