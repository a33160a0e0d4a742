import { type Day, error, Refusal } from "../../chess/index.js";
import { type ChallengeStep, challengeMember, confirmAndFile, getAccount, runChallenge } from "../../office/index.js";
import type { Colour, Overruling } from "../../tournaments/index.js";
import type { Context } from "../context.js";
import type { OfficeOptions } from "../office/options.js";
import { printEvent } from "./print.js";
import { resultOf, timeControlOf, withEvent } from "./session.js";

interface ChallengeOptions extends OfficeOptions, Overruling {
  readonly colour?: Colour;
  readonly date?: Day;
  readonly timeControl?: string;
}

export function issue(
  context: Context,
  challenger: string,
  challenged: string,
  options: ChallengeOptions,
): Promise<void> {
  const { pool, colour, date, anyway } = options;
  const terms = { pool, challenger, challenged, colour, date, anyway, timeControl: timeControlOf(options.timeControl) };
  return withEvent(context, options, printEvent, (office, runner) => challengeMember(office, runner, terms));
}

function take(context: Context, id: number, step: ChallengeStep, options: OfficeOptions): Promise<void> {
  return withEvent(context, options, printEvent, async (office, runner) => {
    await runChallenge(office, runner, id, step);
    return id;
  });
}

export function result(context: Context, id: number, text: string, options: ChallengeOptions): Promise<void> {
  return take(context, id, { do: "result", result: resultOf(text), date: options.date }, options);
}

export function simply(
  context: Context,
  id: number,
  step: "cancel" | "reopen",
  options: ChallengeOptions,
): Promise<void> {
  return take(context, id, { do: step, anyway: options.anyway }, options);
}

export function confirm(
  context: Context,
  id: number,
  options: OfficeOptions & { readonly master: string },
): Promise<void> {
  return withEvent(context, options, printEvent, async (office, runner) => {
    const master = await getAccount(office, options.master);
    if (master.state === "disabled") throw new Refusal(error("running.not-a-master", { name: master.name }));
    await confirmAndFile(office, runner, id, { master });
    return id;
  });
}
