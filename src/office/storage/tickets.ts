// A request with a ticket is carried out once, however often and to whichever process it is sent.
import { error, Refusal } from "../../chess/index.js";
import type { Database } from "./database.js";
import type { Db } from "./tables.js";

/** Plain data, so that it can be handed to another thread. */
export interface Ticket {
  /** Digests of the request's one-time key and of all that it says. A repeat has both the same. */
  readonly key: string;
  readonly content: string;
  /** Tells one sending of the request from its repeats. */
  readonly sending: string;
  /** Until when a repeat is known as one: ISO 8601, in UTC. */
  readonly expires: string;
  /** The office's turn when the request was compared with what its author saw. It writes only in that turn. */
  readonly turn?: number | undefined;
}

/** Thrown, with nothing stored, when another write got in after the ticket's turn. The request can be tried again. */
export const OVERTAKEN = "office.overtaken";

async function punch(db: Db, { key, content, sending, expires, turn }: Ticket): Promise<void> {
  const first = await db
    .selectFrom("tickets")
    .select("sending")
    .where("key", "=", key)
    .where("content", "=", content)
    .executeTakeFirst();
  if (first?.sending === sending) return;
  if (first) throw new Refusal(error("office.done-already"));
  if (turn !== undefined && turn !== (await turnOf(db))) throw new Refusal(error(OVERTAKEN));
  await db.insertInto("tickets").values({ key, content, sending, expires, outcome: null }).execute();
}

export async function turnOf(db: Db): Promise<number> {
  return (await db.selectFrom("office").select("turn").executeTakeFirstOrThrow()).turn;
}

/** The ticket is used up in the request's own transaction, so that either both are stored or neither is. */
export function withTicket(database: Database, ticket: Ticket): Database {
  return {
    ...database,
    write: (work) =>
      database.write(async (db) => {
        await punch(db, ticket);
        return work(db);
      }),
  };
}
