import type { z } from "zod";
import {
  createPlayer,
  type Decision,
  error,
  formatDay,
  type OutsideRatings,
  type Player,
  Refusal,
} from "../../chess/index.js";
import { LazyArray } from "../json-by-lines.js";
import { Faults } from "./faults.js";
import { type Bundle, FORMAT, FORMAT_VERSION, OLDEST_VERSION } from "./format.js";
import { MOST_ITEMS, pastLimits } from "./limits.js";
import { EventReader } from "./read-event.js";
import { AGE_EFFECT, AGE_TEST, DECISION, EARLIER_LIST, EVENT, HEAD, PLAYER, RATED, ROW } from "./schema.js";

/** Reads a bundle from anyone. Throws a Refusal with all that is wrong with it. */
export function readBundle(bytes: Uint8Array): Bundle {
  return bundleOf(parse(bytes));
}

export function bundleOf(document: unknown): Bundle {
  const faults = new Faults();
  const head = faults.check(HEAD, document, "");
  if (!head) throw new Refusal(faults.problems);
  for (const [path, value] of Object.entries(head)) {
    if ((Array.isArray(value) || value instanceof LazyArray) && value.length > MOST_ITEMS)
      throw new Refusal(error("bundle.too-many-items", { path, most: MOST_ITEMS }));
  }

  const bornSince = new Map<unknown, string>();
  faults.each(AGE_TEST, head.age_tests, "age_tests", ({ born_since: day, passed }, path) => {
    const cutOff = formatDay(day);
    passed.forEach((id, index) => {
      if (typeof id === "string" && !bornSince.has(id)) bornSince.set(id, cutOff);
      else faults.add(error("bundle.invalid", { path: `${path}.passed[${index}]` }));
    });
  });
  const indexOfId = new Map<unknown, number>();
  const players = faults.each(PLAYER, head.register, "register", (json, path) => {
    if (indexOfId.has(json.id)) faults.add(error("bundle.id-twice", { path, id: json.id }));
    indexOfId.set(json.id, indexOfId.size);
    // Someone born on the cut-off passes that test and every laxer one, and fails every stricter one.
    return playerOf(json, bornSince.get(json.id) ?? null);
  });
  // A player who could not be read would make a fault of everything that names them.
  if (faults.problems.length > 0) throw new Refusal(faults.problems);

  const reader = new EventReader(indexOfId, faults);
  const events = faults.each(EVENT, head.events, "events", (json, path) => reader.read(json, path));
  const decisions = faults.each(DECISION, head.decisions, "decisions", decisionOf);
  const ratingsOf = (items: unknown[], path: string): Map<string, number | null> =>
    new Map(faults.each(RATED, items, path, (rated) => rated));
  const earlierLists = faults.each(
    EARLIER_LIST,
    head.earlier_lists ?? [],
    "earlier_lists",
    ({ date, ratings }, path) => ({
      date,
      ratings: ratingsOf(ratings, `${path}.ratings`),
    }),
  );
  const carried = ratingsOf(head.carried ?? [], "carried");
  const ageEffects = new Map(
    faults.each(AGE_EFFECT, head.age_effects ?? [], "age_effects", ([id, ...effect]) => [id, effect] as const),
  );
  const rows = faults.each(ROW, head.players, "players", (row) => row);
  if (faults.problems.length > 0) throw new Refusal(faults.problems);

  const { pool, date: list, edition, published, rules, rules_version: rulesVersion, opening, settings, changes } = head;
  const facts = { players, events, decisions, earlierLists };
  return {
    pool,
    list,
    edition,
    published,
    rules,
    rulesVersion,
    opening,
    settings,
    changes,
    facts,
    carried,
    ageEffects,
    rows,
  };
}

function parse(bytes: Uint8Array): unknown {
  const problem = pastLimits(bytes);
  if (problem) throw new Refusal(problem);
  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Refusal(error("bundle.not-json"));
  }
  if (json?.format !== FORMAT || typeof json.version !== "number") throw new Refusal(error("bundle.not-a-bundle"));
  if (!Number.isInteger(json.version) || json.version < OLDEST_VERSION || json.version > FORMAT_VERSION) {
    throw new Refusal(error("bundle.other-format", { version: String(json.version), known: FORMAT_VERSION }));
  }
  return json;
}

type PlayerJson = z.output<typeof PLAYER>;

function playerOf(json: PlayerJson, born: string | null): Player {
  return createPlayer({
    id: json.id,
    name: json.name ?? "",
    born,
    member: json.member ?? true,
    registered: json.registered,
    left: json.left,
    rating: json.rating,
    games: json.games,
    peak: json.peak,
    status: json.status,
    category: json.category,
    performance: json.performance,
    performanceGames: json.performance_games,
    k: json.k,
    history: json.history,
    ...outsideOf(json),
    updates: json.updates
      ?.map((update) => ({ from: update.from, ...outsideOf(update) }))
      .sort((a, b) => a.from - b.from),
    sex: json.sex,
    federation: json.federation,
    club: json.club,
    fideId: json.fide_id,
  });
}

function outsideOf(
  json: Pick<PlayerJson, "fide_rating" | "fide_rapid" | "otb_rating" | "iccf_rating">,
): OutsideRatings {
  return {
    fideRating: json.fide_rating ?? null,
    fideRapid: json.fide_rapid ?? null,
    iccfRating: json.iccf_rating ?? null,
    otbRating: json.otb_rating ?? null,
  };
}

function decisionOf(json: z.output<typeof DECISION>): Decision {
  const { date, kind, player = null, event = null, event_key: eventKey = null, value = null } = json;
  return { date, kind, player, event, eventKey, value, note: null, file: null, line: null };
}
