import type { Day } from "../../chess/index.js";
import type { Fact } from "../storage/tables.js";

/** A licence, and the three ways to charge for rating an event. */
export const TARIFF_ITEMS = ["licence", "event", "player", "game"] as const;

export type TariffItem = (typeof TARIFF_ITEMS)[number];

/** No charge is stored. Each is worked out from the fact that it is for, and so stands once. */
export interface LedgerTables {
  tariffs: { seq: number; item: TariffItem; from: Day; cents: number; currency: string; correction: 0 | 1 };
  payments: {
    id: number;
    club: number;
    day: Day;
    cents: number;
    currency: string;
    note: string | null;
    reversed: Day | null;
  };
  /** Each licence that was given, on `day`. The register has only the latest, and erasure takes that away. */
  licences: Fact & { member: number; club: number | null; day: Day; last_day: Day };
}
