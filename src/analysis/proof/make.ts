import {
  type Checked,
  type ChessEvent,
  compareText,
  type Day,
  dayOf,
  earlier,
  error,
  type Facts,
  formatDay,
  isListedOn,
  later,
  partsOf,
  Refusal,
  UNKNOWN_GUEST,
  warning,
} from "../../chess/index.js";
import { Replay, type Rulebook } from "../../rating/index.js";
import { decisionsAhead } from "../decisions-ahead.js";
import { asParsed } from "../json-by-lines.js";
import { ageEffectsOf, withAgeEffects } from "./age-effects.js";
import { type ProvedEdition, publishedRow, withPrevious } from "./format.js";
import { pastLimits } from "./limits.js";
import { bundleOf } from "./read.js";
import { differencesOf, replayedRows } from "./verify.js";
import { type AgeTest, type BundleDocument, bundleDocument, EXTRAS, type Extra, writeBundle } from "./write.js";

/** What the private facts give, and which of them that takes. The replay is let go before the bundle's own begins. */
function study(rulebook: Rulebook, edition: ProvedEdition) {
  const { facts, settings, list } = edition;
  const changes = edition.changes.filter(({ from }) => from <= list);
  const strictest = new Map<number, Day>();
  const laxestFailed = new Map<number, Day>();
  const onAgeTest = (player: number, day: Day, passed: boolean): void => {
    if (passed) strictest.set(player, later(day, strictest.get(player) ?? day));
    else laxestFailed.set(player, earlier(day, laxestFailed.get(player) ?? day));
  };
  const replay = new Replay(rulebook, facts, { settings, changes, opening: edition.opening, onAgeTest });
  replay.advanceTo(list);
  const names = new Map(edition.rows.map(({ id, name }) => [id, name]));
  const computed = replay
    .rows()
    .map((row) => publishedRow({ ...withPrevious(row, edition.carried?.get(row.id)), name: names.get(row.id) ?? "" }));

  // Tests of two days in a row would tell a date of birth, unless the register has only its year. The middle of its
  // month stands in.
  const isTold = ([player, day]: [number, Day]): boolean =>
    laxestFailed.get(player) === day + 1 && facts.players[player]!.born === formatDay(day);
  const told = [...strictest].filter(isTold);
  for (const [player, day] of told) strictest.set(player, dayOf(partsOf(day).year, partsOf(day).month, 15));

  const needed = { ...edition, changes, opening: replay.opening, facts: factsBehind(replay, facts) };
  return { needed, ageTests: ageTestsOf(strictest, facts, needed.facts), computed, hasStandIns: told.length > 0 };
}

/**
 * An edition's public bundle, from its private facts. The bundle is read back and computed before
 * it is handed out, so it is known to give what those facts give.
 */
export function makeBundle(rulebook: Rulebook, edition: ProvedEdition): Checked<Uint8Array> {
  const { needed, ageTests, computed, hasStandIns } = study(rulebook, edition);
  const document = withFewestExtras((extras) => {
    const written = bundleDocument(needed, ageTests, extras);
    const rows = replayedRows(rulebook, bundleOf(asParsed(written)));
    if (differencesOf(computed, rows).length === 0) return written;
    if (!hasStandIns || !rulebook.fractionalRatings) return null;
    const ageEffects = ageEffectsOf(computed, rows);
    if (differencesOf(computed, withAgeEffects(rows, ageEffects)).length > 0) return null;
    return bundleDocument({ ...needed, ageEffects }, ageTests, extras);
  });
  if (!document && hasStandIns) throw new Refusal(error("bundle.needs-birth-date"));
  if (!document) throw new Refusal(error("bundle.needs-private", { rules: rulebook.id }));
  const bytes = writeBundle(document);
  const unreadable = pastLimits(bytes);
  if (unreadable) throw new Refusal(unreadable);
  const count = differencesOf(edition.rows.map(publishedRow), computed).length;
  const versions = { count, rules: rulebook.id, made: edition.rulesVersion, version: rulebook.version };
  const differs =
    versions.made === versions.version
      ? warning("bundle.will-differ", { count })
      : warning("bundle.outdated", versions);
  return { value: bytes, problems: count === 0 ? [] : [differs] };
}

/** Adds extras until an attempt succeeds, and then takes back those that were not needed after all. */
function withFewestExtras(attempt: (extras: ReadonlySet<Extra>) => BundleDocument | null): BundleDocument | null {
  const extras = new Set<Extra>();
  let document = attempt(extras);
  for (const extra of EXTRAS) document ??= attempt(extras.add(extra));
  if (!document) return null;
  for (const extra of [...extras].slice(0, -1)) {
    extras.delete(extra);
    const leaner = attempt(extras);
    if (leaner) document = leaner;
    else extras.add(extra);
  }
  return document;
}

/**
 * Whoever passed a test passed every laxer one, so each member's strictest pass settles all the
 * answers. A failure is not recorded, and so looks the same as an unknown birth.
 */
function ageTestsOf(strictest: ReadonlyMap<number, Day>, all: Facts, kept: Facts): AgeTest[] {
  const keptIds = new Set(kept.players.map(({ id }) => id));
  const tests = new Map<Day, string[]>();
  for (const [player, day] of strictest) {
    const { id } = all.players[player]!;
    if (keptIds.has(id)) (tests.get(day) ?? tests.set(day, []).get(day)!).push(id);
  }
  return Array.from(tests, ([bornSince, ids]) => ({ bornSince, passed: ids.sort(compareText) })).sort(
    (a, b) => a.bornSince - b.bornSince,
  );
}

/** Leaves out what belongs to later lists, and the people who are neither listed nor in anything that stays. */
function factsBehind(replay: Replay, facts: Facts): Facts {
  const { date, schedule } = replay;
  const lists = replay.listsOfEvents();
  const kept = new Set<ChessEvent>(facts.events.flatMap(({ event }, index) => (lists[index]! <= date ? event : [])));
  for (const reference of new Set(Array.from(kept, ({ previousEdition }) => previousEdition))) {
    if (reference === null) continue;
    const editions = replay.eventsNamed(reference).map((index) => facts.events[index]!.event);
    for (const event of editions) if (event.start <= date) kept.add(event);
  }
  for (const { list, event } of schedule.rulings) if (event && list <= date) kept.add(event.details);
  const events = facts.events.filter(({ event }) => kept.has(event));

  const ahead = decisionsAhead(replay);
  const decisions = facts.decisions.filter((decision) => !ahead.has(decision));

  const named = new Set(decisions.map(({ player }) => player));
  const entered = new Set(events.flatMap(({ players }) => Array.from(players)));
  const indexes = [...facts.players.keys()].filter(
    (index) => entered.has(index) || isListedOn(facts.players[index]!, date) || named.has(facts.players[index]!.id),
  );
  const early = events.filter(({ event }) => event.start < replay.opening);
  const playedEarly = new Set(early.flatMap(({ players }) => Array.from(players, (index) => facts.players[index]?.id)));
  const newIndex = new Map(indexes.map((index, position) => [index, position]));
  return {
    players: indexes.map((index) => {
      const player = facts.players[index]!;
      return player.updates.length === 0
        ? player
        : { ...player, updates: player.updates.filter(({ from }) => from <= date) };
    }),
    events: events.map(({ event, players }) => ({
      event,
      players: Array.from(players, (index) => newIndex.get(index) ?? UNKNOWN_GUEST),
    })),
    decisions,
    earlierLists: (facts.earlierLists ?? []).map(({ date, ratings }) => ({
      date,
      ratings: new Map([...ratings].filter(([id]) => playedEarly.has(id)).sort(([a], [b]) => compareText(a, b))),
    })),
  };
}
