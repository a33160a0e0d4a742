// Every column that holds text or bytes, and what erasure does with it. A test fails on any that is missing here.
import type { Selectable } from "kysely";
import { REDACTED } from "../erasure/redactor.js";
import type { Tables } from "./tables.js";

/**
 * - `none`: it names nobody and reaches nobody.
 * - `text`: people type it. The person's name and contact details are taken out.
 * - `json`: the same, in each of its values.
 * - `actor`: as `text`, and it may be the name of an account.
 * - `contact`: as `text`, but it is how to reach someone, who may share the person's telephone or address.
 * - `own`: a step of its own in erasure/ sees to it.
 */
export type Reach = "none" | "text" | "json" | "actor" | "contact" | "own";

interface TableReach<Row> {
  readonly columns: { readonly [Column in keyof Row]?: Reach };
  /** What becomes of the rows whose `member` is the person: they go, or get these values. */
  readonly theirs?: "go" | Partial<Row>;
}

const none = <const Column extends string>(...columns: Column[]) =>
  Object.fromEntries(columns.map((column) => [column, "none"])) as Record<Column, "none">;

export const PERSONAL_DATA: { readonly [Table in keyof Tables]?: TableReach<Selectable<Tables[Table]>> } = {
  log: { columns: { ...none("at"), actor: "actor", why: "text", action: "json" }, theirs: { why: null } },
  // An outcome is encrypted under a key that only its sender has.
  tickets: { columns: none("key", "content", "sending", "expires", "outcome") },
  properties: { columns: none("name", "value") },
  pools: { columns: none("name", "rules", "settings") },
  setting_changes: { columns: none("settings") },

  members: { columns: { id: "own", name: "own", club: "own", details: "own" } },
  openings: { columns: none("details") },
  erasures: { columns: none("marks") },
  clubs: { columns: none("name", "spellings") },
  club_officials: { columns: { role: "text", name: "text", contact: "contact" }, theirs: "go" },
  requests: { columns: none("kind", "club", "value", "state") },
  registrations: { columns: { name: "text", city: "text" } },
  tariffs: { columns: none("item", "currency") },
  payments: { columns: { ...none("currency"), note: "text" } },

  uploads: { columns: { name: "text", bytes: "own" } },
  crosstables: { columns: { ...none("byes", "games"), entrants: "own" } },
  reports: { columns: { ...none("state", "players"), name: "own", details: "own", review: "own" } },
  events: { columns: { ...none("state", "players", "parts"), name: "own", details: "own" } },
  choices: { columns: { entrant: "own" }, theirs: "go" },
  duties_done: { columns: none("code") },
  decisions: { columns: { ...none("kind", "value"), note: "text" }, theirs: { note: null } },

  lists: { columns: none("changes_digest", "accepted_digest") },
  list_rows: { columns: none("cells") },
  earlier_rows: { columns: none("cells") },
  editions: { columns: { ...none("settings", "digest"), cause: "json" } },
  edition_notes: { columns: { warnings: "json", events: "json" } },
  edition_carries: { columns: none("ratings") },
  explanations: { columns: { lines: "own" } },
  notices: { columns: { ...none("kind"), cause: "json" } },

  // An appeal keeps its club, which is still waiting for the answer and for its fee.
  appeals: {
    columns: { ...none("club", "fee"), filed_by: "actor", claim: "text", evidence: "text" },
    theirs: { claim: REDACTED, evidence: null, filed_by: REDACTED },
  },
  appeal_steps: { columns: { ...none("outcome", "ground"), reasons: "text" } },
  appeal_corrections: { columns: none("cells") },

  accounts: { columns: { ...none("role", "club", "language"), name: "own", login: "own", email: "own" } },
  wards: { columns: {}, theirs: "go" },
  unvouched: { columns: {}, theirs: "go" },
  passwords: { columns: none("hash") },
  sessions: { columns: none("digest", "expires") },
  links: { columns: none("digest", "expires") },
  api_tokens: { columns: { ...none("digest"), name: "text" } },
  attempts: { columns: none("bucket", "expires") },
  mail: {
    columns: {
      ...none("uuid", "kind", "state", "written", "due", "held"),
      details: "json",
      path: "text",
      fault: "text",
    },
    theirs: "go",
  },

  tournaments: {
    columns: {
      ...none("system", "state", "members", "delay"),
      document: "own",
      team_affairs: "json",
      open_terms: "json",
    },
  },
  tournament_steps: { columns: { ...none("at"), actor: "actor", action: "json" } },
  entry_requests: { columns: none("at", "state"), theirs: "go" },
  seasons: { columns: { name: "text", divisions: "json" } },
};
