export interface ClubTables {
  /** Members, accounts, appeals and requests hold a club's name, which is kept up to date. Other tables hold its id. */
  clubs: { id: number; seq: number; name: string; spellings: string; merged_into: number | null };
  /** An official is a member, or else has a name. */
  club_officials: {
    id: number;
    club: number;
    role: string;
    member: number | null;
    name: string | null;
    contact: string | null;
  };
}
