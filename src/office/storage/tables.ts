import type { Generated, Kysely } from "kysely";
import type { Day } from "../../chess/index.js";
import type { AccountTables } from "../accounts/tables.js";
import type { CalendarTables } from "../calendar/tables.js";
import type { ClubTables } from "../clubs/tables.js";
import type { LedgerTables } from "../ledger/tables.js";
import type { ListTables } from "../lists/tables.js";
import type { MailTables } from "../mail/tables.js";
import type { RequestTables } from "../requests/tables.js";
import type { TournamentTables } from "../tournaments/tables.js";

/** A fact holds from the write that made it until the write that replaced it, and is never overwritten. */
export interface Fact {
  seq: number;
  until: number | null;
}

type Json = string;

/** Every table, as the last migration leaves it. docs/storage.md says what each one is for. */
export interface Tables
  extends AccountTables,
    CalendarTables,
    LedgerTables,
    ListTables,
    MailTables,
    ClubTables,
    RequestTables,
    TournamentTables {
  office: { schema: number; version: number; register_version: number; turn: Generated<number> };
  tickets: { key: string; content: string; sending: string; expires: string; outcome: Uint8Array | null };
  log: {
    id: number;
    seq: number;
    at: string;
    actor: string;
    why: string | null;
    action: Json;
    pool: number | null;
    member: number | null;
    report: number | null;
  };
  pools: { id: number; seq: number; name: string; rules: string; opening: Day | null; settings: Json };
  setting_changes: { pool: number; seq: number; from: Day; settings: Json };
  members: Fact & {
    key: number;
    id: string;
    name: string;
    club: string | null;
    merged_into: number | null;
    details: Json;
  };
  openings: Fact & { pool: number; member: number; details: Json };
  /** `marks` are short digests of their names. `purged` is 1 once the database's files have been rewritten. */
  erasures: { member: number; seq: number; marks: Json; purged: 0 | 1 };
  choices: Fact & { entrant: string; member: number };
  uploads: { id: number; seq: number; name: string; bytes: Uint8Array | null };
  crosstables: { id: number; entrants: Json; byes: Json; games: Uint8Array };
  reports: Fact & {
    id: number;
    state: "held" | "accepted" | "withdrawn" | "applied";
    event: number;
    upload: number;
    crosstable: number;
    name: string;
    start: Day;
    end: Day;
    details: Json;
    players: Json;
    review: Json;
  };
  events: Fact & {
    id: number;
    state: "held" | "accepted" | "withdrawn";
    crosstable: number;
    name: string;
    start: Day;
    end: Day;
    details: Json;
    players: Json;
    /** Null for an event that came whole, in the report of its own id. */
    parts: Json | null;
    as_it_goes: Day | null;
  };
  /** Here and in the tables below, `report` is an event's key. */
  report_pools: Fact & { report: number; pool: number };
  entries: { member: number; report: number; current: 0 | 1 };
  duties_done: { report: number; code: string; seq: number };
  decisions: Fact & {
    id: number;
    pool: number;
    date: Day;
    kind: string;
    member: number | null;
    report: number | null;
    value: string | null;
    note: string | null;
  };
  appeals: {
    id: number;
    seq: number;
    edition: number;
    member: number;
    filed: Day;
    filed_by: string;
    club: string | null;
    claim: string;
    evidence: string | null;
    fee: Json | null;
  };
  appeal_steps: {
    appeal: number;
    seq: number;
    date: Day;
    instance: number;
    outcome: "upheld" | "rejected" | "dismissed" | "escalated";
    ground: string | null;
    reasons: string | null;
  };
}

export type Db = Kysely<Tables>;
