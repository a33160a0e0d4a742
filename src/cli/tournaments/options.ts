import { error, message, Refusal } from "../../chess/index.js";
import { sourceOfFile } from "../../formats/index.js";
import {
  addSection,
  atTerminal,
  enterFile,
  getTournamentFile,
  optionSteps,
  type Step,
  type TournamentSheet,
} from "../../office/index.js";
import {
  keysOfNumbers,
  type Overruling,
  type PrizeRules,
  parseCategories,
  parseLimits,
  parsePoints,
  parseRounds,
  parseScoring,
  type Tournament,
} from "../../tournaments/index.js";
import type { Context } from "../context.js";
import type { OfficeOptions } from "../office/options.js";
import { respond } from "../office/print.js";
import { withOffice } from "../office/session.js";
import { textTable } from "../output/text-table.js";
import { checkEncoding } from "../report-files.js";
import { printEvent, printPlayers, printStandings } from "./print.js";
import { applySteps, keyOf, type Printer, takeSteps, withEvent } from "./session.js";

interface Given
  extends OfficeOptions,
    Partial<PrizeRules>,
    Readonly<Partial<Record<"scoring" | "currency" | "section" | "limits", string>>>,
    Readonly<Partial<Record<"accelerate" | "apart" | "assistant" | "category", readonly string[]>>> {
  readonly baku?: boolean;
}

const ifGiven = <Text, Value>(text: Text | undefined, read: (text: Text) => Value): Value | undefined =>
  text === undefined ? undefined : read(text);

/** A list that is given replaces the one there was, so an empty text clears it. */
function stepsOf(tournament: Tournament, given: Given): Step[] {
  const listed = (texts: readonly string[]) =>
    texts.filter(Boolean).map((text) => {
      const [numbers = "", rounds = "", points = ""] = text.split(":");
      return { keys: keysOfNumbers(tournament, numbers), rounds: parseRounds(rounds), points: parsePoints(points) };
    });
  if (given.baku && given.accelerate) throw new Refusal(error("opens.two-accelerations"));
  const settings = {
    scoring: ifGiven(given.scoring, parseScoring),
    acceleration: ifGiven(given.accelerate, listed) ?? ifGiven(given.baku, (baku) => (baku ? ("baku" as const) : null)),
    keptApart: ifGiven(given.apart, (texts) => listed(texts).map(({ keys, rounds }) => ({ keys, rounds }))),
  };
  const terms = {
    section: ifGiven(given.section, (name) => name.trim() || null),
    limits: ifGiven(given.limits, parseLimits),
    arbiters: given.assistant?.filter(Boolean),
    categories: ifGiven(given.category, (lines) => parseCategories(lines.join("\n"))),
    sharing: given.sharing,
    onePrize: given.onePrize,
    currency: ifGiven(given.currency, (sign) => sign.trim() || null),
  };
  return optionSteps(settings, terms);
}

function printOptions(
  { io, words }: Context,
  { options, sections, categories }: TournamentSheet,
  arbiters: readonly string[],
): void {
  const yes = (isSo: boolean): string => (isSo ? "✓" : "");
  const listed = ({ numbers, rounds }: (typeof options.kept_apart)[number]): string =>
    `${numbers.join(",")}:${rounds.join("-")}`;
  const rows: (readonly [code: string, value: string | null])[] = [
    ["opens.field.scoring", options.scoring],
    ["opens.field.baku", yes(options.baku)],
    ...options.virtual_points.map((given) => ["opens.list.accelerate", `${listed(given)}:${given.points}`] as const),
    ...options.kept_apart.map((apart) => ["opens.list.apart", listed(apart)] as const),
    ...options.points_by_hand.map(({ number, points }) => ["opens.list.adjust", `${number}: ${points}`] as const),
    ["opens.field.limits", options.limits],
    ["opens.field.arbiters", arbiters.join(", ")],
    ...sections.map(
      ({ id, name, limits }) =>
        ["opens.section", `${id} ${name ?? words.text("opens.main-section")} ${limits}`] as const,
    ),
    ...categories.map(({ limits, prizes }) => ["opens.category", `${limits || "all"}: ${prizes.join(", ")}`] as const),
    ["opens.field.sharing", categories.length > 0 ? words.text(`opens.sharing.${options.sharing}`) : null],
    ["opens.field.one-prize", yes(categories.length > 0 && options.one_prize)],
  ];
  io.out(
    textTable(
      null,
      rows.flatMap(([code, value]) => (value ? [[words.text(code), value]] : [])),
    ),
  );
}

export function setOptions(context: Context, id: number, given: Given): Promise<void> {
  let arbiters: readonly string[];
  const print: Printer = (_, sheet) => printOptions(context, sheet, arbiters);
  return withEvent(context, given, print, async (office, runner) => {
    await applySteps(context, office, runner, id, (tournament) => stepsOf(tournament, given));
    ({ arbiters } = await getTournamentFile(office, runner, id));
    return id;
  });
}

export function newSection(context: Context, id: number, name: string, given: Given): Promise<void> {
  return withEvent(context, given, printEvent, (office, runner) =>
    addSection(office, runner, id, { name, limits: parseLimits(given.limits ?? "") }),
  );
}

export function move(
  context: Context,
  id: number,
  who: string,
  to: number,
  given: OfficeOptions & Overruling,
): Promise<void> {
  return takeSteps(context, id, given, printPlayers, (tournament) => ({
    do: "move",
    player: keyOf(tournament, who),
    to,
    anyway: given.anyway,
  }));
}

/** It sets the player's points by hand in all, so that running it again changes nothing. */
export function pointsByHand(
  context: Context,
  id: number,
  who: string,
  given: OfficeOptions & { readonly byHand: string; readonly note?: string },
): Promise<void> {
  return takeSteps(context, id, given, printStandings, (tournament) => {
    const { adjustments = [], rounds } = tournament;
    const [key, points] = [keyOf(tournament, who), parsePoints(given.byHand)];
    const own = [...adjustments.entries()].filter(([, adjustment]) => adjustment.key === key);
    const more = Math.round(10 * (points - own.reduce((total, [, earlier]) => total + earlier.points, 0))) / 10;
    if (points === 0) return own.reverse().map(([index]): Step => ({ do: "unadjust", index }));
    return more === 0
      ? []
      : { do: "adjust", adjustment: { key, round: rounds.length || null, points: more, note: given.note } };
  });
}

export function importEntries(
  context: Context,
  id: number,
  path: string,
  given: OfficeOptions & { readonly dryRun?: boolean; readonly encoding?: string },
): Promise<void> {
  const { words, io } = context;
  checkEncoding(given.encoding);
  return withOffice(context, given, async (office, actor) => {
    const { rows, problems, counts } = await enterFile(office, atTerminal(actor), id, await sourceOfFile(path), given);
    context.report(problems);
    respond(context, given, rows, () => {
      const header = [
        words.text("opens.import.line"),
        ...["id", "name", "rating", "event", "state"].map((name) => words.column(name)),
      ];
      const lines = rows.map(({ line, id, name, rating, tournament, outcome, why }) => {
        return [line, id, name, rating, tournament, why ? words.say(why) : words.text(`opens.outcome.${outcome}`)];
      });
      io.out(textTable(header, lines));
    });
    context.tell(message("opens.import.summary", counts));
    if (given.dryRun) context.tell(message("opens.import.dry-run"));
  });
}
