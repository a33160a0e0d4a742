import { type Checked, type Decision, error, type MemberValues, type Player, Refusal } from "../chess/index.js";
import type { FideListOptions, Speed } from "./fide-list/index.js";
import { type OpenFile, readFile } from "./open-file.js";
import type { Source } from "./source.js";
import type { PublishedRating } from "./tables/published-list.js";
import type { RegisterTable } from "./tables/register.js";
import type { Sheet } from "./tables/sheet.js";
import type { TextOptions } from "./text.js";
import { looksLikeTrf } from "./trf/index.js";

export interface RegisterOptions extends TextOptions {
  /** Under FIDE's rules: which of the ratings on its list is the opening rating. A start list's is then FIDE's too. */
  readonly speed?: Speed;
  /** It is an event's list of entries, which may say each player's section. */
  readonly areEntries?: boolean;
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

const namesOf = (rows: readonly { name: string | null }[]): string[] => rows.map(({ name }) => name ?? "");

/** Refuses a file that is read elsewhere by saying what it is, and not that it lacks a header. */
async function sheetsOf(file: OpenFile, ratingOf: "fide" | "federation"): Promise<readonly Sheet[]> {
  const { looksLikePgn } = await import("./pgn/index.js");
  const { looksLikeFideList } = await import("./fide-list/index.js");
  const place = { file: file.name };
  const format = looksLikeTrf(file.opening) ? "TRF" : looksLikePgn(file.opening) && "PGN";
  if (format) throw new Refusal(error("table.is-report", { format }, place));
  if (looksLikeFideList(file)) throw new Refusal(error("table.is-fide-list", {}, place));
  return (await import("./tables/index.js")).openSheets(file, ratingOf);
}

export async function isFideList(source: Source): Promise<boolean> {
  const { looksLikeFideList } = await import("./fide-list/index.js");
  const read = async (file: OpenFile): Promise<Checked<boolean>> => ({ value: looksLikeFideList(file), problems: [] });
  return (await readFile(source, {}, { nothing: false, names: () => [], read })).value;
}

/** FIDE's list of players, as TXT or XML, zipped or not. */
export async function readFideList(
  source: Source,
  options: FideListOptions & TextOptions = {},
): Promise<Checked<Player[]>> {
  const { readFidePlayers } = await import("./fide-list/index.js");
  return readFile<Player[]>(source, options, {
    nothing: [],
    names: namesOf,
    read: (file) => readFidePlayers(file, options),
  });
}

/** A table of players, or FIDE's list. */
export async function readRegister(source: Source, options: RegisterOptions = {}): Promise<Checked<Player[]>> {
  const { value, problems } = await readRegisterTable(source, options);
  return { value: value.players, problems };
}

/** As `readRegister`, and says which fields the file has, so that an import can leave the others alone. */
export function readRegisterTable(source: Source, options: RegisterOptions = {}): Promise<Checked<RegisterTable>> {
  return readFile<RegisterTable>(source, options, {
    nothing: { players: [], columns: new Set() },
    names: ({ players }) => players.flatMap(({ name, club }) => [name, club ?? ""]),
    async read(file) {
      const fideList = await import("./fide-list/index.js");
      if (fideList.looksLikeFideList(file)) {
        const { value: players, problems } = await fideList.readFidePlayers(file, options);
        return { value: { players, columns: new Set(FIDE_LIST_FIELDS) }, problems };
      }
      const tables = await import("./tables/index.js");
      return tables.readRegisterSheets(
        file.name,
        await sheetsOf(file, options.speed ? "fide" : "federation"),
        options.areEntries,
      );
    },
  });
}

export function readDecisions(source: Source, options: TextOptions = {}): Promise<Checked<Decision[]>> {
  return readFile<Decision[]>(source, options, {
    nothing: [],
    names: (decisions) => decisions.flatMap(({ player, event }) => [player ?? "", event ?? ""]),
    async read(file) {
      const tables = await import("./tables/index.js");
      return tables.readDecisionSheets(file.name, await sheetsOf(file, "federation"));
    },
  });
}

/** A list that another system published, to compare with ours. */
export function readPublishedList(source: Source, options: TextOptions = {}): Promise<Checked<PublishedRating[]>> {
  return readFile<PublishedRating[]>(source, options, {
    nothing: [],
    names: namesOf,
    async read(file) {
      const tables = await import("./tables/index.js");
      return tables.readListSheets(file.name, await sheetsOf(file, "federation"));
    },
  });
}

/** A member's fields as they were typed into a form or an option, by their columns' names. */
export async function readMemberCells(
  texts: Readonly<Record<string, string>>,
): Promise<Checked<Partial<MemberValues>>> {
  return (await import("./tables/member-cells.js")).readMemberCells(texts);
}
