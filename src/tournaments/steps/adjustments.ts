import { error, warning } from "../../chess/index.js";
import { found, refuseAny, requireOpen, roundOf, sideOf } from "../checks.js";
import type { Adjustment, Tournament } from "../model.js";
import { isPoints, ranksByPoints } from "./options.js";
import { type Overruling, refuseBreaches } from "./rounds.js";

/** Gives a player or a team points by hand, or takes some away. No game changes, and so no rating. */
export function adjustPoints(
  tournament: Tournament,
  { key, round = null, points = 0, matchPoints = 0, note = "" }: Pick<Adjustment, "key"> & Partial<Adjustment>,
  { anyway }: Overruling = {},
): Tournament {
  requireOpen(tournament);
  const side = sideOf(tournament, key);
  if (round !== null) roundOf(tournament, round);
  const ofMatches = "roster" in side ? matchPoints : 0;
  const areFit = [points, ofMatches].every((given) => isPoints(Math.abs(given))) && (points !== 0 || ofMatches !== 0);
  refuseAny(
    found(
      !ranksByPoints(tournament) && error("tournament.usual-points-only"),
      !areFit && error("tournament.bad-points"),
    ),
  );
  const adjustment = { key, round, points, matchPoints: ofMatches, note: note.trim() };
  const { adjustments = [] } = tournament;
  const isRepeat = "roster" in side && adjustments.some((earlier) => isAlike(earlier, adjustment));
  refuseBreaches(found(isRepeat && warning("team.deducted-already", { name: side.name })), anyway);
  return { ...tournament, adjustments: [...adjustments, adjustment] };
}

function isAlike(a: Adjustment, b: Adjustment): boolean {
  return (["key", "round", "points", "matchPoints", "note"] as const).every((field) => a[field] === b[field]);
}

/** `index` is its place among the tournament's adjustments. */
export function removeAdjustment(tournament: Tournament, index: number): Tournament {
  requireOpen(tournament);
  const { adjustments = [] } = tournament;
  refuseAny(found(!adjustments[index] && error("tournament.no-such-adjustment")));
  return { ...tournament, adjustments: adjustments.toSpliced(index, 1) };
}
