import { REDACTED } from "../erasure/redactor.js";
import type { Office } from "../office.js";
import { loadPool, rulebookOf, settingsOn } from "../pools.js";
import { getEventRatings } from "../reports/event-ratings.js";
import { getEvent } from "../reports/events.js";
import type { Outcome } from "./outcome.js";

/** What an event did to a member's rating. Public. */
export interface NewRating {
  readonly id: string;
  readonly name: string;
  readonly title: string | null;
  readonly previous: number | null;
  readonly rating: number | null;
  readonly change: number | null;
  /** The rulebook rated it in one calculation with other events of theirs, so the figures are the whole list's. */
  readonly withOthers: boolean;
  readonly category: string | null;
  /** Only where this event changed the category. */
  readonly previousCategory: string | null;
}

/** Highest first. Empty until the event is rated, and for one that is spread over lists as it goes. */
export async function getNewRatings(
  office: Office,
  { pool: poolName, outcome, asItGoes }: { pool: string; outcome: Outcome | null; asItGoes: boolean },
): Promise<NewRating[]> {
  const ratings =
    outcome?.state === "rated" && !asItGoes ? await getEventRatings(office, outcome.report, poolName) : null;
  if (!ratings) return [];
  const { entrants } = await getEvent(office, outcome!.report);
  const pool = await office.read((session) => loadPool(session, poolName));
  const { values } = settingsOn(office, pool, ratings.list);
  const categoryOf = (rating: number | null): string | undefined =>
    rating === null ? undefined : rulebookOf(office, pool).categoryOf?.(rating, values);
  const rows = entrants.flatMap(({ name, title, member }, index): NewRating[] => {
    const { row, own } = ratings.entrants[index] ?? {};
    if (!row || !member) return [];
    const { previous, rating } = own ?? row;
    const category = categoryOf(rating) ?? row.category;
    const before = (own && categoryOf(previous)) ?? category;
    return [
      {
        id: member.id,
        name: name || REDACTED,
        title,
        previous,
        rating,
        change: rating === null || previous === null ? null : rating - previous,
        withOthers: !own,
        category,
        previousCategory: before === category ? null : before,
      },
    ];
  });
  return rows.sort((a, b) => (b.rating ?? 0) - (a.rating ?? 0));
}
