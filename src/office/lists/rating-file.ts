import { birthYear, formatDay, type Problem, warning } from "../../chess/index.js";
import { type ListedMember, swissManagerTable, type Table, writeFideList } from "../../formats/index.js";
import { inLatin, isSpellable, latinSpelling } from "../../identity/latin.js";
import { loadClubs } from "../clubs/clubs.js";
import { loadCountry } from "../country.js";
import type { Office } from "../office.js";
import { loadRegister } from "../register/register.js";
import type { EditionQuery } from "./editions.js";
import { findList } from "./shown.js";

export const RATING_LAYOUTS = ["swiss-manager", "fide"] as const;

export type RatingLayout = (typeof RATING_LAYOUTS)[number];

interface RatingFileOptions {
  readonly layout: RatingLayout;
  readonly births: boolean;
  /** Hears of the names that FIDE's layout can't spell. */
  readonly warn?: (problem: Problem) => void;
}

const MOST_NAMED = 20;

/** A list for pairing programs: Swiss-Manager's table, or the text of FIDE's. Years of birth make it private. */
export function getRatingFile(
  office: Office,
  query: EditionQuery,
  { layout, births, warn }: RatingFileOptions,
): Promise<Table | string> {
  return office.read(async (session) => {
    const { edition, rows } = await findList(session, query);
    const [register, clubs, country] = [
      await loadRegister(session),
      await loadClubs(session),
      await loadCountry(session),
    ];
    const members = (await rows())
      .filter(({ anonymous }) => !anonymous)
      .map((row): ListedMember => {
        const { born, aliases } = register.recordWithId(row.id)!;
        return {
          ...row,
          // In a register with no ids, the name stands for one.
          id: row.id !== row.name ? row.id : ((layout === "fide" ? row.fideId : null) ?? ""),
          name: layout === "fide" ? latinSpelling([row.name, ...aliases]) : row.name,
          birthYear: births && born !== null ? birthYear(born) : null,
          clubNumber: (row.club === null ? undefined : clubs.named(row.club))?.id ?? null,
          federation: row.federation ?? country,
          k: typeof row.columns.k === "number" ? row.columns.k : null,
          isInactive: row.status === "inactive",
        };
      });
    if (layout !== "fide") return { ...swissManagerTable(members), title: formatDay(edition.list) };
    const names = members.flatMap(({ name }) => (isSpellable(name) ? [] : name));
    if (names.length > 0)
      warn?.(warning("desk.not-in-latin", { count: names.length, names: names.slice(0, MOST_NAMED).join("; ") }));
    return writeFideList(
      members.map((member) => ({ ...member, name: inLatin(member.name) })),
      edition.list,
    );
  });
}
