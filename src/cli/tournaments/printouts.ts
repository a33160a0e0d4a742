import { error, Refusal } from "../../chess/index.js";
import { prizeReason, prizeText } from "../../messages/prizes.js";
import { getTournament, openSheet, pairingNumbers, prizeListOf, type TournamentView } from "../../office/index.js";
import {
  type Cell,
  crosstableOf,
  describeLimits,
  seatsByName,
  standingsAmong,
  standingsOf,
} from "../../tournaments/index.js";
import type { Context } from "../context.js";
import type { OfficeOptions } from "../office/options.js";
import { withOffice } from "../office/session.js";
import { printable, textTable } from "../output/text-table.js";
import { standingsText } from "../pairing/tables.js";
import { forReaders } from "./session.js";

type Options = OfficeOptions & { readonly round?: number };

/** A printout as data for scripts, and as text. */
interface Printout {
  readonly json: unknown;
  text(): string;
}

function print(
  context: Context,
  id: number,
  options: Options,
  printoutOf: (view: TournamentView, stored: TournamentView) => Printout,
): Promise<void> {
  return withOffice(context, options, async (office) => {
    const view = await getTournament(office, id);
    if (view.tournament.teams) throw new Refusal(error("opens.players-only"));
    if (options.format === "json") context.printJson(printoutOf(view, view).json);
    else context.io.out(printoutOf(forReaders(view), view).text());
  });
}

function roundIn({ tournament: { rounds } }: TournamentView, { round = rounds.length || 1 }: Options): number {
  if (round > rounds.length) throw new Refusal(error("tournament.no-such-round", { round }));
  return round;
}

export function names(context: Context, id: number, options: Options): Promise<void> {
  const { words } = context;
  return print(context, id, options, (view, stored) => {
    const round = roundIn(view, options);
    const nameOf = new Map(view.tournament.players.map(({ key, name }) => [key, name]));
    // A title must not move anyone in the alphabet.
    const json = seatsByName(stored.tournament, round, words.language).map((seat) => ({
      name: nameOf.get(seat.player.key)!,
      board: seat.board,
      ...(seat.board === null
        ? { colour: null, opponent: null, bye: seat.bye }
        : { colour: seat.colour, opponent: nameOf.get(seat.opponent.key)!, bye: null }),
    }));
    const header = [
      words.column("name"),
      words.text("pair.board"),
      words.text("opens.colour"),
      words.column("opponent"),
    ];
    const rows = json.map(({ name, board, colour, opponent, bye }) => {
      return [
        name,
        board,
        colour && words.text(`pair.${colour}`),
        opponent ?? words.text("running.absence", { kind: bye! }),
      ];
    });
    return { json, text: () => `${words.text("pair.round", { round })}\n\n${textTable(header, rows)}` };
  });
}

export function slips(context: Context, id: number, options: Options): Promise<void> {
  const { words } = context;
  return print(context, id, options, (view) => {
    const round = roundIn(view, options);
    const { players, rounds, details } = view.tournament;
    const nameOf = new Map(players.map(({ key, name }) => [key, name]));
    const json = rounds[round - 1]!.boards.map(({ white, black }, index) => {
      return { round, board: index + 1, white: nameOf.get(white)!, black: nameOf.get(black)! };
    });
    const blanks = [`${words.text("running.result")} _____`, `${words.text("opens.signature")} ______________`];
    const slip = ({ board, ...sides }: (typeof json)[number]): string => {
      const heading = [
        words.text("running.board-number", { board }),
        words.text("pair.round", { round }),
        printable(details.name),
      ];
      const rows = (["white", "black"] as const).map((colour) => [
        words.text(`pair.${colour}`),
        sides[colour],
        ...blanks,
      ]);
      return `${heading.join(" · ")}\n\n${textTable(null, rows)}\n${"- ".repeat(39)}-\n`;
    };
    return { json, text: () => json.map(slip).join("") };
  });
}

function cellText(cell: Cell): string {
  if (cell === null) return "";
  if ("points" in cell) return `(${cell.points})`;
  const own = cell.result.startsWith("1/2") ? "½" : cell.result.charAt(0);
  return `${cell.opponent}${cell.colour.charAt(0)}${own}`;
}

export function crosstable(context: Context, id: number, options: Options): Promise<void> {
  const { words } = context;
  return print(context, id, options, ({ tournament }) => {
    const json = crosstableOf(tournament).map(({ number, rank, player: { name, rating }, points, cells }) => {
      return { line: number, rank, name, rating, points, rounds: cells };
    });
    const header = [
      words.column("rank"),
      words.column("name"),
      words.column("rating"),
      words.text("standings.points"),
      ...tournament.rounds.map((_, round) => String(round + 1)),
    ];
    const rows = json.map(({ line, name, rating, points, rounds }) => [
      line,
      name,
      rating,
      points.toFixed(1),
      ...rounds.map(cellText),
    ]);
    return { json, text: () => textTable(header, rows) };
  });
}

function requireCategories({ open }: TournamentView): void {
  if (open.categories.length === 0) throw new Refusal(error("opens.no-categories"));
}

export function categories(context: Context, id: number, options: Options): Promise<void> {
  const { words } = context;
  return print(context, id, options, (view) => {
    requireCategories(view);
    const numberOf = pairingNumbers(view.tournament);
    const tables = view.open.categories.map(({ limits, keys }) => {
      const table = standingsAmong(standingsOf(view.tournament), keys);
      const rows = table.rows.map((row) => ({ ...row, player: { ...row.player, key: numberOf(row.player.key) } }));
      return { ...table, rows, category: words.say(describeLimits(limits)) };
    });
    return {
      json: tables.map(({ category, rows }) => ({
        category,
        rows: rows.map(({ rank, player, points }) => ({ rank, number: player.key, name: player.name, points })),
      })),
      text: () => tables.map((table) => `${printable(table.category)}\n\n${standingsText(table, words)}`).join("\n"),
    };
  });
}

export function prizes(context: Context, id: number, options: Options): Promise<void> {
  const { words } = context;
  return print(context, id, options, (view) => {
    requireCategories(view);
    const { currency, categories } = view.open;
    const header = [
      words.column("rank"),
      words.column("name"),
      words.text("standings.points"),
      words.text("opens.prize"),
      "",
    ];
    const rows = prizeListOf(view).map((award) => {
      const { rank, player, points, amount, own, needsLot } = award;
      const gets = [
        amount > 0 && prizeText(amount, currency, words),
        typeof own?.prize === "string" && own.prize,
        needsLot && `(${words.text("opens.needs-lot")})`,
      ];
      return [
        rank,
        player.name,
        points.toFixed(1),
        gets.filter(Boolean).join(" "),
        prizeReason(
          award,
          categories.map(({ limits }) => describeLimits(limits)),
          words,
        ),
      ];
    });
    return { json: openSheet(view).prizes, text: () => textTable(header, rows) };
  });
}
