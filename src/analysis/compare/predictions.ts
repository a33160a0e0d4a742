import {
  type Day,
  type Facts,
  isMemberDuring,
  isPenalty,
  isPlayed,
  UNKNOWN_GUEST,
  WIN,
  whiteHalfPoints,
  yearOf,
} from "../../chess/index.js";
import type { Rulebook } from "../../rating/index.js";
import { AGE_BANDS, ageBands, bandIndex, GAP_BANDS, type Range } from "./bands.js";
import { BLANK, type Course, KnownRatings } from "./course.js";
import { Scorecard, type Scores, View } from "./scores.js";
import { onBothSides, type Pair } from "./sides.js";

/** The games in which one side expected about the same of its favourite. */
export interface CalibrationBin {
  readonly from: number;
  readonly to: number;
  readonly games: number;
  readonly expected: number;
  readonly score: number;
}

export interface Predictions {
  /** The played games of the events that either side counts, scored or not. */
  readonly played: number;
  /** Looks at the favourite. Null if no game could be scored. */
  readonly overall: Scores | null;
  readonly calibration: Pair<readonly CalibrationBin[]>;
  /** By the mean of the two sides' gaps, so that both have the same games in a band. Looks at the favourite. */
  readonly byGap: readonly (Scores & { readonly band: Range })[];
  /** A game is in the band of each of its players, once. Looks at the players of that age. */
  readonly byAge: readonly (Scores & { readonly band: Range | null })[];
}

/** Scores both sides on the same games, each with the ratings that were known on the game's day. */
export function predictionsOf(
  facts: Facts,
  rulebooks: Pair<Rulebook>,
  courses: Pair<Course>,
  opening: Day | null,
): Predictions {
  const { days, played } = gamesByDay(facts, courses, opening);
  const { base, against } = onBothSides((side) => new KnownRatings(courses[side]));
  const card = (): Scorecard => new Scorecard(facts.players.length);
  const [overall, byGap, byAge] = [card(), GAP_BANDS.map(card), AGE_BANDS.map(card)];
  const calibration = onBothSides(() => new Calibration());
  const ageBandOf = ageBands(facts.players);

  for (const [day, cells] of [...days].sort(([a], [b]) => a - b)) {
    base.moveTo(day);
    against.moveTo(day);
    const year = yearOf(day);
    for (let at = 0; at < cells.length; at += 3) {
      const white = cells[at]!;
      const black = cells[at + 1]!;
      const baseLead = leadOf(base, white, black);
      const againstLead = leadOf(against, white, black);
      if (baseLead === null || againstLead === null) continue;
      const forecast = {
        white,
        black,
        score: cells[at + 2]! / WIN,
        base: expectation(rulebooks.base, baseLead, base.settings),
        against: expectation(rulebooks.against, againstLead, against.settings),
      };
      const lead = (baseLead + againstLead) / 2;
      overall.add(forecast, Math.sign(lead));
      byGap[bandIndex(GAP_BANDS, Math.abs(lead))]!.add(forecast, Math.sign(lead));
      calibration.base.add(forecast.base, forecast.score);
      calibration.against.add(forecast.against, forecast.score);
      const whiteAge = byAge[ageBandOf(white, year)]!;
      const blackAge = byAge[ageBandOf(black, year)]!;
      whiteAge.add(forecast, whiteAge === blackAge ? View.Both : View.White);
      if (whiteAge !== blackAge) blackAge.add(forecast, View.Black);
    }
  }
  return {
    played,
    overall: overall.scores(),
    calibration: onBothSides((side) => calibration[side].bins()),
    byGap: banded(byGap, GAP_BANDS),
    byAge: banded(byAge, AGE_BANDS),
  };
}

function banded<Band>(cards: readonly Scorecard[], bands: readonly Band[]): (Scores & { band: Band })[] {
  return bands.flatMap((band, index) => {
    const scores = cards[index]!.scores();
    return scores ? { band, ...scores } : [];
  });
}

function leadOf({ ratings }: KnownRatings, white: number, black: number): number | null {
  return ratings[white] === BLANK || ratings[black] === BLANK ? null : ratings[white]! - ratings[black]!;
}

/** Where a rulebook's expectations of the two players don't add up to one, this lies halfway. */
function expectation(rulebook: Rulebook, lead: number, settings: unknown): number {
  return (rulebook.expectedScore(lead, settings) + 1 - rulebook.expectedScore(-lead, settings)) / 2;
}

/** Each day's games between members, as White, Black and White's half points, again and again. */
function gamesByDay(
  { players, events }: Facts,
  { base, against }: Pair<Course>,
  opening: Day | null,
): { days: Map<Day, number[]>; played: number } {
  const days = new Map<Day, number[]>();
  let played = 0;
  for (const { event, players: entrants } of events) {
    if (!base.counted.has(event) && !against.counted.has(event)) continue;
    const { games, start, end } = event;
    const isMember = Array.from(
      entrants,
      (player) => player !== UNKNOWN_GUEST && isMemberDuring(players[player]!, start, end),
    );
    // A game may be dated after the list that rated it, which would then foretell its own result.
    const ratedFrom = Math.min(...[base, against].map(({ listOf }) => listOf.get(event)?.knownFrom ?? Infinity));
    for (let game = 0; game < games.length; game++) {
      // No rating predicts an arbiter's penalty.
      if (!isPlayed(games.result(game)) || isPenalty(games.result(game)) || !games.rated(game)) continue;
      played++;
      const day = games.date(game) ?? start;
      if (!isMember[games.white(game)] || !isMember[games.black(game)]) continue;
      if (day >= ratedFrom || (opening !== null && day < opening)) continue;
      if (!days.has(day)) days.set(day, []);
      days
        .get(day)!
        .push(entrants[games.white(game)]!, entrants[games.black(game)]!, whiteHalfPoints(games.result(game)));
    }
  }
  return { days, played };
}

const BINS = 10;
/** Keeps an expectation of exactly 0.6 out of the bin below, whichever way floating point leans. */
const HAIR = 1e-9;

/** Sorts games by what one side expected of its own favourite, from a half to one. */
class Calibration {
  private readonly sums = Array.from({ length: BINS }, () => ({ games: 0, expected: 0, score: 0 }));

  add(expected: number, score: number): void {
    const edge = Math.abs(expected - 0.5);
    const sums = this.sums[Math.min(BINS - 1, Math.floor(2 * BINS * edge + HAIR))]!;
    sums.games++;
    sums.expected += 0.5 + edge;
    sums.score += edge < HAIR ? 0.5 : expected > 0.5 ? score : 1 - score;
  }

  bins(): CalibrationBin[] {
    const edge = (index: number): number => (BINS + index) / (2 * BINS);
    return this.sums.flatMap(({ games, expected, score }, index) =>
      games === 0
        ? []
        : { from: edge(index), to: edge(index + 1), games, expected: expected / games, score: score / games },
    );
  }
}
