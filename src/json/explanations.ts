import type { Words } from "../messages/index.js";
import type { ExplainedGame, Explanation, Note } from "../rating/index.js";
import { noteJson } from "./messages.js";

/** `more` gives the keys of a game that commands and the API document differently. */
export function explanationJson<More extends object>(
  { player, list, previous, rating, games, steps, notes }: Explanation,
  words: Words,
  more: (game: ExplainedGame) => More,
) {
  const withValues = (note: Note) => ({ ...noteJson(note, words), values: note.values ?? {} });
  return {
    player,
    list,
    previous,
    rating,
    games: games.map((game) => {
      const { eventName: event, round, date, opponentName: opponent, opponentId, score, kept, reason, figures } = game;
      const verdict = { counted: reason === null, kept, article: reason?.article ?? null };
      return { event, round, date, opponent, opponent_id: opponentId, score, ...verdict, ...more(game), figures };
    }),
    steps: steps.map((step) => {
      const { change, rating: after, settings, assumed } = step;
      return { ...withValues(step), change, rating: after, settings: [...settings], assumed };
    }),
    notes: notes.map(withValues),
  };
}
