import { type Day, type Message, message } from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import { loadRegister, type Register } from "../register/register.js";
import { type Changed, type DecisionChange, loadChanged, loadEventNames } from "./changed.js";
import { type EditionQuery, findEdition } from "./editions.js";
import { type ExplanationTexts, loadExplanations, type StoredExplanation, type StoredGame } from "./explanations.js";
import { decodeRow, type Figures, haveSameFigures, loadRows } from "./rows.js";

/** A member whose row differs between two editions of a list. Public. */
export interface Move {
  readonly id: string;
  readonly name: string;
  readonly title: string | null;
  /** Null where they are not on the edition. */
  readonly before: Figures | null;
  readonly after: Figures | null;
  readonly why: readonly Message[];
}

/** One edition of a list, stored or only computed. */
export interface Printing {
  readonly rows: ReadonlyMap<number, string | null>;
  readonly explanations: ExplanationTexts;
}

type Sides = Pick<Move, "before" | "after">;

interface Difference {
  readonly played: readonly number[];
  /** The reports in which the member's games are not the same. */
  readonly reports: number[];
  readonly figuresDiffer: boolean;
}

function compareGames(before: string | undefined, after: string | undefined): Difference {
  const gamesOf = (text = "[[]]"): StoredGame[] => (JSON.parse(text) as StoredExplanation)[0];
  const sides = [gamesOf(before), gamesOf(after)] as const;
  const describe = (games: StoredGame[], report: number): string =>
    JSON.stringify(
      games
        .filter(([id]) => id === report)
        .map(([, , opponent, round, , score, , reason]) => [opponent, round, score, reason?.code]),
    );
  const reports = [...new Set(sides.flat().map(([report]) => report))];
  const opponents = sides.map((games) => games.map((game) => game[8].opponent_rating).join());
  return {
    played: reports,
    reports: reports.filter((report) => describe(sides[0], report) !== describe(sides[1], report)),
    figuresDiffer: opponents[0] !== opponents[1],
  };
}

/** What is known of the time between two editions of a list. */
export interface Interval {
  readonly register: Register;
  readonly changed: Changed;
  /** The write that made the first edition. */
  readonly since: number;
  readonly list: Day;
}

/** The reasons that lie in who a member is. */
function identityReasons(key: number, { before, after }: Sides, { register, changed, since }: Interval): Message[] {
  const merges = changed.merges.filter(({ at, record, into }) => at > since && (record === key || into === key));
  const reasons = merges.slice(-1).map(({ record, into, isUndone }) => {
    const values = { id: register.record(record === key ? into : record).id };
    if (isUndone) return message("move.unmerged", values);
    return record === key ? message("move.merged-away", values) : message("move.merged", values);
  });
  if (reasons.length > 0 || (before && after)) return reasons;
  if (!after) return [message("move.removed")];
  return [register.record(key).entered > since ? message("move.entered") : message("move.added")];
}

function whyMoved(key: number, sides: Sides, difference: Difference, events: string[], interval: Interval): Message[] {
  const { before, after } = sides;
  const { changed, since, list } = interval;
  const why = identityReasons(key, sides, interval);
  if (!before || !after) return why;
  const isCorrected = why.length === 0 && (changed.members.get(key) ?? 0) > since;
  if (before.previous !== after.previous) why.push(message("move.previous"));
  if (events.length > 0) why.push(message("move.games", { events }));
  else if (difference.figuresDiffer) why.push(message("move.opponents"));
  const isTheirs = ({ at, member, event, list: on }: DecisionChange): boolean =>
    at > since && (member ?? key) === key && (event === null ? on === list : difference.played.includes(event));
  if (changed.decisions.some(isTheirs)) why.push(message("move.decision"));
  if (why.length > 0) return why;
  if (isCorrected) return [message("move.register")];
  return [before.rating === after.rating ? message("move.standing") : message("move.other")];
}

/** How the rows of these members differ, the largest change of rating first. */
export async function movesBetween(
  session: Session,
  interval: Interval,
  members: Iterable<number>,
  [first, second]: readonly [Printing, Printing],
): Promise<Move[]> {
  const moved = [...members].filter((key) => !haveSameFigures(first.rows.get(key), second.rows.get(key)));
  const differences = moved.map((key) => compareGames(first.explanations.get(key), second.explanations.get(key)));
  const names = await loadEventNames(
    session,
    differences.flatMap(({ reports }) => reports),
  );
  const moves = moved.map((key, index): Move => {
    const { id, name, title } = interval.register.record(key);
    const [before = null, after = null] = [first, second].map(({ rows }) =>
      rows.get(key) ? decodeRow(rows.get(key)!) : null,
    );
    const difference = differences[index]!;
    const events = difference.reports.map((report) => names.get(report)!);
    return { id, name, title, before, after, why: whyMoved(key, { before, after }, difference, events, interval) };
  });
  const size = ({ before, after }: Move): number => Math.abs((after?.rating ?? 0) - (before?.rating ?? 0));
  return moves.sort((a, b) => size(b) - size(a) || (a.id < b.id ? -1 : 1));
}

/** What an edition changed from the one before it; nothing, for a first edition. */
export function getEditionChanges(office: Office, query: EditionQuery): Promise<Move[]> {
  return office.read(async (session) => {
    if (query.edition === 0) return [];
    const { pool, edition } = await findEdition(session, query);
    if (edition.number === 1) return [];
    const compare = async (): Promise<Move[]> => {
      const { list, number } = edition;
      const { edition: earlier } = await findEdition(session, { ...query, on: list, edition: number - 1 });
      const first = { rows: await loadRows(session, earlier), explanations: await loadExplanations(session, earlier) };
      const second = { rows: await loadRows(session, edition), explanations: await loadExplanations(session, edition) };
      const changed = await loadChanged(session, pool, earlier.seq, edition.seq);
      const interval = { register: await loadRegister(session), changed, since: earlier.seq, list };
      return movesBetween(session, interval, new Set([...first.rows.keys(), ...second.rows.keys()]), [first, second]);
    };
    return office.cached(session, `${edition.id}`, session.version, compare, "changes");
  });
}
