export type MailState = "waiting" | "sent" | "failed" | "dropped";

/** ISO 8601 in UTC, which sorts as text. */
type Instant = string;

export interface MailTables {
  /** A letter has no address and no link of its own. Both are made as it is sent. */
  mail: {
    id: number;
    /** The same in every attempt, so that a letter that arrives twice can be seen to be one. */
    uuid: string;
    account: number;
    kind: string;
    /** The JSON of the values that its text is filled with. */
    details: string;
    path: string;
    /** Whom it is about. */
    member: number | null;
    state: MailState;
    written: Instant;
    /** When it is next tried. */
    due: Instant;
    /** Until when a sender has it in hand. */
    held: Instant;
    attempts: number;
    /** What went wrong last, as the mail server put it. */
    fault: string | null;
  };
}
