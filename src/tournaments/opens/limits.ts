import { error, HIGHEST_RATING, type Message, message, Refusal, type Sex } from "../../chess/index.js";

/** Who may play in a section, or belongs to a category. Both ends of a range are in it, and null leaves one open. */
export interface Limits {
  /** Unrated players count as 0. */
  readonly rating?: Range;
  /** The year of the event's start less the year of birth. */
  readonly age?: Range;
  readonly women?: true;
  readonly club?: string;
}

type Range = readonly [least: number | null, most: number | null];

/** What limits look at. Null is unknown, but for the rating. */
export interface Traits {
  readonly rating: number | null;
  readonly age: number | null;
  readonly sex: Sex | null;
  readonly club: string | null;
}

/** A number from this one up is a rating, and a lower one an age. */
const LOWEST_RATING = 100;

const isIn = ([least, most]: Range, value: number): boolean => value >= (least ?? value) && value <= (most ?? value);

export function fits({ rating, age, women, club }: Limits, traits: Traits): boolean {
  return (
    (!rating || isIn(rating, traits.rating ?? 0)) &&
    (!age || (traits.age !== null && isIn(age, traits.age))) &&
    (!women || traits.sex === "f") &&
    (!club || club.toLowerCase() === traits.club?.toLowerCase())
  );
}

/** As in FIDE's events, U12 takes in those who turn 12 that year, while U1600 is below 1600. */
function limitOf(word: string): Limits | null {
  if (/^(W|F|WOMEN|GIRLS)$/.test(word)) return { women: true };
  if (/^(UNR|UNRATED)$/.test(word)) return { rating: [null, 0] };
  const [, under, from, least, most] = /^(?:U(\d{1,4})|(\d{1,4})\+|(\d{1,4})-(\d{1,4}))$/.exec(word) ?? [];
  const [low, high] = [from ?? least, under ?? most].map((text) => (text === undefined ? null : Number(text)));
  const top = high ?? low ?? 0;
  if (top === 0 || top > HIGHEST_RATING || (low ?? 0) > top) return null;
  if (top < LOWEST_RATING) return { age: [low ?? null, high ?? null] };
  return { rating: [low ?? null, under ? top - 1 : (high ?? null)] };
}

/** Words such as `U1600`, `1400-1799`, `U12`, `50+`, `W` and `UNR`, and last of all `club=NAME`. Throws a Refusal. */
export function parseLimits(text: string): Limits {
  const [words = "", club = ""] = text.split(/\bclub\s*=/i);
  const tidied = words
    .toUpperCase()
    .replace(/\s*[-–]\s*/g, "-")
    .replace(/\bU(?:NDER)?[ -]?(?=\d)/g, "U");
  const limits = (tidied.match(/[^\s,]+/g) ?? []).map(limitOf);
  const kinds = limits.flatMap((limit) => Object.keys(limit ?? {}));
  if (new Set(kinds).size < limits.length) throw new Refusal(error("opens.bad-limits", { text: text.slice(0, 60) }));
  return Object.assign({}, ...limits, club.trim() && { club: club.trim() });
}

/** What `parseLimits` reads back. */
export function limitsText({ rating, age, women, club }: Limits): string {
  const range = ([least, most]: Range, beyond: number): string => {
    if (most === null) return `${least}+`;
    return least === null ? `U${most + beyond}` : `${least}-${most}`;
  };
  const ofRating = rating && (rating[1] === 0 ? "UNR" : range(rating, 1));
  return [women && "W", age && range(age, 0), ofRating, club && `club=${club}`].filter(Boolean).join(" ");
}

/** For people to read. With no limits it is everyone. */
export function describeLimits({ rating, age, women, club }: Limits): Message {
  const ofRange = ([least, most]: Range) => ({
    kind: least === null ? "under" : most === null ? "from" : "between",
    least: String(least),
    most: String(most),
  });
  const ofRating = (range: Range): Message =>
    range[1] === 0
      ? message("opens.limit.unrated")
      : message("opens.limit.rating", { ...ofRange(range), below: String((range[1] ?? 0) + 1) });
  const parts = [
    women && message("opens.limit.women"),
    age && message("opens.limit.age", ofRange(age)),
    rating && ofRating(rating),
    club,
  ].flatMap((part) => part || []);
  return parts.length === 0 ? message("opens.limit.none") : message("opens.limit.all", { parts });
}
