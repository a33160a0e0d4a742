export interface TimeControlStage {
  /** The moves to be made in this stage; null for the rest of the game. */
  readonly moves: number | null;
  readonly seconds: number;
  /** Seconds added for each move of this stage. */
  readonly increment: number;
}

export interface TimeControl {
  /** As the report wrote it. */
  readonly text: string;
  readonly stages: readonly TimeControlStage[];
  /** Only where Black's time differs, as in an Armageddon game. `stages` are then White's. */
  readonly blackStages?: readonly TimeControlStage[];
}

export function hasUnequalTimes({ blackStages }: TimeControl): boolean {
  return blackStages !== undefined;
}

const MOVES_MEASURED = 60;

/** A player's time for the first 60 moves, by which the regulations class a game. Of unequal times, the shorter. */
export function secondsFor60Moves({ stages, blackStages }: TimeControl): number {
  return blackStages ? Math.min(secondsOf(stages), secondsOf(blackStages)) : secondsOf(stages);
}

function secondsOf(stages: readonly TimeControlStage[]): number {
  let seconds = 0;
  let movesLeft = MOVES_MEASURED;
  for (let index = 0; movesLeft > 0 && stages.length > 0; index++) {
    // A last stage that has a number of moves repeats.
    const stage = stages[Math.min(index, stages.length - 1)]!;
    const moves = Math.min(stage.moves || movesLeft, movesLeft);
    seconds += stage.seconds + moves * stage.increment;
    movesLeft -= moves;
  }
  return seconds;
}
