import type { Child } from "hono/jsx";
import { isForfeit, isPenalty, PENALTY_RESULTS, type Result } from "../../chess/index.js";
import type { TournamentView } from "../../office/index.js";
import type { Board } from "../../tournaments/index.js";
import { Badge, Card, classes, Hidden, type Html, useWords } from "../ui/index.js";
import { Score, StepForm, TitledName } from "./parts.js";
import { Absentees, groupsOfRound, playersByKey } from "./rounds.js";

const PLAYED = ["1-0", "1/2-1/2", "0-1"] as const;
const FORFEITS = ["+/-", "-/-", "-/+"] as const;

/** The codes of results in messages, which take no signs. */
const NAMES: Readonly<Record<Result, string>> = {
  "1-0": "white",
  "1/2-1/2": "draw",
  "0-1": "black",
  "+/-": "whiteForfeit",
  "-/+": "blackForfeit",
  "-/-": "neither",
  "*": "none",
  "1/2-0": "blackPenalty",
  "0-1/2": "whitePenalty",
  "0-0": "bothPenalty",
};

interface ButtonsProps {
  readonly current: Result;
  /** What a button sends for its result. */
  sends(result: Result): string;
  readonly clears?: boolean;
}

/** One tap for a played game. Forfeits and penalties are a tap further away, so that none is entered by a slip. */
export function ResultButtons({ current, sends, clears }: ButtonsProps): Html {
  const words = useWords();
  const button = (result: Result, content: Child): Html => (
    <button
      type="submit"
      name="result"
      value={sends(result)}
      aria-pressed={result === "*" ? undefined : String(result === current)}
    >
      {content}
    </button>
  );
  const meaning = (result: Result): string => words.text("running.meaning", { result: NAMES[result] });
  return (
    <div class="result-buttons">
      {PLAYED.map((result) =>
        button(result, [<Score result={result} />, <span class="visually-hidden">{meaning(result)}</span>]),
      )}
      <details open={isForfeit(current) || isPenalty(current)}>
        <summary aria-label={words.text("running.more-results")}>⋯</summary>
        <div>
          {[...FORFEITS, ...PENALTY_RESULTS].map((result) => button(result, meaning(result)))}
          {clears && current !== "*" && button("*", meaning("*"))}
        </div>
      </details>
    </div>
  );
}

export function Sides({ white, black }: { white: Child; black: Child }): Html {
  const words = useWords();
  return (
    <div class="sides">
      <span class="white">
        <span class="visually-hidden">{words.text("pair.white")} </span>
        <span>{white}</span>
      </span>
      <span class="black">
        <span class="visually-hidden">{words.text("pair.black")} </span>
        <span>{black}</span>
      </span>
    </div>
  );
}

/** Each button says what its board showed, so that it never overwrites a result that another phone has entered. */
export function ResultsCard({ view: { tournament }, round }: { view: TournamentView; round: number }): Html {
  const words = useWords();
  const { boards } = tournament.rounds[round - 1]!;
  const playerOf = playersByKey(tournament);
  const groupOf = groupsOfRound(tournament, round);
  const open = boards.filter(({ result }) => result === "*").length;
  const boardOf = (board: Board, index: number): Html => (
    <fieldset id={`board-${index + 1}`} class={classes("board", board.result !== "*" && "done")}>
      <legend class="in-line">
        <span>{words.text("running.board-number", { board: index + 1 })}</span>
        {groupOf(board) && <span>{words.text("running.group", { letter: groupOf(board)! })}</span>}
        {!board.rated && <span>{words.text("running.unrated")}</span>}
      </legend>
      <Sides
        white={<TitledName player={playerOf(board.white)} />}
        black={<TitledName player={playerOf(board.black)} />}
      />
      <ResultButtons current={board.result} sends={(result) => `${index + 1} ${board.result} ${result}`} clears />
    </fieldset>
  );
  const count = <Badge tone={open === 0 ? "good" : "warn"}>{words.text("running.open-boards", { count: open })}</Badge>;
  return (
    <Card title={words.text("pair.round", { round })} aside={count}>
      <StepForm do="result">
        <Hidden name="round" value={round} />
        <div class="boards">{boards.map(boardOf)}</div>
      </StepForm>
      <Absentees tournament={tournament} round={round} />
    </Card>
  );
}
