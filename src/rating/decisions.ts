import type { Checked, ChessEvent, Decision, Message, Player, Problem } from "../chess/index.js";
import { compareText, error } from "../chess/index.js";
import { EventNames, eventReference } from "./event-names.js";
import type { ValueKind } from "./settings.js";

export interface DecisionKind {
  readonly about: Message;
  readonly article: string | null;
  /** What it has to name. With `player`, an event may be named too, and sets the list. */
  readonly names: "player" | "event" | "player-and-event" | "player-or-event" | "player-by-date";
  /** True if, though it goes by its date, it may cite an event. */
  readonly citesEvent?: boolean;
  readonly value?: ValueKind<unknown>;
  /** Set if the regulation has it made on request, and says what such a request is about. */
  readonly askedFor?: "event-abroad" | "fide-rating";
}

/** A decision that its rulebook knows, with its player and event found. */
export interface CheckedDecision {
  /** An index into the register. */
  readonly player: number | null;
  /** An index into the events that it was checked against; of instalments, the first. */
  readonly event: number | null;
  /** As its kind read it. */
  readonly value: unknown;
  readonly decision: Decision;
}

/** Checks decisions against a rulebook, the register and the events. They come back by date. */
export function checkDecisions(
  rulebook: { readonly id: string; readonly decisions?: Readonly<Record<string, DecisionKind>> },
  decisions: readonly Decision[],
  players: readonly Player[],
  events: readonly ChessEvent[],
): Checked<CheckedDecision[]> {
  if (decisions.length === 0) return { value: [], problems: [] };
  const kinds = rulebook.decisions ?? {};
  const indexOfId = new Map(players.map(({ id }, index) => [id, index]));
  const names = new EventNames(events);
  const problems: Problem[] = [];
  const checked: CheckedDecision[] = [];

  for (const decision of decisions) {
    const { kind, eventKey = null } = decision;
    if (!Object.hasOwn(kinds, kind)) {
      const known = Object.keys(kinds);
      problems.push(error("decision.unknown-kind", { kind, rules: rulebook.id, known, count: known.length }, decision));
      continue;
    }
    const definition = kinds[kind]!;
    const ignoresEvent = definition.names === "player-by-date" && !definition.citesEvent;
    const reference = ignoresEvent ? null : (decision.event ?? eventKey?.toString() ?? null);
    const player = decision.player === null ? null : indexOfId.get(decision.player);
    const found = reference === null ? [] : eventKey === null ? names.find(reference) : names.withKey(eventKey);
    const value = definition.value?.parse(decision.value ?? "");

    const faults = missingNames(definition, decision);
    if (player === undefined) faults.push(error("decision.unknown-player", { player: decision.player! }, decision));
    if (reference !== null && found.length === 0) {
      faults.push(error("decision.unknown-event", { event: reference }, decision));
    } else if (reference !== null && found.length > 1) {
      const candidates = found.slice(0, 10).map((index) => eventReference(events[index]!));
      faults.push(
        new Set(candidates).size === 1
          ? error("decision.twin-events", { event: events[found[0]!]!.name }, decision)
          : error("decision.ambiguous-event", { event: reference, candidates }, decision),
      );
    }
    if (definition.value && value === undefined) {
      const { expects } = definition.value;
      faults.push(error("decision.invalid-value", { kind, text: decision.value ?? "", expects }, decision));
    }
    problems.push(...faults);
    if (faults.length === 0) checked.push({ player: player ?? null, event: found[0] ?? null, value, decision });
  }
  return { value: checked.sort(compareChecked), problems };
}

function missingNames({ names }: DecisionKind, decision: Decision): Problem[] {
  const { kind, player } = decision;
  const event = decision.eventKey ?? decision.event;
  if (names === "player-or-event") {
    return player === null && event === null ? [error("decision.needs-player-or-event", { kind }, decision)] : [];
  }
  const problems: Problem[] = [];
  if (names !== "event" && player === null) problems.push(error("decision.needs-player", { kind }, decision));
  if ((names === "event" || names === "player-and-event") && event === null) {
    problems.push(error("decision.needs-event", { kind }, decision));
  }
  return problems;
}

/** Those of one day are ordered by what they say, so that the order of rows changes nothing. */
function compareChecked(a: CheckedDecision, b: CheckedDecision): number {
  return (
    a.decision.date - b.decision.date ||
    compareText(a.decision.kind, b.decision.kind) ||
    compareText(a.decision.value ?? "", b.decision.value ?? "") ||
    (a.event ?? -1) - (b.event ?? -1) ||
    compareText(a.decision.player ?? "", b.decision.player ?? "")
  );
}
