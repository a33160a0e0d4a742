import { error, Refusal } from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import { digestOf, instant } from "./secrets.js";

/** How often something may be done in a span of minutes, counted for all processes together. */
export interface Limit {
  readonly bucket: string;
  readonly most: number;
  readonly minutes: number;
}

/** A refusal that only time cures. */
export class TooOften extends Refusal {
  constructor(readonly minutes: number) {
    super(error("account.too-often", { minutes }));
  }
}

// Buckets are stored as digests, since people type their password where the name belongs.
const keyOf = ({ bucket }: Limit): string => digestOf(bucket);

async function requireRoom({ db, office }: Session, limits: readonly Limit[]): Promise<void> {
  const live = await db
    .selectFrom("attempts")
    .selectAll()
    .where("bucket", "in", limits.map(keyOf))
    .where("expires", ">", instant(office))
    .execute();
  const waits = live
    .filter(({ bucket, count }) => limits.some((limit) => keyOf(limit) === bucket && count >= limit.most))
    .map(({ expires }) => Math.ceil((Date.parse(expires) - office.now().getTime()) / 60_000));
  if (waits.length > 0) throw new TooOften(Math.max(...waits));
}

/** Counts an attempt before it is made, so that many at once can't all pass. */
export async function countAttempt(office: Office, limits: readonly Limit[]): Promise<void> {
  // A flood past the limit costs a read each, and never queues for the writer.
  await office.read((session) => requireRoom(session, limits));
  await office.tally(async (session) => {
    const { db } = session;
    await db.deleteFrom("attempts").where("expires", "<=", instant(office)).execute();
    await requireRoom(session, limits);
    await db
      .insertInto("attempts")
      .values(limits.map((limit) => ({ bucket: keyOf(limit), count: 1, expires: instant(office, limit.minutes) })))
      .onConflict((conflict) =>
        conflict.column("bucket").doUpdateSet((eb) => ({ count: eb("attempts.count", "+", 1) })),
      )
      .execute();
  });
}

/** Takes back one attempt that turned out well. */
export async function forgiveAttempt({ db }: Session, limit: Limit): Promise<void> {
  await db
    .updateTable("attempts")
    .set((eb) => ({ count: eb("count", "-", 1) }))
    .where("bucket", "=", keyOf(limit))
    .where("count", ">", 0)
    .execute();
}

export async function clearAttempts({ db }: Session, limit: Limit): Promise<void> {
  await db.deleteFrom("attempts").where("bucket", "=", keyOf(limit)).execute();
}

/** It counts by the name that was typed, so it says nothing of which accounts exist. */
export function signInsTo(login: string): Limit {
  return { bucket: `sign-in to ${login}`, most: 10, minutes: 15 };
}

export function signInsFrom(address: string): Limit {
  return { bucket: `sign-in from ${address}`, most: 30, minutes: 15 };
}
