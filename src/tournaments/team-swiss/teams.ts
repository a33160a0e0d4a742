import { USUAL_SCORING } from "../../chess/index.js";
import { type ColourRecord, colourRecord, opposite } from "../dutch/colours.js";
import { barredTo } from "../dutch/contenders.js";
import type { Colour, SwissPlayer, SwissRound } from "../dutch/index.js";
import type { TeamPlay } from "../model.js";
import { barsBye } from "../points.js";

/** Its history is of matches. Scores are in hundredths. */
export interface SwissTeam extends SwissPlayer {
  /** For each round up to this one, the primary score before it, with any virtual points. */
  readonly pairingScores: readonly number[];
  readonly primary: number;
  readonly secondary: number;
}

export interface TeamRound extends SwissRound {
  readonly players: readonly SwissTeam[];
}

interface Preference {
  readonly colour: Colour;
  /** Type A has one strength only, which is taken for strong. */
  readonly isStrong: boolean;
}

/** A team to be paired, in the terms of C.04.6's article 1. */
export interface Contender extends Pick<SwissTeam, "number" | "primary" | "secondary"> {
  readonly score: number;
  readonly colours: Pick<ColourRecord, "played" | "difference">;
  readonly preference: Preference | null;
  readonly barred: ReadonlySet<number>;
  readonly mayHaveBye: boolean;
  /** In the previous round. It is false before the last two rounds, where C7 and C10 don't apply. */
  readonly floated: boolean;
}

/** The teams that are present, by score and then by pairing number. */
export function rankTeams(input: TeamRound, { colourPreferences }: TeamPlay): Contender[] {
  const { players, round, totalRounds } = input;
  const scoresBefore = new Map(players.map(({ number, pairingScores }) => [number, pairingScores[round - 2]]));
  const describe = (team: SwissTeam): Contender => {
    const { number, history, primary, secondary } = team;
    const colours = colourRecord(history.flatMap((record) => (record.kind === "game" ? record.colour : [])));
    const last = history.at(-1);
    const floated = last?.kind === "game" && scoresBefore.get(last.opponent) !== scoresBefore.get(number); // 1.5
    return {
      number,
      primary,
      secondary,
      score: team.pairingScores[round - 1]!,
      colours,
      preference: preferenceOf(colours, colourPreferences, round === totalRounds),
      barred: barredTo(team, input), // C1
      mayHaveBye: !history.some((record) => barsBye(record, USUAL_SCORING)), // C2
      floated: floated && round < totalRounds - 1,
    };
  };
  return players
    .filter(({ present }) => present)
    .map(describe)
    .sort((a, b) => b.score - a.score || a.number - b.number);
}

/** Article 1.7. */
function preferenceOf(
  { played: [last], difference, repeated }: ColourRecord,
  type: TeamPlay["colourPreferences"],
  isLastRound: boolean,
): Preference | null {
  if (type === "none" || !last || (type === "B" && isLastRound && difference === 0)) return null;
  const byDifference = difference > 0 ? "black" : "white";
  const colour = difference === 0 ? opposite(last) : byDifference;
  const isStrong = Math.abs(difference) > 1 || repeated === opposite(colour);
  return isStrong || type === "B" ? { colour, isStrong } : null;
}
