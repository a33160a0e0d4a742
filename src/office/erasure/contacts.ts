// Finds telephone numbers and e-mail addresses in free text.
const ADDRESS = /[^\s@<>()[\],;:"\\]{1,64}@[\p{L}\p{N}.-]{1,250}\p{L}/gu;
const NUMBER = /\+?\(?\d[\d ()./-]{4,24}\d/g;
const DATE = /^\d{4}-\d\d-\d\d$|^\d\d?[./]\d\d?[./]\d{4}$/;
const FEWEST_DIGITS = 6;

/** The e-mail addresses and long numbers in a text, as they are compared. */
export function contactsIn(text: string): Span<string>[] {
  const found = (pattern: RegExp, plain: (match: string) => string): Span<string>[] =>
    Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({
      start: index,
      end: index + match.length,
      value: plain(match),
    }));
  const addresses = text.includes("@") ? found(ADDRESS, (address) => address.toLowerCase()) : [];
  const numbers = found(NUMBER, (number) => (DATE.test(number) ? "" : number.replace(/\D/g, "").replace(/^0+/, "")));
  return [...addresses, ...numbers.filter(({ value }) => value.length >= FEWEST_DIGITS)];
}

export interface Span<Value = unknown> {
  readonly start: number;
  readonly end: number;
  readonly value: Value;
}

/** A number may be written with its country's code or without. */
export function isSameContact(a: string, b: string): boolean {
  return a === b || (/^\d+$/.test(a + b) && (a.endsWith(b) || b.endsWith(a)));
}
