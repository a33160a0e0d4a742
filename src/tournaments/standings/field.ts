import { DRAW, LOSS, oncePer, WIN } from "../../chess/index.js";
import type { RoundRecord } from "../dutch/index.js";
import { sum } from "../history.js";
import type { Contest, Participant, PlayerKey } from "../model.js";
import { gainOf, type ScoredHistory, type ScoredRecord, type Scores, scoresAfter, scoresBy } from "../scores.js";
import { editionOf, type TieBreakRule } from "./codes.js";

/** A player or a team as the tie-breaks see them. */
export interface Competitor {
  readonly player: Participant;
  readonly number: number;
  readonly history: ScoredHistory;
  readonly score: Scores;
  /** The score that counts in their opponents' tie-breaks (16.3). */
  readonly adjustedScore: Scores;
}

export interface Field {
  readonly contest: Contest;
  /** In a Swiss, article 16 deals with unplayed rounds. Elsewhere forfeits are games (15.2). */
  readonly isSwiss: boolean;
  readonly isOf2024: boolean;
  readonly win: Scores;
  readonly draw: Scores;
  readonly competitors: ReadonlyMap<PlayerKey, Competitor>;
}

/** What one round adds to Buchholz and to Sonneborn-Berger. */
export interface Encounter {
  readonly opponentScore: Scores;
  readonly points: Scores;
  readonly isVoluntary: boolean;
}

export function fieldOf(contest: Contest, histories: ReadonlyMap<PlayerKey, ScoredHistory>): Field {
  const isSwiss = contest.format.system === "swiss";
  const [win, draw] = [gainOf(contest, "win").points, gainOf(contest, "draw").points];
  const competitors = contest.players.map((player, index): [PlayerKey, Competitor] => {
    const history = histories.get(player.key)!;
    const score = scoresAfter(contest, player.key, history);
    const adjustedScore = isSwiss ? adjusted(score, history, draw) : score;
    return [player.key, { player, number: index + 1, history, score, adjustedScore }];
  });
  return { contest, isSwiss, isOf2024: editionOf(contest) === 2024, win, draw, competitors: new Map(competitors) };
}

/** The field with the results that a tie-break supposes: forfeits as games, or the last round's games as draws (8.3). */
export function supposedField(field: Field, { playsForfeits, isFore }: TieBreakRule): Field {
  if (!playsForfeits && !isFore) return field;
  const { contest, competitors, draw } = field;
  const asGame = (record: ScoredRecord | null): ScoredRecord | null =>
    playsForfeits && record?.kind === "forfeit"
      ? { ...record, kind: "game", colour: record.colour ?? "white", halfPoints: record.won ? WIN : LOSS }
      : record;
  const histories = new Map([...competitors].map(([key, { history }]) => [key, history.map(asGame)]));
  const drawn = { kind: "game", halfPoints: DRAW, points: draw } as const;
  for (const { white, black } of isFore ? (contest.rounds.at(-1)?.boards ?? []) : []) {
    if (!histories.has(white) || !histories.has(black)) continue;
    histories.get(white)!.splice(-1, 1, { ...drawn, opponent: black, colour: "white" });
    histories.get(black)!.splice(-1, 1, { ...drawn, opponent: white, colour: "black" });
  }
  return fieldOf(contest, histories);
}

/** 16.1: a half-point or zero-point bye, which every absence is, or a forfeit loss. */
export function isVoluntaryUnplayed(record: RoundRecord | null): boolean {
  if (record?.kind === "bye") return record.bye === "half" || record.bye === "zero";
  return record?.kind === "forfeit" && !record.won;
}

/** 16.2.5 and 16.3.2: requested byes after the last round that the player was there for count as draws. */
function adjusted(score: Scores, history: ScoredHistory, draw: Scores): Scores {
  const lastAvailable = history.findLastIndex((record) => !isVoluntaryUnplayed(record));
  const byes = history.slice(lastAvailable + 1).filter((record) => record?.kind === "bye");
  return scoresBy((kind) => score[kind] + sum(byes.map(({ points }) => draw[kind] - points[kind])));
}

export function encountersOf(competitor: Competitor, field: Field): readonly Encounter[] {
  return encountersIn(field)(competitor);
}

const encountersIn = oncePer((field: Field) => oncePer((competitor: Competitor) => listEncounters(competitor, field)));

function listEncounters({ history, score }: Competitor, field: Field): Encounter[] {
  const { isSwiss, isOf2024, competitors, draw } = field;
  const encounters: Encounter[] = [];
  for (const record of history) {
    if (record === null || (record.kind === "bye" && !isSwiss)) continue;
    const scheduled =
      record.kind === "bye"
        ? scoresBy((kind) => draw[kind] * history.length)
        : competitors.get(record.opponent)!.adjustedScore;
    // 16.4: the dummy of an unplayed round has the player's own score; from 2026, up to the opponent's or all draws.
    const dummy = (): Scores => (isOf2024 ? score : scoresBy((kind) => Math.min(score[kind], scheduled[kind])));
    encounters.push({
      opponentScore: isSwiss && record.kind !== "game" ? dummy() : scheduled,
      points: record.points,
      isVoluntary: isSwiss && isVoluntaryUnplayed(record),
    });
  }
  return encounters;
}

export type Meeting = Exclude<ScoredRecord, { kind: "bye" }>;

/** The rounds played over the board. The edition of 2024 takes every forfeit outside a Swiss for one (15.2). */
export function overTheBoard({ history }: Competitor, { isSwiss, isOf2024 }: Field): Meeting[] {
  return history.filter(
    (record): record is Meeting => record?.kind === "game" || (record?.kind === "forfeit" && isOf2024 && !isSwiss),
  );
}
