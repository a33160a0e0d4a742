import type { Message } from "../chess/index.js";
import { type ExplainedGame, type Explanation, type Note, reasonMessage, type Step, signed } from "../rating/index.js";
import type { Words } from "./index.js";
import { settingText } from "./settings.js";

export interface PresentedGame {
  readonly round: number | null;
  readonly date: string;
  readonly opponent: string;
  readonly opponentTitle: string | null;
  readonly opponentId: string | null;
  readonly score: string;
  /** One for each of the explanation's `figures`. */
  readonly figures: readonly string[];
  /** Why it did not count, with the article. */
  readonly reason: string | null;
}

export interface PresentedEvent {
  /** As the explanation numbers it. */
  readonly event: number;
  readonly name: string;
  /** True if its games are of an earlier list, and were kept for this one. */
  readonly kept: boolean;
  readonly games: PresentedGame[];
}

export interface PresentedStep extends Pick<Step, "article" | "change" | "rating"> {
  readonly text: string;
  /** What the step rests on that is not from the regulation's text. */
  readonly marks: readonly string[];
}

/** An explanation in one language, for a terminal or a page to lay out. */
export interface PresentedExplanation {
  readonly summary: string;
  /** The headings of the games' figures. */
  readonly figures: readonly string[];
  readonly events: readonly PresentedEvent[];
  readonly steps: readonly PresentedStep[];
  readonly notes: readonly string[];
}

const LONGEST_VALUE_SHOWN = 30;

export function presentExplanation(explanation: Explanation, words: Words): PresentedExplanation {
  const figures = [...new Set(explanation.games.flatMap((game) => Object.keys(game.figures)))];
  const events: PresentedEvent[] = [];
  for (const game of explanation.games) {
    if (events.at(-1)?.event !== game.event)
      events.push({ event: game.event, name: game.eventName, kept: game.kept, games: [] });
    events.at(-1)!.games.push(presentGame(game, figures, words));
  }
  return {
    summary: summaryOf(explanation, words),
    figures: figures.map((figure) => words.column(figure)),
    events,
    steps: explanation.steps.filter((step) => !isIdleRounding(step)).map((step) => presentStep(step, words)),
    notes: explanation.notes.map((note) => noteText(note, words)),
  };
}

export function withArticle(what: Message, article: string | null, words: Words): string {
  return article === null ? words.say(what) : words.text("reason.with-article", { reason: what, article });
}

export function noteText(note: Note, words: Words): string {
  return note.article === null ? words.say(note) : words.text("explanation.note", { article: note.article, note });
}

function isIdleRounding({ code, change }: Step): boolean {
  return code === "step.round" && change === "0";
}

export function summaryOf({ previous, rating }: Pick<Explanation, "previous" | "rating">, words: Words): string {
  if (rating === null)
    return previous === null ? words.text("explanation.unrated") : words.text("explanation.lost", { previous });
  if (previous === null) return words.text("explanation.first", { rating });
  if (previous === rating) return words.text("explanation.same", { rating });
  return words.text("explanation.moved", { previous, rating, change: signed(rating - previous) });
}

function presentGame(game: ExplainedGame, figures: readonly string[], words: Words): PresentedGame {
  const { round, date, opponentName, opponentTitle, opponentId, score, reason } = game;
  return {
    round,
    date,
    opponent: opponentName,
    opponentTitle,
    opponentId,
    score,
    figures: figures.map((figure) => String(game.figures[figure] ?? "")),
    reason:
      reason &&
      words.text("explanation.not-counted", { why: withArticle(reasonMessage(reason), reason.article, words) }),
  };
}

function presentStep(step: Step, words: Words): PresentedStep {
  const marks = step.settings
    .filter(({ source }) => source !== "text")
    .map(({ name, value, source }) => {
      const setting = settingText(name, value.length > LONGEST_VALUE_SHOWN ? null : value, words);
      return words.text(`mark.${source}`, { setting });
    });
  if (step.assumed) marks.push(words.text("mark.method"));
  return { article: step.article, text: words.say(step), change: step.change, rating: step.rating, marks };
}
