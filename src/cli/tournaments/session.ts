import {
  type Day,
  error,
  formatDay,
  hasErrors,
  type Message,
  message,
  Refusal,
  type Result,
  type TimeControl,
} from "../../chess/index.js";
import { parseResult, parseTimeControl } from "../../formats/index.js";
import { foldName } from "../../identity/index.js";
import {
  atTerminal,
  getNewRatings,
  getTournament,
  getTournamentFile,
  guestWarnings,
  namesakesApart,
  type Office,
  type Runner,
  runTournament,
  type Step,
  searchEntrables,
  type TournamentSheet,
  type TournamentView,
  tournamentSheet,
} from "../../office/index.js";
import type { PlayerKey, TeamKey, Tournament } from "../../tournaments/index.js";
import { type Context, UsageError } from "../context.js";
import type { OfficeOptions } from "../office/options.js";
import { withOffice } from "../office/session.js";
import { titledName } from "../output/list.js";

export type Printer = (context: Context, sheet: TournamentSheet) => void;

/** With names as people read them: after their titles, and with namesakes told apart. */
export function forReaders(view: TournamentView): TournamentView {
  const tournament = namesakesApart(view.tournament, view.clubs);
  const players = tournament.players.map((player) => ({ ...player, name: titledName(player.name, player.title) }));
  return { ...view, tournament: { ...tournament, players } };
}

/** Does the work, which gives an event's id, and prints that event: whole as JSON, or the part that matters. */
export function withEvent(
  context: Context,
  options: OfficeOptions,
  print: Printer,
  work: (office: Office, runner: Runner) => Promise<number>,
): Promise<void> {
  return withOffice(context, options, async (office, actor) => {
    const view = await getTournament(office, await work(office, atTerminal(actor)).catch(withRemedy));
    const ratings = await getNewRatings(office, view);
    const isJson = options.format === "json";
    const sheet = tournamentSheet(isJson ? view : forReaders(view), ratings, (what) => context.words.say(what));
    if (isJson) context.printJson(sheet);
    else print(context, sheet);
  });
}

/** A refusal that holds only warnings can be overruled, so it names the option. */
export function withRemedy(cause: unknown): never {
  if (!(cause instanceof Refusal) || hasErrors(cause.problems)) throw cause;
  const option = cause.problems.some(({ code }) => code === "running.looks-filed") ? "--distinct" : "--anyway";
  throw new Refusal([...cause.problems, error("running.cli.overrule", { option })]);
}

/** What a step has done beyond what it was asked to. */
function sideEffects(step: Step, before: Tournament, { details }: Tournament, today: Day): Message[] {
  if (step.do === "result") {
    const { board, result } = step;
    const old = before.rounds[step.round - 1]!.boards[board - 1]!.result;
    return old === "*" || old === result ? [] : [message("running.cli.overwritten", { board, old, result })];
  }
  if (step.do !== "pair" && step.do !== "date" && step.do !== "schedule") return [];
  const [start, end] = [formatDay(details.start), formatDay(details.end)];
  if (details.start !== before.details.start || details.end !== before.details.end) {
    return [message("running.cli.new-dates", { start, end })];
  }
  return step.do === "pair" && !before.correspondence && step.date === undefined && today > details.end
    ? [message("running.cli.dated-last-day", { end })]
    : [];
}

/** Steps that were worked out from the tournament as it was read, and are refused if it is paired meanwhile. */
export async function applySteps(
  context: Context,
  office: Office,
  runner: Runner,
  id: number,
  stepsOf: (tournament: Tournament) => Step | Step[],
): Promise<void> {
  const { tournament, stamp } = await getTournament(office, id);
  const steps = [stepsOf(tournament)].flat();
  if (steps.length === 0) return;
  const after = await runTournament(office, runner, id, ...steps.map((step) => ({ ...step, stamp })));
  for (const step of steps)
    for (const effect of sideEffects(step, tournament, after, office.today())) context.tell(effect);
  if (steps.some((step) => step.do === "enter")) context.report((await getTournamentFile(office, runner, id)).warnings);
  for (const step of steps) {
    const who = step.do === "enter-guest" ? step.guest : step.do === "enlist" && step.player;
    if (typeof who === "object") context.report(guestWarnings(who.name, await searchEntrables(office, id, who.name)));
  }
}

export function takeSteps(
  context: Context,
  id: number,
  options: OfficeOptions,
  print: Printer,
  stepsOf: (tournament: Tournament) => Step | Step[],
): Promise<void> {
  return withEvent(context, options, print, async (office, runner) => {
    await applySteps(context, office, runner, id, stepsOf);
    return id;
  });
}

/** `reference` is a member's id, or the name of anyone entered. */
export function keyOf({ players }: Pick<Tournament, "players">, reference: string): PlayerKey {
  const byId = players.filter(({ id }) => id === reference);
  const found = byId.length > 0 ? byId : players.filter(({ name }) => foldName(name) === foldName(reference));
  if (found.length !== 1)
    throw new Refusal(error("running.cli.which-player", { player: reference, count: found.length }));
  return found[0]!.key;
}

/** A team's pairing number, from its name or that number. */
export function numberOf(teams: readonly { readonly name: string }[], reference: string): number {
  const number = teams.findIndex(({ name }) => foldName(name) === foldName(reference)) + 1 || Number(reference);
  if (!teams[number - 1]) throw new Refusal(error("team.cli.which", { team: reference, count: 0 }));
  return number;
}

export function teamKeyOf({ teams }: Tournament, reference: string): TeamKey {
  if (!teams) throw new Refusal(error("team.not-a-team-event"));
  return teams[numberOf(teams, reference) - 1]!.key;
}

/** Of whoever is paired: a team in a team event, and otherwise a player. */
export function sideKeyOf(tournament: Tournament, reference: string): PlayerKey {
  return (tournament.teams ? teamKeyOf : keyOf)(tournament, reference);
}

/** From `BOARD=RESULT`. */
export function boardResultOf(text: string): [board: number, result: Result] {
  const [, board, result] = /^(\d{1,4})=(.+)$/.exec(text) ?? [];
  if (!result) throw new UsageError(error("running.cli.bad-entry", { text }));
  return [Number(board), resultOf(result)];
}

export function resultOf(text: string): Result {
  const result = parseResult(text);
  if (result === null) throw new UsageError(error("running.bad-result", { text }));
  return result;
}

/** An empty text takes the time control away. */
export function timeControlOf(text: string | undefined): TimeControl | null | undefined {
  if (text === undefined) return undefined;
  const timeControl = parseTimeControl(text, "minutes");
  if (timeControl === null && text !== "") throw new UsageError(error("running.bad-time-control"));
  return timeControl;
}
