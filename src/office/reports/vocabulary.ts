// Apart from the rest of the office, so that the command line can offer these without loading it.

/** `applied` is one that has gone into another report's event, and has no game of its own there. */
export const REPORT_STATES = ["held", "accepted", "withdrawn", "applied"] as const;

export type ReportState = (typeof REPORT_STATES)[number];

/** What an uploader may say, but only an officer can make count. */
export const CLAIMS = ["reported", "type", "witness"] as const;

export type Claim = (typeof CLAIMS)[number];

/** What holds a report until an officer lets it pass. */
export const CHECKS = ["federation", "time-control", "no-witness", "undated", "correction", "duplicate"] as const;

export type Check = (typeof CHECKS)[number];
