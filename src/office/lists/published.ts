import type { Day } from "../../chess/index.js";
import type { Session } from "../office.js";
import { type Carry, decodeCarry, NO_CARRY } from "./carry.js";
import { latestEditions, type StoredEdition } from "./editions.js";
import type { ListTables } from "./tables.js";

/** What a pool has stored of its lists, short of their rows and explanations. */
export class Published {
  private readonly byDate: ReadonlyMap<Day, StoredEdition>;

  private constructor(
    /** The latest of each list, by date. */
    readonly editions: readonly StoredEdition[],
    readonly lists: ReadonlyMap<Day, ListTables["lists"]>,
    private readonly carries: ReadonlyMap<number, string>,
  ) {
    this.byDate = new Map(editions.map((edition) => [edition.list, edition]));
  }

  static async load(session: Session, pool: number): Promise<Published> {
    const { db } = session;
    const lists = await db.selectFrom("lists").selectAll().where("pool", "=", pool).execute();
    const carries = await db.selectFrom("edition_carries").selectAll().execute();
    return new Published(
      await latestEditions(session, pool),
      new Map(lists.map((list) => [list.date, list])),
      new Map(carries.map(({ edition, ratings }) => [edition, ratings])),
    );
  }

  editionOf(list: Day): StoredEdition | undefined {
    return this.byDate.get(list);
  }

  carryOf(edition: StoredEdition | undefined): Carry {
    const ratings = edition && this.carries.get(edition.id);
    return ratings ? decodeCarry(ratings) : NO_CARRY;
  }
}
