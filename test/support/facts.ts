import { createEntrant, createEvent, createPlayer, formatDay, Games, inPlayOf, isoDay } from "../../src/chess/index.js";
import { Replay } from "../../src/rating/index.js";
import { findRulebook } from "../../src/rulebooks/index.js";

const day = (text) => (text == null ? null : isoDay(text));
const RESULT_BY_MARK = { 1: "1-0", "=": "1/2-1/2", 0: "0-1", "+": "+/-", "-": "-/+", "*": "*" };

/**
 * A game is "WHITE BLACK MARK [DATE]", with a mark of 1 = 0 + - *. A name that is not in the
 * register is a guest, and "name:1800" prints that rating beside it. Each game has its own round.
 * Events that share a `key` are instalments of one.
 */
function eventOf(
  { games, pace = [90, 30], start, end, reported, announced, byes = [], asItGoes, ...details },
  index,
  ids,
) {
  const names = [];
  const entrants = [];
  const entrant = (text) => {
    const [name, rating, federation] = text.split(":");
    if (!names.includes(name)) {
      names.push(name);
      entrants.push(createEntrant({ name, federation, rating: rating ? Number(rating) : null }));
    }
    return names.indexOf(name);
  };
  const rows = games.map((game, round) => {
    const [white, black, mark, date] = game.split(" ");
    return {
      white: entrant(white),
      black: entrant(black),
      result: RESULT_BY_MARK[mark] ?? mark,
      round: round + 1,
      date: day(date),
    };
  });
  const event = createEvent({
    name: `Event ${index + 1}`,
    start: day(start ?? end),
    end: day(end ?? start),
    reported: day(reported),
    announced: day(announced),
    timeControl: pace && { text: pace.join("+"), stages: [{ moves: null, seconds: 60 * pace[0], increment: pace[1] }] },
    byes: byes.map(([name, kind]) => ({ entrant: entrant(name), round: null, kind })),
    entrants,
    games: Games.of(rows),
    ...details,
  });
  const inPlay = event.key === null ? null : inPlayOf(event, day(asItGoes));
  return { event: { ...event, inPlay }, players: names.map((name) => ids.indexOf(name)) };
}

/** Players are given by id, as a rating or as the register's fields. */
export function factsOf({ players, events = [], decisions = [], earlierLists = {} }) {
  const register = Object.entries(players).map(([id, value]) => {
    const fields = typeof value === "object" ? (value ?? {}) : { rating: value };
    const updates = (fields.updates ?? []).map((update) => ({
      fideRating: null,
      fideRapid: null,
      otbRating: null,
      ...update,
      from: day(update.from),
    }));
    return createPlayer({
      id,
      name: id,
      ...fields,
      registered: day(fields.registered),
      left: day(fields.left),
      updates,
    });
  });
  const blank = { player: null, event: null, value: null, note: null, file: "decisions.csv" };
  return {
    players: register,
    earlierLists: Object.entries(earlierLists).map(([date, ratings]) => ({
      date: day(date),
      ratings: new Map(Object.entries(ratings)),
    })),
    events: events.map((event, index) => eventOf(event, index, Object.keys(players))),
    decisions: decisions.map((decision, index) => ({
      ...blank,
      line: index + 2,
      ...decision,
      date: day(decision.date),
    })),
  };
}

/** The list in force on `on`, or the last one, with everyone's row under their id. */
export function rated(rules, { settings, changes, opening, on, ...story }) {
  const facts = factsOf(story);
  const replay = new Replay(findRulebook(rules), facts, {
    settings,
    opening: day(opening),
    changes: changes?.map((change) => ({ ...change, from: day(change.from) })),
  });
  replay.advanceTo(day(on) ?? replay.schedule.last ?? replay.date, { explains: () => true });
  return {
    ...Object.fromEntries(replay.rows().map((row) => [row.id, row])),
    date: formatDay(replay.date),
    warnings: replay.warnings.map(({ code }) => code),
    reasons: (id) => replay.uncounted().flatMap(({ player, reason }) => (player === id ? reason.code : [])),
    explain: (id) => replay.explain(facts.players.findIndex((player) => player.id === id)),
  };
}

export const times = (count, game) => Array.from({ length: count }, () => game);

/** One game for each mark, such as "10=1", against the same opponent. */
export const series = (player, opponent, marks) => [...marks].map((mark) => `${player} ${opponent} ${mark}`);
