// What every route of a tournament or a challenge reads from its request.
import { error, type Problem, Refusal, type TimeControl } from "../../chess/index.js";
import { parseTimeControl } from "../../formats/index.js";
import { getTournament, isChallenge, namesakesApart, type Runner, type TournamentView } from "../../office/index.js";
import { Filled } from "../desk/kit/filled.js";
import type { WebContext } from "../env.js";
import { Failure } from "../errors.js";

export const ID = ":id{[0-9]{1,9}}";

export function runnerOf({ var: { user } }: WebContext): Runner {
  if (!user) throw new Failure(401);
  const { id, name, role, club, player, wards, master } = user;
  return { id, name, role, club, player, wards, master };
}

export function pathOf(view: TournamentView, rest = ""): string {
  return `${isChallenge(view) ? "/challenges" : "/tournaments"}/${view.id}${rest}`;
}

/** The event that the path names. Its pool becomes the request's, so that links to players stay in it. */
export async function eventOf(
  c: WebContext,
  kind: "tournament" | "challenge" = "tournament",
  id = Number(c.req.param("id")),
): Promise<TournamentView> {
  const { office, user, pools } = c.var;
  const view = await getTournament(office, id, user && runnerOf(c)).catch((cause: unknown) => {
    throw cause instanceof Refusal && cause.message === "running.unknown" ? new Failure(404) : cause;
  });
  if (isChallenge(view) !== (kind === "challenge")) throw new Failure(404);
  c.set("pool", pools.find(({ name }) => name === view.pool) ?? null);
  return { ...view, tournament: namesakesApart(view.tournament, view.clubs) };
}

/** The tournament, for someone who may run it. */
export async function ownTournament(c: WebContext): Promise<TournamentView> {
  const view = await eventOf(c);
  if (!view.may.run) throw new Failure(403, error("running.not-yours"));
  return view;
}

/** A form as it was sent, which can be sent again whole. What no page of ours sends is a bad request. */
export class Sent extends Filled {
  readonly entries: readonly (readonly [name: string, value: string])[];

  constructor(data: FormData, problems: readonly Problem[] = []) {
    super(data, problems);
    this.entries = [...data].filter((entry): entry is [string, string] => typeof entry[1] === "string");
  }

  /** As if it had been sent with these values. */
  static of(values: Readonly<Record<string, unknown>>): Sent {
    const data = new FormData();
    for (const [name, value] of Object.entries(values))
      if (value != null && value !== false) data.set(name, String(value));
    return new Sent(data);
  }

  /** Null if it was left empty, and undefined if the form has no such field. */
  clearable(name: string): string | null | undefined {
    return this.all(name).length > 0 ? this.text(name) || null : undefined;
  }

  number(name: string): number {
    return wholeNumber(this.text(name));
  }

  timeControl(): TimeControl | null {
    const text = this.text("time-control");
    const timeControl = parseTimeControl(text, "minutes");
    if (timeControl === null && text !== "") throw new Refusal(error("running.bad-time-control"));
    return timeControl;
  }
}

export function wholeNumber(text: string | undefined): number {
  if (!/^\d{1,9}$/.test(text ?? "")) throw new Failure(400);
  return Number(text);
}

/** Draws a page; again, with all that was typed, if its form was refused. */
export type Show = (c: WebContext, refused?: Sent) => Promise<Response>;

/** Acts on a form, and gives the address to go to. */
export type Act = (c: WebContext, sent: Sent) => Promise<string>;

/** What someone typed into the search box. */
export function searchText(c: WebContext): string {
  return (c.req.query("q") ?? "").trim().slice(0, 100);
}
