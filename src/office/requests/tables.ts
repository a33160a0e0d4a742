import type { Day } from "../../chess/index.js";

export type RequestKind = "event-abroad" | "fide-rating" | "transfer" | "licence";

export interface RequestTables {
  /** Something that is asked for about a member, and that an officer grants or declines. */
  requests: {
    id: number;
    kind: RequestKind;
    member: number;
    /** The club that asks; null if the member or their guardian does. */
    club: string | null;
    pool: number | null;
    report: number | null;
    /** The day from which a transfer holds, or the last day of a licence. */
    day: Day | null;
    /** Whatever else the kind needs. It names nobody. */
    value: string | null;
    filed: Day;
    state: "open" | "granted" | "declined";
    /** The write that answered it, whose entry in the log has the reasons. */
    answered: number | null;
  };
}
