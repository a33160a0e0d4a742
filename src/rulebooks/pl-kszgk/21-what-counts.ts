import type { ChessEvent, Message, Problem } from "../../chess/index.js";
import { addMonths, earlier, message, outsideRatingsOn, reportedOn, warning } from "../../chess/index.js";
import type { Assessment, Deadline, Member, Participant, PeriodEvent, Reason, Ruling } from "../../rating/index.js";
import { reason, sumOf } from "../../rating/index.js";
import { endedTooEarly } from "../common.js";
import { fixedRating } from "./10-new-rating.js";
import { type Category, categoryNamed, categoryOn, downTo, forSex } from "./categories.js";
import type { Polish, Settings } from "./settings.js";

/** 5.27: the regulation covers the events that ended after 30 November 1995. */
export function assess(event: ChessEvent, { from }: Settings): Assessment {
  const tooEarly = endedTooEarly(event, from, "5.27");
  if (tooEarly) return { excluded: tooEarly };
  const noClass = event.abroad && event.class === null ? [warning("pl-kszgk.no-class")] : [];
  return { excluded: lowClass(event), warnings: [...lateReport(event), ...noClass] };
}

/** 5.21: an international event counts from class H up. */
function lowClass({ abroad, class: name }: ChessEvent): Reason | null {
  const isLow = abroad && name !== null && ["O", "I", "II", "III"].includes(name.toUpperCase());
  return isLow ? reason("low-class", "5.21", { class: name }, message("remedy.class")) : null;
}

/** 5.21: a domestic event counts for a man if its players' mean is at least 1800, and for a woman from 1600. */
export function tooWeak(
  { traits: { sum, players } }: PeriodEvent<Polish>,
  member: Member<Polish>,
  settings: Settings,
): Reason | null {
  const least = forSex(settings["least-mean"], member);
  if (settings.scope === "section" || sum >= least * players) return null;
  const mean = Math.floor(sum / players);
  const remedy = message("remedy.setting", { name: "least-mean", value: `${mean}/${mean}` });
  return reason("weak-event", "5.21", { mean, least }, remedy);
}

export function strengthOf({ details, participants }: PeriodEvent<Polish>, settings: Settings): Polish["traits"] {
  const ratings = details.abroad
    ? []
    : participants.map((one) => ratingIn(details, one, settings)).filter((rating) => rating !== null);
  return { sum: sumOf(ratings, (rating) => rating), players: ratings.length };
}

/** 5.9, 5.22: a player is taken at the first rating that they have as of the event's start; abroad, ICCF's comes first. */
export function ratingIn(
  { start, abroad }: ChessEvent,
  { member, person, reportedRating }: Participant<Polish>,
  settings: Settings,
): number | null {
  if (!person) return reportedRating;
  const found = abroad
    ? (reportedRating ?? outsideRatingsOn(person.details, start).iccfRating ?? member?.ratingOn(start))
    : (member?.ratingOn(start) ?? reportedRating);
  return (
    found ??
    outsideRatingsOn(person.details, start).otbRating ??
    fixedRating(person, categoryOn(person, start), settings)
  );
}

export type ExtraPoints = readonly [points: number, article: string, what: Message];

/** 5.24: points for a world final's first five places, a first GMc or IMc, or by decision; −25 for leaving silently. */
export function extraPoints(ruling: Ruling, member: Member<Polish>): ExtraPoints | null {
  const { kind, value } = ruling;
  if (kind === "points") return [value as number, "5.24.1", message("pl-kszgk.points")];
  if (kind === "silent-withdrawal") return [-25, "5.24.2", message("pl-kszgk.silent-withdrawal")];
  if (kind === "world-final") {
    const place = value as number;
    return [[30, 25, 20, 15, 10][place - 1]!, "5.24.1", message("pl-kszgk.world-final", { place })];
  }
  if ((value !== "GMc" && value !== "IMc") || hadReached(member, ruling)) return null;
  return [value === "GMc" ? 40 : 25, "5.24.1", message("pl-kszgk.promotion", { category: value })];
}

/** Whether the member had ever held an award's category, or a higher one. */
function hadReached({ details, decisions }: Member<Polish>, award: Ruling): boolean {
  const held = decisions.slice(0, decisions.indexOf(award)).map(({ value }) => value);
  const reaching: ReadonlySet<unknown> = downTo(award.value as Category);
  return [categoryNamed(details.category ?? ""), ...held].some((category) => reaching.has(category));
}

/** 5.25: a report is due within three months of the event's end, and a month of its results' announcement. */
export function reportDue({ end, announced }: Pick<ChessEvent, "end" | "announced">): Deadline {
  const afterEnd = addMonths(end, 3);
  return { day: announced === null ? afterEnd : earlier(afterEnd, addMonths(announced, 1)), article: "5.25" };
}

function lateReport(event: ChessEvent): Problem[] {
  const reported = reportedOn(event);
  if (event.inPlay || reported <= Math.min(event.end, event.announced ?? event.end)) return [];
  if (reported > reportDue({ end: event.end, announced: null }).day) return [warning("pl-kszgk.late-after-end")];
  return reported > reportDue(event).day ? [warning("pl-kszgk.late-after-announcement")] : [];
}
