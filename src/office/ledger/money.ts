import { error, Refusal } from "../../chess/index.js";

/** In hundredths of the currency's unit. Sums in different currencies are never added. */
export interface Money {
  readonly cents: number;
  /** ISO 4217. */
  readonly currency: string;
}

/** As people type it: `30`, `12.5` or `12,50`. It takes no mark for thousands, which could be misread. */
export function centsOf(text: string): number {
  const match = /^([-−])?(\d{1,7})(?:[.,](\d{1,2}))?$/.exec(text.trim());
  if (!match) throw new Refusal(error("statement.bad-amount", { text: text.slice(0, 30) }));
  const [, minus, units, hundredths = ""] = match;
  const cents = Number(units) * 100 + Number(hundredths.padEnd(2, "0"));
  return minus ? 0 - cents : cents;
}

/** With none given, the one in use, if there is only one. */
export function currencyOf(text: string | undefined, inUse: readonly Money[]): string {
  const used = new Set(inUse.map(({ currency }) => currency));
  const code = text?.trim().toUpperCase() || (used.size === 1 ? [...used][0]! : "");
  if (used.has(code) || Intl.supportedValuesOf("currency").includes(code)) return code;
  throw new Refusal(error("statement.bad-currency"));
}

/** A regulation gives its fees in whole units. */
export function moneyOf({ amount, currency }: { amount: number; currency: string }): Money {
  return { cents: Math.round(amount * 100), currency };
}

/** As `30.00 EUR`, for the log and terminals. */
export function moneyText({ cents, currency }: Money): string {
  return `${(cents / 100).toFixed(2)} ${currency}`;
}
