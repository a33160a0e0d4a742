import { type Day, formatDay } from "../../chess/index.js";
import { loadAccounts } from "../accounts/accounts.js";
import { membersOf } from "../accounts/roles.js";
import { decodeRow, loadRows } from "../lists/rows.js";
import type { Writing } from "../office.js";
import type { Pool } from "../pools.js";
import { recordsWhere } from "../register/records.js";
import { type NewLetter, post } from "./outbox.js";

/**
 * Tells those who asked that this write has moved the rating in force, their own or a ward's. However many lists it
 * published or revised, that is one letter. `list` is the pool's latest.
 */
export async function mailNewRatings(writing: Writing, pool: Pool, list: Day): Promise<void> {
  const accounts = await loadAccounts(writing, { follows: true });
  const followed = await recordsWhere(writing, "id", accounts.flatMap(membersOf));
  const keys = followed.map(({ key }) => key);
  const people = new Map(followed.map((record) => [record.id, record]));
  const rowsBefore = await loadRows(writing, { pool: pool.id, list, seq: writing.version }, keys);
  const rowsNow = await loadRows(writing, { pool: pool.id, list, seq: writing.seq }, keys);
  const letters: NewLetter[] = [];
  for (const account of accounts) {
    for (const id of membersOf(account)) {
      const { key, name } = people.get(id)!;
      const [before, now] = [rowsBefore.get(key), rowsNow.get(key)];
      if (now === undefined) continue;
      const { rating, previous } = decodeRow(now);
      const old = before === undefined ? previous : decodeRow(before).rating;
      if (rating === null || rating === old) continue;
      const values = {
        name,
        pool: pool.name,
        list: formatDay(list),
        rating: String(rating),
        old: String(old ?? "none"),
      };
      const query = new URLSearchParams({ pool: pool.name, on: formatDay(list) });
      const path = `/players/${encodeURIComponent(id)}?${query}#why`;
      letters.push({ to: [account.id], member: key, kind: "new-rating", values, path });
    }
  }
  await post(writing, letters);
}
