import { type Day, error, Refusal } from "../../chess/index.js";
import { type Ending, finishAndFile, type Step } from "../../office/index.js";
import type { Overruling, Pair, Pairing, Tournament } from "../../tournaments/index.js";
import { type Context, UsageError } from "../context.js";
import type { OfficeOptions } from "../office/options.js";
import { printEvent, printRound } from "./print.js";
import { resultOf, takeSteps, withEvent } from "./session.js";

interface PairOptions extends OfficeOptions, Overruling {
  readonly bye?: number;
  readonly date?: Day;
}

/** Each pair is `WHITE-BLACK`, by pairing number. */
function pairingOf({ players }: Tournament, texts: readonly string[], bye: number | undefined): Pairing {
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
  return takeSteps(context, id, options, printRound, (tournament) => {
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
  options: OfficeOptions & { readonly round?: number },
): Promise<void> {
  return takeSteps(context, id, options, printEvent, ({ rounds }) => ({
    do: "date",
    round: options.round ?? (rounds.length || 1),
    date: day,
  }));
}

export function result(
  context: Context,
  id: number,
  results: string[],
  options: OfficeOptions & { readonly round?: number },
): Promise<void> {
  const print: typeof printRound = (_, sheet) => printRound(context, sheet, options.round);
  return takeSteps(context, id, options, print, ({ rounds }) =>
    results.map((text): Step => {
      const [, board, result] = /^(\d{1,4})=(.+)$/.exec(text) ?? [];
      if (!result) throw new UsageError(error("running.cli.bad-entry", { text }));
      return {
        do: "result",
        round: options.round ?? (rounds.length || 1),
        board: Number(board),
        result: resultOf(result),
      };
    }),
  );
}

export function simply(
  context: Context,
  id: number,
  step: "take-back" | "cancel" | "reopen" | "refresh-ratings",
  options: OfficeOptions & Overruling,
): Promise<void> {
  return takeSteps(context, id, options, printEvent, () => ({ do: step, anyway: options.anyway }));
}

export function finish(context: Context, id: number, options: OfficeOptions & Ending): Promise<void> {
  return withEvent(context, options, printEvent, async (office, runner) => {
    await finishAndFile(office, runner, id, options);
    return id;
  });
}
