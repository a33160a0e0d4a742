import { type Day, formatDay } from "../../chess/index.js";
import { loadAccounts } from "../accounts/accounts.js";
import { membersOf } from "../accounts/roles.js";
import { decodeRow, loadMemberRows } from "../lists/rows.js";
import type { Writing } from "../office.js";
import type { Pool } from "../pools.js";
import { findPerson } from "../register/lookup.js";
import { type NewLetter, post } from "./outbox.js";

/**
 * Tells those who asked that this write has moved the rating in force, their own or a ward's. However many lists it
 * published or revised, that is one letter. `list` is the pool's latest.
 */
export async function mailNewRatings(writing: Writing, pool: Pool, list: Day): Promise<void> {
  const letters: NewLetter[] = [];
  for (const account of await loadAccounts(writing, { follows: true })) {
    for (const id of membersOf(account)) {
      const { key, name } = (await findPerson(writing, id)).person;
      const rowAt = await loadMemberRows(writing, pool.id, key);
      const now = rowAt({ pool: pool.id, list, seq: writing.seq });
      if (now === null) continue;
      const before = rowAt({ pool: pool.id, list, seq: writing.version });
      const { rating, previous } = decodeRow(now);
      const old = before === null ? previous : decodeRow(before).rating;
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
