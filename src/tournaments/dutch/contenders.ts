import { type Scoring, USUAL_SCORING } from "../../chess/index.js";
import { barsBye, hundredths, worthOf } from "../points.js";
import { type ColourRecord, colourRecord } from "./colours.js";
import type { SwissPlayer, SwissRound } from "./types.js";

type Float = "down" | "up" | null;

/** A player to be paired, in the terms of article 1. */
export interface Contender {
  readonly number: number;
  /** In hundredths, with any virtual points. */
  readonly score: number;
  readonly colours: ColourRecord;
  readonly barred: ReadonlySet<number>;
  readonly floats: readonly [previousRound: Float, twoRoundsBefore: Float];
  readonly unplayedRounds: number;
  readonly mayHaveBye: boolean;
  readonly isTopscorer: boolean;
}

/** The pairing-allocated bye, as an opponent who ranks below everyone and belongs to no bracket. */
export const BYE: Contender = {
  number: 0,
  score: -Infinity,
  colours: colourRecord([]),
  barred: new Set(),
  floats: [null, null],
  unplayedRounds: 0,
  mayHaveBye: false,
  isTopscorer: false,
};

/** The players who are present, in the order of article 1.2. */
export function rankContenders(input: SwissRound): Contender[] {
  const { players, round, totalRounds, scoring = USUAL_SCORING } = input;
  const byNumber = new Map(players.map((player) => [player.number, player]));
  const describe = (player: SwissPlayer): Contender => {
    const history = player.history.slice(0, round - 1);
    const games = history.filter((record) => record.kind === "game");
    const score = scoreBefore(round, player, scoring);
    return {
      number: player.number,
      score,
      colours: colourRecord(games.map((game) => game.colour)),
      barred: barredTo(player, input),
      floats: [floatIn(round - 1, player, byNumber, scoring), floatIn(round - 2, player, byNumber, scoring)],
      unplayedRounds: round - 1 - games.length,
      mayHaveBye: !history.some((record) => barsBye(record, scoring)),
      isTopscorer: round === totalRounds && 2 * score > hundredths(scoring.win) * (round - 1), // 1.8
    };
  };
  return players
    .filter((player) => player.present)
    .map(describe)
    .sort((a, b) => b.score - a.score || a.number - b.number);
}

/** The pairing numbers of those already played, and of those forbidden. */
export function barredTo({ number, history }: SwissPlayer, { round, forbidden = [] }: SwissRound): Set<number> {
  const played = history.slice(0, round - 1).flatMap((record) => (record.kind === "game" ? record.opponent : []));
  return new Set([...played, ...forbidden.filter((numbers) => numbers.includes(number)).flat()]);
}

/** The scores that occur among contenders in ranking order, highest first. */
export function scoresOf(contenders: readonly Pick<Contender, "score">[]): number[] {
  return [...new Set(contenders.map((contender) => contender.score))];
}

/** Article 1.4. */
function floatIn(
  round: number,
  player: SwissPlayer,
  byNumber: ReadonlyMap<number, SwissPlayer>,
  scoring: Scoring,
): Float {
  const record = player.history[round - 1];
  if (!record) return null;
  if (record.kind !== "game") return worthOf(record, scoring) > hundredths(scoring.loss) ? "down" : null;

  const opponent = byNumber.get(record.opponent);
  if (!opponent) throw new RangeError(`Opponent ${record.opponent} of player ${player.number} is not in the event`);
  const lead = scoreBefore(round, player, scoring) - scoreBefore(round, opponent, scoring);
  if (lead === 0) return null;
  return lead > 0 ? "down" : "up";
}

function scoreBefore(round: number, { history, extraPoints }: SwissPlayer, scoring: Scoring): number {
  return history
    .slice(0, round - 1)
    .reduce((sum, record) => sum + worthOf(record, scoring), extraPoints?.[round - 1] ?? 0);
}
