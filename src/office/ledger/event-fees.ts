import { type Day, isPlayed, later, localDay, message } from "../../chess/index.js";
import { loadUnorganised } from "../calendar/reminders.js";
import type { Office, Session } from "../office.js";
import { loadPools } from "../pools.js";
import { dutiesOf } from "../reports/duties.js";
import { shownGames } from "../reports/events.js";
import { loadEventsAmong, type StoredEvent } from "../reports/stored-events.js";
import { batches, holding } from "../storage/queries.js";
import { type Books, idsOf, type LedgerEntry, type Posting } from "./entries.js";
import { moneyOf } from "./money.js";
import { loadTariff, type Price, priceOf } from "./tariff.js";

/** The games of this many events are in memory at once. */
const EVENTS_AT_ONCE = 100;

type Fee = Pick<LedgerEntry, "kind" | "what" | "cents" | "currency">;

/** By the prices of the day that it started. `seq` is the write that first accepted it. */
function ratingFees(stored: StoredEvent, tariff: readonly Price[], seq: number): Fee[] {
  const { name, start } = stored.event;
  const games = shownGames(stored).filter(({ result }) => isPlayed(result));
  const players = new Set(games.flatMap(({ white, black }) => [white, black]));
  const counts = { event: 1, player: players.size, game: games.length };
  return (["event", "player", "game"] as const).flatMap((item) => {
    const [price, count] = [priceOf(tariff, item, start, seq), counts[item]];
    const what = message("statement.rating", { name, item, count });
    return price ? { kind: "rating-fee", what, cents: price.cents * count, currency: price.currency } : [];
  });
}

function creditOf(charge: LedgerEntry, day: Day): LedgerEntry {
  const what = message("statement.withdrawn", { what: charge.what });
  return { ...charge, date: later(day, charge.date), kind: "fee-credit", what, cents: -charge.cents };
}

async function withdrawalDays({ db }: Session, ids: readonly number[]): Promise<Map<number, Day>> {
  const withdrawals = await db
    .selectFrom("events")
    .innerJoin("log", "log.seq", "events.seq")
    .select(["events.id", "log.at"])
    .where("events.id", "in", ids)
    .where("state", "=", "withdrawn")
    .where(holding("events"))
    .execute();
  return new Map(withdrawals.map(({ id, at }) => [id, localDay(new Date(at))]));
}

/** Of those of these events that have been accepted, each on the day of its first report, and credited if withdrawn. */
async function feesOf(session: Session, tariff: readonly Price[], keys: Iterable<number>): Promise<LedgerEntry[]> {
  const pools = await loadPools(session);
  const entries: LedgerEntry[] = [];
  for (const ids of batches(keys, EVENTS_AT_ONCE)) {
    const versions = session.db.selectFrom("events").where("id", "in", ids).where("state", "=", "accepted");
    const firsts = await versions
      .select((eb) => ["id", eb.fn.min("seq").as("seq")])
      .groupBy("id")
      .execute();
    const acceptedBy = new Map(firsts.map(({ id, seq }) => [id, seq]));
    const events = await loadEventsAmong(session, acceptedBy.keys());
    const duties = await dutiesOf(session, pools, events);
    const withdrawn = await withdrawalDays(session, ids);
    for (const stored of events) {
      const { id, event, parts } = stored;
      const what = message("statement.fide", { name: event.name });
      const passedOn = duties.flatMap(({ report, fee }): Fee[] =>
        report === id && fee ? [{ kind: "fide-fee", what, ...moneyOf(fee) }] : [],
      );
      for (const fee of [...passedOn, ...ratingFees(stored, tariff, acceptedBy.get(id)!)]) {
        const charge = { date: parts[0]!.reported ?? event.end, ...fee, reference: id, player: null };
        entries.push(charge, ...(withdrawn.has(id) ? [creditOf(charge, withdrawn.get(id)!)] : []));
      }
    }
  }
  return entries;
}

export async function eventEntries(books: Books): Promise<Posting[]> {
  const { session, tariff } = books;
  const ids = idsOf(books);
  const organised = await session.db
    .selectFrom("attachments")
    .innerJoin("registrations", "registrations.id", "attachments.registration")
    .select(["report", "club"])
    .where((eb) => (ids ? eb("club", "in", ids) : eb("club", "is not", null)))
    .orderBy("report")
    .execute();
  const clubOf = new Map(organised.map(({ report, club }) => [report, club!]));
  return (await feesOf(session, tariff, clubOf.keys())).map((fee) => ({ ...fee, club: clubOf.get(fee.reference!)! }));
}

/** The fees of the last year that are on no statement, since their events have no organising club. Private. */
export function listUnbilled(office: Office): Promise<LedgerEntry[]> {
  return office.read(async (session) => {
    const keys = (await loadUnorganised(session)).map(({ id }) => id);
    return (await feesOf(session, await loadTariff(session), keys)).filter(({ cents }) => cents !== 0);
  });
}
