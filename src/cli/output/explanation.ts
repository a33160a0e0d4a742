import { explanationJson } from "../../json/index.js";
import { type PresentedExplanation, presentExplanation } from "../../messages/explanation.js";
import type { Words } from "../../messages/index.js";
import type { Explanation, Rulebook } from "../../rating/index.js";
import { titledName } from "./list.js";
import { printable, textTable, wrapped } from "./text-table.js";

const STEP_WIDTH = 68;

export function explanationText(
  explanation: Explanation,
  name: string,
  rulebook: Pick<Rulebook, "title">,
  words: Words,
): string {
  const presented = presentExplanation(explanation, words);
  const heading = words.text("explanation.heading", {
    name,
    id: explanation.player,
    title: rulebook.title,
    date: explanation.list,
  });
  const notes = presented.notes.flatMap((note) => wrapped(note, 100)).join("\n");
  return [
    `${printable(heading)}\n${presented.summary}\n`,
    ...gamesText(presented, words),
    stepsText(presented, words),
    notes && `${notes}\n`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** A command gives a game's reason as its code. */
export function explanationData(explanation: Explanation, words: Words): object {
  return explanationJson(explanation, words, ({ reason }) => ({ reason: reason?.code ?? null }));
}

function gamesText({ events, figures }: PresentedExplanation, words: Words): string[] {
  return events.map(({ name, kept, games }) => {
    const hasFigures = games.some(({ reason }) => reason === null);
    const header = [
      ...["round", "date", "opponent", "score"].map((column) => words.column(column)),
      ...(hasFigures ? figures : []),
    ];
    const table = textTable(
      header,
      games.map((game) => [
        game.round,
        game.date,
        titledName(game.opponent, game.opponentTitle),
        game.score,
        ...(hasFigures ? game.figures : []),
      ]),
      "  ",
    );
    // A reason takes the place of the figures, and must not widen their columns.
    const lines = table
      .split("\n")
      .map((line, index) => (games[index - 1]?.reason ? `${line}  ${games[index - 1]!.reason}` : line));
    return printable(`${kept ? words.text("explanation.kept-event", { event: name }) : name}\n${lines.join("\n")}`);
  });
}

function stepsText({ steps }: PresentedExplanation, words: Words): string {
  const rows = steps.flatMap(({ article, text, marks, change, rating }) => {
    const lines = [text, ...marks.map((mark) => `* ${mark}`)].flatMap((paragraph) => wrapped(paragraph, STEP_WIDTH));
    return lines.map((line, index) => (index === 0 ? [article && `${article} `, line, change, rating] : [null, line]));
  });
  return textTable(
    ["article", "step", "change", "rating"].map((column) => words.column(column)),
    rows,
  );
}
