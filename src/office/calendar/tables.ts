import type { Day } from "../../chess/index.js";

export interface CalendarTables {
  /** What an organiser has said of an event ahead. It moves no rating. */
  registrations: {
    id: number;
    pool: number;
    /** The organising club. */
    club: number | null;
    /** The account that registered it. */
    owner: number | null;
    /** For one that is run here, which keeps the name, the dates and the place up to date. */
    tournament: number | null;
    name: string;
    start: Day;
    end: Day;
    city: string | null;
    /** The day on which its results were announced. */
    announced: Day | null;
    registered: Day;
    cancelled: 0 | 1;
    /** 1 once an officer has accepted its short notice. */
    excused: 0 | 1;
  };
  /** `report` is an event's key, and each section is an event. Null keeps a detached one from being recognised again. */
  attachments: { report: number; registration: number | null };
}
