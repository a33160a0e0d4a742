import { type Day, type Message, message } from "../chess/index.js";
import type { RatingRow } from "./list.js";
import type { Note } from "./notes.js";

/** What an appeal was found to be about. */
export const APPEAL_GROUNDS = ["results-left-out", "office-error", "organiser-error", "other"] as const;

export type AppealGround = (typeof APPEAL_GROUNDS)[number];

export interface AppealOutcome {
  readonly upheld: boolean;
  readonly ground: AppealGround;
  /** The member's row on the edition that was appealed against. */
  readonly contested: Pick<RatingRow, "rating" | "columns">;
  /** Their rating on that list once it is corrected. */
  readonly corrected: number | null;
}

export interface AppealFee {
  readonly amount: number;
  readonly currency: string;
  refund(outcome: AppealOutcome): { readonly returned: boolean; readonly why: Note };
}

export interface AppealRules {
  readonly article: string | null;
  readonly filedBy: "club" | "anyone";
  /** True if an appeal that brings no evidence is dismissed unheard. */
  readonly needsEvidence: boolean;
  /** Who decides, from the first instance to the last. */
  readonly instances: readonly Message[];
  readonly fee: AppealFee | null;
  /** The time limit in words, if there is one. */
  readonly deadline?: Message;
  /** The last day for appeals against a list published on this day; null for no limit. */
  lastDay(published: Day): Day | null;
}

/** For a regulation that says nothing of appeals: anyone may ask the office to look again. */
export const INFORMAL_APPEALS: AppealRules = {
  article: null,
  filedBy: "anyone",
  needsEvidence: false,
  instances: [message("instance.office")],
  fee: null,
  lastDay: () => null,
};
