import { birthYear, createEntrant, groupBy, message, type Player, warning } from "../../chess/index.js";
import type { Actor, Office } from "../office.js";
import { type ImportOptions, importing, type RegisterImport } from "./import.js";
import { loadRegister, type Register } from "./register.js";
import type { Wish } from "./update.js";

/** The FIDE ids in the register: all that `refreshFromFide` needs of FIDE's list, unless it is to find ids. */
export function listFideIds(office: Office): Promise<Set<string>> {
  return office.read(
    async (session) => new Set((await loadRegister(session)).people.flatMap(({ fideId }) => fideId ?? [])),
  );
}

/** Rows that are, by name, year of birth and federation, the one member who has no FIDE id yet. */
function findFideIds(register: Register, list: readonly Player[]): Map<number, Player> {
  const lacking = register.people.filter(
    ({ fideId, born, anonymous }) => fideId === null && born !== null && !anonymous,
  );
  const years = new Set(lacking.map(({ born }) => birthYear(born!)));
  const federations = new Set(register.people.map(({ federation }) => federation).filter(Boolean));
  const taken = new Set(register.people.map(({ fideId }) => fideId));
  const found = list.flatMap((row) => {
    if (row.born === null || !years.has(birthYear(row.born)) || taken.has(row.fideId)) return [];
    if (federations.size > 0 && !federations.has(row.federation)) return [];
    const match = register.matcher.match(createEntrant({ name: row.name, born: row.born, federation: row.federation }));
    const person = match.kind === "player" ? register.people[match.index]! : undefined;
    return person?.fideId === null && person.born !== null && !person.anonymous ? { key: person.key, row } : [];
  });
  return new Map(
    [...groupBy(found, ({ key }) => key)].flatMap(([key, rows]) => (rows.length === 1 ? [[key, rows[0]!.row]] : [])),
  );
}

export interface RefreshOptions extends Omit<ImportOptions, "pool"> {
  /** Also gives members their FIDE id, where name and year of birth leave no doubt. */
  readonly findIds?: boolean | undefined;
}

/** Copies members' FIDE ratings and titles from FIDE's list. One that the list lacks stays as it is. */
export function refreshFromFide(
  office: Office,
  actor: Actor,
  list: readonly Player[],
  options: RefreshOptions = {},
): Promise<RegisterImport> {
  return importing(office, actor, options, async (session) => {
    const register = await loadRegister(session);
    const ours = new Set(register.people.map(({ fideId }) => fideId));
    const byFideId = new Map(
      list.flatMap((row) => (row.fideId !== null && ours.has(row.fideId) ? [[row.fideId, row]] : [])),
    );
    const found = options.findIds ? findFideIds(register, list) : new Map<number, Player>();
    const wishes = register.people.flatMap(({ key, id, fideId }): Wish[] => {
      const row = fideId === null ? found.get(key) : byFideId.get(fideId);
      if (!row) return [];
      const fields = {
        fideId: row.fideId,
        title: row.title ?? undefined,
        fideRating: row.fideRating ?? undefined,
        fideRapid: row.fideRapid ?? undefined,
      };
      return [{ record: register.record(key), id, fields }];
    });
    const notices = wishes.length === 0 ? [warning("office.nobody-on-fide-list", {}, { file: options.file })] : [];
    return {
      wishes,
      doubts: [],
      problems: notices,
      logged: ({ changed }) => message("log.fide-refreshed", { changed }),
    };
  });
}
