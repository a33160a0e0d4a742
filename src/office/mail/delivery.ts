// Hands the outbox to a courier, a letter at a time. No transaction is open while the courier works.
import { setTimeout as sleep } from "node:timers/promises";
import type { SelectQueryBuilder } from "kysely";
import { issueLink } from "../accounts/links.js";
import { instant } from "../accounts/secrets.js";
import type { Office, Session } from "../office.js";
import type { Tables } from "../storage/tables.js";
import { type Letter, type LetterKind, letterOf, ONE_TIME_LINKS } from "./outbox.js";
import type { MailTables } from "./tables.js";

export interface AddressedLetter extends Letter {
  readonly uuid: string;
  readonly account: string;
  readonly address: string;
  readonly language: string | null;
}

export type Delivery =
  | { readonly outcome: "sent" }
  /** `refused` is for good and `deferred` for now. `unreachable` is the server's fault, and not this letter's. */
  | { readonly outcome: "refused" | "deferred" | "unreachable"; readonly fault: string };

export type Courier = (letter: AddressedLetter) => Promise<Delivery>;

export interface DeliveryOptions {
  /** Tries every waiting letter, due or not, and waits for those that another sender has in hand. */
  readonly all?: boolean;
  readonly signal?: AbortSignal;
}

export interface Delivered {
  sent: number;
  failed: number;
  waiting: number;
  readonly faults: { readonly account: string; readonly fault: string }[];
}

/** A sender renews its hold while it lives, so a letter whose sender was killed is free again this soon. */
const HOLD_SECONDS = 9;
const RENEW_EVERY_MS = 3000;
const LOOK_AGAIN_MS = 500;
const LONGEST_PAUSE_MINUTES = 60;
/** News that is older is not worth sending, and an office that gets a mail server later must not send its past. */
const PATIENCE_DAYS = 7;
const MOST_FAULT_LENGTH = 300;

type StoredLetter = MailTables["mail"];

const holdOf = (office: Office): string => instant(office, HOLD_SECONDS / 60);

function waitingLetters({ db }: Session): SelectQueryBuilder<Tables, "mail", object> {
  return db.selectFrom("mail").where("state", "=", "waiting");
}

async function change({ db }: Session, id: number, values: Partial<StoredLetter>): Promise<void> {
  await db.updateTable("mail").set(values).where("id", "=", id).execute();
}

/** Someone sits and waits for a letter with a one-time link, so those go ahead of a list's thousands. */
function nextLetter(session: Session, all: boolean, tried: readonly number[]): Promise<StoredLetter | undefined> {
  const now = instant(session.office);
  return waitingLetters(session)
    .selectAll()
    .where("held", "<=", now)
    .$if(!all, (query) => query.where("due", "<=", now))
    .$if(tried.length > 0, (query) => query.where("id", "not in", tried))
    .orderBy((eb) => eb("kind", "in", Object.keys(ONE_TIME_LINKS)), "desc")
    .orderBy("id")
    .limit(1)
    .executeTakeFirst();
}

/** Null for a letter that is no longer to be sent. A one-time link is made here, and only its digest is stored. */
async function takeInHand(session: Session, row: StoredLetter): Promise<AddressedLetter | null> {
  const { db, office } = session;
  const account = await db.selectFrom("accounts").selectAll().where("id", "=", row.account).executeTakeFirst();
  if (!account?.email || account.disabled || row.written < instant(office, -PATIENCE_DAYS * 24 * 60)) {
    await change(session, row.id, { state: row.fault === null ? "dropped" : "failed" });
    return null;
  }
  await change(session, row.id, { held: holdOf(office), attempts: row.attempts + 1 });
  const letter = letterOf(row);
  const minutes = (ONE_TIME_LINKS as Partial<Record<LetterKind, number>>)[letter.kind];
  const path = minutes ? letter.path + (await issueLink(session, account.id, minutes)) : letter.path;
  return { ...letter, path, uuid: row.uuid, account: account.name, address: account.email, language: account.language };
}

async function carry(office: Office, { id }: StoredLetter, work: Promise<Delivery>): Promise<Delivery> {
  const renew = (): Promise<void> => office.tally((session) => change(session, id, { held: holdOf(office) }));
  let renewing: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    renewing = renew().catch(() => undefined);
  }, RENEW_EVERY_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    await renewing;
  }
}

function recordOf(office: Office, { attempts }: StoredLetter, delivery: Delivery): Partial<StoredLetter> {
  if (delivery.outcome === "sent") return { state: "sent", fault: null };
  const fault = delivery.fault.slice(0, MOST_FAULT_LENGTH);
  if (delivery.outcome === "refused") return { state: "failed", fault };
  return { fault, held: instant(office), due: instant(office, Math.min(2 ** attempts, LONGEST_PAUSE_MINUTES)) };
}

async function countWaiting(session: Session, isHeld = false): Promise<number> {
  const { count } = await waitingLetters(session)
    .select((eb) => eb.fn.countAll().as("count"))
    .$if(isHeld, (query) => query.where("held", ">", instant(session.office)))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** Any number of processes may do this at once. A letter goes twice only if its sender dies as the server takes it. */
export async function deliverMail(office: Office, courier: Courier, options: DeliveryOptions = {}): Promise<Delivered> {
  const { all = false, signal } = options;
  const delivered: Delivered = { sent: 0, failed: 0, waiting: 0, faults: [] };
  const deferred: number[] = [];
  let patience = (2 * HOLD_SECONDS * 1000) / LOOK_AGAIN_MS;
  while (!signal?.aborted) {
    // An empty outbox costs a read, and never queues for the writer.
    if (!(await office.read((session) => nextLetter(session, all, deferred)))) {
      if (!all || patience-- === 0 || (await office.read((session) => countWaiting(session, true))) === 0) break;
      await sleep(LOOK_AGAIN_MS);
      continue;
    }
    const [row, letter] = await office.tally(async (session) => {
      const next = await nextLetter(session, all, deferred);
      return [next, next && (await takeInHand(session, next))] as const;
    });
    if (!row || !letter) continue;
    const delivery = await carry(office, row, courier(letter));
    await office.tally((session) => change(session, row.id, recordOf(office, row, delivery)));
    if (delivery.outcome === "sent") delivered.sent++;
    else delivered.faults.push({ account: letter.account, fault: delivery.fault });
    if (delivery.outcome === "refused") delivered.failed++;
    if (delivery.outcome === "deferred") deferred.push(row.id);
    if (delivery.outcome === "unreachable") break;
  }
  return { ...delivered, waiting: await office.read(countWaiting) };
}
