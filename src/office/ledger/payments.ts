// Money changes hands elsewhere. An officer only records that it has.
import { type Day, error, formatDay, later, message, Refusal } from "../../chess/index.js";
import { loadClubs } from "../clubs/clubs.js";
import { type Actor, type Office, requireWhy } from "../office.js";
import { asId, nextId } from "../storage/queries.js";
import { centsOf, currencyOf, moneyText } from "./money.js";
import { loadStatement, type Statement } from "./statements.js";
import { loadTariff } from "./tariff.js";

export interface NewPayment {
  /** As typed. It is negative for money that the office paid to the club. */
  readonly amount: string;
  readonly currency?: string | undefined;
  /** By default, today. */
  readonly date?: Day | undefined;
  /** The club sees it. */
  readonly note?: string | undefined;
}

const NOTE = /^[^\p{Cc}]{0,200}$/u;

/** Refuses one that is the same in everything as another, since that is most often one entered twice. */
export function recordPayment(
  office: Office,
  actor: Actor,
  club: string | number,
  paid: NewPayment,
): Promise<Statement> {
  return office.write(actor, async (writing) => {
    const { db, today } = writing;
    const [cents, day, note] = [centsOf(paid.amount), paid.date ?? today, paid.note?.trim() || null];
    if (cents === 0) throw new Refusal(error("statement.bad-amount", { text: paid.amount }));
    if (day > today) throw new Refusal(error("statement.future", { day: formatDay(day) }));
    if (!NOTE.test(note ?? "")) throw new Refusal(error("statement.bad-note"));
    const { id: payer, club: name, balances } = await loadStatement(writing, club);
    const currency = currencyOf(paid.currency, balances.length > 0 ? balances : await loadTariff(writing));
    const clubs = await loadClubs(writing);
    const sameDay = db.selectFrom("payments").selectAll().where("day", "=", day).where("reversed", "is", null);
    const twin = (await sameDay.where("club", "in", clubs.idsOf(clubs.find(payer))).execute()).find(
      (other) => other.cents === cents && other.currency === currency && other.note === note,
    );
    if (twin) throw new Refusal(error("statement.paid-already", { id: String(twin.id) }));
    const id = await nextId(db, "payments");
    await db.insertInto("payments").values({ id, club: payer, day, cents, currency, note, reversed: null }).execute();
    writing.log(message("statement.log.paid", { id: String(id), club: name, amount: moneyText({ cents, currency }) }));
    return loadStatement(writing, payer);
  });
}

/** It stays on the statement, with a line that takes it back. */
export async function reversePayment(
  office: Office,
  actor: Actor,
  club: string | number,
  id: number,
): Promise<Statement> {
  requireWhy(actor);
  return office.write(actor, async (writing) => {
    const { db, today } = writing;
    const clubs = await loadClubs(writing);
    const payer = clubs.find(club);
    const payment = await db.selectFrom("payments").selectAll().where("id", "=", asId(id)).executeTakeFirst();
    if (!payment || payment.reversed !== null || clubs.withId(payment.club) !== payer)
      throw new Refusal(error("statement.unknown-payment", { id: String(id) }));
    await db
      .updateTable("payments")
      .set({ reversed: later(today, payment.day) })
      .where("id", "=", id)
      .execute();
    writing.log(message("statement.reversal", { id: String(id) }));
    return loadStatement(writing, payer.id);
  });
}
