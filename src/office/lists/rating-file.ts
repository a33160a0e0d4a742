import { birthYear, formatDay } from "../../chess/index.js";
import { type ListedMember, swissManagerTable, type Table, writeFideList } from "../../formats/index.js";
import { inLatin, latinSpelling } from "../../identity/latin.js";
import { loadClubs } from "../clubs/clubs.js";
import { loadCountry } from "../country.js";
import type { Office } from "../office.js";
import { loadRegister } from "../register/register.js";
import type { EditionQuery } from "./editions.js";
import { findList } from "./shown.js";

export const RATING_LAYOUTS = ["swiss-manager", "fide"] as const;

export type RatingLayout = (typeof RATING_LAYOUTS)[number];

/** A list for pairing programs: Swiss-Manager's table, or the text of FIDE's. Years of birth make it private. */
export function getRatingFile(
  office: Office,
  query: EditionQuery,
  { layout, births }: { readonly layout: RatingLayout; readonly births: boolean },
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
          name: layout === "fide" ? inLatin(latinSpelling([row.name, ...aliases])) : row.name,
          birthYear: births && born !== null ? birthYear(born) : null,
          clubNumber: (row.club === null ? undefined : clubs.named(row.club))?.id ?? null,
          federation: row.federation ?? country,
          k: typeof row.columns.k === "number" ? row.columns.k : null,
          isInactive: row.status === "inactive",
        };
      });
    if (layout === "fide") return writeFideList(members, edition.list);
    return { ...swissManagerTable(members), title: formatDay(edition.list) };
  });
}
