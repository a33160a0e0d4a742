import { type Day, error, message, Refusal, type Result } from "../../../chess/index.js";
import { foldName } from "../../../identity/index.js";
import {
  type CardBoard,
  getMatchFile,
  getTournament,
  type MatchFile,
  matchSheets,
  type Seat,
  type Step,
} from "../../../office/index.js";
import { fixtureAt, type MatchPlace, type Overruling, type Tournament } from "../../../tournaments/index.js";
import { type Context, UsageError } from "../../context.js";
import type { OfficeOptions } from "../../office/options.js";
import { printable } from "../../output/text-table.js";
import {
  applySteps,
  boardResultOf,
  keyOf,
  numberOf,
  type Printer,
  resultOf,
  takeSteps,
  teamKeyOf,
  withEvent,
} from "../session.js";
import { printCard, printFixtures } from "./print.js";
import { teamsOf } from "./rosters.js";

interface MatchOptions extends OfficeOptions, Overruling {
  readonly date?: Day;
  readonly for?: string;
}

function placeOf(text: string): MatchPlace {
  const [, round, number] = /^(\d{1,3})\.(\d{1,3})$/.exec(text) ?? [];
  if (!round) throw new UsageError(error("match.cli.bad-place", { text }));
  return { round: Number(round), number: Number(number) };
}

function fixturesPrinter(team?: string): Printer {
  return (context, sheet) => {
    const event = teamsOf(sheet);
    const number = team === undefined ? null : numberOf(event.teams, team);
    if (event.matches.length === 0) context.tell(message("running.not-started"));
    printFixtures(
      context,
      event,
      event.matches.filter(({ home, away }) => number === null || home === number || away === number),
    );
  };
}

export function fixtures(
  context: Context,
  id: number,
  options: OfficeOptions & { readonly team?: string },
): Promise<void> {
  return withEvent(context, options, fixturesPrinter(options.team), async () => id);
}

export function schedule(
  context: Context,
  id: number,
  options: OfficeOptions & { first?: Day; every?: number },
): Promise<void> {
  const { first, every } = options;
  return takeSteps(context, id, options, fixturesPrinter(), ({ teams }) => {
    if (!teams) throw new Refusal(error("team.not-a-team-event"));
    return { do: "schedule", first, every };
  });
}

type StepsOf = (place: MatchPlace & Overruling, tournament: Tournament, file: MatchFile) => Step | Step[];

/** Takes steps on a match, and prints its card: the one that waits, if there is one, with what its checks find. */
async function onMatch(
  context: Context,
  id: number,
  text: string,
  options: MatchOptions,
  stepsOf: StepsOf,
): Promise<void> {
  const place = placeOf(text);
  let print: Printer;
  return withEvent(
    context,
    options,
    (_, sheet) => print(context, sheet),
    async (office, runner) => {
      const before = (await getMatchFile(office, runner, id, place))!;
      await applySteps(context, office, runner, id, (tournament) =>
        stepsOf({ ...place, anyway: options.anyway }, tournament, before),
      );
      const { tournament, fixtures } = await getTournament(office, id);
      const { card, findings } = (await getMatchFile(office, runner, id, place))!;
      const fixture = fixtures.find(({ round, number }) => round === place.round && number === place.number)!;
      const shown = card
        ? { ...fixture, date: card.date, match: { ...fixture.match, forfeit: card.forfeit, boards: card.boards } }
        : fixture;
      print = (_, sheet) => {
        printCard(context, sheet, matchSheets(tournament)(shown));
        if (card?.forfeit) context.io.out(`${card.forfeit}\n`);
        if (card?.objection)
          context.io.out(`\n${context.words.text("match.disputed-lead")}: ${printable(card.objection)}\n`);
        for (const finding of card ? findings : []) context.tell(finding);
      };
      return id;
    },
  );
}

export function show(context: Context, id: number, match: string, options: OfficeOptions): Promise<void> {
  return onMatch(context, id, match, options, () => []);
}

/** Anyone who is not in the event yet is looked for in the register. */
function seatOf({ players }: Tournament, text: string): Seat {
  const reference = text.trim();
  if (reference === "" || reference === "-") return null;
  return players.some(({ id, name }) => id === reference || foldName(name) === foldName(reference))
    ? keyOf({ players }, reference)
    : reference;
}

function boardOf(tournament: Tournament, text: string): CardBoard {
  const [, home, result, away] = /^([^=]*)=(.*)=([^=]*)$/.exec(text) ?? [];
  if (result === undefined) throw new UsageError(error("match.cli.bad-board", { text }));
  return {
    home: seatOf(tournament, home!),
    result: result === "" ? "*" : resultOf(result),
    away: seatOf(tournament, away!),
  };
}

function onBehalf(tournament: Tournament, options: MatchOptions) {
  return { date: options.date, team: options.for === undefined ? undefined : teamKeyOf(tournament, options.for) };
}

/** With no boards, it clears the match. */
export function card(
  context: Context,
  id: number,
  match: string,
  boards: string[],
  options: MatchOptions,
): Promise<void> {
  return onMatch(context, id, match, options, (place, tournament) => ({
    do: "card",
    ...place,
    ...onBehalf(tournament, options),
    boards: boards.map((text) => boardOf(tournament, text)),
  }));
}

const FORFEITS = { home: "-/+", away: "+/-", both: "-/-" } as const;

export function forfeit(
  context: Context,
  id: number,
  match: string,
  absent: keyof typeof FORFEITS,
  options: MatchOptions,
): Promise<void> {
  return onMatch(context, id, match, options, (place, tournament) => ({
    do: "card",
    ...place,
    ...onBehalf(tournament, options),
    forfeit: FORFEITS[absent],
  }));
}

export function confirm(context: Context, id: number, match: string, options: MatchOptions): Promise<void> {
  return onMatch(context, id, match, options, (place) => ({ do: "confirm", ...place }));
}

export function dispute(
  context: Context,
  id: number,
  match: string,
  objection: string,
  options: MatchOptions,
): Promise<void> {
  return onMatch(context, id, match, options, (place) => ({ do: "dispute", ...place, objection }));
}

export function postpone(
  context: Context,
  id: number,
  match: string,
  date: Day | undefined,
  options: MatchOptions,
): Promise<void> {
  return onMatch(context, id, match, options, (place) => ({ do: "postpone", ...place, date: date ?? null }));
}

/** On the card that waits, or else on the one that counts. */
export function rule(
  context: Context,
  id: number,
  match: string,
  rulings: string[],
  options: MatchOptions,
): Promise<void> {
  return onMatch(context, id, match, options, (place, tournament, file) => {
    const fixture = fixtureAt(tournament, place);
    const { date, boards } = file.card ?? { date: fixture.date!, boards: fixture.match.boards };
    const ruled = new Map<number, Result>(rulings.map(boardResultOf));
    if (boards.length === 0) throw new Refusal(error("match.nothing-to-rule"));
    const unknown = [...ruled.keys()].find((board) => !boards[board - 1]);
    if (unknown !== undefined)
      throw new Refusal(error("tournament.no-such-board", { round: place.round, board: unknown }));
    const ruledOn = boards.map((board, index) =>
      ruled.has(index + 1) ? { ...board, ruled: ruled.get(index + 1)! } : board,
    );
    return { do: "card", ...place, date, boards: ruledOn, anyway: true };
  });
}
