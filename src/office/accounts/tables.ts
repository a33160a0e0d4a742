import type { Day } from "../../chess/index.js";

export const ROLES = ["administrator", "officer", "arbiter", "club", "member"] as const;

export type Role = (typeof ROLES)[number];

type Flag = 0 | 1;

/** ISO 8601 in UTC, which sorts as text. */
type Instant = string;

/** No secret that a client holds is stored: only its digest, or a password's hash. */
export interface AccountTables {
  properties: { name: "name" | "country" | "mail-sender" | "calendar"; value: string };
  accounts: {
    id: number;
    name: string;
    /** The name as it is compared. */
    login: string;
    role: Role;
    club: string | null;
    member: number | null;
    master: Flag;
    disabled: Flag;
    email: string | null;
    language: string | null;
    /** Whether they have asked for mail about new ratings. */
    follows: Flag;
  };
  /** The children whose guardian an account is. */
  wards: { account: number; member: number };
  /** A club has made the account act for the member, and no officer has said that it is in the right hands. */
  unvouched: { account: number; member: number };
  passwords: { id: number; hash: string };
  sessions: { digest: string; account: number; expires: Instant };
  /** One with no account sets the office up. */
  links: { digest: string; account: number | null; expires: Instant };
  api_tokens: { id: number; account: number; name: string; digest: string; created: Day; revoked: Flag };
  attempts: { bucket: string; count: number; expires: Instant };
  sendings: { account: number; report: number };
}
