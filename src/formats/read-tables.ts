import type { Checked, Decision, MemberValues, Player } from "../chess/index.js";
import type { FideListOptions, Speed } from "./fide-list/index.js";
import { checked, OPENING_BYTES, openingOf } from "./opening.js";
import { bytesOf, type Source } from "./source.js";
import type { PublishedRating } from "./tables/published-list.js";
import type { RegisterTable } from "./tables/register.js";

export interface TableOptions {
  readonly encoding?: string;
}

export interface RegisterOptions extends TableOptions {
  /** Which of the ratings on FIDE's list is the opening rating. */
  readonly speed?: Speed;
}

const FIDE_LIST_FIELDS: readonly (keyof Player)[] = [
  "id",
  "name",
  "sex",
  "born",
  "federation",
  "fideId",
  "title",
  "rating",
  "status",
  "fideRating",
  "fideRapid",
  "k",
];

export async function isFideList(source: Source): Promise<boolean> {
  return (await import("./fide-list/index.js")).looksLikeFideList(await bytesOf(source, OPENING_BYTES), source.name);
}

/** FIDE's list of players, as TXT or XML, zipped or not. */
export async function readFideList(source: Source, options: FideListOptions = {}): Promise<Checked<Player[]>> {
  return (await import("./fide-list/index.js")).readFideList(source, options);
}

/** A table of players, or FIDE's list. */
export async function readRegister(source: Source, options: RegisterOptions = {}): Promise<Checked<Player[]>> {
  const { value, problems } = await readRegisterTable(source, options);
  return { value: value.players, problems };
}

/** As `readRegister`, and says which fields the file has, so that an import can leave the others alone. */
export function readRegisterTable(source: Source, options: RegisterOptions = {}): Promise<Checked<RegisterTable>> {
  return checked<RegisterTable>({ players: [], columns: new Set() }, async () => {
    const opening = await openingOf(source, options.encoding);
    if (await isFideList(source)) {
      const { value: players, problems } = await readFideList(source, options);
      return { value: { players, columns: new Set(FIDE_LIST_FIELDS) }, problems };
    }
    const tables = await import("./tables/index.js");
    return tables.readRegisterSheets(source.name, await tables.openSheets(source, opening, options.encoding));
  });
}

export function readDecisions(source: Source, { encoding }: TableOptions = {}): Promise<Checked<Decision[]>> {
  return checked([], async () => {
    const opening = await openingOf(source, encoding);
    const tables = await import("./tables/index.js");
    return tables.readDecisionSheets(source.name, await tables.openSheets(source, opening, encoding));
  });
}

/** A list that another system published, to compare with ours. */
export function readPublishedList(
  source: Source,
  { encoding }: TableOptions = {},
): Promise<Checked<PublishedRating[]>> {
  return checked([], async () => {
    const opening = await openingOf(source, encoding);
    const tables = await import("./tables/index.js");
    return tables.readListSheets(source.name, await tables.openSheets(source, opening, encoding));
  });
}

/** A member's fields as they were typed into a form or an option, by their columns' names. */
export async function readMemberCells(
  texts: Readonly<Record<string, string>>,
): Promise<Checked<Partial<MemberValues>>> {
  return (await import("./tables/member-cells.js")).readMemberCells(texts);
}
