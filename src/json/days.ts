// Where the office's records have days. `respond` checks each list against the type of what it prints.
import { under } from "./records.js";

export const PERSON_DAYS = ["registered", "left", "licensedUntil", "updates.from"] as const;
export const MEMBER_FILE_DAYS = [...PERSON_DAYS, "clubs.from"] as const;
export const RECEIPT_DAYS = ["lists.list", ...under("open.candidates.member", PERSON_DAYS)] as const;
export const APPEAL_DAYS = ["list", "filed", "steps.date", "correction.date", "moved.date", "refund.date"] as const;
export const DECISION_DAYS = ["date", "list"] as const;
export const POOL_DAYS = ["opening", "lastList", "changes.from"] as const;
export const REQUEST_DAYS = ["day", "filed"] as const;

export const REPORT_DAYS = [
  ...RECEIPT_DAYS,
  ...under("details", ["start", "end", "reported", "announced"]),
  ...under("instalments", ["reported", "lists.list"]),
  "received",
  "asItGoes",
  "claims.reported",
  "duties.due",
  "games.date",
] as const;

export const DESK_DAYS = [
  ...under("pools", ["lastList", "toRevise", "toPublish", "next.list", "next.closes"]),
  ...under("held", RECEIPT_DAYS),
  ...under("appeals", APPEAL_DAYS),
  ...under("requests", REQUEST_DAYS),
  "duties.due",
] as const;
