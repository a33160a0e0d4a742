import { type Checked, type Day, error, type Message, message, type Problem, parseIsoDay } from "../chess/index.js";

/** Who says so: the regulation, another document or official results, or nobody but us. */
export type Source = "text" | "elsewhere" | "assumed";

/** A kind of value, and how to read it from text. */
export interface ValueKind<Value> {
  /** What may be written, for someone who wrote something else. */
  readonly expects: Message;
  readonly choices?: readonly string[];
  /** Undefined if the text is no such value. */
  parse(text: string): Value | undefined;
}

export interface Setting<Value = unknown> {
  readonly about: Message;
  readonly kind: ValueKind<Value>;
  readonly default: string;
  readonly source: Source;
  readonly article: string | null;
  /** True if it shapes the calendar, so that a pool can't change it once it has begun. */
  readonly fixed?: boolean;
}

export type SettingTable<Values> = { readonly [Name in keyof Values]: Setting<Values[Name]> };

export type ValuesOf<Table> = { readonly [Name in keyof Table]: Table[Name] extends Setting<infer V> ? V : never };

/** Settings as people write them, by name. */
export type SettingTexts = Readonly<Record<string, string>>;

export interface Settings<Values = unknown> {
  readonly values: Values;
  /** Every setting, defaults included. */
  readonly texts: SettingTexts;
}

export function resolveSettings<Values>(table: SettingTable<Values>, chosen: SettingTexts): Checked<Settings<Values>> {
  const settings = Object.entries<Setting>(table);
  const problems: Problem[] = Object.keys(chosen)
    .filter((name) => !Object.hasOwn(table, name))
    .map((name) => error("setting.unknown", { name, known: Object.keys(table) }));
  const values: Record<string, unknown> = {};
  const texts: Record<string, string> = {};
  for (const [name, { kind, default: fallback }] of settings) {
    const text = chosen[name]?.trim() ?? fallback;
    texts[name] = text;
    values[name] = kind.parse(text);
    if (values[name] === undefined) {
      problems.push(error("setting.invalid", { name, text, expects: kind.expects, example: fallback }));
    }
  }
  // An object that grew key by key is a slow dictionary, and rules read it for every game. Its copy is not.
  return { value: { values: { ...values } as Values, texts }, problems };
}

export function choice<const Choice extends string>(...choices: Choice[]): ValueKind<Choice> {
  return {
    expects: message("expects.choice", { choices }),
    choices,
    parse: (text) => choices.find((candidate) => candidate.toLowerCase() === text.toLowerCase()),
  };
}

export function wholeNumber(least: number, most: number): ValueKind<number> {
  return {
    expects: message("expects.whole-number", { least, most }),
    parse: (text) => {
      const value = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
      return value >= least && value <= most ? value : undefined;
    },
  };
}

export const calendarDay: ValueKind<Day> = {
  expects: message("expects.day"),
  parse: (text) => parseIsoDay(text) ?? undefined,
};

/** The items of a list such as `16, 11, 8`. `none` and nothing are the empty list. */
export function listItems(text: string): string[] {
  return /^(none)?$/i.test(text) ? [] : text.split(/[,;]/).map((item) => item.trim());
}

/** Whole numbers with commas between them: so many, or any number if `count` is null. */
export function wholeNumbers(count: number | null, least: number, most: number): ValueKind<readonly number[]> {
  const { parse } = wholeNumber(least, most);
  return {
    expects:
      count === null
        ? message("expects.whole-numbers", { least, most })
        : message("expects.so-many-whole-numbers", { count, least, most }),
    parse: (text) => {
      const values = listItems(text).map(parse);
      return values.every((value) => value !== undefined) && values.length === (count ?? values.length)
        ? values
        : undefined;
    },
  };
}

export interface Band<Value> {
  readonly from: number;
  readonly value: Value;
}

/** Values that each hold from a rating up, such as `GM 2500, MI 2400`. They come out highest first. */
export function bands<Value>(
  expects: Message,
  parseValue: (text: string) => Value | undefined,
): ValueKind<Band<Value>[]> {
  return {
    expects,
    parse: (text) => {
      const parsed: Band<Value>[] = [];
      for (const item of listItems(text)) {
        const [, label = "", from] = /^(.*[^\s=:])[\s=:]+(\d{1,4})$/.exec(item) ?? [];
        const value = from === undefined ? undefined : parseValue(label);
        if (value === undefined || parsed.some((band) => band.from === Number(from))) return undefined;
        parsed.push({ from: Number(from), value });
      }
      return parsed.sort((a, b) => b.from - a.from);
    },
  };
}

export const namedBands: ValueKind<Band<string>[]> = bands(message("expects.named-bands"), (name) => name);

/** The value of the highest band that a rating reaches. */
export function bandOf<Value>(table: readonly Band<Value>[], rating: number): Value | undefined {
  for (const band of table) if (rating >= band.from) return band.value;
  return undefined;
}
