// The lines of the ledger, each from the fact that it is for.
import { type Day, type Message, message } from "../../chess/index.js";
import { loadAppeals } from "../appeals/cases.js";
import type { ClubRecord, Clubs } from "../clubs/clubs.js";
import type { Session } from "../office.js";
import { type Money, moneyOf } from "./money.js";
import type { Price } from "./tariff.js";

/** Private. What the club owes is positive. */
export interface LedgerEntry extends Money {
  readonly date: Day;
  readonly kind:
    | "appeal-fee"
    | "appeal-refund"
    | "fide-fee"
    | "rating-fee"
    | "fee-credit"
    | "licence-fee"
    | "payment"
    | "reversal";
  readonly what: Message;
  /** The id of the appeal, the event or the payment. */
  readonly reference: number | null;
  /** The id of the member that it is about. */
  readonly player: string | null;
}

/** `club` may be the id of one that was merged away. */
export type Posting = LedgerEntry & { readonly club: number };

export interface Books {
  readonly session: Session;
  readonly clubs: Clubs;
  readonly tariff: readonly Price[];
  /** By default, all of them. */
  readonly only?: ClubRecord | undefined;
}

export function idsOf({ clubs, only }: Books): number[] | undefined {
  return only && clubs.idsOf(only);
}

export async function appealEntries({ session, clubs, only }: Books): Promise<Posting[]> {
  return (await loadAppeals(session, { club: only?.name })).flatMap((appeal): Posting[] => {
    const { id, fee, refund, filed, player, playerName } = appeal;
    const club = appeal.club === null ? undefined : clubs.named(appeal.club)?.id;
    if (!fee || club === undefined) return [];
    const values = { id: String(id), player: playerName || player };
    const common = { ...moneyOf(fee), club, reference: id, player };
    const charge = { ...common, date: filed, kind: "appeal-fee", what: message("statement.appeal", values) } as const;
    if (!refund?.returned) return [charge];
    const what = message("statement.refund", values);
    return [charge, { ...common, cents: -common.cents, date: refund.date, kind: "appeal-refund", what }];
  });
}

export async function paymentEntries(books: Books): Promise<Posting[]> {
  const [all, ids] = [books.session.db.selectFrom("payments").selectAll().orderBy("id"), idsOf(books)];
  const payments = await (ids ? all.where("club", "in", ids) : all).execute();
  return payments.flatMap(({ id, club, day, cents, currency, note, reversed }): Posting[] => {
    const common = { club, currency, reference: id, player: null };
    const values = { id: String(id), way: cents > 0 ? "in" : "out", note: note ? `: ${note}` : "" };
    const paid: Posting = {
      ...common,
      date: day,
      cents: -cents,
      kind: "payment",
      what: message("statement.payment", values),
    };
    if (reversed === null) return [paid];
    const what = message("statement.reversal", { id: String(id) });
    return [paid, { ...common, date: reversed, cents, kind: "reversal", what }];
  });
}
