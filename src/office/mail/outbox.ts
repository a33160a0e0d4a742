// An action writes its letters in its own transaction, so there is mail if and only if it happened.
import { randomUUID } from "node:crypto";
import type { MessageValues } from "../../chess/index.js";
import { instant } from "../accounts/secrets.js";
import type { Office, Session } from "../office.js";
import { insertAll, nextId, selectAmong } from "../storage/queries.js";
import type { MailState, MailTables } from "./tables.js";

/** Each has the texts `mail.KIND.subject` and `mail.KIND.text`. */
export type LetterKind =
  | "invitation"
  | "new-password"
  | "report-held"
  | "report-to-review"
  | "report-accepted"
  | "appeal-decided"
  | "card-to-confirm"
  | "challenge-to-confirm"
  | "new-rating";

export interface Letter {
  readonly kind: LetterKind;
  readonly values: MessageValues;
  /** The page of the site that it leads to. */
  readonly path: string;
}

export interface NewLetter extends Letter {
  readonly to: readonly number[];
  /** Whom it is about, so that it is erased with them. */
  readonly member?: number;
}

/** Private. */
export interface OutboxLetter extends Letter {
  readonly account: string;
  readonly address: string | null;
  readonly state: MailState;
  readonly written: string;
  readonly language: string | null;
  readonly fault: string | null;
}

/** The letters whose path ends in a one-time link, and for how many minutes that holds. */
export const ONE_TIME_LINKS = { invitation: 7 * 24 * 60, "new-password": 60 } as const;

const KEPT_DAYS = 30;

/** An account that is disabled or has no address is passed over. */
export async function post({ db, office }: Session, some: NewLetter | readonly NewLetter[]): Promise<void> {
  const letters = [some].flat();
  const reachable = await selectAmong(
    letters.flatMap(({ to }) => to),
    (ids) =>
      db
        .selectFrom("accounts")
        .select("id")
        .where((eb) => eb.and([eb("id", "in", ids), eb("email", "is not", null), eb("disabled", "=", 0)]))
        .execute(),
  );
  if (reachable.length === 0) return;
  const accounts = new Set(reachable.map(({ id }) => id));
  let id = await nextId(db, "mail");
  const now = instant(office);
  const fresh = { state: "waiting", written: now, due: now, held: now, attempts: 0, fault: null } as const;
  const rows = letters.flatMap(({ to, kind, values, path, member = null }) =>
    [...new Set(to)]
      .filter((account) => accounts.has(account))
      .map((account) => {
        return { ...fresh, id: id++, uuid: randomUUID(), account, kind, details: JSON.stringify(values), path, member };
      }),
  );
  await db
    .deleteFrom("mail")
    .where("written", "<", instant(office, -KEPT_DAYS * 24 * 60))
    .execute();
  await insertAll(db, "mail", rows);
}

/** For letters that must not go out after all: an account's of some kinds, or everyone's. */
export async function dropWaiting(
  { db }: Pick<Session, "db">,
  only?: { readonly account: number; readonly kinds: readonly LetterKind[] },
): Promise<void> {
  const waiting = db.updateTable("mail").set({ state: "dropped" }).where("state", "=", "waiting");
  await (only ? waiting.where("account", "=", only.account).where("kind", "in", only.kinds) : waiting).execute();
}

export function letterOf({ kind, details, path }: MailTables["mail"]): Letter {
  return { kind: kind as LetterKind, values: JSON.parse(details), path };
}

/** The latest first. */
export function listOutbox(
  office: Office,
  offset: number,
  limit: number,
): Promise<{ letters: OutboxLetter[]; total: number }> {
  return office.read(async ({ db }) => {
    const rows = await db
      .selectFrom("mail")
      .innerJoin("accounts", "accounts.id", "mail.account")
      .selectAll("mail")
      .select(["accounts.name", "accounts.email", "accounts.language"])
      .orderBy("mail.id", "desc")
      .limit(limit)
      .offset(offset)
      .execute();
    const letters = rows.map((row) => {
      const { name, email, language, state, written, fault } = row;
      return { ...letterOf(row), account: name, address: email, language, state, written, fault };
    });
    const { total } = await db
      .selectFrom("mail")
      .select((eb) => eb.fn.countAll().as("total"))
      .executeTakeFirstOrThrow();
    return { letters, total: Number(total) };
  });
}
