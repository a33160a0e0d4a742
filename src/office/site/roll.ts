import { LRUCache } from "lru-cache";
import { type Day, groupBy, yearOf } from "../../chess/index.js";
import type { Status } from "../../rating/index.js";
import type { ListRow } from "../lists/rows.js";
import type { ShownList } from "../lists/shown.js";
import type { Session } from "../office.js";
import { publicMember } from "../register/members.js";
import { loadRegister } from "../register/register.js";

export interface RankedRow extends ListRow {
  /** By rating on the whole list, shared by equals. Null for the unrated. */
  readonly rank: number | null;
}

/** What a list can be filtered by. */
export interface Facets {
  readonly categories: readonly string[];
  readonly statuses: readonly Status[];
  readonly hasSexes: boolean;
  readonly hasAges: boolean;
  readonly clubs: number;
}

const MOST_SELECTIONS = 64;

/** An edition in memory, arranged for looking things up. */
export class Roll {
  readonly byId: ReadonlyMap<string, ListRow>;
  /** By the club's name in lower case. */
  readonly byClub: ReadonlyMap<string | undefined, readonly ListRow[]>;
  /** Nearly in any language's order, which makes them quick to put in one. */
  readonly clubNames: readonly string[];
  readonly facets: Facets;
  readonly rated: number;
  /** By rating. */
  private readonly ranks = new Map<number | null, number>();
  private readonly selections = new LRUCache<string, readonly ListRow[]>({ max: MOST_SELECTIONS });

  constructor(readonly rows: readonly ListRow[]) {
    for (const [index, { rating }] of rows.entries())
      if (rating !== null && !this.ranks.has(rating)) this.ranks.set(rating, index + 1);
    this.byId = new Map(rows.map((row) => [row.id, row]));
    this.byClub = groupBy(rows, ({ club }) => club?.toLowerCase());
    this.clubNames = [...this.byClub.values()].flatMap(([first]) => first!.club ?? []).sort();
    this.rated = rows.findLastIndex(({ rating }) => rating !== null) + 1;
    this.facets = {
      categories: [...new Set(rows.map(({ category }) => category))].filter((category) => category !== null),
      statuses: [...new Set(rows.map(({ status }) => status))].sort(),
      hasSexes: rows.some(({ sex }) => sex !== null),
      hasAges: rows.some(({ ageGroup }) => ageGroup !== null),
      clubs: this.clubNames.length,
    };
  }

  ranked(row: ListRow): RankedRow {
    // Added last, the rank would treble the size of the row in V8.
    return { rank: this.ranks.get(row.rating) ?? null, ...row };
  }

  rowOf(id: string): RankedRow | null {
    const row = this.byId.get(id);
    return row ? this.ranked(row) : null;
  }

  /** Keeps the latest selections, since each one is a walk over the whole list. */
  selection(key: string, select: () => readonly ListRow[]): readonly ListRow[] {
    const rows = this.selections.get(key) ?? select();
    this.selections.set(key, rows);
    return rows;
  }
}

const ROLLS = new WeakMap<readonly ListRow[], { today: Day; roll: Roll }>();

/** Age groups are today's on every list: the list on which someone's changed would give their year of birth away. */
export async function loadRoll(session: Session, list: ShownList): Promise<Roll> {
  const { today } = session;
  const [rows, register] = [await list.rows(), await loadRegister(session)];
  const known = ROLLS.get(rows);
  if (known && yearOf(known.today) === yearOf(today)) return known.roll;
  const aged = (row: ListRow): ListRow => {
    const { ageGroup } = publicMember(register.recordWithId(row.id)!, today);
    return ageGroup === row.ageGroup ? row : { ...row, ageGroup };
  };
  const roll = new Roll(yearOf(list.edition.list) === yearOf(today) ? rows : rows.map(aged));
  ROLLS.set(rows, { today, roll });
  return roll;
}
