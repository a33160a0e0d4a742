import { type Day, error, formatDay, message, Refusal } from "../../chess/index.js";
import type { Actor, Office, Session } from "../office.js";
import { centsOf, currencyOf, moneyText } from "./money.js";
import type { LedgerTables, TariffItem } from "./tables.js";

export type Price = LedgerTables["tariffs"];

/** By their first day, and then as they were entered. */
export function loadTariff({ db }: Session): Promise<Price[]> {
  return db.selectFrom("tariffs").selectAll().orderBy("from").orderBy("seq").execute();
}

export function listTariff(office: Office): Promise<Price[]> {
  return office.read(loadTariff);
}

/** For something of a day, that the write `seq` recorded. A price that was entered later holds only as a correction. */
export function priceOf(tariff: readonly Price[], item: TariffItem, day: Day, seq: number): Price | undefined {
  return tariff.findLast((price) => price.item === item && price.from <= day && (price.seq < seq || price.correction));
}

export interface NewPrice {
  readonly item: TariffItem;
  /** As typed. 0 ends the fee. */
  readonly amount: string;
  readonly currency?: string | undefined;
  /** By default, today. */
  readonly from?: Day | undefined;
  /** It reaches what has been recorded already, too. */
  readonly correction?: boolean | undefined;
}

export function setPrice(office: Office, actor: Actor, asked: NewPrice): Promise<Price[]> {
  return office.write(actor, async (writing) => {
    const { item, from = writing.today } = asked;
    const cents = centsOf(asked.amount);
    if (cents < 0) throw new Refusal(error("statement.bad-amount", { text: asked.amount }));
    const tariff = await loadTariff(writing);
    const currency = currencyOf(asked.currency, tariff);
    const correction = asked.correction ? 1 : 0;
    const last = tariff.findLast((price) => price.item === item && price.from === from);
    if (last?.cents === cents && last.currency === currency && last.correction >= correction) return tariff;
    const row = { seq: writing.seq, item, from, cents, currency, correction } as const;
    await writing.db.insertInto("tariffs").values(row).execute();
    const values = { item: message("statement.item", { item }), amount: moneyText({ cents, currency }) };
    writing.log(message("statement.log.price", { ...values, from: formatDay(from) }));
    return loadTariff(writing);
  });
}
