// The public cause of an edition: which facts have changed for that very list. It names nobody.
import { type Day, type Message, message } from "../../chess/index.js";
import type { Session } from "../office.js";
import { type Changed, loadEventNames } from "./changed.js";
import type { StoredEdition } from "./editions.js";
import type { Move } from "./moves.js";

const MOST_EVENTS_NAMED = 5;

/** What it says of a list that one of its rows moved for such a reason. */
const CAUSE_OF_MOVE: Readonly<Record<string, Message>> = {
  "move.entered": message("cause.member"),
  "move.merged": message("cause.merge"),
  "move.merged-away": message("cause.merge"),
  "move.unmerged": message("cause.merge"),
  "move.register": message("cause.register"),
  "move.added": message("cause.register"),
  "move.removed": message("cause.register"),
};

/** The reasons that can come of an earlier list. */
const INHERITED = ["move.previous", "move.opponents", "move.other", "move.standing"];

export function statedCause(text: string | undefined): Message[] | null {
  return text?.trim() ? [message("cause.stated", { text: text.trim() })] : null;
}

export interface Reprint {
  readonly list: Day;
  /** The edition that it would replace, and the write from which changes count. */
  readonly edition: StoredEdition | undefined;
  readonly since: number;
  /** The keys of the events that fall on it today, and of those on any list. */
  readonly events: readonly number[];
  readonly rated: ReadonlySet<number>;
  readonly rulesVersion: number;
}

async function eventsOfEdition({ db }: Session, edition: StoredEdition | undefined): Promise<number[]> {
  if (!edition) return [];
  const notes = db.selectFrom("edition_notes").select("events").where("edition", "=", edition.id);
  return (JSON.parse((await notes.executeTakeFirstOrThrow()).events) as [number][]).map(([key]) => key);
}

/** What has changed among the facts that fall on a list. */
export async function ownCauses(session: Session, changed: Changed, reprint: Reprint): Promise<Message[]> {
  const { list, edition, since, rulesVersion } = reprint;
  const [before, after] = [new Set(await eventsOfEdition(session, edition)), new Set(reprint.events)];
  const isNew = ({ at }: { at: number }): boolean => at > since;
  const keys = [...new Set([...after, ...before])].filter(
    (key) => before.has(key) !== after.has(key) || (changed.events.get(key) ?? 0) > since,
  );
  const names = await loadEventNames(session, keys);
  const causes = keys.map((key) => {
    const event = names.get(key)!;
    if (!reprint.rated.has(key)) return message("cause.withdrawn", { event });
    return before.has(key) ? message("cause.corrected", { event }) : message("cause.added", { event });
  });
  const decisions = changed.decisions.filter(isNew);
  if (decisions.some(({ event, list: on }) => on === list || (event !== null && after.has(event))))
    causes.push(message("cause.decisions"));
  if (changed.settings.filter(isNew).some(({ from }) => from <= list)) causes.push(message("cause.settings"));
  if (changed.earlierLists.some(isNew)) causes.push(message("cause.earlier-lists"));
  if (edition && edition.rules_version !== rulesVersion)
    causes.push(message("cause.rulebook", { version: rulesVersion }));
  return causes;
}

/** A list's own causes and those of its rows; and those of the list before, if a row moves with that. */
export function causesOfList(own: readonly Message[], moves: readonly Move[], before: readonly Message[]): Message[] {
  const reasons = new Set(moves.flatMap(({ why }) => why.map(({ code }) => code)));
  const inherits = moves.length === 0 || INHERITED.some((code) => reasons.has(code));
  return distinct([...(inherits ? before : []), ...own, ...[...reasons].flatMap((code) => CAUSE_OF_MOVE[code] ?? [])]);
}

export function distinct(causes: readonly Message[]): Message[] {
  return [...new Map(causes.map((cause) => [JSON.stringify(cause), cause])).values()];
}

/** Short enough to print, and never empty. */
export function summarised(causes: readonly Message[]): Message[] {
  if (causes.length === 0) return [message("cause.earlier")];
  const others = causes.filter(({ values }) => values?.event === undefined);
  const count = causes.length - others.length;
  return count > MOST_EVENTS_NAMED ? [message("cause.reports", { count }), ...others] : [...causes];
}
