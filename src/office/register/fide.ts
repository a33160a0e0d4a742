import { birthYear, createEntrant, groupBy, message, type Player, warning } from "../../chess/index.js";
import type { FideListOptions } from "../../formats/index.js";
import type { Actor, Office } from "../office.js";
import { type ImportOptions, importing, type RegisterImport } from "./import.js";
import type { MemberRecord } from "./records.js";
import { loadRegister, type Register } from "./register.js";
import type { Wish } from "./update.js";

/** Tells, for a row, the key of the one member with no FIDE id who has its name, year of birth and federation. */
function ownerFinder(register: Register): (row: Player) => number | null {
  const isLacking = ({ fideId, born, anonymous }: MemberRecord): boolean =>
    fideId === null && born !== null && !anonymous;
  const years = new Set(register.people.filter(isLacking).map(({ born }) => birthYear(born!)));
  const federations = new Set(register.people.map(({ federation }) => federation).filter(Boolean));
  const taken = new Set(register.people.map(({ fideId }) => fideId));
  return ({ name, born, federation, fideId }) => {
    if (born === null || !years.has(birthYear(born)) || taken.has(fideId)) return null;
    if (federations.size > 0 && !federations.has(federation)) return null;
    const match = register.matcher.match(createEntrant({ name, born, federation }));
    const person = match.kind === "player" ? register.people[match.index]! : undefined;
    return person && isLacking(person) ? person.key : null;
  };
}

/** By member's key, where one row alone is theirs. */
function findFideIds(register: Register, list: readonly Player[]): Map<number | null, Player> {
  const rows = [...groupBy(list, ownerFinder(register))];
  return new Map(rows.flatMap(([key, [row, other]]) => (other ? [] : [[key, row!]])));
}

/** All that `refreshFromFide` needs of FIDE's list. */
export function wantedOfFide(office: Office, findIds = false): Promise<FideListOptions> {
  return office.read(async (session) => {
    const register = await loadRegister(session);
    const ours = new Set(register.people.flatMap(({ fideId }) => fideId ?? []));
    if (!findIds) return { only: ours };
    const ownerOf = ownerFinder(register);
    return { keeps: (row) => ours.has(row.id) || ownerOf(row) !== null };
  });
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
