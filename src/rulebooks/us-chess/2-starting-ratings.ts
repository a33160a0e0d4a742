import { addDays, type Day, dayOf, FIRST_YEAR, message, outsideRatingsOn, partsOf } from "../../chess/index.js";
import { type Member, type Participant, Working } from "../../rating/index.js";
import type { American, Prior, Settings } from "./settings.js";

/** The games of someone who is known only by a rating. */
export const ASSUMED_GAMES = 50;
const OLDEST = 26;
const DAYS_A_YEAR = 365.25;

/** A member brings the rating that their last section left, and a guest the reported one. */
export function priorOf(
  { member, person, reportedRating }: Participant<American>,
  end: Day,
  settings: Settings,
): Prior {
  if (member?.state.prior) return member.state.prior;
  if (!member && reportedRating !== null) return { rating: reportedRating, games: ASSUMED_GAMES, history: "mixed" };
  return start(Working.of(null), person, end, settings)[0];
}

/** §2: an unrated player starts from a FIDE rating; else, with no games, from 50 × age, 1300 if adult, or 750. */
export function start(
  unrated: Working<null>,
  person: Member | null,
  end: Day,
  settings: Settings,
): [Prior, Working<null>] {
  const fide = person && outsideRatingsOn(person.details, end).fideRating;
  if (fide !== null) {
    const prior = { rating: fide + settings["fide-offset"], games: fide > 2150 ? 10 : 5, history: "mixed" } as const;
    const what = message("us-chess.starts-from-fide", { fide, rating: prior.rating, games: prior.games });
    return [prior, unrated.noting(["2", "fide-offset"], what)];
  }
  const age = person && ageOf(person, end, settings);
  if (age === null || age < 2) return [newcomer(750), unrated.noting("2", message("us-chess.starts-unknown"))];
  // The figure would give the date of birth away, and explanations are public.
  return [
    { ...newcomer(50 * age), isAge: age < OLDEST },
    unrated.noting(["2", "age"], message("us-chess.starts-by-age")),
  ];
}

function newcomer(rating: number): Prior {
  return { rating, games: 0, history: "mixed" };
}

/** In years, up to 26. By the month, everyone is taken to be born on the 15th, and nothing closer is asked. */
function ageOf(person: Member, day: Day, settings: Settings): number | null {
  const { year, month } = partsOf(day);
  const byMonth = settings.age === "month";
  const cutOff = (back: number): Day => (byMonth ? dayOf(year, month - back, 1) : addDays(day, -back));
  let [near, far] = [0, OLDEST * (byMonth ? 12 : 366)];
  if (!person.bornSince(cutOff(far))) return person.bornSince(dayOf(FIRST_YEAR, 1, 1)) ? OLDEST : null;
  while (near < far) {
    const middle = Math.floor((near + far) / 2);
    if (person.bornSince(cutOff(middle))) far = middle;
    else near = middle + 1;
  }
  return Math.min(OLDEST, (day - addDays(cutOff(far), byMonth ? 14 : 0)) / DAYS_A_YEAR);
}
