import type { Schema } from "../migrations.js";

const FACT = { seq: "integer", until: "integer?" } as const;

export async function addCarriedAndEarlierLists(schema: Schema): Promise<void> {
  const { table, index, column } = schema;
  await column("lists", "accepted_digest", "text?");
  await column("lists", "accepted_seq", "integer?");
  await column("editions", "retracted", "integer?");
  await table("edition_carries", { edition: "integer", ratings: "text" }, ["edition"]);
  await table(
    "notices",
    {
      pool: "integer",
      seq: "integer",
      date: "integer",
      kind: "text",
      first: "integer",
      last: "integer",
      cause: "text",
    },
    ["pool", "seq"],
  );
  await table("earlier_lists", { pool: "integer", date: "integer", ...FACT }, ["pool", "date", "seq"]);
  await table("earlier_rows", { pool: "integer", member: "integer", list: "integer", ...FACT, cells: "text" }, [
    "pool",
    "member",
    "list",
    "seq",
  ]);
  await index("earlier_rows", ["list", "pool"]);
  await table(
    "appeal_corrections",
    {
      appeal: "integer",
      seq: "integer",
      date: "integer",
      edition: "integer?",
      cells: "text?",
      rating: "integer?",
      chosen: "integer",
    },
    ["appeal", "seq"],
  );
  await tieUpheldAppeals(schema);
}

/**
 * Each upheld appeal keeps the correction that its club was shown: the edition in force at the decision if that had
 * moved the member's row, or else the first since that did.
 */
async function tieUpheldAppeals({ db }: Schema): Promise<void> {
  const appeals = await db
    .selectFrom("appeals")
    .innerJoin("editions", "editions.id", "appeals.edition")
    .select(["appeals.id", "member", "pool", "list", "number"])
    .execute();
  for (const { id, member, pool, list, number } of appeals) {
    const steps = db.selectFrom("appeal_steps").select(["seq", "outcome"]).where("appeal", "=", id);
    const decision = await steps.orderBy("seq", "desc").executeTakeFirst();
    if (decision?.outcome !== "upheld") continue;
    const editions = await db
      .selectFrom("editions")
      .select(["seq", "number", "published"])
      .where((eb) => eb.and({ pool, list }))
      .where("number", ">=", number)
      .orderBy("number")
      .execute();
    const figures = async (key: number, at: number): Promise<string | null> => {
      const row = await db
        .selectFrom("list_rows")
        .select("cells")
        .where((eb) => eb.and({ pool, member: key }))
        .where("list", "<=", list)
        .where("seq", "<=", at)
        .where((eb) => eb.or([eb("until", "is", null), eb("until", ">", at)]))
        .orderBy("list", "desc")
        .executeTakeFirst();
      return row?.cells?.split("\n")[0] ?? null;
    };
    const cells = await figures(member, editions[0]!.seq);
    const person = await keptKey({ db }, member);
    const inForce = editions.findLastIndex(({ seq }) => seq <= decision.seq);
    for (const edition of editions.slice(Math.max(inForce, 1))) {
      const corrected = await figures(person, edition.seq);
      if (corrected === cells) continue;
      const rating = corrected === null ? null : JSON.parse(corrected)[0];
      const tie = { appeal: id, seq: edition.seq, date: edition.published, edition: edition.number, cells, rating };
      await db
        .insertInto("appeal_corrections")
        .values({ ...tie, chosen: 1 })
        .execute();
      break;
    }
  }
}

async function keptKey({ db }: Pick<Schema, "db">, key: number): Promise<number> {
  const query = db.selectFrom("members").select("merged_into").where("key", "=", key).where("until", "is", null);
  const { merged_into: kept } = await query.executeTakeFirstOrThrow();
  return kept === null ? key : keptKey({ db }, kept);
}
