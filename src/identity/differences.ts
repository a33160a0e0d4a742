// What a report says of an event that differs from what is known of it.
import {
  type ChessEvent,
  type EventDetails,
  entrantLabel,
  formatDay,
  formatDayOrNull,
  type Game,
  type Message,
  message,
} from "../chess/index.js";
import { type Comparison, ratingsIn } from "./comparison.js";
import { gamesWithParts, type WholeEvent } from "./whole-event.js";

/** The details that a rulebook may read. */
const RATED_DETAILS = {
  timeControl: message("staff.detail.time-control"),
  system: message("staff.detail.system"),
  abroad: message("staff.detail.abroad"),
  recorded: message("staff.detail.recorded"),
  class: message("staff.detail.class"),
  type: message("staff.detail.type"),
  witness: message("staff.detail.witness"),
  previousEdition: message("staff.detail.previous-edition"),
  federation: message("staff.detail.federation"),
};

/** These may change from one instalment to the next. */
const PASSING_DETAILS = {
  name: message("staff.detail.event"),
  start: message("staff.detail.start"),
  end: message("staff.detail.end"),
  announced: message("staff.detail.announced"),
};

const LABELS = { ...PASSING_DETAILS, ...RATED_DETAILS };

export type Detail = keyof typeof LABELS;

/** The details that the report gives otherwise, or that only it gives. */
export function differingDetails(known: EventDetails, report: EventDetails, withPassing: boolean): Detail[] {
  const substance = (value: EventDetails[Detail]): string =>
    JSON.stringify(typeof value === "object" && value ? [value.stages, value.blackStages] : value);
  return (Object.keys(withPassing ? LABELS : RATED_DETAILS) as Detail[]).filter(
    (detail) => report[detail] !== null && substance(report[detail]) !== substance(known[detail]),
  );
}

export function describeDetail(known: EventDetails, report: EventDetails, detail: Detail): Message {
  const text = (value: EventDetails[Detail]): Message | string => {
    if (typeof value === "boolean") return value ? message("staff.yes") : message("staff.no");
    return typeof value === "number" ? formatDay(value) : typeof value === "string" ? value : (value?.text ?? "–");
  };
  return message("identity.differs.detail", {
    detail: LABELS[detail],
    before: text(known[detail]),
    after: text(report[detail]),
  });
}

function sidesOf({ entrants }: ChessEvent, { white, black }: Game): { white: string; black: string } {
  return { white: entrantLabel(entrants[white]!), black: entrantLabel(entrants[black]!) };
}

export function describeGame(event: ChessEvent, game: Game): Message {
  const { round, date } = game;
  const when = round === null ? (date === null ? "none" : "date") : "round";
  return message("identity.game", {
    ...sidesOf(event, game),
    when,
    round: round ?? 0,
    date: formatDayOrNull(date) ?? "",
  });
}

/** One for each thing that differs in each game. */
export function describeGames(
  known: ChessEvent,
  report: ChessEvent,
  { entrants, twins, changed }: Comparison,
): Message[] {
  return changed.flatMap((index) => {
    const [ours, theirs] = [known.games.at(twins.get(index)!), report.games.at(index)];
    const game = describeGame(known, ours);
    const isSeatedAlike = entrants[theirs.white] === ours.white && entrants[theirs.black] === ours.black;
    const change = (code: string, before: string | number | null, after: string | number | null): Message[] =>
      before === null || after === null || before === after
        ? []
        : [message(code, { game, before: String(before), after: String(after) })];
    return [
      ...(isSeatedAlike
        ? change("identity.differs.result", ours.result, theirs.result)
        : [message("identity.differs.players", { game, ...sidesOf(report, theirs), result: theirs.result })]),
      ...change("identity.differs.date", formatDayOrNull(ours.date), formatDayOrNull(theirs.date)),
      ...change("identity.differs.round", ours.round, theirs.round),
      ...(ours.rated && !theirs.rated ? [message("identity.differs.unrated", { game })] : []),
    ];
  });
}

/** Once for each entrant whom the report gives another rating in its latest part: earlier ones had their own day's. */
export function describeRatings(
  whole: WholeEvent<unknown>,
  report: ChessEvent,
  { entrants, twins }: Comparison,
): Message[] {
  const [known, games] = [whole.event, gamesWithParts(whole)];
  const latest = games[[...twins.values()].reduce((a, b) => Math.max(a, b), 0)]?.part;
  const found = new Map<number, Message>();
  const compare = (entrant: number, before: number | null, after: number | null): void => {
    if (after === null || after === before) return;
    const name = entrantLabel(report.entrants[entrant]!);
    found.set(
      entrant,
      message("identity.differs.rating", { name, before: String(before ?? "–"), after: String(after) }),
    );
  };
  for (const [index, twinIndex] of twins) {
    const [game, twin] = [report.games.at(index), games[twinIndex]!];
    if (twin.part !== latest) continue;
    for (const [side, entrant] of [game.white, game.black].entries()) {
      const theirs = [twin.white, twin.black].indexOf(entrants[entrant]!);
      if (theirs < 0) continue;
      compare(entrant, known.entrants[entrants[entrant]!]!.nationalRating, report.entrants[entrant]!.nationalRating);
      compare(entrant, ratingsIn(known, twin)[theirs]!, ratingsIn(report, game)[side]!);
    }
  }
  return [...found.values()];
}

const MOST_LISTED = 20;

/** The first few, and how many more there are. */
export function shortened(differences: readonly Message[]): Message[] {
  const more = differences.length - MOST_LISTED;
  return more > 0
    ? [...differences.slice(0, MOST_LISTED), message("identity.differs.more", { count: more })]
    : [...differences];
}
