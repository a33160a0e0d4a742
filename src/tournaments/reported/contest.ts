import {
  type Day,
  error,
  type PairingTerms,
  Refusal,
  type StatedPoints,
  type System,
  USUAL_SCORING,
} from "../../chess/index.js";
import { isWithin } from "../acceleration.js";
import { sidesOf } from "../checks.js";
import { contestOfEvent, initialColourOf, type ReportedContest } from "../events.js";
import { meetingOf } from "../history.js";
import type { Adjustment, Contest, Format, PlayerKey } from "../model.js";
import { outcomeIn, POINT } from "../points.js";
import { primaryOf, scoredHistories } from "../scores.js";
import { editionOn } from "../standings/codes.js";
import { PAIRING_SYSTEMS } from "../systems/index.js";
import { roundsOfCycle } from "../systems/round-robin.js";
import { asPaired } from "../teams/views.js";
import { startingNumberOf, teamKeyOf } from "./matches.js";
import { keepsOrder, namesBaku, namesTwoCycles, type StatedSystem } from "./system-code.js";
import { withTeams } from "./teams.js";

/** All that a pairing program's file says of its event. */
export interface PairingFile extends Omit<ReportedContest, "format">, PairingTerms {
  readonly stated: StatedSystem;
  readonly totalRounds: number | null;
  readonly start: Day | null;
}

/** With the system's default tie-breaks. Throws a Refusal for a system that a file can't hold, or games that make no matches. */
export function contestOfFile(file: PairingFile, system: System, ofTeams: boolean): Contest {
  const { teamTerms, stated, start } = file;
  const sides = ofTeams ? teamTerms!.teams.length : file.startingRanks.length;
  const ofPlayers = contestOfEvent({ ...file, format: formatOf(file, system, sides) });
  const contest = ofTeams ? withTeams(ofPlayers, teamTerms!, stated) : ofPlayers;
  const keyOf = (number: number): PlayerKey => (ofTeams ? teamKeyOf(number) : number);
  const keys = sidesOf(contest).map(({ key }) => key);
  const virtual = file.acceleration.map(({ numbers, rounds, points, matchPoints }) => ({
    keys: keys.filter((key) => isWithin(numbers, startingNumberOf(key))),
    rounds,
    points: primaryOf(contest) === "match" ? matchPoints || points : points || matchPoints,
  }));
  // A player has one score, whichever of the record's two fields it is in.
  const byHand = file.pointsByHand.map((given) =>
    ofTeams ? given : { ...given, points: given.points ?? given.matchPoints },
  );
  // What an outcome scores for every player in every round is the event's scoring.
  const general = byHand.filter(({ round, numbers }) => !ofTeams && round === null && numbers.length === 0);
  const restated = Object.fromEntries(general.map(({ outcome, points }) => [outcome, points]));
  const scored: Contest = {
    ...contest,
    tieBreaks: (ofTeams && PAIRING_SYSTEMS[system].teamTieBreaks) || contest.tieBreaks,
    initialColour: file.initialColour ?? initialColourOf(asPaired(contest)),
    scoring: { ...(file.scoring ?? USUAL_SCORING), ...restated },
    acceleration: virtual.length === 0 && namesBaku(stated) ? "baku" : virtual,
    keptApart: file.keptApart.map(({ keys, rounds }) => ({ keys: keys.map(keyOf), rounds })),
    ...(start !== null && { edition: editionOn(start) }),
  };
  const particular = byHand.filter((given) => !general.includes(given));
  return { ...scored, adjustments: adjustmentsOf(asPaired(scored), particular, keyOf) };
}

/** A round robin is double if the file says so, or has more rounds than one cycle. */
function formatOf({ stated, totalRounds, event }: PairingFile, system: System, sides: number): Format {
  const rounds = Math.max(totalRounds ?? 0, event.rounds ?? 0);
  const cycles = (ofOne: number): number => (namesTwoCycles(stated) || rounds > ofOne ? 2 : 1);
  if (system === "swiss") return { system, rounds };
  if (system === "round-robin") return { system, cycles: cycles(roundsOfCycle(sides)), keepsOrder: keepsOrder(stated) };
  if (system === "scheveningen") return { system, cycles: cycles(sides / 2) };
  if (system === "match" || system === "challenge") return { system: "match", games: rounds };
  throw new Refusal(error("pair.unsupported-system"));
}

/** Other points for an outcome become the difference from its usual ones. */
function adjustmentsOf(
  contest: Contest,
  stated: readonly StatedPoints[],
  keyOf: (number: number) => PlayerKey,
): Adjustment[] {
  if (stated.length === 0) return [];
  const histories = scoredHistories(contest);
  return stated.flatMap(({ outcome, round, numbers, points, matchPoints }) =>
    (numbers.length > 0 ? numbers.map(keyOf) : [...histories.keys()]).flatMap((key) => {
      if (outcome === null) return { key, round, points: points ?? 0, matchPoints: matchPoints ?? 0, note: "" };
      return (histories.get(key) ?? []).flatMap((record, index) => {
        if (!record || outcomeIn(record) !== outcome || (round ?? index + 1) !== index + 1) return [];
        const { game, match } = record.points;
        return {
          key,
          round: index + 1,
          points: points === null ? 0 : points - game / POINT,
          matchPoints: matchPoints === null ? 0 : matchPoints - match / POINT,
          note: "",
          ofResult: true as const,
        };
      });
    }),
  );
}

/** Whether each player or team has met each of the others. */
export function allPlayedAll(whole: Contest): boolean {
  const { players, rounds } = asPaired(whole);
  const meetings = new Set(rounds.flatMap(({ boards }) => boards.map(({ white, black }) => meetingOf(white, black))));
  return 2 * meetings.size === players.length * (players.length - 1);
}
