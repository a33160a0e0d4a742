// The lines of the ledger, each from the fact that it is for.
import { appendTo, type Day, formatDay, isPlayed, type Message, message } from "../../chess/index.js";
import { loadAppeals } from "../appeals/cases.js";
import type { ClubRecord, Clubs } from "../clubs/clubs.js";
import type { Session } from "../office.js";
import { loadPools } from "../pools.js";
import { registerAround } from "../register/lookup.js";
import { dutiesOf } from "../reports/duties.js";
import { shownGames } from "../reports/events.js";
import { loadEventsAmong } from "../reports/stored-events.js";
import { batches, holding } from "../storage/queries.js";
import { isRenewal, type Licence } from "./licences.js";
import { type Money, moneyOf } from "./money.js";
import { type Price, priceOf } from "./tariff.js";

/** Private. What the club owes is positive. */
export interface LedgerEntry extends Money {
  readonly date: Day;
  readonly kind: "appeal-fee" | "appeal-refund" | "fide-fee" | "rating-fee" | "licence-fee" | "payment" | "reversal";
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

function idsOf({ clubs, only }: Books): number[] | undefined {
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

/** The games of this many events are in memory at once. */
const EVENTS_AT_ONCE = 100;

/** An event is priced by the day that it started, and charged on the day of its first report. */
export async function eventEntries(books: Books): Promise<Posting[]> {
  const { session, tariff } = books;
  const ids = idsOf(books);
  const organised = await session.db
    .selectFrom("attachments")
    .innerJoin("registrations", "registrations.id", "attachments.registration")
    .innerJoin("events", "events.id", "attachments.report")
    .select((eb) => ["report", "club", eb.fn.min("events.seq").as("seq")])
    .where("state", "=", "accepted")
    .where((eb) => (ids ? eb("club", "in", ids) : eb("club", "is not", null)))
    .groupBy(["report", "club"])
    .orderBy("report")
    .execute();
  const organisers = new Map(organised.map((row) => [row.report, row]));
  const pools = await loadPools(session);
  const postings: Posting[] = [];
  for (const keys of batches(organisers.keys(), EVENTS_AT_ONCE)) {
    const events = (await loadEventsAmong(session, keys)).filter(({ state }) => state === "accepted");
    const duties = await dutiesOf(session, pools, events);
    for (const stored of events) {
      const { id, event, parts } = stored;
      const { club, seq } = organisers.get(id)!;
      const common = { club: club!, date: parts[0]!.reported ?? event.end, reference: id, player: null };
      const { name } = event;
      for (const { report, fee } of duties) {
        if (report === id && fee)
          postings.push({ ...common, ...moneyOf(fee), kind: "fide-fee", what: message("statement.fide", { name }) });
      }
      const games = shownGames(stored).filter(({ result }) => isPlayed(result));
      const players = new Set(games.flatMap(({ white, black }) => [white, black]));
      const counts = { event: 1, player: players.size, game: games.length };
      for (const item of ["event", "player", "game"] as const) {
        const [price, count] = [priceOf(tariff, item, event.start, seq), counts[item]];
        if (!price) continue;
        const what = message("statement.rating", { name, item, count });
        postings.push({ ...common, cents: price.cents * count, currency: price.currency, kind: "rating-fee", what });
      }
    }
  }
  return postings;
}

/** Two records that were merged had one licence between them, which is the one given first. */
export async function licenceEntries(books: Books): Promise<Posting[]> {
  const { session, tariff } = books;
  if (!tariff.some(({ item }) => item === "licence")) return [];
  const { db } = session;
  const ids = idsOf(books);
  const all = db.selectFrom("licences").selectAll().where(holding("licences"));
  const rows = await (ids ? all.where("club", "in", ids) : all).execute();
  const register = await registerAround(
    session,
    rows.map(({ member }) => member),
  );
  const merged = db.selectFrom("members").where("merged_into", "is not", null).where(holding("members"));
  const twins = await all
    .where((eb) => eb("member", "in", merged.select("key")).or("member", "in", merged.select("merged_into")))
    .execute();
  const twinned = await registerAround(
    session,
    twins.map(({ member }) => member),
  );
  const twinsOf = new Map<number, Licence[]>();
  for (const twin of twins) appendTo(twinsOf, twinned.person(twin.member).key, twin);

  return rows.flatMap((licence): Posting[] => {
    const { member, club, day, seq, last_day: lastDay } = licence;
    const { key, id, name } = register.person(member);
    const price = priceOf(tariff, "licence", day, seq);
    const isSecond = twinsOf
      .get(key)
      ?.some(
        (twin) =>
          (twin.seq - seq || twin.member - member) < 0 &&
          !isRenewal(lastDay, twin) &&
          !isRenewal(twin.last_day, licence),
      );
    if (!price || club === null || lastDay < day || isSecond) return [];
    const what = message("statement.licence", { player: name || id, until: formatDay(lastDay) });
    const { cents, currency } = price;
    return [{ club, date: day, kind: "licence-fee", what, cents, currency, reference: null, player: id }];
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
