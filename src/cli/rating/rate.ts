import {
  type Day,
  entrantLabel,
  error,
  type Facts,
  formatDay,
  localDay,
  message,
  type Problem,
  Refusal,
  UNKNOWN_GUEST,
  warning,
} from "../../chess/index.js";
import { futureResultIn, listCandidates, Matcher } from "../../identity/index.js";
import type { RatingRow } from "../../rating/index.js";
import { Replay, type SettingTexts } from "../../rating/index.js";
import { type Context, UsageError, withoutNotes } from "../context.js";
import { type FactOptions, factFiles, readFacts } from "../facts.js";
import type { OutputOptions } from "../options.js";
import { checkOutput, deliver, formatOf } from "../output/destination.js";
import { explanationData, explanationText } from "../output/explanation.js";
import { renderList } from "../output/list.js";
import { checkSettings, loadRulebook } from "../rulebooks.js";

export interface RateOptions extends FactOptions, OutputOptions {
  readonly rules: string;
  readonly set?: SettingTexts;
  readonly on?: Day;
  readonly explain?: string;
}

const OTHER_LISTS_NAMED = 6;
const STRANGERS_NAMED = 10;

export async function rate(context: Context, paths: readonly string[], options: RateOptions): Promise<void> {
  const format = formatOf(options);
  if (options.explain !== undefined && format !== "table" && format !== "json")
    throw new UsageError(error("cli.explain-format"));
  const rulebook = await loadRulebook(context, options.rules);
  const settings = checkSettings(rulebook, options.set);
  await checkOutput(options, [...paths, ...factFiles(options)]);
  const { value: facts, problems } = await readFacts(context, paths, options, { rulebook, settings });

  // With no event, only the day can date the list.
  const on = options.on ?? (facts.events.length === 0 ? todayOf(context) : undefined);
  const replay = new Replay(rulebook, facts, { settings: options.set, opening: options.opening, on });
  const player = options.explain === undefined ? undefined : findPlayer(facts, options.explain);
  const isHeard = player !== undefined || format === "json";
  const opening = replay.date;
  const date = options.on ?? replay.schedule.last ?? opening;
  if (date < opening) {
    throw new Refusal(error("cli.before-opening", { on: formatDay(date), opening: formatDay(opening) }));
  }
  replay.advanceTo(date, isHeard ? { explains: (index) => index === player } : undefined);
  const warnings = [
    ...problems,
    ...futureResults(context, facts),
    ...dateWarnings(replay, opening, options),
    ...eventsBeforeOpening(replay, facts),
    ...replay.warnings,
  ];
  context.report(withoutNotes(warnings));
  nameStrangers(context, facts);

  const { words } = context;
  const explanation = player === undefined ? undefined : explain(replay, player);
  if (explanation && format === "table") {
    await deliver(context, options, explanationText(explanation, facts.players[player!]!.name, rulebook, words));
    return pointToOtherLists(context, replay, facts, player!);
  }
  const extra = explanation ? { explanation: explanationData(explanation, words) } : {};
  const list = {
    rulebook,
    date: replay.date,
    settings: settings.texts,
    rows: withTitles(replay.rows(), facts),
    uncounted: () => replay.uncounted(),
    warnings,
    extra,
  };
  await deliver(context, options, await renderList(list, format, words));
}

function withTitles(rows: RatingRow[], { players }: Facts): RatingRow[] {
  const titles = new Map(players.filter(({ title }) => title !== null).map(({ id, title }) => [id, title]));
  return titles.size === 0 ? rows : rows.map((row) => ({ ...row, title: titles.get(row.id) }));
}

function findPlayer({ players }: Facts, reference: string): number {
  const match = new Matcher(players).find(reference);
  if (match.kind === "player") return match.index;
  if (match.kind === "guest") throw new Refusal(error("cli.no-such-player", { reference }));
  throw new Refusal(error("cli.which-player", { reference, candidates: listCandidates(match.candidates, players) }));
}

function explain(replay: Replay, player: number): ReturnType<Replay["explain"]> {
  if (replay.isListed(player)) return replay.explain(player);
  const { name, member } = replay.players[player]!;
  throw new Refusal(
    member ? error("cli.not-listed", { name, list: formatDay(replay.date) }) : error("cli.is-guest", { name }),
  );
}

/** Says where the dates that were asked for don't mean what they seem to. */
function dateWarnings(replay: Replay, opening: Day, options: RateOptions): Problem[] {
  const warnings: Problem[] = [];
  if (options.opening !== undefined && options.opening !== opening) {
    warnings.push(warning("cli.opening-moved", { asked: formatDay(options.opening), list: formatDay(opening) }));
  }
  if (replay.date === opening) warnings.push(warning("cli.nothing-rated", { list: formatDay(opening) }));
  return warnings;
}

function todayOf({ io }: Context): Day {
  return localDay(io.clock?.() ?? new Date());
}

function futureResults(context: Context, { events }: Facts): Problem[] {
  const today = todayOf(context);
  return events.flatMap(({ event }) => {
    const found = futureResultIn(event, today);
    const values = found && { event: event.name, date: formatDay(found.date) };
    return values ? warning("cli.future-result", values, { file: event.file, line: found.line ?? event.line }) : [];
  });
}

function eventsBeforeOpening(replay: Replay, { events }: Facts): Problem[] {
  return replay.listsOfEvents().flatMap((list, index) => {
    if (list > replay.opening) return [];
    const { name, file, line } = events[index]!.event;
    return warning("cli.event-before-opening", { event: name, list: formatDay(list) }, { file, line });
  });
}

/** A member whom a report misspells past recognition would otherwise be a guest unnoticed. */
function nameStrangers(context: Context, { events }: Facts): void {
  const names = new Set<string>();
  for (const { event, players } of events) {
    for (let entrant = 0; entrant < players.length; entrant++) {
      if (players[entrant] === UNKNOWN_GUEST) names.add(entrantLabel(event.entrants[entrant]!));
    }
  }
  if (names.size === 0) return;
  const some = [...names].sort().slice(0, STRANGERS_NAMED).join("; ");
  context.tell(
    message("cli.strangers", { count: names.size, names: names.size > STRANGERS_NAMED ? `${some}; …` : some }),
  );
}

/** Someone who asks why often means an earlier list than the last. */
function pointToOtherLists(context: Context, replay: Replay, { events }: Facts, player: number): void {
  const lists = replay
    .listsOfEvents()
    .filter((_, event) => Array.prototype.includes.call(events[event]!.players, player));
  const others = [...new Set(lists)]
    .filter((list) => list !== replay.date && list > replay.opening)
    .sort((a, b) => b - a);
  if (others.length > 0)
    context.tell(message("cli.other-lists", { lists: others.slice(0, OTHER_LISTS_NAMED).map(formatDay) }));
}
