import type { ClubFile, ClubRecord } from "../../../office/index.js";
import { Facts, type Html, Name, useWords } from "../../ui/index.js";

export const CLUBS_PATH = "/desk/clubs";

export function clubPath({ id }: Pick<ClubRecord, "id">): string {
  return `${CLUBS_PATH}/${id}`;
}

export const CLUB_NAMES = "club-names";

/** Offers the clubs to any input whose `list` is CLUB_NAMES. */
export function ClubNames({ clubs }: { clubs: readonly ClubRecord[] }): Html {
  return (
    <datalist id={CLUB_NAMES}>
      {clubs.map(({ name }) => (
        <option value={name} />
      ))}
    </datalist>
  );
}

export function ClubFacts({ club: { spellings, members, officials, accounts } }: { club: ClubFile }): Html {
  const words = useWords();
  const list = (names: readonly string[]): Html | false => names.length > 0 && <Name name={names.join("; ")} />;
  return (
    <Facts
      items={[
        [words.column("members"), members],
        [words.column("aliases"), list(spellings)],
        [words.text("staff.clubs.officials"), list(officials.map(({ name }) => name))],
        [words.text("staff.clubs.accounts"), list(accounts)],
      ]}
    />
  );
}
