// A correction can leave published lists as they are. The next list then starts from the corrected ratings, but its
// rows still say what was published before, and its explanations show the step from the one to the other.
import { type Day, formatDay, isListedOn } from "../../chess/index.js";
import { type RatingRow, type Replay, type Step, signed } from "../../rating/index.js";
import type { Session } from "../office.js";
import type { MemberRecord } from "../register/records.js";
import { decodeRow, loadRows, type RowsAt } from "./rows.js";

/** The published rating of each member whom a list starts from another, by key. Null is none. */
export type Carry = ReadonlyMap<number, number | null>;

export const NO_CARRY: Carry = new Map();

/** For the list that the replay stands on, given the edition before it. */
export async function findCarry(
  session: Session,
  replay: Replay,
  people: readonly MemberRecord[],
  edition: RowsAt,
): Promise<Carry> {
  const rows = await loadRows(session, edition);
  const carry = new Map<number, number | null>();
  for (const [index, person] of people.entries()) {
    if (!replay.isListed(index) || !isListedOn(person, edition.list)) continue;
    const cells = rows.get(person.key);
    const published = cells === undefined ? null : decodeRow(cells).rating;
    if (published !== replay.row(index).previous) carry.set(person.key, published);
  }
  return carry;
}

export function encodeCarry(carry: Carry): string {
  return JSON.stringify([...carry]);
}

export function decodeCarry(ratings: string): Carry {
  return new Map(JSON.parse(ratings));
}

export async function loadCarry({ db }: Session, edition: number): Promise<Carry> {
  const row = await db.selectFrom("edition_carries").selectAll().where("edition", "=", edition).executeTakeFirst();
  return row ? decodeCarry(row.ratings) : NO_CARRY;
}

export interface Bridge {
  /** The published list, and the member's rating on it. */
  readonly list: Day;
  readonly published: number | null;
  readonly corrected: RatingRow["previous"];
  /** True while nobody has said how the correction is to come out. */
  readonly isPending?: boolean;
}

/** Steps that start from the corrected rating, made to start from the published one. */
export function bridged(steps: readonly Step[], { list, published, corrected, isPending }: Bridge): Step[] {
  const plain = { article: null, values: {}, settings: [], assumed: false };
  const start = { ...plain, code: "step.previous", change: null, rating: String(published) };
  const bridge = {
    ...plain,
    code: isPending ? "step.awaits-revision" : "step.carried",
    values: { list: formatDay(list), published: String(published ?? "none"), corrected: String(corrected ?? "none") },
    change: published === null || corrected === null ? null : signed(corrected - published),
    rating: corrected === null ? null : String(corrected),
  };
  return [...(published === null ? [] : [start]), bridge, ...steps.filter(({ code }) => code !== start.code)];
}
