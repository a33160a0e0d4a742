import type { Day } from "../../chess/index.js";
import type { Office } from "../../office/index.js";
import type { Chance, InventedMember } from "./people.js";

/** An office whose calendar can be set, so that each report and list bears the date that it would have had. */
export interface Story {
  readonly office: Office;
  readonly today: Day;
  readonly people: readonly InventedMember[];
  readonly chance: Chance;
  goTo(day: Day): void;
}
