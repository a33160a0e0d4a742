import { type Day, error, Refusal } from "../../chess/index.js";
import { type Ending, finishAndFile, type Step } from "../../office/index.js";
import { type Overruling, type Pair, type Pairing, sidesOf, type Tournament } from "../../tournaments/index.js";
import { type Context, UsageError } from "../context.js";
import type { OfficeOptions } from "../office/options.js";
import { printEvent, printPaired, printRound } from "./print.js";
import { boardResultOf, takeSteps, withEvent } from "./session.js";

interface PairOptions extends OfficeOptions, Overruling {
  readonly bye?: number;
  readonly date?: Day;
}

/** Each pair is `WHITE-BLACK`, by pairing number. */
function pairingOf(tournament: Tournament, texts: readonly string[], bye: number | undefined): Pairing {
  const players = sidesOf(tournament);
  const keyOf = (number: number): number => {
    const player = players[number - 1];
    if (!player) throw new Refusal(error("running.cli.no-such-number", { number, count: players.length }));
    return player.key;
  };
  const pairs = texts.map((text): Pair => {
    const [, white, black] = /^(\d{1,4})-(\d{1,4})$/.exec(text) ?? [];
    if (!white) throw new UsageError(error("running.cli.bad-pair", { text }));
    return [keyOf(Number(white)), keyOf(Number(black))];
  });
  return { pairs, bye: bye === undefined ? null : keyOf(bye) };
}

export function pair(context: Context, id: number, pairs: string[], options: PairOptions): Promise<void> {
  const { bye, date, anyway } = options;
  return takeSteps(context, id, options, printPaired, (tournament) => {
    const pairing = pairs.length > 0 || bye !== undefined ? pairingOf(tournament, pairs, bye) : undefined;
    return { do: "pair", date, pairing, anyway };
  });
}

export function alter(context: Context, id: number, pairs: string[], options: PairOptions): Promise<void> {
  return takeSteps(context, id, options, printRound, (tournament) => ({
    do: "alter",
    pairing: pairingOf(tournament, pairs, options.bye),
    anyway: options.anyway,
  }));
}

export function date(
  context: Context,
  id: number,
  day: Day,
  options: OfficeOptions & { readonly round?: number; readonly along?: boolean },
): Promise<void> {
  return takeSteps(context, id, options, printEvent, ({ rounds }) => ({
    do: "date",
    round: options.round ?? (rounds.length || 1),
    date: day,
    along: options.along,
  }));
}

export function result(
  context: Context,
  id: number,
  results: string[],
  options: OfficeOptions & { readonly round?: number; readonly date?: Day },
): Promise<void> {
  const print: typeof printRound = (_, sheet) => printRound(context, sheet, options.round);
  return takeSteps(context, id, options, print, ({ rounds, correspondence }) =>
    results.map((text): Step => {
      // All of a section's rounds are in play, so none is the latest.
      if (correspondence && rounds.length > 1 && options.round === undefined)
        throw new UsageError(error("running.cli.needs-round"));
      const [board, result] = boardResultOf(text);
      return { do: "result", round: options.round ?? (rounds.length || 1), board, result, date: options.date };
    }),
  );
}

export function simply(
  context: Context,
  id: number,
  step: "take-back" | "cancel" | "reopen" | "refresh-ratings",
  options: OfficeOptions & Overruling & { readonly all?: boolean },
): Promise<void> {
  return takeSteps(context, id, options, printEvent, () => ({ do: step, all: options.all, anyway: options.anyway }));
}

export function finish(context: Context, id: number, options: OfficeOptions & Ending): Promise<void> {
  return withEvent(context, options, printEvent, async (office, runner) => {
    await finishAndFile(office, runner, id, options);
    return id;
  });
}
