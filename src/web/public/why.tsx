import type { Child } from "hono/jsx";
import { isoDay } from "../../chess/index.js";
import {
  type PresentedEvent,
  type PresentedGame,
  type PresentedStep,
  presentExplanation,
} from "../../messages/explanation.js";
import type { Explanation } from "../../rating/index.js";
import { Badge, Change, DateText, EventLink, Figure, type Html, Notice, PlayerLink, useWords } from "../ui/index.js";

interface Props {
  readonly explanation: Explanation;
  /** True for made-up games, which have no pages or dates. */
  readonly imagined?: boolean;
}

/** The steps from the old rating to the new, then the games behind them. */
export function Why({ explanation, imagined = false }: Props): Html {
  const words = useWords();
  const { summary, figures, events, steps, notes } = presentExplanation(explanation, words);
  return (
    <div class="why">
      <p class="why-summary">{summary}</p>
      {steps.length > 0 && (
        <div>
          <h3>{words.text("web.why.steps")}</h3>
          <ol class="steps">
            {steps.map((step) => (
              <Step step={step} />
            ))}
          </ol>
        </div>
      )}
      {notes.map((note) => (
        <Notice>{note}</Notice>
      ))}
      {events.map((event) => (
        <Games event={event} figures={figures} imagined={imagined} />
      ))}
    </div>
  );
}

const SCORE_TONES: Readonly<Record<string, string>> = {
  "1": "score good",
  "+": "score good",
  "0": "score bad",
  "-": "score bad",
};

export function Score({ score }: { score: string }): Html {
  return <span class={SCORE_TONES[score] ?? "score neutral"}>{score === "-" ? "−" : score}</span>;
}

/** On a phone each game is a line, with its figures beneath it. */
function Games({
  event,
  figures,
  imagined,
}: {
  event: PresentedEvent;
  figures: readonly string[];
  imagined: boolean;
}): Html {
  const words = useWords();
  const { name, kept, games } = event;
  const used = [...figures.keys()].filter((at) => games.some((game) => game.figures[at]));
  const game = ({
    round,
    date,
    opponent,
    opponentTitle,
    opponentId,
    score,
    reason,
    figures: values,
  }: PresentedGame): Html => (
    <tr class={reason ? "uncounted" : undefined}>
      <td class="round">{round}</td>
      {!imagined && (
        <td class="wide muted">
          <DateText day={isoDay(date)} />
        </td>
      )}
      <td class="main">
        <PlayerLink id={imagined ? null : opponentId} name={opponent} title={opponentTitle} />
      </td>
      <td class="result">
        <Score score={score} />
      </td>
      {reason ? (
        <td class="reason" colspan={used.length || 1}>
          {reason}
        </td>
      ) : (
        used.map((at) => (
          <td class="num" data-label={values[at] ? figures[at] : undefined}>
            <Figure>{values[at]!.replace(/^-/, "−")}</Figure>
          </td>
        ))
      )}
    </tr>
  );
  return (
    <div>
      <h3>
        {imagined ? name : <EventLink id={event.event} name={name} />}{" "}
        {kept && <Badge>{words.text("web.why.kept")}</Badge>}
      </h3>
      <div class="table">
        <table class="games">
          <thead>
            <tr>
              <th scope="col">{words.column("round")}</th>
              {!imagined && (
                <th scope="col" class="wide">
                  {words.column("date")}
                </th>
              )}
              <th scope="col">{words.column("opponent")}</th>
              <th scope="col" class="result">
                {words.column("score")}
              </th>
              {used.map((at) => (
                <th scope="col" class="num">
                  {figures[at]}
                </th>
              ))}
              {used.length === 0 && <td />}
            </tr>
          </thead>
          <tbody>{games.map(game)}</tbody>
        </table>
      </div>
    </div>
  );
}

/** A left-to-right run that breaks over the lines of a right-to-left sentence can't be read, so each gets a box. */
function keepingFormulasWhole(text: string): Child[] {
  const parts = text.split(/(\u2066[^\u2066-\u2069]*\u2069[.,;:]?)/);
  return parts.map((part, index) => (index % 2 === 0 ? part : <span class="formula">{part}</span>));
}

function Step({ step: { article, text, marks, change, rating } }: { step: PresentedStep }): Html {
  const words = useWords();
  return (
    <li class={rating === null ? undefined : "moves"}>
      <div>
        <p>
          {keepingFormulasWhole(text)}{" "}
          {article && <span class="article">{words.text("web.why.article", { article })}</span>}
        </p>
        {marks.map((mark) => (
          <p class="mark">{keepingFormulasWhole(mark)}</p>
        ))}
      </div>
      {rating !== null && (
        <p class="step-figures">
          <Change value={change} />
          <strong class="figure">{rating}</strong>
        </p>
      )}
    </li>
  );
}
