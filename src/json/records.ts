// The office's own records as commands print them for an officer: whole, where the public JSON names each field.
import { type Day, formatDay, type Message, snakeCase } from "../chess/index.js";
import type { Words } from "../messages/index.js";

type Joined<Path extends string, Key extends string> = Path extends "" ? Key : `${Path}.${Key}`;

/** Where a type has days, such as `"filed" | "steps.date"`. Once the program runs, a day looks like any number. */
export type DayPath<Value, Path extends string = ""> = Value extends Day
  ? Path
  : Value extends readonly (infer Item)[]
    ? DayPath<Item, Path>
    : Value extends object
      ? { [Key in Exclude<keyof Value, "values"> & string]: DayPath<Value[Key], Joined<Path, Key>> }[Exclude<
          keyof Value,
          "values"
        > &
          string]
      : never;

/** The paths of a record, for one that holds it under a key. */
export function under<const Key extends string, const Path extends string>(
  key: Key,
  paths: readonly Path[],
): `${Key}.${Path}`[] {
  return paths.map((path) => `${key}.${path}` as const);
}

/** Their keys are data, such as the names of settings or pools. */
const RECORDS = new Set(["settings", "columns", "openings", "figures"]);
/** Numbers that mean something only inside the office. */
const INTERNAL = new Set(["key", "values"]);

/** Keys in snake case, the days at these paths as `YYYY-MM-DD`, and messages in words too. */
export function recordJson(record: unknown, words: Words, dayPaths: readonly string[]): unknown {
  const days = new Set(dayPaths);
  const convert = (value: unknown, path: string, key: string): unknown => {
    if (typeof value === "number" && days.has(path)) return formatDay(value as Day);
    if (value === null || typeof value !== "object") return value;
    if (Array.isArray(value)) return value.map((item) => convert(item, path, key));
    if (RECORDS.has(key))
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, convert(item, `${path}.*`, "")]));
    const entries = Object.entries(value).filter(([name]) => !INTERNAL.has(name));
    const json = Object.fromEntries(
      entries.map(([name, item]) => [snakeCase(name), convert(item, path === "" ? name : `${path}.${name}`, name)]),
    );
    if (!("code" in value)) return json;
    const { code, values } = value as Message;
    return { ...json, message: words.text(key === "excluded" ? `reason.${code}` : code, values) };
  };
  return convert(record, "", "");
}
