import type { Day } from "../../chess/index.js";
import type { Fact } from "../storage/tables.js";

type Json = string;

export interface ListTables {
  lists: {
    pool: number;
    date: Day;
    changes_digest: string;
    /** What the facts gave for the list when a correction was carried past it, and the write that did so. */
    accepted_digest: string | null;
    accepted_seq: number | null;
  };
  list_rows: Fact & { pool: number; member: number; list: Day; cells: Json | null };
  editions: {
    id: number;
    seq: number;
    pool: number;
    list: Day;
    number: number;
    published: Day;
    appeals_until: Day | null;
    cause: Json | null;
    rules_version: number;
    settings: Json;
    opening: Day | null;
    digest: string;
    buckets: number;
    /** The write that took it back. */
    retracted: number | null;
  };
  edition_notes: { edition: number; warnings: Json; events: Json };
  edition_carries: { edition: number; ratings: Json };
  explanations: { edition: number; bucket: number; lines: Uint8Array };
  notices: { pool: number; seq: number; date: Day; kind: "forward" | "retraction"; first: Day; last: Day; cause: Json };
  earlier_lists: Fact & { pool: number; date: Day };
  earlier_rows: Fact & { pool: number; member: number; list: Day; cells: Json };
  appeal_corrections: {
    appeal: number;
    seq: number;
    date: Day;
    /** Its number; null for a correction that was carried forward. */
    edition: number | null;
    /** The member's row just before it. */
    cells: Json | null;
    rating: number | null;
    /** 1 for the appeal's correction, and 0 for a revision that only moved its row. */
    chosen: 0 | 1;
  };
}
